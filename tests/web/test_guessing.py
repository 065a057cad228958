"""An address that has guessed too often learns nothing from any code. Those seated play on."""

from collections import defaultdict

import pytest
from starlette.testclient import TestClient

from spookshow.hosting import limits
from tests.serving import HOST_KEY
from tests.web.manual import documented_routes

WRONG = "BBBBBB"


@pytest.fixture(autouse=True)
def unforgiving(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", limits.Rate(3, 0))


def guess(http, times=4):
    return [http.get(f"/api/tables/{WRONG}").status_code for _ in range(times)]


def all_it_hears(api, route, code, token):
    method, path = route.split()
    path = path.format_map(defaultdict(lambda: "1", code=code, seat="seat-1", game="clowns"))
    if method == "WS":
        with api.socket(path) as socket:
            socket.send_json({"token": token})
            return socket.receive_json(), socket.receive()
    response = api.call(method, path, token, {"name": "Eve"})
    return response.status_code, response.text.replace(code, ""), sorted(response.headers)


def test_a_right_code_is_answered_as_a_wrong_one_on_every_route(api):
    (code, _), (_, another_tables) = api.table(), api.table()
    assert guess(api.http) == [404, 404, 404, 429]
    routes = [route for route in documented_routes() if "{code}" in route]
    routes += [f"GET {path}={{code}}" for path in ("/join?code", "/rules/clowns?table")]
    assert len(routes) > 30
    for route in routes:
        for token in (None, another_tables):
            heard = [all_it_hears(api, route, each, token) for each in (code, WRONG)]
            assert heard[0] == heard[1], route
    response = api.call("POST", f"/api/tables/{code}/seats", None, {"name": "Eve"})
    assert (response.status_code, response.headers["retry-after"]) == (429, "5")


def test_those_seated_and_the_host_play_on_from_the_same_address(api):
    (code, _), (other, _) = api.table(), api.table()
    ada = api.join(code, "Ada")
    assert api.call("GET", f"/table/{code}").is_success
    guess(api.http)
    assert api.send(code, ada, {"do": "say", "text": "Still here."})["ok"]
    with api.live(code, ada) as frame:
        assert frame()["view"]["seat"] == "seat-1"
    assert api.call("GET", f"/table/{code}").is_success
    assert api.ok("POST", f"/api/tables/{other}/resume", HOST_KEY)["seat"] == "gm"

    api.http.cookies.set(f"table-{other}", api.http.cookies[f"table-{code}"])
    assert api.call("GET", f"/table/{other}").status_code == 429


def test_wrong_host_keys_count_too(api):
    statuses = [api.call("GET", "/api/tables", "not the key").status_code for _ in range(4)]
    assert statuses == [401, 401, 401, 429]
    assert api.call("GET", "/api/tables", HOST_KEY).is_success


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 404),
        ("192.0.2.1", "::ffff:192.0.2.1", 429),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", 429),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", 404),
    ],
)
def test_guesses_are_counted_by_address_and_in_ipv6_by_network(api, first, second, status):
    def client(address):
        return TestClient(api.app, base_url="http://localhost", client=(address, 1))

    guess(client(first))
    assert guess(client(second), 1) == [status]
