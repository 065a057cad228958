"""Past a limit comes a refusal that names it."""

from contextlib import ExitStack

import pytest

from spookshow.hosting import limits
from tests.serving import bearer
from tests.web.in_process import refusal

TOO_LARGE = b" " * (limits.LARGEST_REQUEST + 1)
BAD_BODIES = {
    "large": (TOO_LARGE, "2 MiB"),
    "nested": (b"[" * 33 + b"]" * 33, "32 levels"),
    "bottomless": (b"[" * 40_000, "32 levels"),
    "many values": (b"[" + b"0," * 60_000 + b"0]", "50,000 values"),
    "long text": (b'{"do": "note", "text": "' + b"x" * 4001 + b'"}', "4000 characters"),
    "cut short": (b'{"do": ', "not JSON"),
    "not UTF-8": (b'{"do": "\xff"}', "not JSON"),
    "half a character": (b'{"do": "\\ud800"}', "not JSON"),
    "endless number": (b'{"do": ' + b"9" * 9000 + b"}", "not JSON"),
    "dice": (b'{"do": "roll", "expression": "100000d6"}', "dice"),
    "their odds": (b'{"do": "roll", "expression": "100000d6", "odds": true}', "dice"),
}


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_body_is_refused_by_its_cause(api, case):
    (code, gm), (body, said) = api.table(), BAD_BODIES[case]
    response = api.http.post(f"/api/tables/{code}/commands", content=body, headers=bearer(gm))
    assert refusal(response)[1] == "bad_command"
    assert said in response.text
    assert api.view(code, gm)["version"] == 0


def test_a_body_of_no_stated_length_is_cut_off_too(api):
    code, _ = api.table()
    response = api.http.post(f"/api/tables/{code}/seats", content=iter([TOO_LARGE]))
    assert refusal(response) == (413, "bad_command")


def test_a_throttle_forgives_in_time(monkeypatch):
    now = 0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    throttle = limits.Throttle(limits.Rate(2, 0.5))
    assert [throttle.allows("a") for _ in range(3)] == [True, True, False]
    now = 2
    assert [throttle.allows("a") for _ in range(2)] == [True, False]


def test_one_seats_flood_does_not_slow_another(api, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_COMMANDS", limits.Rate(3, 0))
    code, _ = api.table()
    ada, bo = api.join(code, "Ada"), api.join(code, "Bo")
    path, say = f"/api/tables/{code}/commands", {"do": "say", "text": "Honk."}
    statuses = [api.call("POST", path, token, say).status_code for token in (*[ada] * 4, bo)]
    assert statuses == [200, 200, 200, 429, 200]


def test_a_table_has_only_so_many_seats(api):
    code, _ = api.table()
    for number in range(limits.MOST_SEATS):
        api.join(code, f"Player {number}")
    response = api.call("POST", f"/api/tables/{code}/seats", None, {"name": "One more"})
    assert "at most 50 seats" in response.text


@pytest.mark.parametrize("limit", ["MOST_SOCKETS", "MOST_SOCKETS_A_SEAT"])
def test_there_are_only_so_many_sockets(api, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    code, gm = api.table()
    for _ in range(2):
        with ExitStack() as screens:
            frames = [screens.enter_context(api.live(code, gm))() for _ in range(3)]
        assert ["view" in frame for frame in frames] == [True, True, False]


@pytest.mark.parametrize("hello", ["", "[]", "{}", '{"token": 5}', '{"token": "wrong"}', None])
def test_a_socket_without_a_token_is_told_why_and_closed(api, monkeypatch, hello):
    code, _ = api.table()
    if hello is None:
        monkeypatch.setattr(limits, "SECONDS_TO_SEND_A_TOKEN", 0)
    with api.socket(f"/api/tables/{code}/live") as live:
        if hello is not None:
            live.send_text(hello)
        assert live.receive_json().keys() == {"ok", "error"}
        assert live.receive()["code"] in (4400, 4401, 4408)


def test_a_socket_answers_pings_until_they_flood(api, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_MESSAGES", limits.Rate(1, 0))
    code, gm = api.table()
    with api.socket(f"/api/tables/{code}/live") as live:
        frames = []
        for message in ({"token": gm}, {"ping": 1}, {"ping": 1}):
            live.send_json(message)
            frames.append(live.receive_json())
        assert frames[1] == {"pong": True}
        assert "too fast" in frames[2]["error"]["message"]
