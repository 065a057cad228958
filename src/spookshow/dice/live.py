"""The dice of live play: typed faces where there are any, else chance, and a record of both."""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct
from typing_extensions import override

from spookshow.dice.source import Dice, Faces, Reading, T

# Answers with a whole number from 0 up to, but not including, its argument.
Chance = Callable[[int], int]


# Whose roll it is, what it is for, and at whom. Any may be empty.
Purpose = tuple[str, str, str]


class Roll(Struct, frozen=True, omit_defaults=True):
    name: str
    faces: Faces
    sides: int
    typed: bool = False
    secret: bool = False


class BadFaces(ValueError):
    """The typed faces do not fit the roll."""


class FacesNeeded(Exception):
    """The roll is to be made by hand, and has no faces yet."""

    def __init__(self, roll: str, count: int, sides: int) -> None:
        super().__init__(f'Roll {count}d{sides} for "{roll}" and send the faces.')
        self.roll, self.count, self.sides = roll, count, sides


class LiveDice(Dice):
    """Dice for one command.

    Secret rolls draw on a chance of their own, so that in a seeded game the number of secret
    rolls never shows in the open ones. With `by_hand`, an open roll with no faces is asked for,
    unless `own_rolls` is given and leaves it out.
    """

    def __init__(
        self,
        chance: Chance,
        secret_chance: Chance | None = None,
        typed: Mapping[str, Sequence[int]] | None = None,
        *,
        by_hand: bool = False,
        own_rolls: Collection[str] | None = None,
    ) -> None:
        self.rolls: list[Roll] = []
        self.purpose: Callable[[], Purpose] = lambda: ("", "", "")
        # Each roll so far that its sender could make by hand, made or not.
        self.asked: list[tuple[str, int, int, Purpose]] = []
        self._chance = chance
        self._secret_chance = secret_chance or chance
        self._typed = {name: list(faces) for name, faces in (typed or {}).items()}
        self._by_hand = by_hand
        self._own_rolls = own_rolls

    @property
    @override
    def secret(self) -> Dice:
        return _SecretDice(self)

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        return reading(self.throw(name, count, sides))

    @override
    def pick(self, options: Sequence[T]) -> T:
        return options[self._chance(len(options))]

    def throw(self, name: str, count: int, sides: int, *, secret: bool = False) -> Faces:
        typed = bool(self._typed.get(name))
        own = not secret and (self._own_rolls is None or name in self._own_rolls)
        if own:
            self.asked.append((name, count, sides, self.purpose()))
        if typed:
            faces = self._take_typed(name, count, sides)
        elif self._by_hand and own:
            raise FacesNeeded(name, count, sides)
        else:
            chance = self._secret_chance if secret else self._chance
            faces = tuple(chance(sides) + 1 for _ in range(count))
        self.rolls.append(Roll(name, faces, sides, typed, secret))
        return faces

    def _take_typed(self, name: str, count: int, sides: int) -> Faces:
        waiting = self._typed[name]
        if len(waiting) < count:
            raise BadFaces(f'The "{name}" roll needs {count} faces, and has only {len(waiting)}.')
        faces, self._typed[name] = tuple(waiting[:count]), waiting[count:]
        for face in faces:
            if not 1 <= face <= sides:
                raise BadFaces(f'The "{name}" roll is on a d{sides}, which has no {face}.')
        return faces


class _SecretDice(Dice):
    def __init__(self, dice: LiveDice) -> None:
        self._dice = dice

    @override
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        return reading(self._dice.throw(name, count, sides, secret=True))

    @override
    def pick(self, options: Sequence[T]) -> T:
        return options[self._dice._secret_chance(len(options))]
