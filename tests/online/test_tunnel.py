"""Sharing the server, against a stand-in for `cloudflared`."""

import os
import signal
import sys

import pytest
from starlette.testclient import TestClient

from spookshow.hosting import limits
from spookshow.hosting.online import tunnel
from spookshow.web.address import Address
from tests.online.cloudflared import HOST, LINK
from tests.online.standing_in import StandIn
from tests.serving import HOST_KEY, Server, bearer
from tests.table.saved_games import until
from tests.web.in_process import InProcess, refusal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    made = StandIn(tmp_path)
    monkeypatch.setattr(tunnel, "PROGRAM", "cloudflared")
    for name, value in (made.env | {"TUNNEL_NAME": "mine", "SPOOKSHOW_HOST_KEY": "k"}).items():
        monkeypatch.setenv(name, value)
    return made


@pytest.fixture
def api(stand_in):
    with InProcess(address=Address("0.0.0.0", 1313)) as api:
        yield api


def sharing(api):
    return api.ok("GET", "/api/share", HOST_KEY)


def share(api):
    assert api.ok("POST", "/api/share", HOST_KEY)["state"] != "off"
    until(lambda: sharing(api)["state"] != "starting")
    return sharing(api)


def screen(api, code, token, **ui):
    with api.socket(f"/table/{code}/screen") as socket:
        socket.send_json({"token": token, "ui": ui})
        return socket.receive_json()["regions"]


def test_it_starts_only_when_asked_and_then_every_invitation_carries_its_link(api, stand_in):
    code, gm = api.table()
    path, ada = f"/api/tables/{code}", api.join(code, "Ada")
    before = screen(api, code, gm, dialog="online/online")
    assert "Cloudflare can read" in before["dialog"]
    assert "on the same Wi-Fi" in before["main"]
    assert not stand_in.starts

    assert share(api)["link"] == share(api)["link"] == LINK
    (start,) = stand_in.starts
    assert (start["url"], start["no_autoupdate"]) == ("http://127.0.0.1:1313", True)
    assert not {"TUNNEL_NAME", "SPOOKSHOW_HOST_KEY"} & {*start["env"]}
    about = api.ok("GET", path)
    assert (about["join_link"], about["other_join_links"]) == (f"{LINK}/join/{code}", [])
    for token in (gm, ada, api.stage(code, gm)):
        shown = str(screen(api, code, token, dialog="seats"))
        assert HOST in shown
        assert "Wi-Fi" not in shown

    assert api.ok("DELETE", "/api/share", HOST_KEY) | {"carrier": ""} == {
        "state": "off", "link": None, "trouble": None, "carrier": "",
    }  # fmt: skip
    assert not stand_in.is_running()
    assert api.call("GET", path, headers={"Host": HOST}).status_code == 403
    assert HOST not in api.ok("GET", path)["join_link"]


def test_while_it_is_shared_new_players_knock_by_default(api):
    (code, gm), (other, _) = api.table(), api.table()
    path = f"/api/tables/{code}"
    api.join(code, "CANARY")
    assert api.call("POST", f"{path}/knocking", gm, {"knocking": True}).status_code == 409
    share(api)
    known, unknown = (
        api.call("POST", f"{path}/seats", None, {"name": e}) for e in ("CANARY", "Bo")
    )
    assert known.json() == unknown.json()
    assert (known.status_code, known.json()["error"]["knock"]) == (403, True)
    assert "CANARY" not in api.call("GET", f"/join/{code}").text

    api.ok("POST", f"{path}/knocking", gm, {"knocking": False})
    api.join(code, "Bo")
    assert api.ok("GET", f"/api/tables/{other}")["knocking"]
    api.ok("DELETE", "/api/share", HOST_KEY)
    api.join(other, "Cy")
    share(api)
    assert api.ok("GET", path)["knocking"]


def test_a_visitor_is_never_taken_for_a_local_device_nor_for_another_visitor(api, monkeypatch):
    monkeypatch.setattr(api.app.state.site, "_guesses", limits.Throttle(limits.Rate(2, 0)))
    share(api)

    def status(peer, visitor=None, forged="127.0.0.1", path="/api/tables/BBBBBB", key=None):
        headers = {"X-Forwarded-For": forged} | bearer(key)
        if visitor:
            headers |= {"Host": HOST, "Origin": LINK, "CF-Connecting-IP": visitor}
        client = TestClient(api.app, base_url="http://localhost", client=(peer, 1))
        return client.get(path, headers=headers).status_code

    spent = [404, 404, 429]
    assert [status("127.0.0.1", "192.0.2.1", f"192.0.2.{n}") for n in (7, 8, 9)] == spent
    assert [status("127.0.0.1", f"2001:db8::{n}") for n in (1, 2, 3)] == spent
    assert [status("127.0.0.1", "127.0.0.1") for _ in range(3)] == spent
    assert status("127.0.0.1") == status("127.0.0.1", "192.0.2.7") == 404
    # A device on the network cannot pass itself off as many visitors.
    assert [status("192.168.1.9", f"198.51.100.{n}") for n in (1, 2, 3)] == spent

    listing = {"path": "/api/tables", "key": HOST_KEY}
    assert status("127.0.0.1", "192.0.2.50", path="/api/tables") == 401
    assert status("127.0.0.1", "192.0.2.1", **listing) == 429
    assert status("127.0.0.1", "192.0.2.51", **listing) == status("192.168.1.9", **listing) == 200
    for header in ({"Host": "other.trycloudflare.com"}, {"Origin": "https://a.trycloudflare.com"}):
        assert api.call("GET", "/healthz", headers=header).status_code == 403


def test_the_gm_alone_is_told_when_it_stalls_and_when_it_dies(api, stand_in):
    code, gm = api.table()
    ada = api.join(code, "Ada")
    share(api)
    stand_in.order("drops")
    assert "trying again" in until(lambda: sharing(api)["trouble"])
    stand_in.order("recovers")
    until(lambda: not sharing(api)["trouble"])

    os.kill(stand_in.starts[0]["pid"], signal.SIGKILL)
    until(lambda: sharing(api)["state"] == "off")
    shown = screen(api, code, gm)
    assert "has died" in shown["door"]
    assert HOST not in str(shown)
    assert "has died" not in str(screen(api, code, ada, dialog="online/online"))
    assert not screen(api, code, gm, tunnel=api.rooms.tunnel.sharing.trouble.id)["door"]
    assert len(stand_in.starts) == 1
    assert share(api)["link"] == LINK


@pytest.mark.parametrize(("order", "cause"), [("offline", "no such host"), ("hangs", "in time")])
def test_when_it_gets_no_link_the_cause_is_named(api, stand_in, monkeypatch, order, cause):
    stand_in.order(order)
    if order == "hangs":
        monkeypatch.setattr(limits, "SECONDS_TO_GET_A_LINK", 0.3)
    ended = share(api)
    assert (ended["state"], ended["link"]) == ("off", None)
    assert cause in ended["trouble"]
    assert not (stand_in.starts and stand_in.is_running())


def test_without_the_program_it_says_how_to_get_it_on_this_system(api, stand_in, monkeypatch):
    (stand_in.folder / "cloudflared").unlink()
    assert refusal(api.call("POST", "/api/share", HOST_KEY)) == (409, "against_rules")
    assert "not on the PATH" in screen(api, *api.table(), dialog="online/online")["dialog"]
    monkeypatch.setattr(tunnel.shutil, "which", lambda _: None)
    for system, how in {"darwin": "brew", "win32": "winget", "linux": "/releases"}.items():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            assert how in tunnel.what_is_missing()


def test_it_ends_with_the_app(stand_in):
    with InProcess() as api:
        share(api)
        assert stand_in.is_running()
    assert not stand_in.is_running()


def test_the_flag_names_the_carrier_first_and_not_even_a_killed_server_leaves_it_running(tmp_path):
    stand_in = StandIn(tmp_path)
    stand_in.order("lingers")
    command = (sys.executable, "-m", "spookshow")
    with Server(tmp_path / "data", "--share", command=command, env=stand_in.env) as server:
        until(lambda: f"{LINK}/join" in server.output)
        assert server.output.index("Cloudflare can read") < server.output.index(LINK)
        assert stand_in.starts[0]["url"] == server.url
        server.kill()
        until(lambda: not stand_in.is_running())
