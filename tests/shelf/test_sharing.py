"""One file holds an adventure and its pictures. A damaged one is refused, and changes nothing."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from spookshow.cli.rehearsal_request import prepare
from spookshow.engine.picture_ids import pictures_in
from spookshow.files import bundle
from spookshow.files.document import read_bytes, read_file
from spookshow.files.problems import Unreadable
from spookshow.rehearsal.workers import Workers
from spookshow.shelf.documents import as_text, from_file
from spookshow.table import album
from tests.serving import HOST_KEY
from tests.shelf.shelving import (
    all_stored,
    ask,
    cli,
    illustrated,
    keep,
    mall,
    ok,
    send_file,
    titles,
)

FIXTURE = Path(__file__).parents[1] / "fixtures" / "bundle-format-1.spookshow"
SAVED = FIXTURE.read_bytes()


def rezipped(change=lambda parts: parts, folder="", method=ZIP_DEFLATED):
    with ZipFile(FIXTURE) as old:
        parts = change({name: old.read(name) for name in old.namelist()})
    with ZipFile(file := BytesIO(), "w", method) as new:
        for name, data in parts.items():
            new.writestr(folder + name, data)
    return file.getvalue()


def shown(api, keys, ids):
    path = f"/api/tables/{keys['code']}/pictures"
    return [api.call("GET", f"{path}/{each}", keys["token"]).status_code for each in ids]


def test_a_download_opens_on_another_shelf_and_at_its_tables(api):
    document, ids = illustrated(api)
    file = ask(api, "GET", f"/{keep(api, document | {'title': 'Mall “鼠”'})['id']}/file")
    assert file.headers["content-disposition"].endswith("''mall-%E9%BC%A0.spookshow")
    with type(api)() as other:
        code, gm = other.table()
        assert send_file(other, file.content, f"/api/tables/{code}/upload", gm).is_success
        assert shown(other, {"code": code, "token": gm}, ids) == [200] * 3
        keys = send_file(other, file.content, "/api/adventures/tables").json()
        assert shown(other, keys, ids) == [200] * 3
        made = send_file(other, file.content).json()
        assert (made["status"], titles(other)) == ("ready", ["Mall “鼠”"])
        assert ask(other, "GET", f"/{made['id']}/file").content == file.content


def test_a_table_keeps_its_own_copy_when_the_shelf_lets_go(api, monkeypatch):
    monkeypatch.setattr(album, "_SECONDS_SPARED", -9)
    document, ids = illustrated(api)
    path = f"/{keep(api, document)['id']}"
    keep(api, {"backdrop": ids[0]})
    keys = ok(api, "POST", f"{path}/tables", {})
    ok(api, "DELETE", f"{path}?forever=true")
    assert [ask(api, "GET", f"/pictures/{each}").status_code for each in ids] == [200, 404, 404]
    assert shown(api, keys, ids) == [200] * 3
    assert api.view(keys["code"], keys["token"])["story"]["title"] == "Mall Rats"


def test_format_1_opens_on_the_shelf_and_the_command_line(api):
    made = send_file(api, SAVED).json()
    ids = pictures_in(ok(api, "GET", f"/{made['id']}")["document"])
    assert [ask(api, "GET", f"/pictures/{each}").status_code for each in ids] == [200] * 3
    # As a Mac zips a folder that was unpacked.
    extras = {"../__MACOSX/._adventure.yaml": b"\0", ".DS_Store": b"\0"}
    assert send_file(api, rezipped(extras.__or__, "Mall/")).json()["id"] == made["id"]
    assert cli("validate", str(FIXTURE)).output.endswith("a sound adventure.\n")
    played = cli("play", str(FIXTURE), "--auto", "--seed", "1")
    assert (played.exit_code, "The food court" in played.output) == (0, True)
    jobs, _ = prepare(str(FIXTURE), runs=1)
    assert [*jobs[""](Workers())][-1].report()["title"] == "Mall Rats"


def swapping(ending, data):
    return rezipped(lambda parts: {k: data if k.endswith(ending) else v for k, v in parts.items()})


def test_a_damaged_or_oversized_file_changes_nothing(api, monkeypatch):
    code, gm = api.table()
    before = all_stored(api.store)
    for content, cause in (
        (SAVED[:-30], "cut short"),
        (swapping(".webp", b"RIFF"), "checksum"),
        (swapping(".webp", bytes(5 * 2**20)), "over 4 MiB"),
        (swapping(".yaml", b"#" * 3_000_000), "too large"),
        (swapping(".yaml", b"scenes: [a"), "bracket"),
        (swapping(".json", b'{"format": 2}'), "Update Spookshow"),
        (swapping(".json", b"[]"), "damaged"),
        (rezipped(lambda parts: dict([*parts.items()][:-1])), "missing"),
        (rezipped(lambda parts: {"word/document.xml": b""}), "not plain text"),
        (rezipped(method=ZIP_BZIP2), "unusual way"),
        (b"#" * 2_000_001, "too large"),
        (b"game: clowns\nscenes:\n  a: {title: A}\n  a: {title: B}", "twice"),
    ):
        for path in ("/api/shelf/files", "/api/adventures/tables", f"/api/tables/{code}/upload"):
            answer = send_file(api, content, path, gm if code in path else HOST_KEY)
            assert answer.status_code in (400, 413)
            assert cause in answer.json()["error"]["message"]
    monkeypatch.setattr(bundle, "LARGEST_BUNDLE", len(SAVED) - 1)
    assert send_file(api, SAVED).status_code == send_file(api, iter([SAVED])).status_code == 413
    assert all_stored(api.store) == before


def test_a_file_that_is_handed_to_the_wrong_button_is_sent_to_the_right_one(api):
    code, gm = api.table()
    exported = api.call("GET", f"/api/tables/{code}/export", gm).content
    assert "Open it with Import a table" in send_file(api, exported).text
    assert "under My adventures" in send_file(api, FIXTURE.read_bytes(), "/api/tables/import").text


def test_text_that_was_taken_out_of_its_file_is_told_which_pictures_it_lacks(api):
    with ZipFile(FIXTURE) as archive:
        text, manifest = (archive.read(each) for each in ("adventure.yaml", "spookshow.json"))
    lacking = send_file(api, text).json()["missing_pictures"]
    assert sorted(lacking) == sorted(json.loads(manifest)["pictures"])
    assert send_file(api, FIXTURE.read_bytes()).json()["missing_pictures"] == []


def test_no_flipped_bit_passes_for_something_else(tmp_path):
    file, refused = tmp_path / "it", 0
    with bundle.Bundle.open(FIXTURE) as whole:
        expected = whole.text(10**6), whole.sizes
    for at in range(0, len(SAVED), 7):
        file.write_bytes(SAVED[:at] + bytes([SAVED[at] ^ 1 << at % 8]) + SAVED[at + 1 :])
        try:
            with bundle.Bundle.open(file) as found:
                read = found.text(10**6), {id: len(found.picture(id).data) for id in found.sizes}
            assert read == expected
        except bundle.Garbled:
            refused += 1
    assert refused > len(SAVED) // 14
    file.write_bytes(SAVED[:99])
    with pytest.raises(Unreadable, match="cut short"):
        read_file(file)


PIECES = [*" \n\t\xa0\u2028\x85:#-'\"\\🤡", "no", "1e3", "~", "word " * 16]


@seed(1)
@settings(max_examples=40, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_a_file_reads_back_as_its_document(text):
    scenes = {"go": {"title": "A", "text": text.strip()}, "name": {"title": "B"}}
    document = {"format": 2, "type": "adventure"} | mall(scenes=scenes)
    read = from_file(read_bytes(as_text(mall(scenes=scenes)).encode(), "it"))
    assert json.dumps(read) == json.dumps(document)
