"""Other sites, other names, proxies and the safety headers."""

import pytest
from starlette.websockets import WebSocketDisconnect

from spookshow.web.address import Address, public_origin
from tests.serving import HOST_KEY
from tests.web.in_process import InProcess, refusal

OTHER_SITES = [
    "http://evil.example",
    "null",
    "http://localhost:81",
    "http://localhost.evil.example",
]


@pytest.mark.parametrize("origin", OTHER_SITES)
def test_another_site_gets_no_seat_and_no_socket(api, origin):
    code, gm = api.table()
    headers = {"Origin": origin}
    response = api.call("POST", f"/api/tables/{code}/seats", None, {"name": "Eve"}, headers)
    assert refusal(response) == (403, "not_allowed")
    assert api.view(code, gm)["seats"] == []
    with (
        pytest.raises(WebSocketDisconnect),
        api.socket(f"/api/tables/{code}/live", headers=headers),
    ):
        pass


def test_the_server_answers_only_to_its_own_names(api):
    for host in ("localhost:1313", "192.168.1.20:1313", "[::1]:1313"):
        headers = {"Host": host, "Origin": f"http://{host}"}
        assert api.call("GET", "/healthz", headers=headers).status_code == 200
    for host in ("rebound.example", "127.0.0.1.evil.example", "x@localhost", "localhost; a", "["):
        response = api.call("GET", "/healthz", headers={"Host": host, "Origin": f"http://{host}"})
        assert refusal(response) == (403, "not_allowed")
        assert "--public-url" in response.text


@pytest.mark.parametrize("host", ["games.example.org", "127.0.0.1:1313"])
def test_behind_a_proxy_whether_or_not_it_keeps_the_host_name(host):
    headers = {"Host": host, "Origin": "https://games.example.org"}
    with InProcess(address=Address(public="https://Games.example.org:443/")) as api:
        made = api.call("POST", "/api/tables", HOST_KEY, {"game": "clowns"}, headers).json()
        path = f"/api/tables/{made['code']}"
        assert api.ok("GET", path)["join_link"] == f"https://games.example.org/join/{made['code']}"
        with api.socket(f"{path}/live", headers=headers) as live:
            live.send_json({"token": made["token"]})
            assert live.receive_json()["view"]["seat"] == "gm"


@pytest.mark.parametrize("url", ["ftp://a.example", "https://a.example/games", "https://a:b", "//"])
def test_a_public_address_is_only_an_origin(url):
    with pytest.raises(ValueError, match=r"."):
        public_origin(url)


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/static/art/logo.svg"])
def test_every_reply_has_the_strict_policy(api, path):
    headers = api.call("GET", path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_static_files_are_compressed_revalidated_and_fenced_in(api):
    first = api.call("GET", "/static/art/logo.svg")
    assert first.headers["content-encoding"] == "gzip"
    again = {"If-None-Match": first.headers["etag"]}
    assert api.call("GET", "/static/art/logo.svg", headers=again).status_code == 304
    for path in ("%2e%2e/app.py", "%00", "a" * 5000):
        assert api.call("GET", f"/static/{path}").status_code == 404
