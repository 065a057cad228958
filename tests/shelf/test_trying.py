"""Fights rehearsed with stand-ins, throwaway tables, booklets, and saving from a table."""

import pytest

from spookshow import Table
from spookshow.games import GAME_IDS
from spookshow.hosting import tryouts
from spookshow.rehearsal import balancing
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.workers import Workers
from spookshow.shelf.creations import with_creation
from spookshow.shelf.reviewing import reviewed
from tests.random_play import Monkey
from tests.serving import HOST_KEY
from tests.shelf.shelving import ask, illustrated, keep, mall, ok, picture, send_file, titles
from tests.web.in_process import refusal
from tests.web.manual import DOCS

SANTA = {"name": "Mall Santa", "df": 5, "body": 1, "speed": 2}


@pytest.mark.parametrize(
    ("document", "star", "crowd"),
    [
        (mall(clowns=[SANTA]), {"kind": "Mall Santa"}, {"kind": "hobo"}),
        (mall(game="pumpkin"), {"name": "Elf King", "hp": 2}, {"name": "Elf", "hp": 4}),
    ],
    ids=["clowns", "pumpkin"],
)
def test_a_fight_is_made_fair_with_its_own_foes(api, monkeypatch, document, star, crowd):
    monkeypatch.setattr(balancing, "RUNS", 100)
    monkeypatch.setattr(balancing, "TRIAL_RUNS", 60)

    def fight(foes, **asked):
        scenes = {"Sale": {"title": "", "foes": foes}, "unfinished": {"foes": ["nobody"]}}
        entry = keep(api, document | {"scenes": scenes})
        return ok(api, "POST", f"/{entry['id']}/fights", {"scene": "Sale", "players": 3, **asked})

    horde = [star, crowd | {"count": 20}]
    before, after = fight(horde), fight(horde, fit="fair")
    assert (before["label"], len(before["party"])) == ("Massacre", 3)
    assert after["label"] == "Fair"
    assert after["foes"][0] == star
    assert after["foes"][1].items() >= crowd.items()
    assert after["foes"][1].get("count", 1) < 20
    assert fight(after["foes"])["win"] == after["win"]


@pytest.mark.parametrize(
    ("game", "section", "ogre"),
    [
        ("clowns", "clowns", {"df": 12, "body": 12, "speed": 4, "damage_dice": 4}),
        ("pumpkin", "people", {"traits": {"Huge": 16}, "stance": {"melee": {"traits": ["Huge"]}}}),
    ],
)
def test_a_foe_that_is_too_much_alone_is_weakened_and_kept(api, monkeypatch, game, section, ogre):
    monkeypatch.setattr(balancing, "RUNS", 60)
    monkeypatch.setattr(balancing, "TRIAL_RUNS", 40)
    document = mall(game=game, scenes=[{"title": "Den", "foes": ["Ogre"]}])
    path = f"/{keep(api, document | {section: [ogre | {'name': 'Ogre'}]})['id']}/fights"
    assert ok(api, "POST", path, {"scene": "den", "players": 2})["label"] == "Massacre"
    after = ok(api, "POST", path, {"scene": "den", "players": 2, "fit": "fair"})
    assert (after["label"], "Ogre" in after["foes"][0].values()) == ("Fair", True)
    assert after["changes"].endswith("Ogre is weaker in this scene.")


def test_a_scene_that_cannot_be_tried_says_why(api):
    document = mall()
    document["scenes"]["grotto"]["foes"] = ["mimme"]
    path = f"/{keep(api, document)['id']}"
    for route in ("fights", "tryouts"):
        assert 'mean \\"mime' in ask(api, "POST", f"{path}/{route}", {"scene": "grotto"}).text
        assert refusal(ask(api, "POST", f"{path}/{route}", {"scene": "x"})) == (404, "unknown_name")
    assert "no fight" in ask(api, "POST", f"{path}/fights", {"scene": "car_park"}).text


@pytest.mark.parametrize(("game", "kind"), [("clowns", "mime"), ("pumpkin", "Goblin Rowdy")])
def test_a_table_with_nobody_at_it_rehearses_with_stand_ins(api, monkeypatch, game, kind):
    code, gm = api.table(game)
    room, jobs = api.rooms.find(code), []
    monkeypatch.setattr(
        "spookshow.hosting.rehearsals.Rehearsal.begin", lambda _, j, __: jobs.append(j)
    )
    api.ok("POST", f"/api/tables/{code}/rehearsal", gm, {"foes": {kind: 1}, "runs": 2})
    api.send(code, gm, {"do": "add_ready_made", "name": "Ada"})
    jobs.append(
        job(Asking(foes={kind: 1}, runs=2, stand_ins=2), room.table.game, room.table.frozen)
    )
    empty, topped_up = ([*each(Workers())][-1].report()["party"] for each in jobs)
    assert (len(empty), len(topped_up), topped_up[0]) == (4, 2, "Ada")
    assert len(api.view(code, gm)["cast"]) == 1


def test_play_from_here_litters_nothing(api, monkeypatch):
    monkeypatch.setattr(tryouts, "MOST_KEPT", 2)
    document, ids = illustrated(api)
    document["scenes"]["car_park"] |= {"title": "", "foes": ["mimme"], "go": "nowhere"}
    document["clowns"].append({"name": "Unfinished"})
    path = f"/{keep(api, document)['id']}/tryouts"
    first, kept = (ok(api, "POST", path, {"scene": "grotto", "players": 2}) for _ in range(2))
    view = api.view(first["code"], first["token"])
    assert (view["title"], view["cast"][2]["name"]) == ("The grotto", "Mall Santa 1")
    assert all(each["items"] for each in view["cast"][:2])
    assert ids[2] in api.rooms.find(first["code"]).table.album
    assert api.ok("GET", "/api/tables", HOST_KEY)["tables"] == []

    api.ok("POST", f"/api/tables/{kept['code']}/keep", kept["token"])
    for _ in range(2):
        ok(api, "POST", path, {"scene": "out"})
    assert [each["code"] for each in api.ok("GET", "/api/tables", HOST_KEY)["tables"]] == [
        kept["code"]
    ]
    assert not api.store.holds(first["code"])


def test_a_booklet_has_every_scene_with_its_numbers_and_pictures(api):
    document, ids = illustrated(api)
    document["scenes"]["grotto"] |= {
        "notes": "<b>Ho</b>",
        "choices": [{"label": "Unfinished", "go": "x"}],
    }
    document["items"] = [{"name": "candy cane", "use": "melee", "damage_dice": 3}]
    html = ask(api, "GET", f"/{keep(api, document)['id']}/booklet").text
    for words in ("→ 3. The grotto", "2 × <bdi>Mime", "DF 8 · Body 6", "&lt;b&gt;Ho", "a draft"):
        assert words in html
    appendix = html.partition('class="homebrew"')[2]
    assert ("candy cane" in appendix, "Mall Santa" in appendix) == (True, False)
    assert all(f'data-picture="{each}"' in html for each in ids)


@pytest.mark.parametrize("game", GAME_IDS)
def test_whatever_play_makes_can_be_saved_in_a_sound_pack(game):
    table, monkey, pack = Table(game, seed=2), Monkey(2), None
    table.add_seat("Ada")
    for step in range(200):
        table.answer(*monkey.next(table))
        for each in () if step % 20 else table.game.adventures.creations(table.state):
            pack = with_creation(pack, table.game, each.sections)
    assert pack
    assert reviewed(pack).review["problems"] == []


def saved_and_reused(api, code, gm, *made):
    """A new table, with the pack of those things."""
    for kind, name in made:
        entry = api.ok("POST", f"/api/tables/{code}/shelf", gm, {"kind": kind, "name": name})[
            "entry"
        ]
    assert (ok(api, "GET", f"/{entry}")["problems"], titles(api)) == ([], ["Made at the table"])
    keys = ok(api, "POST", f"/{entry}/tables", {})
    return keys["code"], keys["token"], ok(api, "GET", f"/{entry}")["document"]


def test_a_clown_a_person_and_an_item_are_saved_from_a_table(api):
    face = picture(api)
    entry = keep(api, {"type": "pack", "game": "clowns", "clowns": [SANTA | {"face": face}]})
    code, gm = api.table()
    ok(api, "POST", f"/{entry['id']}/tables/{code}")
    ok(api, "DELETE", f"/{entry['id']}")
    cane = {"name": "candy cane", "use": "melee", "damage_dice": 2}
    api.send(code, gm, {"do": "spawn", "kind": "mall santa", "name": "Big Nick", "df": 11})
    api.send(code, gm, {"do": "spawn", "kind": "mime"})
    guard = {"name": "Paul", "role": "npc", "abilities": {"run": 1}, "items": [cane]}
    api.send(code, gm, {"do": "add_character", **guard})
    usual = api.call("POST", f"/api/tables/{code}/shelf", gm, {"kind": "clown", "name": "Mime"})
    assert refusal(usual) == (404, "unknown_name")
    made = [
        ("clown", "Big Nick"),
        ("person", "Paul"),
        ("item", "candy cane"),
        ("clown", "big nick"),
    ]
    code, gm, pack = saved_and_reused(api, code, gm, *made)
    assert (len(pack["clowns"]), pack["items"]) == (1, [cane])
    api.send(code, gm, {"do": "spawn", "kind": "Big Nick"})
    nick, paul = api.send(code, gm, {"do": "add_ready_made", "template": "Paul"})["view"]["cast"]
    assert (nick["df"], nick["face"], paul["items"][0]["damage_dice"]) == (11, face, 2)
    assert face in api.rooms.find(code).table.album


def test_a_monster_a_spell_and_a_trouble_are_saved_with_all_that_they_need(api):
    manual = (DOCS / "town-data.md").read_text(encoding="utf-8")
    code, gm = api.table("pumpkin")
    wash_house = manual.partition("```yaml\n")[2].partition("```")[0]
    assert send_file(api, wash_house, f"/api/tables/{code}/upload", gm).is_success
    ok(api, "DELETE", f"/{ok(api, 'GET')['entries'][0]['id']}")
    api.send(code, gm, {"do": "add_character", "name": "Gourdon", "traits": {"Round": 3}})
    api.send(code, gm, {"do": "teach", "who": "Gourdon", "spell": "Wet Floor"})
    api.ok("POST", f"/api/tables/{code}/shelf", gm, {"kind": "monster", "name": "Gourdon"})
    assert ok(api, "GET")["entries"][0]["status"] == "ready"
    made = [("spell", "Wet Floor"), ("trouble", "One Red Sock")]
    code, gm, pack = saved_and_reused(api, code, gm, *made)
    assert ([*pack["town"]["troubles"]], [*pack["town"]["spells"]]) == (["red_sock"], ["wet_floor"])
    added = api.send(code, gm, {"do": "add_ready_made", "template": "Gourdon"})
    assert added["view"]["cast"][-1]["traits"] == {"Round": 3}
