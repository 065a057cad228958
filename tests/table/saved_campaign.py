"""A server with all that is kept beside a journal: a shelf, pictures, notes and a town's memory."""

import hashlib
from random import Random

from spookshow import direct
from spookshow.director.at_table import run_at
from spookshow.director.autoplay import next_move
from spookshow.hosting.registry import Registry
from tests.games.pumpkin.abroad.wash_house import TOWN
from tests.pictures.files import Night, plain
from tests.serving import HOST_KEY, bearer
from tests.table.saved_games import all_there_is


def prepare_everything(api):
    """The code and tokens of a table with a GM and of one in open play, and the shelf's picture."""
    night = Night(api, "pumpkin")
    handout, plan = night.upload(plain(10)), night.upload(plain(20))
    night.upload(plain(30), "portraits?who=Bo", "Bo")
    night.send("show", picture=handout, to="Ada", title="A ransom note")
    night.send("set_floor_plan", picture=plan)
    night.send("set_backdrop", backdrop="cellar")
    night.send("add_quick_npc", name="Baker")
    night.send("remove", who="Baker")
    night.send("teach", who="Ada", spell="loose_tongue")
    night.send("go", place="mausoleum")
    night.send("draw_trouble", who="Ada")
    night.move("Ada", 0.25, 0.75).raise_for_status()
    api.ok("POST", f"{night.path}/name", HOST_KEY, {"name": "Fridays"})
    for writer, shared in (("GM", False), ("Ada", False), ("Bo", True)):
        note = {"title": f"{writer} suspects", "text": "The mayor.", "shared": shared}
        night.call("POST", "notebook", writer, note).raise_for_status()
    return {
        "tables": [{"code": night.code, "tokens": night.keys}, _out_on_the_town(api)],
        "picture": _shelve(api),
    }


def _out_on_the_town(api):
    opening = [{"do": "start_adventure", "adventure": "open-town", "directed": True}]
    # A registry that runs no Director, which would go on playing meanwhile.
    room, keys = Registry(api.store).create("pumpkin", host="Ann", opening=opening)
    table, chance = room.table, Random(1)
    table.submit({"do": "take_part"}, table.seats[0])
    awaited = direct(table)
    for _ in range(25):
        table.submit(*next_move(run_at(table), table.seats, awaited, chance))
        awaited = direct(table)
    return {"code": keys["code"], "tokens": {"Ann": keys["token"]}}


def _shelve(api):
    sent = api.http.post("/api/shelf/pictures", content=plain(40), headers=bearer(HOST_KEY))
    picture = sent.json()["picture"]
    draft = {"format": 2, "type": "adventure", "game": "clowns", "title": "Mall Rats"}
    pack = {"format": 2, "type": "pack", "game": "pumpkin", "title": "Suds", "town": TOWN}
    entry, _, binned = (
        api.ok("POST", "/api/shelf", HOST_KEY, {"document": each})
        for each in (draft, pack, draft | {"title": "Mall Mice"})
    )
    scene = {"title": "Food Court", "backdrop": picture, "floor_plan": picture, "foes": "mime"}
    saving = {"document": draft | {"scenes": [scene]}, "revision": entry["revision"]}
    api.ok("PUT", f"/api/shelf/{entry['id']}", HOST_KEY, saving)
    api.call("DELETE", f"/api/shelf/{binned['id']}", HOST_KEY).raise_for_status()
    return picture


def on_the_shelf(api, picture):
    seen = {"picture": _digest(api, f"/api/shelf/pictures/{picture}", HOST_KEY)}
    for deleted in ("false", "true"):
        for entry in api.ok("GET", f"/api/shelf?deleted={deleted}", HOST_KEY)["entries"]:
            path = f"/api/shelf/{entry['id']}/versions"
            seen[entry["id"]] = [entry["deleted"], entry["status"]] + [
                api.ok("GET", f"{path}/{each['revision']}", HOST_KEY)["document"]
                for each in api.ok("GET", path, HOST_KEY)["versions"]
            ]
    return seen


def at_the_table(api, code, tokens):
    """What each token is shown, and then the journal, which is wound back by the looking."""
    path, table = f"/api/tables/{code}", api.rooms.find(code).table
    listed = {each["code"]: each for each in api.ok("GET", "/api/tables", HOST_KEY)["tables"]}
    seen = {"name": listed[code]["name"]}
    pictures = api.call("GET", f"{path}/pictures", tokens.get("GM")).json().get("pictures", [])
    for name, token in tokens.items():
        notebook = api.ok("GET", f"{path}/notebook", token)
        seen[name] = {
            "notes": [[each["title"], each["text"], each["shared"]] for each in notebook["notes"]],
            "offstage": [each["name"] for each in notebook["offstage"]],
            "floor": api.ok("GET", f"{path}/floor", token),
            "pictures": [_digest(api, f"{path}/pictures/{e['picture']}", token) for e in pictures],
        }
    return seen | {"journal": all_there_is(table)}


def _digest(api, path, token):
    response = api.call("GET", path, token)
    return hashlib.sha256(response.content).hexdigest() if response.is_success else None
