"""Finds the foes that make a scene as hard as the GM wants it, by trying them."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Literal, TypeVar

from spookshow.adventures.running.recasting import Lineup, recasting
from spookshow.engine.fields import LARGEST_CAST
from spookshow.engine.names import listed, one_of
from spookshow.engine.refusal import Refusal
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.findings import billing, chance_of, figures, in_words
from spookshow.rehearsal.jobs import Job, Step, Steps
from spookshow.rehearsal.report import FitReport, Proposal
from spookshow.rehearsal.setups import against, ready, state_of
from spookshow.rehearsal.tally import Tally
from spookshow.rehearsal.workers import Workers

T = TypeVar("T")
Search = Generator[Step, None, T]
Level = Literal["fair", "tough", "massacre"]
# The party's chance of a win at each level.
AIMS: dict[Level, float] = {"fair": 0.9, "tough": 0.6, "massacre": 0.15}
NEAR_ENOUGH = 0.08
PROPOSALS = 3
MOST_TRIED = 8
MOST_FOES = 50
TRIAL_RUNS = 160


def fitting(scene: FightTrial, level: Level, runs: int, picked: Lineup | None = None) -> Job:
    """`runs` is how often each proposal is played once it is found.

    The search starts from the `picked` foes, or else from the scene's.
    """
    # A party that runs wins little whatever it meets, which would say nothing of the foes.
    fight = scene = replace(scene, plan="finish")
    if picked is not None:
        fight = against(scene, picked, instead=False)
    tactics, state = fight.game.tactics, state_of(fight)
    kinds = tactics.stock_kinds(state)
    # Anyone in particular who was picked is a part of every proposal.
    guests = Counter[str]()
    for name, count in (picked or {}).items():
        if (kind := one_of(name, tactics.kinds(state), "kind of foe")) not in kinds:
            guests[kind] += count
    if not tactics.party(state):
        raise Refusal("against_rules", "There is no party to fit foes to: no PC is here and fit.")
    stock = (foe for foe in tactics.foes(state) if tactics.is_stock(state, foe))
    here = Counter(filter(None, (tactics.kind_of(state, foe) for foe in stock)))
    # The scene's own mixture comes first, with its kinds dealt out evenly.
    dealt = sorted((n / count, kind) for kind, count in here.items() for n in range(count))
    others = [[kind] for kind in kinds if [kind] != list(here)]
    Random(fight.seed).shuffle(others)
    mixtures = [each for each in ([kind for _, kind in dealt], *others) if each][:MOST_TRIED]
    return lambda workers: _Fitter(workers, scene, fight, guests, level, runs).propose(mixtures)


def next_count(easy: int, hard: int) -> int:
    """What to try between a count that is too easy and one too hard. Small fights are quicker."""
    return min(2 * easy or 1, (easy + hard) // 2)


class _Fitter:
    """`scene` is what a proposal will be applied to, and `fight` is that with the picked foes."""

    def __init__(
        self,
        workers: Workers,
        scene: FightTrial,
        fight: FightTrial,
        guests: Counter[str],
        level: Level,
        runs: int,
    ) -> None:
        self.scene, self.guests = scene, guests
        self.workers, self.fight, self.level, self.runs = workers, fight, level, runs
        self.aim, self.bill = AIMS[level], billing(fight)
        tactics, state = fight.game.tactics, state_of(fight)
        self.kinds = tactics.kinds(state)
        self.weakest = tactics.stock_kinds(state)[:1]
        foes = tactics.foes(state)
        self.staying = [
            self.kinds.get(tactics.kind_of(state, foe) or "", foe.name)
            for foe in foes
            if not tactics.is_stock(state, foe)
        ]
        room = LARGEST_CAST - len(state.cast) + len(foes) - len(self.staying)
        self.most = min(MOST_FOES, room)
        self.proposals: list[Proposal] = []
        self.wins: dict[tuple[str, ...], float] = {(): 1.0}
        self.played, self.progress = 0, 0.0

    def propose(self, mixtures: Sequence[Sequence[str]]) -> Steps:
        if self.staying:
            tally = yield from self._play((), range(TRIAL_RUNS))
            self.wins[()] = chance_of("win", tally)["value"]
        for tried, mixture in enumerate(mixtures, 1):
            foes = yield from self._nearest(mixture)
            if all(each["foes"] != Counter(foes) + self.guests for each in self.proposals):
                self.proposals.append((yield from self._proposal(foes)))
            near = sum(each["near"] for each in self.proposals)
            if near == PROPOSALS or tried == len(mixtures):
                break
            self.progress = max(near / PROPOSALS, tried / len(mixtures))
        yield Step(1.0, self._report)

    def _report(self) -> FitReport:
        def miss(proposal: Proposal) -> float:
            return 0 if proposal["near"] else abs(proposal["outcomes"]["win"] - self.aim)

        best = sorted(self.proposals, key=miss)[:PROPOSALS]
        return {
            "type": "fit",
            **self.bill,  # type: ignore[typeddict-item]
            "runs": self.played,
            "level": self.level,
            "aim": self.aim,
            "proposals": best,
        }

    def _nearest(self, mixture: Sequence[str]) -> Search[tuple[str, ...]]:
        """As many of the mixture as comes nearest the aim, made up with the weakest kind."""
        pair = yield from self._either_side((), mixture)
        if pair[0] and min(map(self._miss, pair)) > NEAR_ENOUGH / 2:
            pair += yield from self._either_side(pair[0], self.weakest)
        return min((foes for foes in pair if foes or self.staying), key=self._miss)

    def _miss(self, foes: tuple[str, ...]) -> float:
        return abs(self.wins[foes] - self.aim)

    def _either_side(
        self, base: tuple[str, ...], mixture: Sequence[str]
    ) -> Search[list[tuple[str, ...]]]:
        """The most that can be added and leave it easier than the aim, and one more."""

        def adding(count: int) -> tuple[str, ...]:
            return (*base, *islice(cycle(mixture), count))

        easy, hard = 0, self.most - len(base) + 1
        while hard - easy > 1:
            count = next_count(easy, hard)
            foes = adding(count)
            if foes not in self.wins:
                tally = yield from self._play(foes, range(TRIAL_RUNS))
                self.wins[foes] = chance_of("win", tally)["value"]
            easy, hard = (count, hard) if self.wins[foes] > self.aim else (easy, count)
        return [foes for foes in (adding(easy), adding(hard)) if foes in self.wins]

    def _proposal(self, foes: tuple[str, ...]) -> Search[Proposal]:
        # Fresh runs: those that picked it would flatter it.
        tally = yield from self._play(foes, range(TRIAL_RUNS, TRIAL_RUNS + self.runs))
        found = figures(self.fight, self.bill["party"], tally)
        lineup = Counter(foes) + self.guests
        return {
            "foes": dict(lineup),
            "label": in_words(Counter([*self.staying, *(self.kinds[kind] for kind in foes)])),
            "changes": self._changes(lineup),
            "near": abs(found["outcomes"]["win"] - self.aim) <= NEAR_ENOUGH,
            **found,
        }

    def _changes(self, lineup: Counter[str]) -> str:
        """Who would come and go at the table."""
        game, state = self.scene.game, state_of(self.scene)
        tactics = game.tactics
        going = [each["who"] for each in recasting(game, state, lineup) if each["do"] == "remove"]
        kept = [foe for foe in tactics.foes(state) if foe.name not in going]
        staying = [foe.name for foe in kept if not tactics.is_stock(state, foe)]
        stock = (tactics.kind_of(state, foe) or "" for foe in kept if foe.name not in staying)
        guests = Counter(tactics.kind_of(state, foe) or "" for foe in kept) & self.guests
        coming = lineup - Counter(stock) - guests
        parts = {
            "Brings on {}.": in_words({self.kinds[kind]: count for kind, count in coming.items()}),
            "Sends off {}.": listed(going),
            "Keeps {} among the foes.": listed(staying),
        }
        return " ".join(line.format(who) for line, who in parts.items() if who) or "No change."

    def _play(self, foes: tuple[str, ...], runs: range) -> Search[Tally]:
        before = self.played
        for tally in self.workers.tallies(
            ready(against(self.fight, Counter(foes), instead=False)), runs
        ):
            self.played = before + tally.runs
            yield Step(self.progress, self._report)
        return tally
