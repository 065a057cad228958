"""An export carries everything, and an import takes nothing on trust."""

import json
import zlib
from base64 import b64decode, b64encode
from contextlib import closing
from functools import cache, partial
from random import Random

import pytest

from spookshow import Refusal, Table
from spookshow.games import GAME_IDS
from spookshow.hosting.registry import Registry
from spookshow.table import archive
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance.checksums import unpacked
from spookshow.table.store import Store
from tests.serving import HOST_KEY, bearer
from tests.table import saved_games
from tests.table.saved_games import all_there_is, play_everything
from tests.web.in_process import InProcess, refusal


@cache
def exported():
    return archive.export(play_everything(Registry(Store()), "clowns")[0].table.journal)


def upload(api, file):
    return api.http.post("/api/tables/import", content=file, headers=bearer(HOST_KEY))


def carry(api, code, gm):
    made = upload(api, api.call("GET", f"/api/tables/{code}/export", gm).content).json()
    return made["code"], made["token"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_everything_survives_two_trips_and_five_newcomers(game):
    with InProcess() as api:
        room, tokens = play_everything(api.rooms, game)
        code, gm = carry(api, room.code, tokens["gm"])
        assert (api.view(code, gm), api.log(code, gm)) == (room.table.view(), room.table.log())
        assert api.call("GET", f"/api/tables/{code}/view", tokens["seat-1"]).status_code == 401
        seen = all_there_is(room.table)
        assert len(seen["redo"]) == 3
        assert seen["documents"]
        assert all_there_is(api.rooms.find(carry(api, code, gm)[0]).table) == seen

        api.send(code, gm, {"do": "resume"})
        api.ok("POST", f"/api/tables/{code}/lock", gm, {"locked": False})
        for name in ("Ann", "Ben", "Cat", "Dan", "Eve"):
            api.send(code, api.join(code, name), {"do": "add_ready_made", "name": name})
        again = api.rooms.find(carry(api, code, gm)[0])
        assert [seat.id[-1] for seat in again.table.seats] == [*"1345678"]
        assert all_there_is(again.table) == all_there_is(api.rooms.find(code).table)


def test_nothing_saved_says_who_raised_the_x_card(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)

    def saved(raiser):
        room, _ = Registry(Store()).create("clowns")
        seats = [room.join(name)[0] for name in ("Ada", "Bo")]
        assert room.submit({"do": "x_card"}, seats[raiser], key="the-card")["view"]["paused"]
        assert b"the-card" not in room.table.journal.store.db.serialize()
        return json.loads(archive.export(room.table.journal)) | {"started": "", "checksum": 0}

    assert saved(0) == saved(1)


def with_state(content):
    return lambda file: file["entries"][1].update(state=b64encode(zlib.compress(content)).decode())


def with_a_wrong_hp(file):
    state = json.loads(unpacked(b64decode(file["entries"][1]["state"])))
    with_state(json.dumps(state).replace('"hp": ', '"hp": "lots", "was": ').encode())(file)


def unsealed(file):
    """As format 1, whose lack of checksums lets a change through to the other checks."""
    file["format"] = 1
    return file


def first_event(file):
    return file["entries"][1]["record"]["events"][0]


SPOILED = {
    "format 99, from a newer Spookshow": lambda file: file.update(format=99, entries=None),
    "not an exported table": lambda file: file.pop("type"),
    'no game "chess"': lambda file: file.update(game="chess"),
    "no entries": lambda file: file.update(entries=[]),
    "entry 3: it is out of order": lambda file: file["entries"].pop(3),
    "entry 2: it is out of order": lambda file: file["entries"][2].update(undo=9),
    "seat 1 has a wrong id": lambda file: file["seats"][0].update(id="gm"),
    "seat 2 has a wrong id or name": lambda file: file["seats"][1].update(name="\x1b[2J"),
    "adventure is missing": lambda file: file.update(documents={}),
    "cannot be read": lambda file: file.update(documents=dict.fromkeys(file["documents"], "{}")),
    "'honk' is unknown": lambda file: first_event(unsealed(file)).update(kind="honk"),
    "entry 1: it does not match its checksum": lambda file: first_event(file).update(who="Eve"),
    "its length do not match": lambda file: file["entries"].pop(),
    "its seats, its heading": lambda file: file["seats"][0].update(host=True),
    "or too large": with_state(b" " * (2**20 + 1)),
    "Expected `int`": with_a_wrong_hp,
}


@pytest.mark.parametrize("said", SPOILED)
def test_a_spoiled_file_is_refused_by_its_cause(said, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_STATE", 2**20)
    file = json.loads(exported())
    SPOILED[said](file)
    with pytest.raises(Refusal, match=f"^friday.json .*{said}"):
        archive.read(json.dumps(file).encode(), "friday.json")


def test_a_refused_import_changes_nothing():
    with InProcess() as api:
        for file in (exported()[:-50], exported()[:500], b"", b"[" * 100_000, b"\xff\xfe"):
            assert refusal(upload(api, file)) == (400, "bad_command")
        assert api.store.rows("select * from tables") == []


def test_whatever_links_get_through_can_be_followed():
    file, chance, accepted = unsealed(json.loads(exported())), Random(7), 0
    for _ in range(40):
        entries = [dict(each) for each in file["entries"]]
        entry = chance.choice([each for each in entries if each["state"] is None])
        entry[chance.choice(["head", "redo", "undo", "moved"])] = chance.randrange(len(entries) + 1)
        try:
            checked = archive.read(json.dumps(file | {"entries": entries}).encode())
        except Refusal:
            continue
        accepted += 1
        assert all_there_is(Table.open(archive.restore(Store(), checked)))["undo"]
    assert 0 < accepted < 40


def test_the_command_line_imports_lists_and_exports(tmp_path):
    run = partial(saved_games.run, tmp_path / "d")
    first, second = tmp_path / "道化.json", tmp_path / "second.json"
    assert "no tables" in run("export", exit_code=2)
    assert f"{first} cannot be read" in run("import", first, exit_code=2)
    first.write_bytes(exported()[:-1])
    assert f"{first} is damaged" in run("import", first, exit_code=2)
    first.write_bytes(exported())
    said = run("import", first)
    with closing(DataFolder(tmp_path / "d").open()) as store:
        (code,) = store.codes()
    assert code in said
    assert "Pip 🤡" in run("export")
    assert f'Did you mean "{code}"?' in run("export", code[:-1], exit_code=2)
    run("export", code.lower(), second)
    assert second.read_bytes() == exported()
    assert "cannot be written" in run("export", code, second, exit_code=2)
