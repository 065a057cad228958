"""The exact odds of single attacks, uncached in a warm process, beside icepool's.

python -m benchmarks.odds
"""

import json
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from statistics import median

from icepool import Die, d6

from spookshow import Table
from spookshow.dice.odds import forget_odds
from spookshow.engine.referee import read
from spookshow.engine.seat import GM
from spookshow.games.clowns.rules.combat.blows import DAMAGE_CHART

SETUP = [
    {
        "do": "add_character",
        "name": "Ada",
        "abilities": {"cool": 1, "run": 1, "shoot": 2, "brawl": 2, "brains": 1},
        "items": ["bat", "chainsaw", "plastic explosive"],
        "dice": {"hp": [3, 4]},
    },
    {"do": "spawn", "kind": "hobo", "name": "Hobo"},
    {"do": "spawn", "kind": "famous", "name": "Famous", "hp": 19},
]
REPEATS = 200


def hitting(df: int, blow: Die) -> Die:
    return (2 @ d6 + 2 > df).if_else(blow, "miss")


def on_the_chart(dice: int, *, explosive: bool = False) -> Die:
    def row(reaching: int) -> Die | str:
        if not reaching:
            return "no_effect"
        return d6.highest(reaching if explosive else 1).map(lambda face: DAMAGE_CHART[face - 1])

    return hitting(5, (dice @ (d6 >= 2)).map(row))


def on_hit_points() -> Die:
    return hitting(9, (5 @ d6 >= 19).if_else("killed", "wounded"))


CASES = {
    ("bat", "Hobo"): partial(on_the_chart, 3),
    ("chainsaw", "Famous"): on_hit_points,
    ("plastic explosive", "Hobo"): partial(on_the_chart, 5, explosive=True),
}


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        forget_odds()
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return round(median(times) * 1000, 3)


def main() -> None:
    table, figures = Table("clowns"), {}
    for step in SETUP:
        table.submit(step)
    for (weapon, target), theirs in CASES.items():
        sent = {"do": "attack", "who": "Ada", "target": target, "weapon": weapon, "odds": True}

        def ours(sent: dict[str, object] = sent) -> dict[str, Fraction]:
            return table.foresight().forecast(*read(table.rules, sent, GM)).odds

        die = theirs()
        if ours() != {outcome: Fraction(n, die.denominator()) for outcome, n in die.items()}:
            raise SystemExit(f"The odds for {weapon} differ from icepool's.")
        figures[f"{weapon} at {target}"] = {
            "spookshow_ms": milliseconds(ours),
            "icepool_ms": milliseconds(theirs),
        }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
