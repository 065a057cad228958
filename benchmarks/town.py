"""Open play: how much of it is voting, how fresh it stays, and how often it comes to blows.

python -m benchmarks.town [--towns 20] [--players 1 2 3 4 5 6]
python -m benchmarks.town --read SEED [--players 2] [--evenings 3] [--menus]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from statistics import mean

from spookshow import Table, direct
from spookshow.adventures.format.loading import bundled
from spookshow.cli.terminal.display import Display
from spookshow.director.at_table import run_at
from spookshow.director.autoplay import casting, next_move
from spookshow.engine.offer import Offer
from spookshow.engine.views import EventView

OPEN_TOWN = "open-town"
VOTES = ("vote", "back")
EVENINGS = 5
Watcher = Callable[[list[EventView], list[Offer]], None]


@dataclass
class Evening:
    inputs: list[str] = field(default_factory=list)
    events: list[EventView] = field(default_factory=list)
    # Every title that a player was asked to act under: a trouble, or a place in a shift.
    scenes: set[str] = field(default_factory=set)
    # The most inputs by others for which one seat had nothing to do.
    longest_wait: int = 0

    def facts(self, kind: str, fact: str) -> list[str]:
        return [str(each["facts"][fact]) for each in self.events if each["kind"] == kind]

    @property
    def troubles(self) -> list[str]:
        return self.facts("trouble_came", "trouble")

    @property
    def has_fight(self) -> bool:
        return any(each["kind"].startswith("melee") for each in self.events)


def evenings(seed: int, players: int, watch: Watcher | None = None) -> Iterator[Evening]:
    """One town, evening after evening, with automatic players."""
    table, chance = Table("pumpkin", seed=seed), Random(seed)
    seats = [table.add_seat(f"Player {n + 1}", host=not n) for n in range(players)]
    while True:
        evening, read = Evening(), table.version
        table.submit({"do": "start_adventure", "adventure": OPEN_TOWN}, seats[0])
        if not table.state.pcs:
            for seat, part in zip(seats, casting(bundled(OPEN_TOWN), players, chance), strict=True):
                table.submit(part, seat)
        last_input = dict.fromkeys(seats, 0)
        while True:
            awaited = direct(table)
            told, read = table.log(seats[0], read + 1), table.version
            evening.events += told
            move = awaited and next_move(run_at(table), seats, awaited, chance)
            if watch:
                watch(told, table.offers(move[1]) if move else [])
            if not move:
                break
            evening.scenes |= {table.state.title} if move[0]["do"] != "vote" else set()
            table.submit(*move)
            evening.longest_wait = max(
                evening.longest_wait, len(evening.inputs) - last_input[move[1]]
            )
            evening.inputs.append(move[0]["do"])
            last_input[move[1]] = len(evening.inputs)
        yield evening


def measure(towns: int, players: int) -> None:
    began = time.process_time()
    lives = [
        [next(town) for _ in range(EVENINGS)]
        for town in (evenings(n, players) for n in range(towns))
    ]
    took = time.process_time() - began
    every = [evening for life in lives for evening in life]
    inputs = [do for evening in every for do in evening.inputs]
    pairs = combinations((life[0].scenes for life in lives), 2)
    shared = [2 * len(a & b) / (len(a) + len(b)) for a, b in pairs]
    troubles = [[each for evening in life for each in evening.troubles] for life in lives]
    by_evening = (mean(len(life[n].troubles) for life in lives) for n in range(EVENINGS))
    print(f"{players} playing, {len(every)} evenings of {len(inputs) / len(every):.0f} inputs:")
    print(f"  votes are {sum(do in VOTES for do in inputs) / len(inputs):.1%} of inputs")
    print(f"  two fresh evenings share {mean(shared):.1%} of their scenes (most {max(shared):.0%})")
    print(
        f"  troubles repeated in {EVENINGS} evenings: {sum(len(e) - len({*e}) for e in troubles)}"
    )
    print(f"  troubles on each of them: {', '.join(f'{each:.1f}' for each in by_evening)}")
    print(f"  evenings with no fight: {mean(not each.has_fight for each in every):.0%}")
    print(f"  an evening's longest wait: {mean(each.longest_wait for each in every):.0f} inputs")
    print(f"  {1000 * took / len(inputs):.1f} ms an input, with the Director and the player")


def read(seed: int, players: int, count: int, *, menus: bool) -> None:
    display = Display(Table("pumpkin").game)

    def show(events: list[EventView], offers: list[Offer]) -> None:
        display.events(events)
        if menus:
            display.menu(offers, {})

    town = evenings(seed, players, show)
    for _ in range(count):
        next(town)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towns", type=int, default=20)
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 3, 4, 5, 6])
    parser.add_argument("--read", type=int, metavar="SEED", help="print one town's story instead")
    parser.add_argument("--evenings", type=int, default=3)
    parser.add_argument("--menus", action="store_true", help="with all that was on offer")
    asked = parser.parse_args()
    if asked.read is not None:
        read(asked.read, asked.players[0], asked.evenings, menus=asked.menus)
    else:
        for size in asked.players:
            measure(asked.towns, size)
