"""Another program's hold on the database blocks no reader, and is named."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from spookshow.hosting import turns
from spookshow.table.folder import DataFolder
from tests.web.in_process import InProcess, refusal

HI = {"do": "say", "text": "hi"}


@pytest.fixture
def held(tmp_path):
    folder = DataFolder(tmp_path)
    with InProcess(folder.open()) as api, closing(sqlite3.connect(folder.database)) as other:
        code, gm = api.table()
        other.execute("begin immediate")
        yield api, code, gm, other


def test_a_command_waits_for_the_lock_and_others_are_answered_meanwhile(held, monkeypatch):
    api, code, gm, other = held
    waiting, is_free = threading.Event(), api.store.is_free
    monkeypatch.setattr(turns, "SECONDS_FOR_A_LOCK", 60)
    monkeypatch.setattr(api.store, "is_free", lambda: waiting.set() or is_free())
    with ThreadPoolExecutor(1) as pool:
        sent = pool.submit(api.send, code, gm, HI)
        assert waiting.wait(60)
        assert api.view(code, gm)["version"] == 0
        assert not sent.done()
        other.rollback()
        assert sent.result()["view"]["version"] == 1


def test_a_lock_that_is_kept_is_named_as_the_cause_and_sqlite_never_waits_for_it(held, monkeypatch):
    api, code, gm, other = held
    monkeypatch.setattr(turns, "SECONDS_FOR_A_LOCK", 0)
    path, key = f"/api/tables/{code}", {"Idempotency-Key": "again"}
    for route, body in (("commands", HI), ("seats", {"name": "Ada"})):
        response = api.call("POST", f"{path}/{route}", gm, body, key)
        assert refusal(response) == (409, "not_saved")
        assert "Another program is writing to spookshow.db" in response.text
    assert api.store.rows("pragma busy_timeout") == [(0,)]
    other.rollback()
    assert api.call("POST", f"{path}/commands", gm, HI, key).json()["view"]["version"] == 1
