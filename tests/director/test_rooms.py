"""The Director on the server: uploads, timers, presence and the host's powers."""

import asyncio
import json
import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from spookshow import Table
from spookshow.director import patience
from spookshow.hosting import director_loop
from tests.adventures.showing import adventure
from tests.director.test_director import DOORS
from tests.serving import HOST_KEY, bearer
from tests.web.in_process import InProcess, refusal


@pytest.fixture
def api(monkeypatch):
    for pause in ("BEAT", "CUT", "SECOND_THOUGHTS"):
        monkeypatch.setattr(director_loop, pause, 0)
    with InProcess() as opened:
        yield opened


def upload(api, path, token, document):
    return api.http.post(path, content=json.dumps(document), headers=bearer(token))


def until(api, code, token, title):
    """Wait for the Director's timers to bring that scene."""
    for _ in range(1000):
        if api.view(code, token)["title"] == title:
            return
        time.sleep(0.01)
    raise AssertionError(f"The story never gets to {title}.")


@pytest.fixture
def voted(api):
    """A host who has voted for the attic, and a guest who has not voted."""
    keys = upload(api, "/api/adventures/tables?host=Hal", HOST_KEY, DOORS).json()
    code, host = keys["code"], keys["token"]
    guest = api.join(code, "Gus")
    for command in ({"do": "take_part"}, {"do": "vote", "choice": "Roll the film"}):
        for token in (host, guest):
            api.send(code, token, command)
    until(api, code, host, "Hall")
    api.send(code, host, {"do": "vote", "choice": "Attic"})
    assert api.view(code, host)["story"]["waiting_for"] == ["seat-2"]
    return code, host, guest


def test_a_phone_that_has_gone_away_is_not_waited_for_long(api, voted, monkeypatch):
    code, host, _ = voted
    monkeypatch.setattr(patience, "FOR_THE_OFFLINE", 0.05)
    with api.live(code, host):
        until(api, code, host, "Attic")


def test_nor_is_one_that_lies_idle(api, voted, monkeypatch):
    code, host, guest = voted
    monkeypatch.setattr(patience, "FOR_THE_IDLE", 0.05)
    with api.live(code, guest), api.live(code, host):
        until(api, code, host, "Attic")


def test_the_host_can_go_on_without_someone_and_then_take_it_back(api, voted):
    code, host, _ = voted
    api.ok("POST", f"/api/tables/{code}/hurry", host)
    until(api, code, host, "Attic")
    api.send(code, host, {"do": "undo"})
    view = api.view(code, host)
    assert (view["title"], view["story"]["waiting_for"]) == ("Hall", ["seat-1", "seat-2"])


def test_a_change_may_come_just_as_the_host_goes_on_without_someone():
    table = Table("pumpkin", seed=1)
    host, guest = table.add_seat("Hal", host=True), table.add_seat("Gus")
    table.submit({"do": "start_adventure", "adventure": "open-town"}, host)
    for seat in (host, guest):
        table.submit({"do": "take_part"}, seat)
    table.submit({"do": "vote", "choice": "Roll the film"}, host)
    room = SimpleNamespace(table=table, online={host.id}, playing=nullcontext, trouble="")
    before = table.version

    async def at_once():
        director = director_loop.DirectorLoop(room)
        director.hurry()
        director.changed()
        await asyncio.sleep(0)

    pytest.importorskip("uvloop").run(at_once())
    assert table.version > before


def test_uploads_are_checked_and_packs_are_added(api):
    code, gm = api.table("clowns")
    path = f"/api/tables/{code}/upload"
    for wrong in (adventure(foes=["mim"]), adventure("pumpkin"), [], {"type": "pack"}):
        assert refusal(upload(api, path, gm, wrong)) == (400, "bad_command")
    assert api.view(code, gm)["version"] == 0
    mop = {"name": "mop", "use": "melee", "damage_dice": 3}
    pack = {"format": 1, "type": "pack", "game": "clowns", "title": "Mops", "items": [mop]}
    for right in (pack, adventure(finds=["mop"])):
        assert upload(api, path, gm, right).json() == {"ok": True}
    for name in ("take_part", "set_scene", "hand_out"):
        api.send(code, gm, {"do": name})
    assert api.view(code, gm)["cast"][0]["items"][-1]["damage_dice"] == 3
