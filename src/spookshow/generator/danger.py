"""Finds the heat at which a feature is as dangerous as was asked, by playing it through."""

from typing import NamedTuple

from spookshow.adventures.format.loading import as_document
from spookshow.adventures.format.model import Adventure
from spookshow.generator.fights import Fitter
from spookshow.generator.order import Danger, Order
from spookshow.rehearsal.adventure import AdventureTrial, difficulty
from spookshow.rehearsal.workers import Workers


class Aim(NamedTuple):
    # The chance that someone gets home: well inside the label's range.
    home: float
    # The heat that usually gives it, for a party of one, of two and so on. The search starts there.
    usual: tuple[float, ...]
    # Thereabouts, a hundredth of this much heat lowers that chance by one point.
    gain: float
    # A wide range needs fewer runs to hit.
    effort: float


AIMS: dict[Danger, Aim] = {
    "Gentle": Aim(0.97, (-2.5, -3.0, -3.0, -2.0, -1.0, -0.5, 0.0, 0.0), 25, 0.25),
    "Dangerous": Aim(0.825, (3.0, 1.15, 1.25, 1.85, 2.2, 2.6, 2.8, 3.0), 6, 1),
    "Deadly": Aim(0.675, (4.1, 1.8, 1.8, 2.4, 2.9, 3.4, 3.6, 3.8), 5, 1),
    "Massacre": Aim(0.42, (7.0, 2.8, 2.8, 3.6, 4.1, 4.6, 4.9, 5.2), 6, 0.4),
}
# With fewer fights, each must be harder.
HOTTER = {"short": 0.2, "evening": 0.0}
COOLEST, HOTTEST = -6.0, 7.0
# A feature that is still this much too safe is labelled by what its runs showed.
OUT_OF_REACH = 0.2
ROUNDS = 8
# Few runs can be afforded, so the usual heat counts for as much as this many rounds of them.
TRUST = 2
# A run costs in proportion to its party, so a larger one gets fewer.
PC_RUNS = 400
FEWEST_RUNS, MOST_RUNS = 64, 200


class Fit(NamedTuple):
    heat: float
    # The one that was asked for, unless it was out of reach.
    label: str


def fit(order: Order, fitter: Fitter, seed: int, workers: Workers) -> Fit:
    """Each round corrects the heat, and by less than the last (the Robbins–Monro method)."""
    aim, players = AIMS[order.danger], order.players
    runs = round(min(max(PC_RUNS / players, FEWEST_RUNS), MOST_RUNS) * aim.effort / ROUNDS)
    heat, homes = min(aim.usual[players - 1] + HOTTER[order.length], HOTTEST), []
    for number in range(ROUNDS):
        document = as_document(Adventure.model_validate(fitter.at(heat)))
        batch = range(number * runs, (number + 1) * runs)
        *_, tally = workers.tallies(AdventureTrial(document, players, seed), batch)
        homes.append(tally.counts["home", "someone"] / runs)
        heat += aim.gain * (homes[-1] - aim.home) / (TRUST + len(homes))
        heat = min(max(heat, COOLEST), HOTTEST)
    home = sum(homes) / ROUNDS
    return Fit(heat, difficulty(home) if home > aim.home + OUT_OF_REACH else order.danger)
