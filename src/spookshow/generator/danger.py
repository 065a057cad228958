"""Finds the heat at which a feature is as dangerous as was asked, by playing it through."""

from typing import NamedTuple

from spookshow.adventures.format.loading import as_document
from spookshow.adventures.format.model import Adventure
from spookshow.generator.fights import Fitter
from spookshow.generator.order import Danger
from spookshow.rehearsal.adventure import AdventureTrial
from spookshow.rehearsal.workers import Workers


class Aim(NamedTuple):
    # The chance that someone gets home: well inside the label's range.
    home: float
    # Where the search starts, and how far the heat must rise there to take all of that chance away.
    heat: float
    gain: float
    # A wide range needs fewer runs to hit.
    effort: float


AIMS: dict[Danger, Aim] = {
    "Gentle": Aim(0.98, -2.0, 25, 0.5),
    "Dangerous": Aim(0.825, 0.8, 7, 1),
    "Deadly": Aim(0.675, 1.6, 5, 1),
    "Massacre": Aim(0.4, 3.0, 5, 0.5),
}
ROUNDS = 6
COOLEST, HOTTEST = -4.0, 6.0
# A run costs in proportion to its party, so a larger one gets fewer.
PC_RUNS = 320
FEWEST_RUNS, MOST_RUNS = 60, 160


def heat_for(danger: Danger, fitter: Fitter, seed: int, workers: Workers) -> float:
    """Each round corrects the heat, and by less than the last (the Robbins–Monro method)."""
    aim, players = AIMS[danger], fitter.players
    runs = round(min(max(PC_RUNS / players, FEWEST_RUNS), MOST_RUNS) * aim.effort / ROUNDS)
    heat = aim.heat
    for number in range(ROUNDS):
        document = as_document(Adventure.model_validate(fitter.at(heat)))
        batch = range(number * runs, (number + 1) * runs)
        *_, tally = workers.tallies(AdventureTrial(document, players, seed), batch)
        too_safe_by = tally.counts["home", "someone"] / runs - aim.home
        # The starting heat counts for as much as one round.
        heat = min(max(heat + aim.gain * too_safe_by / (number + 2), COOLEST), HOTTEST)
    return heat
