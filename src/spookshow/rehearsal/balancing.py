"""How deadly a written scene's fight is, and its foes in the numbers that would suit a party.

Unlike a table's fitting, it keeps to the author's own foes wherever it can.
"""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple, NotRequired, TypedDict

from spookshow.adventures.format.model import MOST_IN_A_LIST, Adventure
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.names import listed
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.findings import billing, chance_of, figures, in_words
from spookshow.rehearsal.fitting import AIMS, MOST_FOES, NEAR_ENOUGH, Level, next_count
from spookshow.rehearsal.setups import empty_stage, in_scene, ready, state_of
from spookshow.rehearsal.stand_ins import with_stand_ins
from spookshow.rehearsal.tally import Tally

RUNS = 400
TRIAL_RUNS = 100
# An estimate of a huge fight makes do with fewer runs.
_SECONDS_AN_ESTIMATE = 2.0
_BATCH = 20
# A foe is weakened in this many steps.
_STEPS = 16
# Each label, with the least chance of a win.
LABELS = {"Easy": 0.985, "Fair": 0.78, "Tough": 0.45, "Deadly": 0.25, "Massacre": 0.0}
# One foe: the number of its entry in the scene's list.
Unit = int


class Verdict(TypedDict):
    label: str
    win: float
    fallen: float
    runs: int
    party: list[str]
    summary: str
    # Once fitted: the scene's new list, how it differs, and whether it comes near the aim.
    foes: NotRequired[list[object]]
    changes: NotRequired[str]
    near: NotRequired[bool]


class _Entry(NamedTuple):
    fields: Json
    number: int
    # Someone in particular, of whom there cannot be more.
    is_star: bool


def verdict(
    game: Game[Any], adventure: Adventure, scene: str, players: int, fit: Level | None = None
) -> Verdict:
    party = empty_stage(game, adventure)
    party, foes = with_stand_ins(party, players, adventure.cast), adventure.scenes[scene].foes
    found = _verdict(party, foes) if foes or not fit else None
    if found and not fit:
        return found
    assert fit, "with nothing to fit, there is a verdict"
    if found and found["label"].lower() == fit:
        return found | {"foes": [*foes], "changes": "It needs no change.", "near": True}
    balancer = _Balancer(party, foes, AIMS[fit])
    fitted = balancer.nearest()
    found = _verdict(party, fitted)
    near = found["label"].lower() == fit
    now, weaker = _billed(party, fitted), balancer.weaker
    changes = [
        now != (foes and _billed(party, foes)) and f"The foes are now {now}.",
        weaker and f"{listed(weaker)} {'are' if weaker[1:] else 'is'} weaker in this scene.",
        not near and "No other number of them comes nearer: try stronger or weaker ones.",
    ]
    said = " ".join(each for each in changes if isinstance(each, str))
    return found | {"foes": fitted, "changes": said, "near": near}


def _billed(party: FightTrial, foes: Sequence[object]) -> str:
    return in_words(billing(ready(in_scene(party, foes)))["foes"])


def _tally(fight: FightTrial, runs: range) -> Tally:
    tally, began = Tally(), time.thread_time()
    for first in runs[::_BATCH]:
        tally.add(fight.play(range(first, first + _BATCH)))
        if time.thread_time() - began > _SECONDS_AN_ESTIMATE:
            break
    return tally


def _verdict(party: FightTrial, foes: Sequence[object]) -> Verdict:
    fight = ready(in_scene(party, foes))
    names = billing(fight)["party"]
    # Fresh runs: those that picked a number would flatter it.
    found = figures(fight, names, _tally(fight, range(TRIAL_RUNS, TRIAL_RUNS + RUNS)))
    win, fallen = found["outcomes"]["win"], found["fallen"]["value"]
    losses = f"{fallen:.1f} of them fall on average" if fallen >= 0.05 else "hardly anyone falls"
    losses = f", and {losses}" if names[1:] else ""
    won = {0.0: "never wins", 1.0: "wins every time"}.get(win)
    won = won or f"wins {min(max(win, 0.01), 0.99):.0%} of the time"
    return {
        "label": next(label for label, least in LABELS.items() if win >= least),
        "win": win,
        "fallen": fallen,
        "runs": found["runs"],
        "party": names,
        "summary": f"A fresh party of {len(names)} {won}{losses}.",
    }


class _Balancer:
    def __init__(self, party: FightTrial, foes: Sequence[Any], aim: float) -> None:
        self.party, self.aim, game = party, aim, party.game
        stock = game.tactics.stock_kinds(game.new_state())
        self.entries = [self._entry(each, stock) for each in foes]
        self.written = len(self.entries)
        # The game's weakest make up the numbers, where one more of the author's would be too many.
        filler = self._entry(stock[0], stock)
        alike = (n for n, each in enumerate(self.entries) if each.fields == filler.fields)
        self.filler = next(alike, min(self.written, MOST_IN_A_LIST - 1))
        self.entries.append(filler)
        self.wins: dict[tuple[Unit, ...], float] = {(): 1.0}
        # The names of those who had to be weakened.
        self.weaker: list[str] = []

    def _entry(self, written: str | Json, stock: Sequence[str]) -> _Entry:
        game = self.party.game
        if isinstance(written, str):
            command = game.adventures.arrivals(written, foe=True)[0]
            written = {next(key for key, value in command.items() if value == written): written}
        fields = {key: value for key, value in written.items() if key != "count"}
        state = state_of(in_scene(self.party, [fields]))
        foe, number = game.tactics.foes(state)[0], written.get("count", 1)
        is_stock = "name" not in fields and game.tactics.kind_of(state, foe) in stock
        return _Entry(fields, number, is_star=number == 1 and not is_stock)

    def nearest(self) -> list[object]:
        written = list(enumerate(self.entries[: self.written]))
        stars = tuple(n for n, each in written if each.is_star)
        # The crowd keeps its proportions.
        spread = [(k / e.number, n) for n, e in written if not e.is_star for k in range(e.number)]
        crowd = [n for _, n in sorted(spread)]
        # Those without whom it would be another fight.
        kept = stars or tuple(crowd[:1])
        if self._is_too_hard(kept):
            self._weaken(kept)
        while self._is_too_hard(kept) and len(kept) > 1:
            kept = kept[:-1]
        more = crowd if stars else crowd[1:] + crowd[:1]
        found = self._either_side(kept, more or [self.filler])
        if crowd and min(map(self._miss, filter(None, found))) > NEAR_ENOUGH / 2:
            found += self._either_side(found[0], [self.filler])
        return self._foes(min(filter(None, found), key=self._miss))

    def _is_too_hard(self, units: tuple[Unit, ...]) -> bool:
        return self._win(units) < self.aim - NEAR_ENOUGH

    def _weaken(self, units: tuple[Unit, ...]) -> None:
        """As little as will do."""
        support, whole = self.party.game.adventures, {n: self.entries[n] for n in units}
        alone = {n: state_of(in_scene(self.party, [e.fields])) for n, e in whole.items()}

        def keep(steps: int) -> None:
            self.wins = {(): 1.0}
            for n, each in whole.items():
                fields = support.weakened(each.fields, alone[n], steps / _STEPS)
                self.entries[n] = each._replace(fields=fields)

        weak, strong = 1, _STEPS
        while strong - weak > 1:
            keep(steps := (weak + strong) // 2)
            is_enough = self._win(units) >= self.aim - NEAR_ENOUGH / 2
            weak, strong = (steps, strong) if is_enough else (weak, steps)
        keep(weak)
        changed = (n for n, each in whole.items() if self.entries[n] != each)
        self.weaker = [support.name_of(alone[n], whole[n].fields) for n in changed]

    def _either_side(self, base: tuple[Unit, ...], more: list[Unit]) -> list[tuple[Unit, ...]]:
        def adding(count: int) -> tuple[Unit, ...]:
            return (*base, *islice(cycle(more), count))

        easy, hard = 0, MOST_FOES - len(base) + 1
        while hard - easy > 1:
            count = next_count(easy, hard)
            easy, hard = (count, hard) if self._win(adding(count)) > self.aim else (easy, count)
        return [units for units in (adding(easy), adding(hard)) if units in self.wins]

    def _miss(self, units: tuple[Unit, ...]) -> float:
        return abs(self._win(units) - self.aim)

    def _win(self, units: tuple[Unit, ...]) -> float:
        if units not in self.wins:
            fight = ready(in_scene(self.party, self._foes(units)))
            self.wins[units] = chance_of("win", _tally(fight, range(TRIAL_RUNS)))["value"]
        return self.wins[units]

    def _foes(self, units: tuple[Unit, ...]) -> list[object]:
        counted = sorted(Counter(units).items())
        return [self.entries[n].fields | ({"count": k} if k > 1 else {}) for n, k in counted]
