"""`spookshow serve` when it cannot start. tests/web/test_real_server.py has it running."""

import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.web import address, server


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def complaint(data, port, *flags):
    where = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data), "--no-browser"]
    result = CliRunner().invoke(build_app(), ["serve", *where, *flags])
    assert result.exit_code == 2, result.output
    return result.output


def test_each_trouble_is_named(tmp_path, taken_port):
    assert f"Port {taken_port} is already in use" in complaint(tmp_path, taken_port)
    assert "with no path" in complaint(tmp_path, taken_port, "--public-url", "https://a.example/b")
    database = tmp_path / "spookshow.db"
    database.write_bytes(database.read_bytes()[:5000])
    assert f"{database} is damaged" in complaint(tmp_path, taken_port)
    assert f"The data folder {database} cannot be used" in complaint(database, taken_port)


def test_with_no_port_asked_for_it_takes_the_next_free_one(taken_port, monkeypatch):
    monkeypatch.setattr(server, "_PORTS", range(taken_port, taken_port + 20))
    with server.listen("127.0.0.1", None) as listening:
        assert listening.getsockname()[1] > taken_port


def test_the_join_address_is_the_home_networks(monkeypatch):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en1": "10.0.0.7", "en0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in ips.items()]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)
    hosts = ("192.168.1.20", "10.0.0.7", "172.17.0.1")
    assert address.Address("0.0.0.0", 1313).shared() == [f"http://{host}:1313" for host in hosts]


@pytest.mark.parametrize("words", [["--help"], ["roll", "2d6"]])
def test_the_server_is_imported_only_to_serve(words):
    command = [sys.executable, "-X", "importtime", "-m", "spookshow", *words]
    imported = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    assert "spookshow.cli" in imported
    assert not [each for each in ("fastapi", "uvicorn", "jinja2") if each in imported]
