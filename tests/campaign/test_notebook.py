import json
from types import SimpleNamespace

import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import GM
from spookshow.games import GAME_IDS
from spookshow.recap.search import Search
from spookshow.table import archive
from spookshow.table.campaign import notebook
from spookshow.table.campaign.offstage import leavers
from spookshow.web.render.frames import FrameRenderer
from tests.campaign.group import NPC, Group
from tests.samples import samples_of
from tests.serving import HOST_KEY
from tests.test_secrets import halves
from tests.web.in_process import refusal


def test_a_note_is_its_writers_alone_until_it_is_shared(group):
    group.write(group.gm, "The plot")
    own = group.write(group.ann, "My suspicions", kind="Person")
    group.write(group.ben, "The pier", kind="place", shared=True)
    assert group.found(group.gm) == ["The pier", "The plot"]
    assert group.found(group.ann) == ["The pier", "My suspicions"]
    assert group.found(group.ann, kind="person") == ["My suspicions"]
    assert group.found(group.ben) == group.found(group.stage) == ["The pier"]

    change = {"revision": 1, "text": "Mine now."}
    for token in (group.gm, group.ben):
        for method in ("PUT", "DELETE"):
            real, unreal = (
                group.call(method, f"notebook/{each}", token, change) for each in (own["id"], "0")
            )
            assert (real.status_code, real.text) == (404, unreal.text)
    group.call("PUT", f"notebook/{own['id']}", group.ann, {"revision": 1, "shared": True})
    assert group.found(group.ben) == ["My suspicions", "The pier"]


def test_the_second_of_two_writers_is_stopped_and_only_the_first_may_withdraw_it(group):
    route = f"notebook/{group.write(group.ann, 'Plan', shared=True)['id']}"
    # The second is as after a lost reply.
    for _ in range(2):
        assert group.call("PUT", route, group.ben, {"revision": 1, "text": "Run."}).is_success
    late = group.call("PUT", route, group.ann, {"revision": 1, "text": "Hide."})
    assert (late.status_code, "Ben changed this note" in late.text) == (409, True)
    assert group.get("notebook", group.gm)["notes"][0]["text"] == "Run."
    assert group.call("PUT", route, group.gm, {"revision": 2, "shared": False}).status_code == 403
    assert group.call("DELETE", route, group.ben).status_code == 403
    assert group.call("DELETE", route, group.gm).is_success
    assert group.found(group.ann) == []


def test_a_repeat_is_written_once_and_a_seat_has_its_limit(group, monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES_A_PLAYER", 2)
    for title in ("One", "One", "Two"):
        group.write(group.ann, title)
    full = group.call("POST", "notebook", group.ann, {"title": "Three"})
    assert refusal(full) == (400, "bad_command")
    group.write(group.ben, "Three")
    assert group.found(group.ann) == ["Two", "One"]
    assert group.get("notebook", group.ann, limit=1)["more"]


def test_notes_outlast_undo_and_travel_with_an_export(api, group):
    group.send({"do": "note", "text": "Kept."})
    group.send(NPC | {"name": "Mabel"})
    group.send({"do": "remove", "who": "Mabel"})
    group.send({"do": "note", "text": "Taken back."})
    group.write(group.gm, "First")
    group.write(group.gm, "Second")
    group.send({"do": "undo"})
    expected = ["Second", "First", "Mabel", "Note: Kept."]
    assert group.found(group.gm) == expected
    api.ok("POST", f"{group.path}/name", HOST_KEY, {"name": "Tuesdays"})

    saved = group.get("export", group.gm)
    keys = api.ok("POST", "/api/tables/import", HOST_KEY, saved)
    group.code, group.gm, group.path = keys["code"], keys["token"], f"/api/tables/{keys['code']}"
    assert group.found(group.gm) == expected
    assert group.get("previously", group.gm)["name"] == "Tuesdays"
    group.send({"do": "bring_on", "who": "Mabel"})
    with pytest.raises(Refusal, match="a note cannot be read"):
        archive.read(json.dumps(saved).replace("Second", "Sekond").encode())


def test_a_damaged_note_is_named_and_a_repair_keeps_the_rest(api, group):
    group.write(group.gm, "Sound")
    group.write(group.gm, "Spoilt")
    api.store.db.execute("update papers set body = replace(body, 'Spoilt', 'Spoild')")
    assert "damaged" in group.call("GET", "notebook", group.gm).text
    assert api.ok("POST", f"{group.path}/repair", HOST_KEY)["mended"] == ["a note"]
    assert group.found(group.gm) == ["Sound"]
    api.ok("DELETE", group.path, HOST_KEY)
    assert not api.store.rows("select 1 from papers where code = ?", group.code)


def test_an_npc_comes_back_with_their_sheet_and_undo_follows_them(each_game):
    group = each_game
    group.send(NPC | {"name": "Mabel"})
    group.send({"do": "edit", "who": "Mabel", "max_hp": 9, "hp": 7})
    before = group.member("Mabel")
    group.send({"do": "remove", "who": "Mabel"})
    assert "smoker" in group.get("notebook", group.gm, format="html")
    assert (group.found(group.gm, "bees"), group.found(group.ann, "bees")) == (["Mabel"], [])
    assert group.found(group.ann) == ["Mabel"]
    assert "smoker" not in str(group.get("notebook", group.ann))

    group.send({"do": "bring_on", "who": "mabel"})
    assert (group.member("Mabel"), group.found(group.gm)) == (before, [])
    group.send({"do": "rename", "who": "Mabel", "name": "Queenie"})
    assert group.found(group.gm) == []
    for expected in ([], ["Mabel"], []):
        group.send({"do": "undo"})
        assert group.found(group.gm) == expected


def offstage(table):
    return [each.name for each in leavers(table.state, table.journal.documents, GM)]


def test_named_clowns_and_the_dead_are_kept_however_they_leave_and_no_state_grows():
    table = Table("clowns", seed=1)
    for command in (
        NPC | {"name": "Mabel"},
        {"do": "spawn", "kind": "fat", "name": "Mr Tubs"},
        {"do": "spawn", "kind": "hobo", "count": 2},
        {"do": "edit", "who": "Mabel", "status": "dead"},
        {"do": "next_scene"},
        {"do": "sequel"},
    ):
        table.submit(command)
    assert offstage(table) == ["Mabel", "Mr Tubs"]
    assert b"smoker" not in table.frozen
    table.submit({"do": "bring_on", "who": "Mr Tubs"})
    table.submit({"do": "bring_on", "who": "Mabel"})
    tubs, mabel = table.view()["cast"]
    assert (tubs["status"], mabel["status"], mabel["hp"]) == ("alive", "alive", mabel["max_hp"])


def test_a_scenes_extras_are_kept_and_a_withdrawn_pc_is_not():
    table = Table("pumpkin", seed=1)
    seat = table.add_seat("Ann")
    table.submit({"do": "add_ready_made", "name": "Oops"}, seat)
    table.submit({"do": "withdraw", "who": "Oops"}, seat)
    table.submit({"do": "start_adventure", "adventure": "vote-turnip"})
    table.submit({"do": "take_part"})
    met = set()
    for scene in table.run.adventure.scenes:
        met |= {each.name for each in table.state.cast if each.role == "npc"}
        table.submit({"do": "set_scene", "scene": scene})
    assert len(met) > 3
    assert set(offstage(table)) == met - {each.name for each in table.state.cast}


def test_search_covers_notes_and_the_story_as_people_type(group):
    group.send({"do": "next_scene", "title": "The Pier"})
    group.send({"do": "say", "text": "Zoë’s lantern <b>gutters</b>."})
    group.write(group.ann, "Zoe", text="Has the LANTERN.")
    for _ in range(30):
        group.room.table.submit({"do": "roll", "expression": "d6"})
    line = "Zoë’s lantern <b>gutters</b>."
    assert group.found(group.ann, "lantern, ZOE") == ["Zoe", line]
    assert group.found(group.ben, '"zoe\'s"') == [line]
    assert group.get("notebook", group.ben, search="gutters")["story"][0]["scene"] == "The Pier"
    assert "<b>gutters" not in group.get("notebook", group.ben, search="gutters", format="html")
    assert group.found(group.ann, "lantern walrus") == group.found(group.ann, "%") == []


def test_search_knows_someone_by_their_old_name_and_their_new(group):
    group.write(group.ann, "Debts", text="Bo owes me a torch.")
    group.write(group.ann, "Boats", text="A torch each.")
    group.send({"do": "rename", "who": "Bo", "name": "Robert"})
    group.send({"do": "say", "text": "Robert drops the torch."})
    assert group.found(group.ann, "robert torch") == ["Debts", "Robert drops the torch."]


def test_search_finds_nothing_that_was_taken_back_or_meant_for_another(group):
    group.send({"do": "whisper", "to": "Ann", "text": "walrus for Ann"})
    group.send({"do": "note", "text": "walrus for the GM"})
    group.send({"do": "spawn", "kind": "mime", "name": "Walrus", "hidden": True})
    group.send({"do": "remove", "who": "Walrus"})
    group.send({"do": "say", "text": "walrus undone"})
    group.send({"do": "undo"})
    said = group.send({"do": "say", "text": "walrus cut"}, group.ben)["view"]["version"]
    group.send({"do": "x_card"}, group.ann)
    group.send({"do": "wipe", "version": said})
    assert group.found(group.ben, "walrus") == group.found(group.stage, "walrus") == []
    assert group.found(group.ann, "walrus") == ["The GM, whispering to Ann: walrus for Ann"]
    seen = " ".join(group.found(group.gm, "walrus"))
    assert "for the GM" in seen and "undone" not in seen and "cut" not in seen


def test_a_search_reads_a_long_story_a_little_at_a_time(monkeypatch):
    table, read = Table("clowns"), []
    for number in range(200):
        table.submit({"do": "say", "text": f"Line {number}."})
    logged = table.journal.logged
    monkeypatch.setattr(
        table.journal, "logged", lambda a, b: read.append(b - a + 1) or logged(a, b)
    )
    search, sizes = Search(table, GM, "line 0", "all", 100), []
    for _ in search.steps():
        sizes.append(sum(read))
        read.clear()
    assert (sum(sizes), max(sizes), search.found.story[-1]["text"]) == (200, 25, "Line 0.")


@pytest.mark.parametrize("game", GAME_IDS)
def test_twin_games_give_a_player_the_same_notebook_search_and_previously(api, game):
    hidden = next(each for each in samples_of(game).TWIN_SECRETS if "name" in each)
    seen = []
    for twin, secret in enumerate(("CANARY one", "The canary did it")):
        group = Group(api, game)
        group.send({"do": "remove", "who": "Ada"})
        group.send({"do": "remove", "who": "Bo"})
        group.send({"do": "say", "text": "A canary sings."})
        table, foe = group.room.table, halves(hidden, 1)[twin]
        for command in (
            foe,
            {"do": "rename", "who": foe["name"], "name": secret},
            {"do": "remove", "who": secret},
            {"do": "bring_on", "who": secret},
            {"do": "remove", "who": secret},
            {"do": "note", "text": secret},
            {"do": "whisper", "to": "Ben", "text": secret},
        ):
            group.send(command)
        hello = {"ui": {"dialog": "campaign/notebook"}}
        connection = SimpleNamespace(presence={}, room=group.room, seat=table.seats[0], hello=hello)
        screen = FrameRenderer(connection, "http://x")
        assert "found" in screen.frame()["regions"]["dialog"]
        for token in (group.gm, group.ben):
            group.write(token, secret, text=secret)
        assert screen.frame() is None
        assert secret in group.found(group.gm, "canary")
        seen.append(
            [
                group.get(route, token, format=form, **query)
                for token in (group.ann, group.stage)
                for form in ("json", "html")
                for route, query in (
                    ("notebook", {}),
                    ("notebook", {"search": "canary", "limit": 1}),
                    ("notebook", {"search": "did it"}),
                    ("previously", {}),
                )
            ]
        )
    assert seen[0] == seen[1]
    assert "A canary sings." in str(seen[0])
