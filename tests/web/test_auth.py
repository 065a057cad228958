"""Every route and command, tried by everyone. Only those whom docs/api.md names get in."""

import re

import pytest
from fastapi import APIRouter
from starlette.websockets import WebSocketDisconnect

from scripts.pin_interface import routes_of
from spookshow.games import GAME_IDS, load_game
from spookshow.hosting import limits
from spookshow.table.rulebook import rulebook
from spookshow.web.app import add_route
from tests.samples import samples_of
from tests.serving import HOST_KEY
from tests.web.manual import documented_commands, documented_routes

EVERYONE = {"nobody", "stranger", "host key", "stage", "player", "host", "GM"}
ADMITTED = {
    "anyone": EVERYONE,
    "join code": EVERYONE,
    "seat": {"stage", "player", "host", "GM"},
    "GM or player": {"player", "host", "GM"},
    "GM or host": {"host", "GM"},
    "GM": {"GM"},
    "host key": {"host key"},
}


def visitors(api, game):
    """A join code and a token for each kind of visitor. A stranger is another table's GM."""
    code, gm = api.table(game)
    hosted, keys = api.rooms.create(game, host="Hal")
    return {
        "nobody": (code, None),
        "stranger": (code, api.table(game)[1]),
        "host key": (code, HOST_KEY),
        "stage": (code, api.stage(code, gm)),
        "player": (code, api.join(code, "Ada")),
        "host": (hosted.code, keys["token"]),
        "GM": (code, gm),
    }


def gets_in(api, route, code, token):
    method, path = route.split()
    path = re.sub(r"{\w+}", "none", path.replace("{code}", code).replace("{game}", "clowns"))
    if method != "WS":
        return api.call(method, path, token, {}).status_code not in (401, 403)
    with api.socket(path) as socket:
        socket.send_json({"token": token})
        return "error" not in socket.receive_json()


def test_every_route_is_documented_and_no_other(api):
    assert set(routes_of(api.app)) == set(documented_routes())


def test_every_route_admits_only_those_it_names(api, monkeypatch):
    monkeypatch.setattr(api.app.state.site, "_guesses", limits.Throttle(limits.Rate(10**6, 0)))
    for route, door in documented_routes().items():
        at_the_door = visitors(api, "clowns")
        got_in = {who for who, keys in at_the_door.items() if gets_in(api, route, *keys)}
        assert got_in == ADMITTED[door], route


def test_a_route_that_names_no_door_is_closed_to_everyone(api):
    router = APIRouter()
    router.get("/new/{code}")(lambda: "a secret")
    router.websocket("/new/{code}")(lambda: None)
    for route in router.routes:
        add_route(api.app, route)
    for keys in visitors(api, "clowns").values():
        assert not gets_in(api, "GET /new/{code}", *keys)
        with pytest.raises(WebSocketDisconnect):
            gets_in(api, "WS /new/{code}", *keys)


@pytest.mark.parametrize("game", [*map(load_game, GAME_IDS)], ids=GAME_IDS)
def test_every_command_is_open_only_to_those_it_names(api, game):
    senders = {"GM": {"GM"}, "host": {"host", "GM"}, "player": {"player", "host", "GM"}}
    senders["seat"] = ADMITTED["seat"]
    at_the_door, documented = visitors(api, game.id), documented_commands(game)
    assert set(documented) == set(rulebook(game))
    for name, (who, _) in documented.items():
        # The unknown field is noticed only past the door, and keeps the command from happening.
        command = {"do": name, "knock": True}
        statuses = {
            visitor: api.call("POST", f"/api/tables/{code}/commands", token, command).status_code
            for visitor, (code, token) in at_the_door.items()
        }
        assert {visitor for visitor in statuses if statuses[visitor] == 400} == senders[who], name
        assert set(statuses.values()) <= {400, 401, 403}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_player_neither_forces_nor_brings_dice_nor_plays_anothers_character(api, game):
    code, gm = api.table(game)
    ada, path = api.join(code, "Ada"), f"/api/tables/{code}/commands"
    api.send(code, api.join(code, "Bo"), {"do": "add_ready_made", "name": "Bo"})
    api.send(code, gm, samples_of(game).CALL | {"who": ["Bo"]})
    roll = {"do": "roll", "expression": "d6"}
    offers = api.ok("GET", f"/api/tables/{code}/offers?who=Bo", gm)["offers"]
    assert offers
    theirs = [offer["command"] for offer in offers]
    for command in (roll | {"force": True}, roll | {"dice": {"roll": [6]}}, *theirs):
        assert api.call("POST", path, ada, command).status_code == 403, command
