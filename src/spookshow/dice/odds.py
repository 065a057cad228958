"""Exact odds, found by answering a roller with every possibility in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, lcm, prod
from typing import Any, NamedTuple

from typing_extensions import override

from spookshow.dice.source import Dice, Faces, Numbers, Reading, T, V, Verdict, outcome_of

Odds = dict[str, Fraction]


class Spread(NamedTuple):
    """Every answer to one question, each with its weight out of `whole`."""

    answers: tuple[tuple[Any, int], ...]
    whole: int


@lru_cache(maxsize=512)
def spread(count: int, sides: int, reading: Callable[[Faces], Hashable]) -> Spread:
    weights: dict[Hashable, int] = defaultdict(int)
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        repeats = prod(map(factorial, Counter(faces).values()))
        weights[reading(faces)] += factorial(count) // repeats
    return Spread(tuple(weights.items()), sides**count)


class _Walk(Dice):
    """Follows one path through a roller's questions, then moves on like an odometer."""

    __slots__ = ("_depth", "_path", "_spreads", "weight", "whole")

    def __init__(self) -> None:
        self._path: list[int] = []
        self._spreads: list[Spread] = []
        self._depth = 0
        self.weight = self.whole = 1

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        if self._depth == len(self._path):
            self._branch(spread(count, sides, reading))
        answer: Reading = self._answer()
        return answer

    @override
    def pick(self, options: Sequence[T]) -> T:
        return options[self.total("pick", 1, len(options)) - 1]

    @override
    def decide(self, roller: Callable[[Dice, *Numbers], V], *numbers: *Numbers) -> V:
        if self._depth == len(self._path):
            self._branch(_verdicts(roller, numbers))
        verdict: V = self._answer()
        return verdict

    def _branch(self, answers: Spread) -> None:
        self._path.append(0)
        self._spreads.append(answers)

    def _answer(self) -> Any:
        depth = self._depth
        answers, whole = self._spreads[depth]
        answer, weight = answers[self._path[depth]]
        self._depth = depth + 1
        self.weight *= weight
        self.whole *= whole
        return answer

    def next_path(self) -> bool:
        path, spreads = self._path, self._spreads
        while path and path[-1] + 1 == len(spreads[-1].answers):
            path.pop()
            spreads.pop()
        if path:
            path[-1] += 1
        self._depth = 0
        self.weight = self.whole = 1
        return bool(path)


@lru_cache(maxsize=8192)
def _verdicts(roller: Callable[..., Verdict], numbers: tuple[Any, ...]) -> Spread:
    """One verdict for each outcome, with the weight of all that share it."""
    walk = _Walk()
    examples: dict[str, Verdict] = {}
    weights: dict[tuple[str, int], int] = defaultdict(int)
    while True:
        verdict = roller(walk, *numbers)
        outcome = outcome_of(verdict)
        examples[outcome] = verdict
        weights[outcome, walk.whole] += walk.weight
        if not walk.next_path():
            break
    whole = lcm(*{part for _, part in weights})
    shares = dict.fromkeys(examples, 0)
    for (outcome, part), weight in weights.items():
        shares[outcome] += weight * (whole // part)
    return Spread(tuple((examples[outcome], share) for outcome, share in shares.items()), whole)


def odds(roller: Callable[[Dice, *Numbers], Verdict], *numbers: *Numbers) -> Odds:
    """The exact chance of each outcome of a roller."""
    return _odds(roller, numbers).copy()


@lru_cache(maxsize=2048)
def _odds(roller: Callable[..., Verdict], numbers: tuple[Any, ...]) -> Odds:
    verdicts, whole = _verdicts(roller, numbers)
    return {outcome_of(verdict): Fraction(weight, whole) for verdict, weight in verdicts}


def forget_odds() -> None:
    """Empty the cache of results, for measuring."""
    _verdicts.cache_clear()
    _odds.cache_clear()


class Foreseen(Exception):
    """Stops a command at its first roll. `odds` is None if that roll decides no outcome."""

    def __init__(self, odds: Odds | None) -> None:
        self.odds = odds


class ForeseeingDice(Dice):
    """Dice that never land: they end the command with the odds of its first decision."""

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        raise Foreseen(None)

    @override
    def pick(self, options: Sequence[T]) -> T:
        raise Foreseen(None)

    @override
    def decide(self, roller: Callable[[Dice, *Numbers], V], *numbers: *Numbers) -> V:
        raise Foreseen(odds(roller, *numbers))
