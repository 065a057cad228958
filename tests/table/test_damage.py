"""Damage is named and keeps to its table, and there is always a way to carry on."""

import sqlite3
from contextlib import closing
from functools import cache
from random import Random

import pytest

from spookshow.hosting.registry import Registry
from spookshow.table import archive
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance import backups
from spookshow.table.store import Broken, Store
from tests.serving import HOST_KEY
from tests.table.saved_games import all_there_is, play_everything, run
from tests.web.in_process import InProcess, refusal

HI = {"do": "say", "text": "hi"}


@cache
def saved():
    """A database, and the code and tokens of the table to damage and of one to leave alone."""
    store = Store()
    played = [play_everything(Registry(store), game) for game in ("clowns", "pumpkin")]
    return store.db.serialize(), *((room.code, tokens) for room, tokens in played)


def in_memory():
    store = Store()
    store.db.deserialize(saved()[0])
    return store


def on_disk(path):
    folder = DataFolder(path)
    folder.database.write_bytes(saved()[0])
    with closing(sqlite3.connect(folder.database)) as db:
        db.execute("pragma journal_mode = wal")
    return folder


def flip(store, part, column, chance, where="true"):
    """One bit of one value of the first table, as a failing disk would."""
    query = f"select rowid, {column} from {part} where code = ? and {column} not null and {where}"
    rowid, value = chance.choice(store.rows(query, saved()[1][0]))
    if isinstance(value, int):
        new, cast = value ^ 1 << chance.randrange(6), "?"
    else:
        text = isinstance(value, str)
        new, cast = bytearray(value.encode() if text else value), "cast(? as text)" if text else "?"
        # The first ten bytes of a state are gzip's heading, most of which means nothing.
        new[chance.randrange(10 * (column == "state"), len(new))] ^= 1 << chance.randrange(8)
    store.db.execute(f"update {part} set {column} = {cast} where rowid = ?", (new, rowid))


def repaired(api, code):
    return api.ok("POST", f"/api/tables/{code}/repair", HOST_KEY)["mended"]


def screen(api, code, token):
    with api.socket(f"/table/{code}/screen") as socket:
        socket.send_json({"token": token})
        return socket.receive_json()


PLACES = {
    "entries": "record state head redo paused undo moved same_as wipes checksum",
    "seats": "id name host removed",
    "tables": "game started locked",
    "documents": "body",
}
FLIPS = [(part, column, 0) for part, columns in PLACES.items() for column in columns.split()]
FLIPS += [("entries", column, seed) for column in ("record", "state") for seed in range(1, 4)]


@pytest.mark.parametrize(("part", "column", "seed"), FLIPS)
def test_a_flipped_bit_is_named_and_repaired_and_touches_no_other_table(part, column, seed):
    _, (code, tokens), (other, others) = saved()
    store, gm, path = in_memory(), tokens["gm"], f"/api/tables/{code}"
    flip(store, part, column, Random(seed))
    with InProcess(store) as api:
        for route in ("view", "log", "offers"):
            assert api.call("GET", f"{path}/{route}", gm).status_code in (200, 409)
        response = api.call("GET", f"{path}/export", gm)
        assert refusal(response) == (409, "not_saved")
        assert f"Table {code} is damaged" in response.text
        listed = api.ok("GET", "/api/tables", HOST_KEY)
        assert listed["damaged_codes"] == [code]
        assert other in [each["code"] for each in listed["tables"]]
        assert api.send(other, others["gm"], HI)["ok"]

        assert repaired(api, code)
        assert repaired(api, code) == []
        assert api.ok("GET", "/api/tables", HOST_KEY)["damaged"] == []
        assert [api.view(code, token)["seat"] for token in tokens.values()] == [*tokens]
        assert "regions" in screen(api, code, gm)
        table = api.rooms.find(code).table
        assert archive.read(archive.export(table.journal)).game == "clowns"
        assert len(all_there_is(table)["undo"]) > 10


def test_a_damaged_entry_in_the_middle_costs_only_its_own_words():
    store, (code, tokens) = in_memory(), saved()[1]
    sound = Registry(in_memory()).find(code).table
    flip(store, "entries", "record", Random(1), "version = 3")
    with InProcess(store) as api:
        for mend in (False, True):
            assert not mend or repaired(api, code) == ["version 3"]
            log = api.log(code, tokens["gm"])
            assert [each["kind"] for each in log if each["version"] == 3] == ["damaged"]
            assert [each for each in log if each["version"] != 3] == [
                each for each in sound.log() if each["version"] != 3
            ]
            assert api.view(code, tokens["gm"]) == sound.view()
        assert all_there_is(api.rooms.find(code).table)["undo"] == all_there_is(sound)["undo"]


def test_with_its_last_state_lost_a_table_carries_on_from_the_one_before(tmp_path):
    folder = DataFolder(tmp_path)
    with InProcess(folder.open()) as api:
        code, gm = api.table()
        for command in ({"do": "spawn", "kind": "mime"}, {"do": "spawn", "kind": "mime"}, HI):
            api.send(code, gm, command)
        api.store.db.execute("update entries set state = substr(state, 2) where version = 2")
    assert f"Table {code} is damaged in spookshow.db, at version 2" in run(tmp_path, "export")
    assert "damaged" in run(tmp_path, "export", code, tmp_path / "out.json", exit_code=2)
    assert not (tmp_path / "out.json").exists()

    assert f"Table {code} was repaired, at version 2" in run(tmp_path, "repair")
    assert any("damaged" in each.name for each in backups.newest_first(folder.database))
    with InProcess(folder.open()) as api:
        assert [each["name"] for each in api.view(code, gm)["cast"]] == ["Mime 1"]
        assert api.send(code, gm, HI)["view"]["version"] == 4


def test_a_damaged_adventure_is_taken_from_a_backup(tmp_path):
    folder, (code, _) = on_disk(tmp_path), saved()[1]
    backups.roll(folder.database)
    with closing(folder.open()) as store:
        flip(store, "documents", "body", Random(1))
    assert "its adventure, from a backup" in run(tmp_path, "repair")
    with closing(folder.open()) as store:
        now, then = (Registry(each).find(code).table for each in (store, in_memory()))
        assert all_there_is(now) == all_there_is(then)


def test_a_damaged_token_opens_no_other_seat_and_the_gm_gets_a_new_one():
    store, (code, tokens) = in_memory(), saved()[1]
    store.db.execute("update tokens set seat = 'seat-3' where seat in ('gm', 'seat-1')")
    with InProcess(store) as api:
        view = f"/api/tables/{code}/view"
        assert "is damaged" in api.call("GET", view, tokens["seat-1"]).text
        gm = api.ok("POST", f"/api/tables/{code}/resume", HOST_KEY)["token"]
        assert repaired(api, code)
        assert api.call("GET", view, tokens["seat-1"]).status_code == 401
        assert api.view(code, gm)["seat"] == "gm"


def test_screens_connect_again_after_a_repair():
    code, tokens = saved()[1]
    with InProcess(in_memory()) as api:
        with api.socket(f"/api/tables/{code}/live") as socket:
            socket.send_json({"token": tokens["seat-1"]})
            view = socket.receive_json()["view"]
            assert repaired(api, code) == []
            assert socket.receive_json()["error"]["code"] == "not_saved"
            assert socket.receive()["code"] == 4409
        with api.live(code, tokens["seat-1"]) as frame:
            assert frame()["view"] == view


def test_a_table_that_does_not_open_can_be_deleted():
    store, (code, _) = in_memory(), saved()[1]
    flip(store, "tables", "game", Random(1))
    with InProcess(store) as api:
        assert "is damaged" in api.call("GET", f"/table/{code}").text
        api.ok("DELETE", f"/api/tables/{code}", HOST_KEY)
        listed = api.ok("GET", "/api/tables", HOST_KEY)
        assert (len(listed["tables"]), listed["damaged"]) == (1, [])
        assert store.rows("select * from entries where code = ?", code) == []


def scribble(database, page):
    whole = database.read_bytes()
    database.write_bytes(whole[: page * 4096 - 4096] + b"\xff" * 4096 + whole[page * 4096 :])


@pytest.mark.parametrize("lost", ["tables", "seats", "sqlite_autoindex_entries_1", "a page"])
def test_a_broken_database_is_rebuilt_from_all_that_can_be_read(tmp_path, lost):
    folder, (_, *tables) = on_disk(tmp_path), saved()
    roots = dict(in_memory().rows("select name, rootpage from sqlite_master"))
    scribble(folder.database, roots.get(lost) or saved()[0].index(b"Look behind you") // 4096 + 1)
    broken = folder.database.read_bytes()
    with pytest.raises(Broken, match="spookshow repair"):
        folder.open()
    assert "was rebuilt" in run(tmp_path, "repair")
    assert [each.read_bytes() for each in backups.newest_first(folder.database)] == [broken]
    with InProcess(folder.open()) as api:
        for code, tokens in tables:
            now, then = api.rooms.find(code).table, Registry(in_memory()).find(code).table
            assert (now.game, now.frozen, now.version) == (then.game, then.frozen, then.version)
            assert api.send(code, tokens["gm"], HI)["ok"]
            assert archive.read(archive.export(now.journal))


def test_a_database_with_nothing_to_read_is_left_for_a_backup(tmp_path):
    folder = on_disk(tmp_path)
    backups.roll(folder.database)
    scribble(folder.database, 1)
    broken = folder.database.read_bytes()
    (backup,) = backups.newest_first(folder.database)
    assert f'spookshow repair --backup "{backup}"' in run(tmp_path, "repair", exit_code=2)
    backup.unlink()
    assert "There is no backup" in run(tmp_path, "repair", exit_code=2)
    assert folder.database.read_bytes() == broken


def test_the_command_line_does_not_repair_under_a_server(tmp_path):
    with on_disk(tmp_path).serving():
        assert "already serving" in run(tmp_path, "repair", exit_code=2)
