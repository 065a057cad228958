import time

import pytest

from tests.games.pumpkin.samples import FIGHT as BRAWL
from tests.serving import Server


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rehearsals")) as started:
        yield started


@pytest.fixture
def brawl(served):
    code, gm = served.table("pumpkin")
    for step in BRAWL:
        served.send(code, gm, step)
    return code, gm, f"/api/tables/{code}/rehearsal"


def when(served, path, gm, has_come):
    for _ in range(1200):
        if has_come(answer := served.ok("GET", path, gm)):
            return answer
        time.sleep(0.05)
    raise AssertionError(answer)


def test_play_goes_on_untouched_and_the_gm_can_cancel(served, brawl):
    code, gm, path = brawl
    player = served.join(code, "Pat")
    with served.live(code, player) as next_frame:
        version = next_frame()["view"]["version"]
        assert served.ok("POST", path, gm, {"runs": 100_000})["version"] == version
        assert when(served, path, gm, lambda now: now["report"])["status"] == "running"
        served.send(code, gm, {"do": "remove", "who": "Grub"})
        assert next_frame()["view"]["version"] == version + 1
    served.ok("DELETE", path, gm)
    over = when(served, path, gm, lambda now: now["status"] != "running")
    assert (over["status"], over["report"]["party"]) == ("cancelled", ["Grub", "Lupita"])
    assert 0 < over["report"]["runs"] < 100_000
    assert "Grub" in served.call("GET", f"{path}/report", gm).text


def test_only_the_gm_may_start_or_see_one(served, brawl):
    code, gm, path = brawl
    directed = served.ok(
        "POST", "/api/adventures/rent-asunder/tables", served.host_key, {"host": "Pat"}
    )
    outsiders = [
        (path, served.join(code, "Pat")),
        (path, served.stage(code, gm)),
        (f"/api/tables/{directed['code']}/rehearsal", directed["token"]),
    ]
    routes = ["POST ", "GET ", "DELETE ", "GET /charts", "GET /report", "POST /foes"]
    for base, token in outsiders:
        for method, _, rest in (route.partition(" ") for route in routes):
            assert served.call(method, base + rest, token).status_code == 403


def test_a_proposal_is_applied_whole_or_not_at_all(served, brawl):
    code, gm, path = brawl
    before = served.view(code, gm)
    for foes in ({"Old Hob": 1, "nobody": 1}, {"Goblin Rowdy": 200}):
        assert served.call("POST", f"{path}/foes", gm, {"foes": foes}).status_code == 400
    assert served.call("POST", path, gm, {"runs": 100_001}).status_code == 400
    assert served.call("GET", path, gm).status_code == 404
    assert served.view(code, gm) == before
    for _ in range(2):
        served.ok("POST", f"{path}/foes", gm, {"foes": {"Old Hob": 1, "Goblin Rowdy": 1}})
    assert served.view(code, gm)["version"] == before["version"] + 1
    names = [each["name"] for each in served.view(code, gm)["cast"]]
    assert names == ["Grub", "Lupita", "Old Hob", "Goblin Rowdy"]
