"""Rolls an expression. Groups are thrown from left to right, each with its extra dice."""

import math
from typing import NamedTuple

from typing_extensions import override

from spookshow.dice.notation.terms import (
    FUNCTIONS,
    OPERATORS,
    Expression,
    Group,
    Labelled,
    Operation,
    Term,
    Value,
)
from spookshow.dice.source import Dice, Faces

ROLL = "roll"


class Throw(NamedTuple):
    """Every face that a group showed, and what those that count are worth."""

    group: Group
    faces: Faces
    counted: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counted)

    @property
    def reading(self) -> str:
        """How the faces were read, or nothing if they were simply added."""
        if self.group.successes is not None:
            return f"{self.total} {'success' if self.total == 1 else 'successes'}"
        return "" if self.counted == self.faces else f"counts as {self._sum}"

    @property
    def _sum(self) -> str:
        added = "+".join(map(str, self.counted)).replace("+-", "-")
        return (f"{added} = {self.total}" if len(self.counted) > 1 else added).replace("-", "−")

    @override
    def __str__(self) -> str:
        if self.reading:
            return f"{self.group} {', '.join(map(str, self.faces))}: {self.reading}"
        return f"{self.group} {self._sum}"


def roll(expression: Expression, dice: Dice) -> tuple[int, list[Throw]]:
    throws: list[Throw] = []

    def value(term: Term) -> Value:
        if isinstance(term, int):
            return term
        if isinstance(term, Group):
            throws.append(_throw(term, dice))
            return throws[-1].total
        if isinstance(term, Operation):
            return OPERATORS[term.sign](value(term.left), value(term.right))
        inner = value(term.inner)
        return inner if isinstance(term, Labelled) else FUNCTIONS[term.name](inner)

    return math.floor(value(expression.term)), throws


def _throw(group: Group, dice: Dice) -> Throw:
    faces: list[int] = []
    counted: list[int] = []
    waiting, reroll = group.number, group.reroll
    while waiting:
        thrown: Faces = dice.read(ROLL, waiting, group.sides, tuple)
        faces += thrown
        counted += [group.worth(face) for face in thrown if face not in reroll]
        waiting = sum(face in reroll or face in group.explode for face in thrown)
        reroll = range(0) if group.reroll_once else reroll
    if group.keep is not None:
        counted = sorted(counted, reverse=not group.keep_lowest)[: group.keep]
    return Throw(group, tuple(faces), tuple(counted))
