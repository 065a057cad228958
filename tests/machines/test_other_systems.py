"""Windows, macOS and machines with many addresses, each by a mock of how it differs."""

import asyncio
import errno
import socket
import sqlite3
import sys
import time
import tomllib
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from importlib import reload
from pathlib import Path
from urllib.parse import unquote, urlsplit

import ifaddr
import pytest
import segno
import uvicorn
from packaging.requirements import Requirement
from rich.text import Text

from spookshow.cli.commands.serve import _print_qr
from spookshow.hosting.registry import Registry
from spookshow.table.folder import DataFolder
from spookshow.web import accepting
from spookshow.web.address import Address, local_addresses
from spookshow.web.server import USUAL_PORT, CannotListen, listen
from tests.web.in_process import InProcess, refusal


class FlakyProactor:
    """Under CPython's own proactor loop. Its first caller hangs up early, and its second stays."""

    def __init__(self):
        self.callers = [OSError(errno.EINVAL, "The network name is gone"), socket.socket()]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        accepted = self.loop.create_future()
        caller = self.callers.pop(0) if self.callers else None
        if isinstance(caller, OSError):
            accepted.set_exception(caller)
        elif caller:
            accepted.set_result((caller, ("192.0.2.1", 1)))
        return accepted

    def recv(self, *_):
        return self.loop.create_future()

    def select(self, timeout):
        time.sleep(0.001)
        return []

    recv_into = recv
    close = _stop_serving = lambda *_: None


def serves_after_a_failed_accept(loop):
    async def serve():
        connected = loop.create_future()

        class Greeting(asyncio.Protocol):
            def connection_made(self, transport):
                connected.set_result(True)
                transport.abort()

        listener = socket.create_server(("127.0.0.1", 0))
        with closing(await loop.create_server(Greeting, sock=listener)):
            while not connected.done() and listener.fileno() != -1:
                await asyncio.sleep(0.001)
            return connected.done() and listener.fileno() != -1

    with closing(loop):
        loop.set_exception_handler(lambda *_: None)
        return loop.run_until_complete(asyncio.wait_for(serve(), 60))


def test_windows_keeps_listening_after_a_failed_accept(monkeypatch):
    monkeypatch.setattr(asyncio, "IocpProactor", FlakyProactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        config = uvicorn.Config("unused", loop=reload(accepting).loop_setting(), log_config=None)
    assert serves_after_a_failed_accept(config.get_loop_factory()())


def reserve(monkeypatch, ports):
    """As Hyper-V does. Gives the ports that were tried; whichever is free is really port 0."""
    create, tried = socket.create_server, []

    def create_server(address, **options):
        tried.append(address[1])
        if address[1] in ports:
            raise OSError(errno.EACCES, "An attempt was made to access a socket")
        return create(("127.0.0.1", 0), **options)

    monkeypatch.setattr(socket, "create_server", create_server)
    return tried


@pytest.mark.parametrize(("reserved", "got"), [(range(1261, 1361), 2313), (range(1, 10_000), 0)])
def test_a_port_is_found_past_those_that_windows_reserves(monkeypatch, reserved, got):
    tried = reserve(monkeypatch, reserved)
    listen("127.0.0.1", None).close()
    assert (tried[0], tried[-1]) == (USUAL_PORT, got)


def test_a_reserved_port_that_was_asked_for_is_named(monkeypatch):
    reserve(monkeypatch, [1300])
    with pytest.raises(CannotListen, match="Port 1300 is reserved by the system"):
        listen("127.0.0.1", 1300)


def test_apples_sqlite_opens_a_folder_with_or_without_its_log(monkeypatch, tmp_path):
    connect = sqlite3.connect

    def apples(where, **options):
        file = unquote(urlsplit(str(where)).path)
        if "mode=ro" in str(where) and not all(Path(file + x).exists() for x in ("-wal", "-shm")):
            raise sqlite3.OperationalError("unable to open database file")
        return connect(where, **options)

    monkeypatch.setattr(sqlite3, "connect", apples)
    folder, crashed = DataFolder(tmp_path / "first"), DataFolder(tmp_path)
    with closing(folder.open()) as store:
        code = Registry(store).create("clowns")[0].code
        for name in ("spookshow.db", "spookshow.db-wal"):
            (crashed.path / name).write_bytes((folder.path / name).read_bytes())
    for each in (folder, crashed):
        with closing(each.open()) as store:
            assert store.codes() == [code]


def adapters(monkeypatch, *named):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


NOT_THE_WIFI = [
    ("bridge100", "192.168.64.2"),
    ("utun4", "10.0.0.2"),
    ("tailscale0", "100.64.0.2"),
    ("docker0", "10.0.0.3"),
    ("TAP-Windows Adapter V9", "192.168.200.6"),
    ("Hyper-V Virtual Ethernet Adapter", "192.168.80.2"),
    ("VMware Network Adapter VMnet8", "192.168.100.2"),
    ("Cisco AnyConnect Secure Mobility Client", "192.168.9.9"),
    ("Something new", "192.168.56.1"),
]


@pytest.mark.parametrize("wifi", ["en0", "wlp3s0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_the_wifis_address_comes_first_and_nothing_is_sent_to_find_it(monkeypatch, wifi):
    adapters(monkeypatch, ("lo", "127.0.0.1"), *NOT_THE_WIFI, (wifi, "172.20.10.4"))
    monkeypatch.setattr(socket, "socket", None)
    first, *others = local_addresses()
    assert (first, sorted(others)) == ("172.20.10.4", sorted(ip for _, ip in NOT_THE_WIFI))


def test_the_gm_switches_one_tables_address_on_every_screen_and_link(monkeypatch):
    adapters(monkeypatch, ("en0", "192.168.1.20"), ("utun4", "10.0.0.2"))
    with InProcess(address=Address("0.0.0.0", 1313)) as api:
        (code, gm), (other, _) = api.table(), api.table()
        path, second = f"/api/tables/{code}", "http://10.0.0.2:1313"
        with api.socket(f"/table/{code}/screen") as screen:
            screen.send_json({"token": gm})
            assert "192.168.1.20" in screen.receive_json()["regions"]["main"]
            screen.send_json({"ui": {"dialog": "seats"}})
            assert "Try another address" in screen.receive_json()["regions"]["dialog"]
            assert api.ok("POST", f"{path}/address", gm)["join_link"] == f"{second}/join/{code}"
            assert f"{second}/join/{code}" in screen.receive_json()["regions"]["dialog"]
        assert api.ok("POST", f"{path}/stage", gm)["link"].startswith(second)
        assert "192.168.1.20" in api.ok("GET", f"/api/tables/{other}")["join_link"]

        adapters(monkeypatch, ("en0", "192.168.7.7"))
        assert "192.168.7.7" in api.ok("GET", path)["join_link"]
        assert refusal(api.call("POST", f"{path}/address", gm)) == (409, "against_rules")


def test_the_terminals_qr_code_is_dark_on_light_whatever_its_theme(monkeypatch, capsys):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    _print_qr(link := "http://192.168.1.20:1313/join")
    dark = []
    for line in capsys.readouterr().out.splitlines():
        text = Text.from_ansi(line)
        ((start, end, style),) = text.spans
        assert (start, end) == (0, len(text))
        colours = style.color.get_truecolor().hex, style.bgcolor.get_truecolor().hex
        assert colours == ("#ffffff", "#000000")
        dark += [[each not in lit for each in text.plain] for lit in ("█▀", "█▄")]
    meant = [[*map(bool, row)] for row in segno.make_qr(link).matrix_iter(border=2)]
    assert dark[: len(meant)] == meant


def test_no_ruamel_yaml_that_needs_a_compiler_is_allowed():
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    needs = map(Requirement, tomllib.loads(text)["project"]["dependencies"])
    (allowed,) = (each.specifier for each in needs if each.name == "ruamel.yaml")
    assert list(allowed.filter(["0.19.0", "0.19.1"])) == ["0.19.1"]
