"""No input gives a 5xx. Set SPOOKSHOW_FUZZ_EXAMPLES to search for longer."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from scripts.pin_interface import own_fields
from spookshow.games import GAME_IDS, load_game
from spookshow.table.rulebook import rulebook
from tests.serving import HOST_KEY, Server, bearer

EXAMPLES = int(os.environ.get("SPOOKSHOW_FUZZ_EXAMPLES", "6"))
BRIEFLY = {
    "deadline": None,
    "database": None,
    "phases": [Phase.generate],
    "suppress_health_check": list(HealthCheck),
}


@pytest.mark.long
def test_schemathesis_finds_no_server_error(tmp_path):
    with Server(tmp_path) as server:
        description = server.ok("GET", "/openapi.json")
        schema = schemathesis.openapi.from_dict(description)
        schema.validate()
        statuses = set()
        for operation in (each.ok() for each in schema.get_all_operations()):
            security = description["paths"][operation.path][operation.method].get("security")
            statuses |= fuzz(server, operation, with_host_key=security == [{"host_key": []}])
    assert {200, 400, 404} <= statuses


def fuzz(server, operation, with_host_key):
    (code, gm), statuses = server.table(), set()
    # Making a feature takes seconds, so it is sent only orders that are wrong.
    wanted = list(schemathesis.GenerationMode)
    if operation.path.endswith("/features"):
        wanted = [schemathesis.GenerationMode.NEGATIVE]
    modes = (operation.as_strategy(generation_mode=mode) for mode in wanted)

    @seed(13)
    @settings(max_examples=EXAMPLES, **BRIEFLY)
    @given(st.one_of(*modes))
    def attempt(case):
        # A made-up code or token would never get past the door.
        if "{code}" in operation.path:
            case.path_parameters = {**(case.path_parameters or {}), "code": code}
        headers = bearer(HOST_KEY if with_host_key else gm)
        response = case.call(base_url=server.url, headers=headers, timeout=120)
        assert response.status_code < 500, server.output
        statuses.add(response.status_code)

    attempt()
    return statuses


ODD_VALUES = [None, True, -1, 0, 10**30, 1.5, "", "Ada", "\0", "🤡" * 81, [], ["Ada"], [[]], {}]


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_field_of_any_command_gives_a_server_error(api, game):
    code, gm = api.table(game)
    api.send(code, gm, {"do": "add_ready_made", "name": "Ada"})
    room, codes = api.rooms.find(code), set()
    for name, rule in rulebook(load_game(game)).items():
        fields = own_fields(rule.model)
        needed = {field: "Ada" for field, info in fields.items() if info.is_required()}
        for field in fields:
            for value in ODD_VALUES:
                result = room.submit({"do": name, **needed, field: value})
                codes.add("ok" if result["ok"] else result["error"]["code"])
                if result["ok"] and name == "remove":
                    room.submit({"do": "undo"})
    assert {"ok", "bad_command"} <= codes
