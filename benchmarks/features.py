"""Generated features: how much two share, and whether the danger asked for is the danger got.

python -m benchmarks.features [--each 4] [--runs 200] [--players 1 3 4]
"""

import argparse
import time
from itertools import combinations
from statistics import mean, median
from typing import get_args

from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import Length, bundled_deck
from spookshow.adventures.dealing.joining import join, parts_of
from spookshow.adventures.format.loading import as_document, read_adventure
from spookshow.engine.command import Json
from spookshow.files.document import read_bytes
from spookshow.games import load_game
from spookshow.generator.generate import generate
from spookshow.generator.order import Danger, Order
from spookshow.rehearsal.adventure import AdventureTrial, difficulty
from spookshow.rehearsal.workers import Workers, cores

GAME = "clowns"
FEATURES = 60
PHRASE = 5
# Far from the seeds that fitted them, whose luck would flatter the fit.
MEASURING_SEED = 10**9


def phrases(adventure: Json) -> set[tuple[str, ...]]:
    """Every run of five words that its scenes could tell, so that a changed name hides little."""
    texts = (each.get("text", "").split() for each in parts_of(adventure["scenes"]))
    return {tuple(each[at : at + PHRASE]) for each in texts for at in range(len(each) - PHRASE + 1)}


def overlap() -> None:
    deck = bundled_deck(load_game(GAME))
    for length in get_args(Length):
        told = [phrases(join(deal(deck, seed, length))) for seed in range(FEATURES)]
        shared = [2 * len(a & b) / (len(a) + len(b)) for a, b in combinations(told, 2)]
        print(f"{length}: two features share {mean(shared):.1%} of their scene text", end=" ")
        print(f"(median {median(shared):.1%}, most {max(shared):.0%}; {len(shared):,} pairs)")


def danger(sizes: list[int], each: int, runs: int) -> None:
    seed = 0
    with Workers(cores(), may_fork=True) as workers:
        for label in get_args(Danger):
            for players in sizes:
                homes, wins, seconds = [], [], []
                for _ in range(each):
                    seed, began = seed + 1, time.perf_counter()
                    order = Order(seed=seed, players=players, danger=label)
                    made = generate(GAME, order, workers=workers)
                    seconds.append(time.perf_counter() - began)
                    adventure = read_adventure(read_bytes(made.text.encode(), made.file_name))
                    trial = AdventureTrial(as_document(adventure), players, MEASURING_SEED + seed)
                    *_, tally = workers.tallies(trial, range(runs))
                    assert not tally.counts["result", "cut_off"], f"Seed {seed} stalled."
                    homes.append(tally.counts["home", "someone"] / runs)
                    wins.append(tally.counts["result", "win"] / runs)
                right = sum(difficulty(home) == label for home in homes)
                print(
                    f"{label}, party of {players}: someone gets home {mean(homes):.0%}",
                    f"({min(homes):.0%} to {max(homes):.0%}), {right} of {each} as labelled;",
                    f"the villain is beaten {mean(wins):.0%}; made in {median(seconds):.1f} s",
                    flush=True,
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=4, help="features of each label and size")
    parser.add_argument("--runs", type=int, default=200, help="plays that measure each")
    parser.add_argument("--players", type=int, nargs="*", default=[1, 3, 4])
    asked = parser.parse_args()
    overlap()
    danger(asked.players, asked.each, asked.runs)
