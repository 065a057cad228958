"""A big table costs only what changes, and comes and goes in small steps."""

import sqlite3
from contextlib import closing
from itertools import islice, pairwise
from pathlib import Path

import pytest

from spookshow.hosting.registry import Registry
from spookshow.table import archive
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance import piecemeal, staging
from spookshow.table.store import Store
from tests.serving import HOST_KEY, bearer
from tests.table.saved_games import big_sheet, until
from tests.web.in_process import InProcess, refusal


def stored(store):
    sizes = "length(record) + ifnull(length(state), 0)", "length(answer)"
    return sum(
        store.rows(f"select total({size}) from {part}")[0][0]
        for size, part in zip(sizes, ("entries", "answers"), strict=True)
    )


def test_talk_does_not_store_the_sheets_again():
    store = Store()
    room, _ = Registry(store).create("pumpkin", opening=map(big_sheet, range(5)))
    before = stored(store)
    assert len(room.table.frozen) > 150_000
    for number in range(30):
        assert room.submit({"do": "say", "text": "hi"}, key=str(number))["ok"]
    assert stored(store) - before < 15_000


@pytest.mark.long
def test_the_fullest_table_that_play_accepts_is_imported():
    with InProcess() as api:
        code, gm = api.table("pumpkin")
        room, path = api.rooms.find(code), f"/api/tables/{code}/export"
        results = (room.submit(big_sheet(number)) for number in range(200))
        assert (
            "at most 2 MiB" in next(each for each in results if not each["ok"])["error"]["message"]
        )
        file = api.call("GET", path, gm, headers={"Accept-Encoding": "identity"}).content
        # Far past what any other request may be.
        assert len(file) > 2**25
        made = api.http.post("/api/tables/import", content=file, headers=bearer(HOST_KEY)).json()
        assert api.view(made["code"], made["token"]) == api.view(code, gm)


def test_an_import_is_not_even_read_without_the_host_key():
    def upload():
        raise AssertionError("it was read")
        yield

    with InProcess() as api:
        assert refusal(api.http.post("/api/tables/import", content=upload())) == (
            401,
            "not_allowed",
        )


@pytest.fixture
def staged(tmp_path):
    room, _ = Registry(Store()).create("pumpkin", opening=map(big_sheet, range(8)))
    staging.stage(archive.read(archive.export(room.table.journal)), tmp_path / "staged.db")
    with closing(sqlite3.connect(tmp_path / "staged.db")) as source:
        yield source


def test_a_table_comes_and_goes_in_small_steps_and_is_never_seen_in_part(staged):
    store, sizes, seen = Store(), [0], []
    for step in piecemeal.copying(staged, store, "BCDFGH"):
        step()
        sizes.append(stored(store))
        seen.append(store.codes())
    assert seen == [[]] * (len(seen) - 1) + [["BCDFGH"]]
    piecemeal.hide(store, "BCDFGH")
    for step in piecemeal.clearing(store, "BCDFGH"):
        assert not store.holds("BCDFGH")
        step()
        sizes.append(stored(store))
    assert max(sizes) > 3 * piecemeal.BYTES_A_STEP
    assert max(abs(b - a) for a, b in pairwise(sizes)) < 2 * piecemeal.BYTES_A_STEP
    assert store.rows("select * from tables") == []


def test_an_import_that_was_cut_short_is_cleared_at_the_next_start(staged, tmp_path):
    folder = DataFolder(tmp_path / "data")
    with closing(folder.open()) as store:
        scratch = piecemeal.scratch_folder(store)
        for step in islice(piecemeal.copying(staged, store, "BCDFGH"), 2):
            step()
        assert stored(store)
    with InProcess(folder.open()) as api:
        assert api.ok("GET", "/api/tables", HOST_KEY)["tables"] == []
        until(lambda: api.http.portal.call(api.store.rows, "select * from tables") == [])
        assert not Path(scratch.name).exists()
    scratch.cleanup()
