"""A format 1 folder is backed up, and then migrated whole or not at all."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from spookshow.hosting.registry import Registry
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance import backups
from spookshow.table.store import Unusable
from tests.table.saved_games import all_there_is, run
from tests.table.test_old_formats import assert_holds, fixture

# Dies with no chance to tidy up, at the statement that holds its second argument.
DYING = """
import os, sqlite3, sys
from pathlib import Path
from spookshow.table.folder import DataFolder

def connect(*where, connect=sqlite3.connect, **options):
    db = connect(*where, **options)
    if str(where[0]).endswith("spookshow.db"):
        # So that the half-made change reaches the disk.
        db.execute("pragma cache_size = 1")
        db.set_trace_callback(lambda statement: sys.argv[2] in statement and os._exit(9))
    return db

sqlite3.connect = connect
DataFolder(Path(sys.argv[1])).open()
"""


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    folder.database.write_bytes(fixture(1, "spookshow.db"))
    return folder


def contents(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("pragma user_version").fetchone(), list(db.iterdump())


def assert_whole(folder):
    with closing(folder.open()) as store:
        for then in json.loads(fixture(1, "expected.json")).values():
            assert_holds(all_there_is(Registry(store).find(then["code"]).table), then["seen"])


def test_it_is_backed_up_once_and_is_then_sound(folder):
    before = contents(folder.database)
    assert run(folder.path, "repair").count("is sound") == 2
    folder.open().close()
    (backup,) = backups.newest_first(folder.database)
    assert contents(backup) == before != contents(folder.database)


@pytest.mark.parametrize("dies_at", ["alter table seats", "commit"])
def test_a_kill_in_the_middle_loses_nothing(folder, dies_at):
    before = contents(folder.database)
    assert subprocess.call([sys.executable, "-c", DYING, folder.path, dies_at]) == 9
    assert folder.database.with_name("spookshow.db-wal").stat().st_size > 10_000
    # On a copy, so that it is Spookshow that meets the folder as the kill left it.
    shutil.copytree(folder.path, folder.path / "copy")
    assert contents(folder.path / "copy" / "spookshow.db") == before
    assert_whole(folder)


def test_it_is_left_alone_if_no_backup_can_be_made(folder):
    before = folder.database.read_bytes()
    (folder.path / backups.FOLDER).touch()
    with pytest.raises(Unusable, match="cannot be used"):
        folder.open()
    assert folder.database.read_bytes() == before


def test_it_is_not_migrated_from_under_an_older_server(folder):
    before = folder.database.read_bytes()
    with DataFolder(folder.path).serving():
        assert "already serving" in run(folder.path, "export", exit_code=2)
    assert folder.database.read_bytes() == before
