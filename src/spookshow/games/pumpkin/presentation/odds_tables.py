"""The usual odds of Pumpkin Town."""

from spookshow.engine.game_support.odds_tables import Bench, OddsTable, chance
from spookshow.engine.game_support.reference import signed
from spookshow.games.pumpkin.rules.combat.missiles import COVER, WHOLLY

_EDGES = range(-5, 6)


def tests(bench: Bench) -> OddsTable:
    bench.do("add_character", name="A")
    rows = {
        signed(bonus): {
            str(rank): chance(
                bench.odds("test", who="A", modifier=bonus, difficulty=rank), "success"
            )
            for rank in range(3, 14)
        }
        for bonus in range(-1, 8)
    }
    return OddsTable("Passing a test, by difficulty", "Bonus", rows)


def exchanges(bench: Bench) -> OddsTable:
    _two_rivals(bench)
    rows = {}
    for edge in _EDGES:
        odds = bench.odds("melee", who="A", modifier=edge, opponent={"who": "B"})
        rows[signed(edge)] = {each: chance(odds, each) for each in ("win", "tie", "loss")}
    return OddsTable("An exchange or a contest, by how far your bonus leads theirs", "Lead", rows)


def missiles(bench: Bench) -> OddsTable:
    _two_rivals(bench)
    covers: dict[str, dict[str, int]] = {"none": {}}
    for kind, penalties in COVER.items():
        worse = [n for n in range(1, WHOLLY + (kind == "light")) if penalties[n] < penalties[n - 1]]
        covers |= {f"{kind} {n}/{WHOLLY}": {kind: n} for n in worse}
    shot = {"who": "A", "weapon": "rock", "opponent": {"who": "B"}, "known": True}
    rows = {
        signed(edge): {
            name: chance(bench.odds("missile", **shot, modifier=edge, cover=cover), "hit")
            for name, cover in covers.items()
        }
        for edge in _EDGES
    }
    return OddsTable("Hitting with a missile, by cover", "Lead", rows)


def _two_rivals(bench: Bench) -> None:
    bench.do("add_character", name="A", items=["rock"])
    bench.do("add_character", name="B")


TABLES = {"tests": tests, "exchanges": exchanges, "missiles": missiles}
