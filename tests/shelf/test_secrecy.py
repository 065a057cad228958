"""Twin servers that differ only in their shelves, and in what their GMs do there, look the same."""

import pytest

from spookshow.rehearsal import balancing
from spookshow.table.randomness import Randomness
from tests.shelf.shelving import keep, mall, ok, picture
from tests.web.in_process import InProcess

FOES = {"clowns": {"kind": "mime"}, "pumpkin": {"hp": 3}}


def seen_by_a_player(game, secret, colour):
    with InProcess() as api:
        handout = picture(api, colour)
        later = {"title": secret, "foes": [FOES[game] | {"name": secret}]}
        scenes = {"lift": {"title": "Lift", "notes": secret}}
        scenes["later"] = later | {"handouts": [{"picture": handout}]}
        document = mall(game=game, scenes=scenes, items=[{"name": secret}])
        entry = keep(api, document)["id"]
        code, gm = api.table(game)
        api.rooms.find(code).table.randomness = Randomness(1)
        ada, table = api.join(code, "Ada"), f"/api/tables/{code}"
        ok(api, "POST", f"/{entry}/tables/{code}")
        api.send(code, ada, {"do": "take_part"})
        api.send(code, gm, {"do": "set_scene"})
        if secret == "CANARY":
            ok(api, "POST", f"/{entry}/fights", {"scene": "later"})
            ok(api, "POST", f"/{entry}/tryouts", {"scene": "later"})
            api.ok("POST", f"{table}/shelf", gm, {"kind": "item", "name": secret})
            ok(api, "PUT", f"/{entry}", {"document": mall(title=secret), "revision": 1})
            ok(api, "DELETE", f"/{entry}?forever=true")
        paths = ["/", "/api/shelf", f"/workshop/{entry}", f"/shelf/{entry}/booklet"]
        paths += [f"/api/shelf/{entry}/file", f"/api/shelf/pictures/{handout}"]
        paths += [f"{table}/{each}" for each in ("view", "log", "offers", f"pictures/{handout}")]
        answers = [api.call("GET", each, ada) for each in paths]
        seen = "\n".join(f"{each.status_code} {each.text}" for each in answers)
        assert secret in str(api.view(code, gm))
        for own in (entry, code, handout, api.rooms.find(code).table.seats[0].id):
            seen = seen.replace(own, "ID")
        return seen


@pytest.mark.parametrize("game", FOES)
def test_a_player_learns_nothing_of_the_shelf(game, monkeypatch):
    monkeypatch.setattr(balancing, "RUNS", 20)
    first = seen_by_a_player(game, "CANARY", "red")
    assert first == seen_by_a_player(game, "Budgie", "blue")
    assert "Lift" in first
