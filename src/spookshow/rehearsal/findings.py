"""A fight's tally as the figures of a report."""

from collections import Counter
from typing import Any, get_args

from spookshow.adventures.running.recasting import Lineup
from spookshow.engine.game_support.tactics import Outcome
from spookshow.rehearsal.estimates import Estimate, mean, share
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.report import Band, Billing, FightFindings, Shares
from spookshow.rehearsal.setups import rulings_of, state_of
from spookshow.rehearsal.tally import Tally

MOST_BANDS = 12


def billing(fight: FightTrial) -> Billing:
    game, state = fight.game, state_of(fight)
    tactics = game.tactics
    kinds = tactics.kinds(state)
    names = (kinds.get(tactics.kind_of(state, foe) or "", foe.name) for foe in tactics.foes(state))
    return {
        "game": game.id,
        "seed": fight.seed,
        "tactics": fight.plan,
        "rulings": rulings_of(game, state),
        "party": [who.name for who in tactics.party(state)],
        "foes": dict(Counter(names)),
    }


def in_words(lineup: Lineup) -> str:
    return ", ".join(name if count == 1 else f"{count} × {name}" for name, count in lineup.items())


def _shapes_by(tally: Tally, part: int) -> Counter[Any]:
    """A run's shape is its outcome, how many fell, and how many turns it took."""
    counts = Counter[Any]()
    for shape, count in tally.under("shape").items():
        counts[shape[part]] += count
    return counts


def chance_of(outcome: Outcome, tally: Tally) -> Estimate:
    return share(_shapes_by(tally, 0)[outcome], tally.runs)


def shares(estimates: dict[str, Estimate]) -> Shares:
    return {
        "outcomes": {name: each["value"] for name, each in estimates.items()},
        "intervals": {name: [each["low"], each["high"]] for name, each in estimates.items()},
    }


def figures(fight: FightTrial, party: list[str], tally: Tally) -> FightFindings:
    tactics, runs = fight.game.tactics, tally.runs
    fallen, turns = _shapes_by(tally, 1), _shapes_by(tally, 2)
    return {
        "runs": runs,
        **shares({outcome: chance_of(outcome, tally) for outcome in get_args(Outcome)}),
        "fallen": mean(fallen, runs),
        "fates": {
            name: {fate: share(tally.counts["fate", name, fate], runs) for fate in tactics.fates}
            for name in party
        },
        "turns": {"mean": mean(turns, runs), "spread": _bands(turns, runs)},
        "harm": {cause: mean(tally.under("harm", cause), runs) for cause in tactics.harms},
    }


def _bands(turns: dict[int, int], runs: int) -> list[Band]:
    """Even bands, of which the last also takes in the longest one run in a hundred."""
    longest, seen, usual = max(turns), 0, 0
    for usual in sorted(turns):
        seen += turns[usual]
        if seen >= 0.99 * runs:
            break
    starts = range(1, usual + 1, -(-usual // MOST_BANDS))
    bands: list[Band] = []
    for first in starts:
        last = longest if first == starts[-1] else first + starts.step - 1
        hits = sum(count for length, count in turns.items() if first <= length <= last)
        bands.append({"from": first, "to": last, **share(hits, runs)})
    return bands


def telling_runs(tally: Tally) -> dict[str, int]:
    """The run most like the usual, and the one that cost most and soonest."""
    shapes = tally.under("shape")
    outcomes = _shapes_by(tally, 0)
    usual = max(get_args(Outcome), key=outcomes.__getitem__)
    alike = sorted(shape for shape in shapes if shape[0] == usual)
    fallen = _middle([(shape[1], shapes[shape]) for shape in alike])
    turns = _middle([(shape[2], shapes[shape]) for shape in alike if shape[1] == fallen])
    worst = max(sorted(shapes), key=lambda shape: (shape[1], shape[0] == "loss", -shape[2]))
    return {"typical": tally.examples[usual, fallen, turns], "disaster": tally.examples[worst]}


def _middle(counted: list[tuple[int, int]]) -> int:
    left = sum(count for _, count in counted) / 2
    return next(value for value, count in counted if (left := left - count) <= 0)
