"""Fast, repeatable dice for rehearsals, and the same luck again with its faces on show."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from spookshow.dice.live import LiveDice, Roll
from spookshow.dice.source import Dice, Faces, Reading, T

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
        faces: Faces = table[int(uniform() * len(table))]
        return faces
    return tuple(int(uniform() * sides) + 1 for _ in range(count))


class SeededDice(Dice):
    """One random number and one look-up for each roll. Nothing is recorded."""

    __slots__ = ("_uniform",)

    def __init__(self, seed: int) -> None:
        self._uniform = Random(seed).random

    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        table: tuple[Reading, ...] = _table(count, sides, reading)
        if table:
            return table[int(self._uniform() * len(table))]
        return reading(_faces(self._uniform, count, sides))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._uniform() * len(options))]


class ReplayedDice(LiveDice):
    """Falls just as `SeededDice` of the same seed, and keeps the faces so that a story is told."""

    def __init__(self, seed: int) -> None:
        uniform = self._uniform = Random(seed).random
        super().__init__(lambda options: int(uniform() * options))

    def throw(self, name: str, count: int, sides: int, *, secret: bool = False) -> Faces:
        faces = _faces(self._uniform, count, sides)
        self.rolls.append(Roll(name, faces, sides, secret=secret))
        return faces
