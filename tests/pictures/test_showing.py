"""Who can fetch a picture, and what the rest can tell of it."""

import json

import pytest

from spookshow import Table, direct
from spookshow.engine.picture_ids import picture_id
from spookshow.engine.seat import GM
from spookshow.hosting.picturing import may_see
from spookshow.pictures import limits
from spookshow.pictures.picture import Picture
from tests.pictures.files import FOES, Night, plain
from tests.serving import bearer
from tests.test_secrets import Twins
from tests.web.in_process import refusal

EVERYONE = {"Ada", "Bo", "stage"}
USES = {
    "handout": lambda picture: {"do": "show", "picture": picture, "title": "CANARY"},
    "backdrop": lambda picture: {"do": "set_backdrop", "backdrop": picture},
    "floor plan": lambda picture: {"do": "set_floor_plan", "picture": picture},
    "portrait": lambda picture: {"do": "choose_face", "who": "Bo", "face": picture},
}


def script(game, **first):
    scenes = {
        "first": {"title": "First", "text": "It begins.", "go": "second"} | first,
        "second": {"title": "Second", "text": "It goes on.", "go": "end"},
    }
    heading = {"format": 2, "type": "adventure", "game": game, "title": "Mall"}
    return heading | {"scenes": scenes, "endings": {"end": {"title": "End"}}}


def test_a_picture_goes_to_one_seat_or_to_everyone(api, game):
    night = Night(api, game)
    picture = night.upload(plain(1))
    assert night.who_sees(picture) == set()
    night.send("show", picture=picture, to=" ADA", title="For your eyes")
    assert night.who_sees(picture) == {"Ada"}
    night.send("say", text="Whoever asks first, nobody is given another's view.")
    assert picture in night.call("GET", "view", "Ada").text
    assert night.who_sees(picture) == {"Ada"}
    night.send("show", picture=picture)
    night.send("put_away")
    night.send("next_scene" if game == "clowns" else "next_shift")
    assert night.who_sees(picture) == EVERYONE
    for path in ("view", "log"):
        assert "For your eyes" not in night.call("GET", path, "Bo").text


def test_a_player_cannot_tell_an_unshown_picture_from_none(api, game):
    holding, lacking = Night(api, game), Night(api, game)
    picture = holding.upload(plain(2))

    def tries(night):
        commands = [use(picture) for use in USES.values()]
        commands += [
            {"do": "take_down", "picture": picture},
            {"do": "add_character", "name": "Cy", "face": picture},
            {"do": "rename", "who": "Bo", "name": picture},
        ]
        answers = [night.call("POST", "commands", "Bo", each) for each in commands]
        answers += [night.call(each, f"pictures/{picture}", "Bo") for each in ("GET", "DELETE")]
        return [(each.status_code, each.json().get("error")) for each in answers]

    assert tries(holding) == tries(lacking)
    assert refusal(holding.call("GET", f"pictures/{picture}", "Bo")) == (404, "unknown_name")
    assert lacking.call("GET", f"pictures/{picture}").status_code == 404, "another table's GM"


def test_twins_that_differ_in_unshown_pictures_look_the_same(game):
    twins = Twins(game, 1)
    ann, ben, stage = twins.outsiders
    twins.outsiders = [ben, stage]
    twins.reconnect()

    def held(table, name):
        picture = Picture(picture_id(name.encode()), name.encode(), 10 + len(name), 10)
        table.album.add(picture)
        return picture.id

    plan, _ = (held(table, "plan") for table in twins.tables)
    secrets = [held(twins.tables[0], "one"), held(twins.tables[1], "another")]
    held(twins.tables[1], "and one more")
    twins.send([{"do": "add_ready_made", "name": "Ben"}] * 2, ben)

    def each_twin(command):
        version = twins.tables[0].version
        twins.send([command(secret) for secret in secrets], GM)
        assert twins.tables[0].version > version
        twins.compare_screens()

    def document(secret):
        written = script(game, floor_plan=plan, handouts=[{"picture": secret, "title": secret}])
        written["scenes"]["second"] |= {"backdrop": secret, "floor_plan": secret}
        return {"do": "start_adventure", "document": written}

    each_twin(document)
    each_twin(lambda _: {"do": "set_scene"})
    each_twin(lambda secret: {"do": "show", "picture": secret, "to": ann.id, "title": secret})
    lurker = FOES[game] | {"name": "Lurker", "hidden": True}
    each_twin(lambda _: lurker)
    each_twin(lambda secret: {"do": "choose_face", "who": "Lurker", "face": secret})
    twins.tables[1].floor.move(twins.tables[1].state, GM, "Lurker", (0.1, 0.1))
    each_twin(lambda _: FOES[game] | {"name": "Thing"})
    for room, secret in zip(twins.rooms, secrets, strict=True):
        assert [may_see(room, seat, secret) for seat in (ann, ben, stage)] == [True, False, False]
    each_twin(lambda secret: {"do": "take_down", "picture": secret})
    for do in ("undo", "undo", "redo", "x_card"):
        each_twin(lambda _, do=do: {"do": do})
    twins.compare_stories()


@pytest.mark.parametrize("use", USES)
def test_the_x_cards_rewind_takes_a_picture_back(night, use):
    picture = night.upload(plain(3))
    night.send(**USES[use](picture))
    assert night.who_sees(picture) == EVERYONE
    night.send("say", "Bo", text="Ugh.")
    night.send("x_card", "Ada")
    night.send("take_back")
    night.send("resume")
    assert night.who_sees(picture) == set()
    for path in ("view", "log", "floor"):
        told = night.call("GET", path, "Ada").text
        assert picture not in told and "CANARY" not in told


@pytest.mark.parametrize("use", USES)
def test_what_is_taken_down_under_an_x_card_stays_down_however_far_play_is_rewound(night, use):
    picture = night.upload(plain(4))
    for do in (None, "take_down", None):
        night.send(**{"do": do, "picture": picture} if do else USES[use](picture))
    for text in ("One.", "Two."):
        night.send("say", text=text)
    night.send("x_card", "Ada")
    night.send("take_down", picture=picture)
    night.send("take_back")
    assert "Two." not in night.call("GET", "log", "Ada").text
    for do in ("resume", "undo", "redo"):
        night.send(do)
        assert night.who_sees(picture) == set(), do

    keys = night.api.ok(
        "POST", "/api/tables/import", night.api.host_key, night.call("GET", "export").json()
    )
    assert picture not in json.dumps(night.api.view(keys["code"], keys["token"]))


def test_the_director_does_not_show_again_what_an_x_card_rewound(game):
    table, picture = Table(game, seed=1), picture_id(b"spider")
    table.album.add(Picture(picture, b"spider", 3, 2))
    written = script(game, choices=[{"label": "On", "go": "second"}, {"label": "Off", "go": "end"}])
    written["scenes"]["second"] |= {"backdrop": picture, "handouts": [{"picture": picture}]}
    table.submit({"do": "start_adventure", "document": written, "directed": True})
    seat = table.add_seat("Ada", host=True)
    table.submit({"do": "take_part"}, seat)

    def on_to_the_second_scene():
        while direct(table) and table.state.story.at != "second":
            votes = (each.command for each in table.offers(seat) if each.command["do"] == "vote")
            table.submit(next(votes), seat)
        assert "second" in table.state.story.visits
        return json.dumps(table.view(seat))

    assert picture in on_to_the_second_scene()
    table.submit({"do": "x_card"}, seat)
    while "second" in table.state.story.visits:
        table.submit({"do": "take_back"}, seat)
    table.submit({"do": "resume"}, seat)
    assert picture not in on_to_the_second_scene()


def test_a_portrait_is_secret_until_its_wearer_comes_and_stays_off_once_taken_back(api):
    night = Night(api)
    santa, part = night.upload(plain(10)), night.upload(plain(11))
    clown = {"name": "Santa", "df": 8, "body": 6, "speed": 3, "face": santa}
    cast = [
        {"name": name, "face": part, "abilities": {"cool": 4, "run": 3}} for name in ("Cy", "Di")
    ]
    night.send("start_adventure", document=script("clowns") | {"clowns": [clown], "cast": cast})
    assert (night.who_sees(santa), "Ada" in night.who_sees(part)) == (set(), True)
    for picture, arrival in (
        (santa, {"do": "spawn", "kind": "Santa"}),
        (part, {"do": "take_part"}),
    ):
        night.send(**arrival)
        assert night.who_sees(picture) == EVERYONE
        night.send("take_down", picture=picture)
        assert night.who_sees(picture) == set()
        night.send(**arrival)
        assert night.who_sees(picture) == set()
    night.send("choose_face", who="Di", face=part)
    assert night.who_sees(part) == EVERYONE


def test_taking_a_picture_down_by_mistake_can_be_undone(night):
    picture = night.upload(plain(5))
    night.send("show", picture=picture)
    night.send("take_down", picture=picture)
    for do, seen in (("undo", EVERYONE), ("redo", set()), ("take_back", EVERYONE)):
        night.send(do)
        assert night.who_sees(picture) == seen


def test_a_floor_plan_takes_the_stage_from_a_handout(night):
    letter, plan = night.upload(plain(6)), night.upload(plain(7))
    assert night.send("show", picture=letter)["view"]["gallery"]["up"] == letter
    assert night.send("set_floor_plan", picture=plan)["view"]["gallery"]["up"] is None


@pytest.mark.parametrize("directed", [False, True])
def test_a_scene_hangs_its_pictures_and_only_the_director_hands_them_out(game, directed):
    table, ids = Table(game, seed=1), []
    for name in (b"backdrop", b"plan", b"letter"):
        ids.append(picture_id(name))
        table.album.add(Picture(ids[-1], name, 3, 2))
    written = script(game, backdrop=ids[0], floor_plan=ids[1], handouts=[{"picture": ids[2]}])
    table.submit({"do": "start_adventure", "document": written, "directed": directed})
    seat = table.add_seat("Ada")
    table.submit({"do": "add_ready_made"}, seat)
    assert "picture_" not in json.dumps(table.view(seat))
    table.submit({"do": "set_scene"})
    gallery = table.view(seat)["gallery"]
    assert [gallery["backdrop"], gallery["floor_plan"]] == ids[:2]
    assert [each["picture"] for each in gallery["handouts"]] == ids[2:] * directed


def test_a_misspelt_backdrop_is_named(night):
    for command in (
        {"do": "set_backdrop", "backdrop": "food_cort"},
        {"do": "start_adventure", "document": script("clowns", backdrop="food_cort")},
    ):
        error = night.call("POST", "commands", body=command).json()["error"]
        assert 'Did you mean "food_court"?' in error["message"]
    shown = night.send("set_backdrop", backdrop="Food Court")["view"]["gallery"]
    assert shown["backdrop"] == "food_court"


def test_a_player_uploads_portraits_only_for_their_own_and_only_so_many(api, game, monkeypatch):
    night = Night(api, game)
    monkeypatch.setattr(limits, "MOST_PORTRAITS_A_SEAT", 2)
    for sender in ("Bo", "stage"):
        assert refusal(night.post(plain(8), "portraits?who=Ada", sender)) == (403, "not_allowed")
    first, second = (night.upload(plain(each), "portraits?who=Ada", "Ada") for each in (8, 9))
    assert (night.who_sees(first), night.who_sees(second)) == ({"Ada"}, EVERYONE)
    assert "at most 2 portraits" in night.post(plain(10), "portraits?who=Ada", "Ada").text
    night.send("choose_face", "Ada", who="Ada", face=first)
    night.send("x_card", "Bo")
    assert refusal(night.post(plain(9), "portraits?who=Ada", "Ada")) == (403, "not_allowed")


def test_an_export_holds_the_pictures_and_who_may_see_them(api, game):
    night = Night(api, game)
    secret, letter, plan = (night.upload(plain(each)) for each in (100 + len(game), 12, 13))
    portrait = night.upload(plain(14), "portraits?who=Bo", "Bo")
    night.send("show", picture=letter, to="Ada")
    night.send("set_floor_plan", picture=plan)
    night.move("Ada", 0.25, 0.75)
    before = {each: night.fetch(each) for each in (secret, letter, plan, portrait)}
    places, export = night.places(), night.call("GET", "export").json()
    api.ok("DELETE", night.path, api.host_key)
    assert not api.store.rows("select id from pictures where id = ?", secret)

    def imported(file):
        return api.http.post("/api/tables/import", json=file, headers=bearer(api.host_key))

    swapped = export["pictures"] | {secret: export["pictures"][plan]}
    assert "checksum" in imported(export | {"pictures": swapped}).json()["error"]["message"]
    keys = imported(export).json()
    night.code, night.path = keys["code"], f"/api/tables/{keys['code']}"
    night.keys = {"GM": keys["token"], "Cy": api.join(night.code, "Cy")}
    assert {each: night.fetch(each) for each in before} == before
    assert [bool(night.who_sees(each)) for each in before] == [False, False, True, True]
    assert night.places() == places
