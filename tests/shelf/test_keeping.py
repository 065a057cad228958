"""Every save is kept, none overwrites another in silence, and damage is found and mended."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from spookshow.shelf import reviewing, storage
from spookshow.shelf.entry import Entry
from spookshow.table.folder import DataFolder
from spookshow.table.maintenance import backups, salvage
from tests.shelf.shelving import ask, cli, keep, mall, ok, titles
from tests.web.in_process import InProcess, refusal
from tests.web.manual import API


def save(api, entry, **changes):
    body = {"document": mall(**changes), "revision": entry["revision"]}
    return ok(api, "PUT", f"/{entry['id']}", body)


def test_any_json_is_kept_as_it_was_sent(api):
    odd = {"title": 7, "z": 1, "a": [None, 1.5, 10**30], "scenes": {"2": [], "1": "\0🤡"}}
    for document in ({}, [], "notes", None, odd, odd | {"game": "clowns"}, {"type": "pack"}):
        made = keep(api, document)
        read = ok(api, "GET", f"/{made['id']}")
        assert repr(read["document"]) == repr(document)
        assert (read["status"], read["revision"]) == ("draft", 1)
        assert read["problems"] == made["problems"] != []
        assert "could not check" not in str(read["problems"])


def test_a_second_tab_overwrites_nothing(api):
    first = keep(api, mall())
    save(api, first, title="Mine")
    late = ask(api, "PUT", f"/{first['id']}", {"document": mall(title="Yours"), "revision": 1})
    assert (late.status_code, late.json()["error"]["revision"]) == (409, 2)
    assert titles(api) == ["Mine"]


def test_an_earlier_version_comes_back_as_a_new_one(api):
    entry = save(api, keep(api, mall()), scenes={})
    path = f"/{entry['id']}/versions"
    assert [each["scenes"] for each in ok(api, "GET", path)["versions"]] == [0, 3]
    assert ok(api, "GET", f"{path}/1")["document"] == mall()
    assert ask(api, "POST", f"{path}/1/restore", {"revision": 1}).status_code == 409
    back = ok(api, "POST", f"{path}/1/restore", {"revision": 2})
    assert (back["revision"], back["document"], back["status"]) == (3, mall(), "gm")
    assert refusal(ask(api, "GET", f"{path}/9")) == (404, "unknown_name")


def test_versions_thin_out_with_age():
    start, kept = datetime(2026, 1, 1, tzinfo=UTC), []
    # A save every twenty seconds for three hours, on each of two days.
    moments = [start + timedelta(days=d, seconds=20 * n) for d in (0, 2) for n in range(540)]
    for revision, now in enumerate(moments, 1):
        kept.insert(0, Entry(id="a", revision=revision, saved=now.isoformat()))
        spare = storage.thinned_out(kept, {each.revision: 9 for each in kept}, now)
        kept = [each for each in kept if each not in spare] if spare else kept
    revisions = [each.revision for each in kept]
    assert revisions[:30] == [*range(1080, 1050, -1)]
    # Each minute of the last hour, the two hours before it, the other day's last, and the first.
    assert revisions[30:] == [*range(1050, 899, -3), 720, 540, 1]
    big = dict.fromkeys(revisions, storage.MOST_BYTES_OF_VERSIONS // 4)
    assert len(kept) - len(storage.thinned_out(kept, big, now)) == 5


def test_saving_thins_the_stored_versions(api, monkeypatch):
    monkeypatch.setattr(storage, "MOST_VERSIONS", 3)
    entry = keep(api, {})
    for revision in range(1, 6):
        ok(api, "PUT", f"/{entry['id']}", {"document": [revision], "revision": revision})
    versions = ok(api, "GET", f"/{entry['id']}/versions")["versions"]
    assert [each["revision"] for each in versions] == [6, 5, 1]


def test_a_deleted_one_waits_in_the_bin(api):
    path = f"/{keep(api, mall())['id']}"
    ok(api, "DELETE", path)
    assert (titles(api), titles(api, "?deleted=true")) == ([], ["Mall Rats"])
    late = ask(api, "PUT", path, {"document": {}, "revision": 1})
    assert (late.status_code, late.json()["error"]["deleted"]) == (404, True)
    ok(api, "POST", f"{path}/restore")
    assert ok(api, "GET", path)["document"] == mall()
    ok(api, "DELETE", f"{path}?forever=true")
    assert titles(api) == titles(api, "?deleted=true") == []
    assert ask(api, "POST", f"{path}/restore").status_code == 404


def test_the_limits_are_as_stated(api, monkeypatch):
    for figure in (
        f"| {storage.MOST_ENTRIES} |",
        f"{reviewing.LARGEST_DOCUMENT / 10**6} MB and {reviewing.MOST_VALUES:,} values",
        f"latest {storage.LATEST_KEPT},",
        f"{storage.MOST_VERSIONS} and {storage.MOST_BYTES_OF_VERSIONS // 10**6} MB",
    ):
        assert figure in API
    monkeypatch.setattr(storage, "MOST_ENTRIES", 1)
    for document in ("x" * reviewing.LARGEST_DOCUMENT, [0] * (reviewing.MOST_VALUES + 1)):
        assert "too large" in ask(api, "POST", "", {"document": document}).text
    keep(api, mall())
    assert "at most 1 " in ask(api, "POST", "", {"document": {}}).text


@pytest.mark.parametrize("spoil", ["label = replace(label, 'Th', 'Sh')", "body = substr(body, 9)"])
def test_damage_is_named_and_mended_from_a_backup(tmp_path, spoil):
    folder = DataFolder(tmp_path)
    with InProcess(folder.open()) as api:
        entry = save(api, keep(api, mall()), title="Second")
        backups.back_up(folder.database, "test")
        entry, path = save(api, entry, title="Third"), f"/{entry['id']}"
        api.store.db.execute(f"update shelf set {spoil} where revision = 3")
        api.store.db.execute("update shelf set body = x'00' where revision = 2")
        assert "damaged" in ask(api, "GET", path).json()["error"]["message"]
        assert [each["damaged"] for each in ok(api, "GET")["entries"]] == [True]
        assert "“Second” was repaired" in ok(api, "POST", f"{path}/repair")["message"]
        # The tab that had the lost save is told, and does not overwrite.
        assert ask(api, "PUT", path, {"document": {}, "revision": 3}).status_code == 409
        assert ok(api, "GET", path)["document"] == mall(title="Second")


def test_a_shelf_with_no_table_is_salvaged_and_repaired(tmp_path):
    folder = DataFolder(tmp_path)
    with InProcess(folder.open()) as api:
        save(api, keep(api, mall()), title="Second")
    salvage.salvage(folder.database)
    with closing(folder.open()) as store:
        store.db.execute("update shelf set saved = 'never' where revision = 2")
    said = cli("repair", "--data", str(tmp_path)).output
    # The salvage kept the database as it was, and that has the lost save.
    assert "“Second” was repaired" in said
    with InProcess(folder.open()) as api:
        assert titles(api) == ["Second"]
