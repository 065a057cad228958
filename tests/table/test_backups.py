"""A server keeps a few backups by itself, and the manual's way of restoring one works."""

import re
import shlex
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.hosting import upkeep
from spookshow.hosting.registry import Registry
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance import backups
from tests.table.saved_games import run, until
from tests.web.in_process import InProcess
from tests.web.manual import DOCS

HI = {"do": "say", "text": "hi"}


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "data")


@pytest.fixture
def keys(folder):
    with closing(folder.open()) as store:
        return Registry(store).create("clowns", opening=[HI])[1]


def test_a_server_backs_up_at_its_start_and_from_then_on_while_play_goes_on(
    folder, keys, monkeypatch
):
    copy, begun, let_go = backups.copy, threading.Event(), threading.Event()

    def slow_copy(*paths):
        begun.set()
        assert let_go.wait(60)
        copy(*paths)

    monkeypatch.setattr(backups, "copy", slow_copy)
    monkeypatch.setattr(upkeep, "SECONDS_BETWEEN_BACKUPS", 0.01)
    with InProcess(folder.open()) as api:
        assert begun.wait(60)
        api.send(keys["code"], keys["token"], HI)
        assert backups.newest_first(folder.database) == []
        let_go.set()
        first, *_ = until(lambda: backups.newest_first(folder.database))
        api.send(keys["code"], keys["token"], HI)
        until(lambda: backups.newest_first(folder.database)[0] != first)


def test_a_backup_that_cannot_be_made_is_said_and_stops_nothing(folder, keys, caplog):
    (folder.path / backups.FOLDER).touch()
    with InProcess(folder.open()) as api:
        until(lambda: "No backup could be made" in caplog.text)
        assert api.send(keys["code"], keys["token"], HI)["ok"]


def test_the_latest_few_are_kept_and_one_for_each_of_a_few_days(folder, keys, monkeypatch):
    now = datetime(2030, 1, 1, 1, tzinfo=UTC)
    monkeypatch.setattr(backups, "datetime", SimpleNamespace(now=lambda _: now))
    backups.back_up(folder.database, "format-1")
    with closing(folder.open()) as store:
        table = Registry(store).find(keys["code"]).table
        for number in range(30):
            # The last few find nothing changed.
            if number < 24:
                table.submit(HI)
            backups.roll(folder.database)
            now += timedelta(hours=6)
    assert [each.stem[:-4] for each in backups.newest_first(folder.database)] == [
        *(
            f"auto-2030-01-{when}"
            for when in ("06-19", "06-13", "06-07", "05-19", "04-19", "03-19")
        ),
        "format-1-2030-01-01-01",
    ]


def follow_the_manual(heading, folder, code, monkeypatch):
    text = (DOCS / "hosting.md").read_text(encoding="utf-8").partition(heading)[2]
    (backup,) = backups.newest_first(folder.database)
    monkeypatch.chdir(folder.path)
    monkeypatch.setattr("spookshow.table.folder.user_data_path", lambda *_, **__: folder.path)
    for line in re.search(r"```console\n(.*?)```", text, re.S)[1].splitlines():
        line = re.sub(r"auto-\S+", backup.name, line).replace("BCDFGH", code)
        result = CliRunner().invoke(build_app(), shlex.split(line)[1:])
        assert result.exit_code == 0, result.output


def versions(folder):
    with closing(folder.open()) as store:
        return [Registry(store).find(code).table.version for code in store.codes()]


def test_the_manuals_way_to_restore_every_table_even_after_a_crash(folder, keys, monkeypatch):
    backups.roll(folder.database)
    log = folder.database.with_name("spookshow.db-wal")
    with closing(folder.open()) as store:
        Registry(store).find(keys["code"]).table.submit(HI)
        as_a_crash_leaves_them = {each: each.read_bytes() for each in (folder.database, log)}
    for file, content in as_a_crash_leaves_them.items():
        file.write_bytes(content)

    follow_the_manual("To put every table back", folder, keys["code"], monkeypatch)
    with InProcess(folder.open()) as api:
        assert api.view(keys["code"], keys["token"])["version"] == 1

    (replaced,) = (folder.path / backups.FOLDER).glob("damaged-*.db")
    run(folder.path, "repair", "--backup", replaced)
    assert versions(folder) == [2]


def test_the_manuals_way_to_restore_one_table(folder, keys, monkeypatch):
    backups.roll(folder.database)
    with closing(folder.open()) as store:
        Registry(store).find(keys["code"]).table.submit(HI)
    follow_the_manual("To get one table back", folder, keys["code"], monkeypatch)
    assert versions(folder) == [1, 2]


def test_what_is_not_a_sound_backup_replaces_nothing(folder, keys, tmp_path):
    file = tmp_path / "half.db"
    assert "no backup at" in run(folder.path, "repair", "--backup", file, exit_code=2)
    file.write_bytes(folder.database.read_bytes()[:9000])
    assert "half.db is damaged" in run(folder.path, "repair", "--backup", file, exit_code=2)
    assert versions(folder) == [1]
