"""A database is whole, or is refused by name and left as it was."""

import sqlite3
from contextlib import closing

import pytest

from spookshow import Refusal, Table
from spookshow.hosting.registry import Registry
from spookshow.table.folder import DataFolder
from spookshow.table.journal import Journal
from spookshow.table.maintenance.migrations import FORMAT
from spookshow.table.store import Store, Unusable

NOTE = {"do": "note", "text": "Honk. " * 600}


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    with closing(folder.open()) as store:
        Registry(store).create("clowns", opening=[NOTE] * 20)
    return folder


def the_table(store):
    return Table.open(Journal(store, store.codes()[0]))


DAMAGE = {
    "emptied": lambda whole: b"",
    "halved": lambda whole: whole[: len(whole) // 8192 * 4096],
    "a byte short": lambda whole: whole[:-1],
    "only a header": lambda whole: whole[:100],
    "scribbled on": lambda whole: whole[:8192] + b"\xff" * 4096 + whole[12288:],
    "another file": lambda whole: b"Dear diary, " * 1000,
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_database_is_named_and_left_untouched(folder, how):
    damaged = DAMAGE[how](folder.database.read_bytes())
    folder.database.write_bytes(damaged)
    with pytest.raises(Unusable, match=r"spookshow\.db is damaged"):
        folder.open()
    assert folder.database.read_bytes() == damaged


def test_a_newer_database_is_named_and_left_untouched(folder):
    with closing(sqlite3.connect(folder.database)) as db:
        db.execute(f"pragma user_version = {FORMAT + 1}")
    newer = folder.database.read_bytes()
    with pytest.raises(Unusable, match=rf"spookshow\.db is in format {FORMAT + 1}, from a newer"):
        folder.open()
    assert folder.database.read_bytes() == newer


def test_every_commit_is_synced_to_a_write_ahead_log(folder):
    with closing(folder.open()) as store:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [store.db.execute(f"pragma {name}").fetchone()[0] for name in names] == ["wal", 2, 1]


@pytest.mark.parametrize(
    ("spoil", "mend"),
    [("query_only = on", "query_only = off"), ("max_page_count = 1", "max_page_count = 100000")],
)
def test_a_disk_that_takes_no_more_refuses_until_it_does(folder, spoil, mend):
    with closing(folder.open()) as store:
        table = the_table(store)
        before, large = table.view(), {"do": "note", "text": "🤡" * 4000}
        store.db.execute(f"pragma {spoil}")
        assert table.answer(large, key="again")["error"]["code"] == "not_saved"
        assert table.view() == before
        store.db.execute(f"pragma {mend}")
        assert table.answer(large, key="again")["view"] == the_table(store).view() != before


def test_two_writers_cannot_fork_a_table(folder):
    with closing(folder.open()) as one, closing(folder.open()) as other:
        first, second = the_table(one), the_table(other)
        first.submit({"do": "say", "text": "First."})
        with pytest.raises(Refusal, match="another Spookshow"):
            second.submit({"do": "say", "text": "Second."})
        assert the_table(other).log() == first.log()


def test_a_table_is_started_whole_or_not_at_all():
    store = Store()
    with pytest.raises(Refusal):
        Registry(store).create("clowns", opening=[NOTE, {"do": "dance"}])
    assert store.codes() == []


def test_the_host_key_is_made_once_unless_it_is_set(tmp_path, monkeypatch):
    monkeypatch.delenv("SPOOKSHOW_HOST_KEY", raising=False)
    key = DataFolder(tmp_path / "one").host_key()
    assert DataFolder(tmp_path / "one").host_key() == key != DataFolder(tmp_path).host_key()
    monkeypatch.setenv("SPOOKSHOW_HOST_KEY", "my own")
    assert DataFolder(tmp_path / "one").host_key() == "my own"
