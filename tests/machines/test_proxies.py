"""The manual's recipes, in real nginx and real Caddy."""

import json
import re
import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from websockets.sync.client import connect

from spookshow.hosting import limits
from tests.machines.needing import programs_for
from tests.serving import HOST_KEY, Calls, Server, bearer, free_port
from tests.table.saved_games import big_sheet, until
from tests.web.manual import DOCS

NAME = "games.example.org"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    %s
}
"""
# Its own certificates in place of public ones, and no port but the one that it is given.
CADDY_OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    default_sni %s
    https_port %d
    servers {
        protocols h1 h2
    }
}
"""


def recipe(language, upstream):
    manual = (DOCS / "hosting.md").read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", manual, re.S)[1].replace(":1313", f":{upstream}")


def nginx(folder, port, upstream):
    """Its command and its certificate. Only the recipe's ports and folder are changed."""
    program, openssl = programs_for("nginx")
    certify = "req -x509 -nodes -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem -subj /CN=t"
    subprocess.run([openssl, *certify.split()], cwd=folder, check=True, capture_output=True)
    text = recipe("nginx", upstream).replace("listen 443", f"listen 127.0.0.1:{port}")
    text = AROUND % text.replace(f"/etc/ssl/{NAME}", str(folder))
    (folder / "nginx.conf").write_text(text, encoding="utf-8")
    return [program, "-p", folder, "-e", "stderr", "-c", "nginx.conf"], "fullchain.pem"


def caddy(folder, port, upstream):
    (program,) = programs_for("Caddy")
    text = CADDY_OPTIONS % (NAME, port) + recipe("caddyfile", upstream)
    (folder / "Caddyfile").write_text(text, encoding="utf-8")
    return [program, "run", "--config", "Caddyfile"], "caddy/pki/authorities/local/root.crt"


def shakes_hands(port, certificate):
    """What to connect with, once the proxy has its certificate."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
        tls = ssl.create_default_context(cafile=certificate)
        tls.check_hostname = False
        tls.wrap_socket(plain).close()
        return tls
    return None


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--public-url", f"https://{NAME}") as server:
        yield server.port


@pytest.fixture(scope="module", params=[nginx, caddy])
def proxy(request, tmp_path_factory, upstream):
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    command, certificate = request.param(folder, port, upstream)
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(command, cwd=folder, env=home) as running:
        try:
            tls = until(lambda: running.poll() or shakes_hands(port, folder / certificate))
            assert running.poll() is None
            yield SimpleNamespace(port=port, tls=tls, number=[nginx, caddy].index(request.param))
        finally:
            running.terminate()


def visitor(proxy, address="127.0.0.1"):
    calls = Calls()
    calls.http = httpx.Client(
        base_url=f"https://127.0.0.1:{proxy.port}",
        headers={"Host": NAME, "Origin": f"https://{NAME}"},
        transport=httpx.HTTPTransport(verify=proxy.tls, local_address=address),
        timeout=60,
    )
    return calls


def test_a_table_is_played_exported_and_imported_through_it(proxy):
    api = visitor(proxy)
    code, gm = api.table("pumpkin")
    assert api.ok("GET", f"/api/tables/{code}")["join_link"] == f"https://{NAME}/join/{code}"
    with connect(
        f"wss://{NAME}/api/tables/{code}/live",
        sock=socket.create_connection(("127.0.0.1", proxy.port)),
        ssl=proxy.tls,
        origin=f"https://{NAME}",
    ) as live:
        live.send(json.dumps({"token": api.join(code, "Ada")}))
        assert json.loads(live.recv(20))["view"]["version"] == 0
        api.send(code, gm, {"do": "say", "text": "Honk."})
        assert json.loads(live.recv(20))["view"]["version"] == 1

    for number in range(14):
        api.send(code, gm, big_sheet(number))
    file = api.call("GET", f"/api/tables/{code}/export", gm).content
    assert len(file) > limits.LARGEST_REQUEST
    made = api.http.post("/api/tables/import", content=file, headers=bearer(HOST_KEY)).json()
    assert len(api.view(made["code"], made["token"])["cast"]) == 14
    too_large = api.http.post(f"/api/tables/{code}/commands", content=file, headers=bearer(gm))
    assert "the limit is 2 MiB" in too_large.json()["error"]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more loopback addresses")
def test_a_forged_forwarding_header_neither_escapes_the_throttle_nor_blames_another(proxy):
    eve, ada = visitor(proxy, f"127.0.{proxy.number}.2"), visitor(proxy, "127.0.0.3")
    statuses = [
        eve.call("GET", "/api/tables/BBBBBB", headers={"X-Forwarded-For": forged}).status_code
        for number in range(limits.WRONG_GUESSES.burst)
        for forged in (f"192.0.2.{number}", "127.0.0.3")
    ]
    assert statuses[0] == 404
    assert statuses.count(429) > 10
    assert ada.call("GET", "/api/tables/BBBBBB").status_code == 404
