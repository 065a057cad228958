"""One table's big odds hold up no other table. Here they take until the test lets them go."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from spookshow.engine.commands import free_roll
from spookshow.web.lanes import in_its_turn

BIG = {"do": "roll", "expression": "990d6", "odds": True}
SMALL = {"do": "roll", "expression": "2d6", "odds": True}


def test_small_odds_and_play_go_on_during_big_odds(api, monkeypatch):
    begun, let_go, odds_of = threading.Event(), threading.Event(), free_roll.odds_of

    def held(expression):
        if str(expression) == "990d6":
            begun.set()
            assert let_go.wait(60)
        return odds_of(expression)

    monkeypatch.setattr(free_roll, "odds_of", held)
    (busy, greedy), (other, gm) = api.table(), api.table()
    path = f"/api/tables/{busy}/commands"
    with ThreadPoolExecutor(8) as phones:
        asked = [phones.submit(api.call, "POST", path, greedy, BIG) for _ in range(8)]
        try:
            assert begun.wait(60)
            for code, token in ((other, gm), (busy, greedy)):
                assert api.send(code, token, SMALL)["odds"]["7"] == "1/6"
                assert api.send(code, token, SMALL | {"odds": False})["view"]["version"] == 1
            assert not any(each.done() for each in asked)
        finally:
            let_go.set()
    assert all("too much work" in each.result().json()["error"]["message"] for each in asked)


def test_tables_take_turns_at_big_odds():
    done = []

    async def ask():
        codes = ["busy"] * 8 + ["other"]
        await asyncio.gather(*(in_its_turn(c, BIG, lambda c=c: done.append(c)) for c in codes))

    with ThreadPoolExecutor(1) as apart:
        # Playwright may have an event loop running in the main thread.
        apart.submit(asyncio.run, ask()).result()
    assert done == ["busy", "other", *["busy"] * 7]
