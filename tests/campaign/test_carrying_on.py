"""The list of tables, "Previously…", sequels, and games from the terminal."""

import gzip
import time
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from spookshow import Table, direct
from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import bundled_deck
from spookshow.adventures.dealing.joining import join, parts_of
from spookshow.adventures.format.loading import bundled, bundled_ids
from spookshow.cli.terminal.saves import Saves, new_table
from spookshow.games import load_game
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.table.folder import DataFolder
from spookshow.web.render.frames import FrameRenderer
from tests.campaign.group import Group
from tests.serving import HOST_KEY
from tests.web.in_process import InProcess, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
A_WEEK = 7 * 24 * 3600
MOTEL = {"do": "start_adventure", "adventure": "last-laugh-motel"}


def listed(api, code, route="/api/tables"):
    return next((e for e in api.ok("GET", route, HOST_KEY)["tables"] if e["code"] == code), None)


def wait_a_week(monkeypatch):
    then = time.time() + A_WEEK
    monkeypatch.setattr(time, "time", lambda: then)


def test_a_table_is_named_after_its_cast_or_its_adventure_until_it_is_given_a_name(api, group):
    def named(name):
        return api.ok("POST", f"{group.path}/name", HOST_KEY, {"name": name})["name"]

    assert listed(api, group.code)["name"] == "Ada and Bo in Clown'pocalypse"
    group.send(MOTEL)
    assert listed(api, group.code)["name"] == "Last Laugh Motel"
    assert named(" <Tuesdays> ") == listed(api, group.code)["name"] == "<Tuesdays>"
    assert named("\u200b") == "Last Laugh Motel"
    assert not api.call("POST", f"{group.path}/name", HOST_KEY, {"name": "x" * 81}).is_success


def test_only_a_table_that_has_been_played_since_is_opened_for_the_list(api, group, monkeypatch):
    first, opened, open_table = listed(api, group.code), [], Table.open
    wait_a_week(monkeypatch)
    monkeypatch.setattr(Table, "open", lambda each: opened.append(each.code) or open_table(each))
    assert (listed(api, group.code), opened) == (first, [])
    group.send({"do": "next_scene", "title": "The Pier"})
    now = listed(api, group.code)
    assert (now["title"], now["characters"], opened) == ("The Pier", ["Ada", "Bo"], [group.code])
    assert now["played"][:10] > first["played"][:10]


def test_the_list_has_the_endings_that_stand_and_names_no_other(api, group):
    group.send(MOTEL)
    group.send({"do": "set_scene", "scene": "late_checkout"})
    group.send({"do": "undo"})
    group.send({"do": "set_scene", "scene": "child_lock"})
    assert listed(api, group.code)["ended"]
    group.send({"do": "start_adventure", "adventure": "the-greatest-show-left"})
    assert not listed(api, group.code)["ended"]
    ending = {"adventure": "Last Laugh Motel", "title": "The Child Lock", "of": 4}
    assert listed(api, group.code)["endings"] == [ending]


def screen(room, seat, **ui):
    connection = SimpleNamespace(presence={}, room=room, seat=seat, hello={"ui": ui})
    return FrameRenderer(connection, "http://x").frame()["regions"]["main"]


def test_screens_open_on_previously_after_a_break_and_not_in_mid_evening(api, group, monkeypatch):
    def opens(token):
        with api.socket(f"/table/{group.code}/screen") as socket:
            socket.send_json({"token": token})
            return "previously-told" in socket.receive_json()["regions"]["main"]

    api.ok("POST", f"{group.path}/resume", HOST_KEY)
    assert not opens(group.gm)
    wait_a_week(monkeypatch)
    assert opens(group.ann) and opens(group.stage) and opens(group.gm)
    table = group.room.table
    assert "previously" not in screen(group.room, table.seats[0], previously=str(table.version))
    group.send({"do": "say", "text": "Right."})
    assert opens(group.ben) and not opens(group.stage)
    group.send({"do": "next_scene"})
    assert not opens(group.ben)


def test_previously_is_the_last_evening_in_a_few_lines_with_secrets_apart(group, monkeypatch):
    for night in ("One", "Two", "Three"):
        group.send({"do": "say", "text": f"{night} of long ago."})
    wait_a_week(monkeypatch)
    group.send({"do": "next_scene", "title": "The Pier"})
    long = 'Fog. "Go back. Now," says Mr. Grey. ' + "It rolls on and on " * 20
    group.send({"do": "say", "text": long})
    for number in range(12):
        group.send({"do": "say", "text": f"Patter {number}."})
    group.send({"do": "add_ready_made", "name": "Cy"})
    group.send({"do": "edit", "who": "Cy", "status": "dead"})
    group.send({"do": "whisper", "to": "Ann", "text": "Bo has the key."})
    group.send({"do": "next_scene", "title": "The Boat", "objective": "Row."})
    group.send({"do": "edit", "who": "Bo", "hp": 1})
    group.send({"do": "say", "text": "Taken back."})
    group.send({"do": "undo"})

    told = group.get("previously", group.ann)
    moments = [each["text"] for each in told["moments"]]
    assert len(moments) == 5
    assert told["moments"][0]["scene"] == "The Pier"
    assert moments[0] == 'Fog. "Go back. Now," says Mr. Grey.'
    assert "Cy" in moments[-1]
    assert not any(word in str(moments) for word in ("long ago", "Taken back", "key"))
    assert (told["now"], "Bo" in told["question"]) == ("The Boat. Row.", True)
    assert told["secrets"] == ["The GM, whispering to Ann: Bo has the key."]
    assert group.get("previously", group.ben)["secrets"] == []


def test_fewer_moments_are_told_when_they_are_long(api):
    code, gm = api.table()
    for number in range(6):
        api.send(code, gm, {"do": "say", "text": f"Fog {number} " + "rolls on " * 17})
    assert len(api.ok("GET", f"/api/tables/{code}/previously", gm)["moments"]) == 4


def test_an_evening_in_town_is_retold_by_its_troubles_and_what_lasts(api):
    group, town = Group(api, "pumpkin"), bundled_town()
    person = next(iter(town.people.values()))
    for command in (
        {"do": "start_adventure", "adventure": "open-town"},
        {"do": "set_scene"},
        {"do": "draw_trouble", "trouble": "seance", "who": "Ada"},
        {"do": "improvise", "who": "Ada", "aim": "settle", "how": "Knock twice"},
        {"do": "set_regard", "who": "Bo", "person": person.name, "regard": -2},
        {"do": "set_scene", "scene": "home"},
    ):
        group.send(command)
    told = group.get("previously", group.ann)
    moments = {each["scene"]: each["text"] for each in told["moments"]}
    assert " Ada’s plan: Knock twice. " in moments[town.troubles["seance"].title]
    assert moments["A new enemy"] == f"Bo has made an enemy of {person.name}."
    assert "The End" not in str(told)
    assert "still wonders" in told["question"]
    assert listed(api, group.code)["endings"] == []


def lines(result):
    return " ".join(each["line"] for each in result["events"])


@pytest.mark.parametrize(
    ("first", "ending", "second", "said"),
    [
        ("last-laugh-motel", "child_lock", "the-greatest-show-left", "fiddling with the locks"),
        ("vote-turnip", "mayor_turnip", "rent-asunder", "your old friend the Mayor"),
    ],
)
def test_a_sequel_remembers_how_the_last_feature_ended(first, ending, second, said):
    def opening(*earlier):
        table = Table(bundled(first).game, seed=1)
        for command in (*earlier, {"do": "start_adventure", "adventure": second}):
            table.submit(command)
        table.submit({"do": "take_part"})
        assert table.state.story.flags == []
        return lines(table.submit({"do": "set_scene"}))

    start = {"do": "start_adventure", "adventure": first}
    assert said in opening(start, {"do": "set_scene", "scene": ending})
    assert said not in opening()


def test_a_generated_sequel_repays_a_favour_once():
    feature = join(deal(bundled_deck(load_game("clowns")), 1, "short"))
    refuge = next(name for name, scene in feature["scenes"].items() if 'Graham."' in str(scene))
    favour = {"format": 2, "type": "adventure", "game": "clowns", "title": "Before"}
    favour["scenes"] = {refuge: {"title": "?", "asides": {"set": "saved_graham"}, "go": "escape"}}
    favour["endings"] = {"escape": {"title": "?"}}
    table, repaid = Table("clowns", seed=1), []
    table.submit({"do": "add_ready_made"})
    for document in (favour, feature, feature):
        table.submit({"do": "start_adventure", "document": document})
        repaid.append("left a parcel" in lines(table.submit({"do": "set_scene", "scene": refuge})))
        table.submit({"do": "set_scene", "scene": "escape"})
    assert repaid == [False, True, False]


def test_whatever_our_features_ask_of_earlier_ones_can_come_true():
    deck = bundled_deck(load_game("clowns"))
    written = [bundled(name) for name in bundled_ids()] + [deck.outline, *deck.cards.values()]
    parts = list(parts_of([each.model_dump(exclude_unset=True) for each in written]))
    possible = {name for part in parts for key in ("set", "endings") for name in part.get(key, ())}
    asked = {flag for e in parts for key in ("earlier", "not_earlier") for flag in e.get(key, ())}
    assert len(asked) > 10
    assert asked <= possible


def after_ada_turned(*, directed):
    table = Table("clowns", seed=3)
    seat = table.add_seat("Ann", host=directed)
    table.submit(MOTEL | {"directed": directed})
    for name in ("Ada", "Bo"):
        table.submit({"do": "add_ready_made", "name": name}, seat)
    table.submit({"do": "set_scene"})
    table.submit({"do": "add_condition", "who": "Ada", "condition": "infected"})
    table.submit({"do": "edit", "who": "Ada", "clown_in": 1})
    table.submit({"do": "next_scene"})
    table.submit({"do": "set_scene", "scene": "child_lock"})
    sequel = {"do": "start_adventure", "adventure": "the-greatest-show-left", "directed": directed}
    table.submit(sequel)
    return table, seat


def test_the_gm_is_offered_a_turned_pc_once():
    table, _ = after_ada_turned(directed=False)
    (offer,) = [each for each in table.offers() if each.command["do"] == "return_as_clown"]
    assert offer.label == "Bring Ada back as a clown"
    assert table.submit(offer.command)["view"]["cast"][-1]["name"] == "Ada the Clown"
    assert table.answer(offer.command)["error"]["code"] == "against_rules"


def test_the_director_brings_a_turned_pc_to_the_sequels_first_fight():
    (table, seat), chance = after_ada_turned(directed=True), Random(1)
    while direct(table) and not table.run.fighting:
        table.submit(chance.choice(table.offers(seat)).command, seat)
    assert [each["who"] for each in table.log() if each["kind"] == "returned_as_clown"] == [
        "Ada the Clown"
    ]


def test_a_game_moves_from_the_terminal_unless_it_is_open_there(tmp_path):
    saves = Saves(tmp_path)
    table = new_table(saves.store, bundled("vote-turnip"), ["You"], 1)
    table.submit({"do": "take_part"}, table.seats[0])
    code = table.journal.code
    with closing(saves.store), InProcess(DataFolder(tmp_path).open()) as api:
        assert listed(api, code, "/api/terminal-games")["name"] == "Vote Turnip"
        move = ("POST", f"/api/terminal-games/{code}", HOST_KEY, {"host": "Ann"})
        with saves.playing(table):
            assert "Quit it there first" in api.call(*move).text
        keys = api.ok(*move)
        view = api.view(keys["code"], keys["token"])
        assert view["seats"] == [{"id": "seat-1", "name": "Ann", "host": True}]
        assert view["cast"] == table.view(table.seats[0])["cast"]
        assert refusal(api.call(*move)) == (404, "unknown_name")
        assert saves.unfinished(None) == []


def test_a_terminal_game_in_format_1_moves_and_plays_on(tmp_path):
    folder = DataFolder(tmp_path)
    folder.terminal.path.mkdir()
    saved = (FIXTURES / "terminal-format-1.db.gz").read_bytes()
    folder.terminal.database.write_bytes(gzip.decompress(saved))
    with InProcess(folder.open()) as api:
        (game,) = api.ok("GET", "/api/terminal-games", HOST_KEY)["tables"]
        keys = api.ok("POST", f"/api/terminal-games/{game['code']}", HOST_KEY)
        path, token = f"/api/tables/{keys['code']}", keys["token"]
        assert api.ok("GET", f"{path}/previously", token)["moments"]
        offer = api.ok("GET", f"{path}/offers", token)["offers"][0]
        assert api.send(keys["code"], token, offer["command"])["view"]["version"] > game["version"]
