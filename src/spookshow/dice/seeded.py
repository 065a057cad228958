"""Fast, repeatable dice for rehearsals, and the same luck again with its faces on show."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import floor
from random import Random
from typing import Any

from typing_extensions import override

from spookshow.dice.live import LiveDice, Roll
from spookshow.dice.source import Dice, Faces, Numbers, Reading, T, V

# A pool with more ways to fall than this is rolled a die at a time.
LARGEST_TABLE = 6**5

Uniform = Callable[[], float]


@lru_cache(maxsize=512)
def _table(count: int, sides: int, reading: Callable[[Faces], Hashable]) -> tuple[Any, ...]:
    """The reading of every way that a pool can fall. Empty if there are too many."""
    if sides**count > LARGEST_TABLE:
        return ()
    return tuple(map(reading, product(range(1, sides + 1), repeat=count)))


def _faces(uniform: Uniform, count: int, sides: int) -> Faces:
    if table := _table(count, sides, tuple):
        faces: Faces = table[floor(uniform() * len(table))]
        return faces
    return tuple(floor(uniform() * sides) + 1 for _ in range(count))


class _Question(Exception):
    """A roller has asked for a roll: its count, sides and reading."""


class _Answering(Dice):
    """Gives a roller these answers, and stops it if it asks for more."""

    def __init__(self, answers: tuple[Any, ...]) -> None:
        self._answers = list(reversed(answers))

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        if not self._answers:
            raise _Question(count, sides, reading)
        answer: Reading = self._answers.pop()
        return answer

    @override
    def pick(self, options: Sequence[T]) -> T:
        return options[self.total("pick", 1, len(options)) - 1]


class _Fork(dict[Hashable, Any]):
    """A roller's next question, and what follows each answer: another fork, or the verdict."""

    __slots__ = ("follow", "question", "size", "table")

    def __init__(self, question: tuple[Any, ...], follow: Callable[[Hashable], Any]) -> None:
        self.question, self.table, self.follow = question, _table(*question), follow
        self.size = len(self.table)

    def __missing__(self, answer: Hashable) -> Any:
        return self.setdefault(answer, self.follow(answer))


def _after(roller: Callable[..., Any], numbers: tuple[Any, ...], *answers: Hashable) -> Any:
    try:
        return roller(_Answering(answers), *numbers)
    except _Question as question:
        return _Fork(question.args, partial(_after, roller, numbers, *answers))


_first_fork = lru_cache(maxsize=2048)(_after)


class SeededDice(Dice):
    """One random number and one look-up for each roll. Nothing is recorded.

    A roller is a function of its dice and numbers, so each path through it is run only once.
    """

    __slots__ = ("_uniform",)

    def __init__(self, seed: int) -> None:
        self._uniform = Random(seed).random

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        table: tuple[Reading, ...] = _table(count, sides, reading)
        if table:
            return table[floor(self._uniform() * len(table))]
        return reading(_faces(self._uniform, count, sides))

    @override
    def total(self, name: str, count: int = 1, sides: int = 6) -> int:
        if count == 1:
            return floor(self._uniform() * sides) + 1
        return self.read(name, count, sides, sum)

    @override
    def pick(self, options: Sequence[T]) -> T:
        return options[floor(self._uniform() * len(options))]

    @override
    def decide(self, roller: Callable[[Dice, *Numbers], V], *numbers: *Numbers) -> V:
        step: Any = _first_fork(roller, numbers)
        uniform = self._uniform
        while type(step) is _Fork:
            if step.size:
                step = step[step.table[floor(uniform() * step.size)]]
            else:
                step = step[self.read("", *step.question)]
        verdict: V = step
        return verdict


class ReplayedDice(LiveDice):
    """Falls just as `SeededDice` of the same seed, and keeps the faces so that a story is told."""

    def __init__(self, seed: int) -> None:
        uniform = self._uniform = Random(seed).random
        super().__init__(lambda options: floor(uniform() * options))

    @override
    def throw(self, name: str, count: int, sides: int, *, secret: bool = False) -> Faces:
        faces = _faces(self._uniform, count, sides)
        self.rolls.append(Roll(name, faces, sides, secret=secret))
        return faces
