"""The parts of a roll. Each prints as the notation that it was read as."""

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from typing_extensions import override

Value = int | Fraction


class BadNotation(ValueError):
    """The text is not a roll, could be more than one, or is past a limit."""


def _divide(top: Value, bottom: Value) -> Value:
    quotient = Fraction(top, bottom)
    return quotient.numerator if quotient.denominator == 1 else quotient


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": _divide,
    "max": max,
    "min": min,
}
FUNCTIONS: dict[str, Callable[[Value], Value]] = {
    "": lambda value: value,
    "−": lambda value: -value,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": lambda value: max(value, -value),
}


class Group(NamedTuple):
    """Like dice, thrown together. What is done to them happens in the order of these fields."""

    number: int
    sides: int
    # Fate dice: d3 that count as −1, 0 and +1.
    fate: bool = False
    reroll: range = range(0)
    reroll_once: bool = False
    explode: range = range(0)
    least: int | None = None
    most: int | None = None
    keep: int | None = None
    keep_lowest: bool = False
    successes: range | None = None

    def worth(self, face: int) -> int:
        """What one face adds to the total, if it is kept."""
        if self.fate:
            return face - 2
        face = min(max(face, self.least or face), self.most or self.sides)
        return face if self.successes is None else int(face in self.successes)

    @override
    def __str__(self) -> str:
        text = f"{self.number}d{'F' if self.fate else self.sides}"
        if self.reroll:
            text += ("ro" if self.reroll_once else "rr") + self._spelt(self.reroll)
        if self.explode:
            text += (
                "!" if list(self.explode[:2]) == [self.sides] else f"!{self._spelt(self.explode)}"
            )
        text += f"min{self.least}" if self.least else ""
        text += f"max{self.most}" if self.most else ""
        if self.keep is not None:
            text += f"k{'l' if self.keep_lowest else 'h'}{self.keep}"
        return text if self.successes is None else f"{text}cs{self._spelt(self.successes)}"

    @staticmethod
    def _spelt(faces: range) -> str:
        if len(faces) == 1:
            return f"={faces[0]}"
        return f"<={faces[-1]}" if faces[0] == 1 else f">={faces[0]}"


class Operation(NamedTuple):
    sign: str
    left: "Term"
    right: "Term"

    @override
    def __str__(self) -> str:
        if self.sign.isalpha():
            return f"{self.sign}({self.left}, {self.right})"
        return f"{self.left} {self.sign} {self.right}"


class Function(NamedTuple):
    """With no name, plain brackets."""

    name: str
    inner: "Term"

    @override
    def __str__(self) -> str:
        return f"−{self.inner}" if self.name == "−" else f"{self.name}({self.inner})"


class Labelled(NamedTuple):
    inner: "Term"
    label: str

    @override
    def __str__(self) -> str:
        return f"{self.inner} [{self.label}]"


Term = int | Group | Operation | Function | Labelled


class Expression(NamedTuple):
    """Division is exact, and the total is rounded down at the end."""

    term: Term
    comment: str = ""
    # Asked for with `/gmroll`.
    secret: bool = False

    @override
    def __str__(self) -> str:
        text = f"floor({self.term})" if _may_be_fraction(self.term) else str(self.term)
        return f"{text} # {self.comment}" if self.comment else text


def groups_in(term: Term) -> Iterator[Group]:
    if isinstance(term, Group):
        yield term
    elif isinstance(term, Operation):
        yield from groups_in(term.left)
        yield from groups_in(term.right)
    elif not isinstance(term, int):
        yield from groups_in(term.inner)


def _may_be_fraction(term: Term) -> bool:
    if isinstance(term, int | Group):
        return False
    if isinstance(term, Operation):
        return term.sign == "/" or _may_be_fraction(term.left) or _may_be_fraction(term.right)
    is_rounded = isinstance(term, Function) and term.name in ("floor", "ceil", "round")
    return not is_rounded and _may_be_fraction(term.inner)
