"""How large a roll may be. All is checked before a die is thrown."""

from fractions import Fraction

from spookshow.dice.notation.terms import (
    FUNCTIONS,
    OPERATORS,
    BadNotation,
    Group,
    Labelled,
    Operation,
    Term,
    Value,
    groups_in,
)

LONGEST = 300
DEEPEST = 20
MOST_DICE = 1000
MOST_SIDES = 10_000
LARGEST_TOTAL = 10**12
TOO_MANY_DICE = f"That is too many dice: the limit is {MOST_DICE:,} in one roll."

# More than exploding dice will ever add.
_EXPLOSIONS = 100 * MOST_DICE


def check_limits(term: Term) -> None:
    if sum(map(_dice_expected, groups_in(term))) > MOST_DICE:
        raise BadNotation(f"{TOO_MANY_DICE} Rerolls and explosions count at their average.")
    _span(term)


def _dice_expected(group: Group) -> Fraction:
    faces = range(1, group.sides + 1)
    standing = group.sides - (0 if group.reroll_once else len(group.reroll))
    if len(group.explode) == len(faces) or not standing:
        raise BadNotation(f"{group} would never stop rolling: every face is rolled again.")
    again = Fraction(len(group.reroll or group.explode), group.sides)
    return group.number * (1 + again if group.reroll_once else 1 / (1 - again))


def _span(term: Term) -> tuple[Value, Value]:
    """Bounds on a term's value, which show a division by zero or a huge total beforehand."""
    ends: list[Value]
    if isinstance(term, int):
        ends = [term]
    elif isinstance(term, Group):
        # A face is worth no less than a lower one, unless it is successes that are counted.
        edges = (1, term.sides, *(term.successes or ())[:1])
        worths = [term.worth(face) for face in edges]
        kept = term.number if term.keep is None else term.keep
        most = _EXPLOSIONS if term.explode and term.keep is None else kept
        ends = [kept * min(worths), most * max(worths)]
    elif isinstance(term, Labelled):
        return _span(term.inner)
    elif isinstance(term, Operation):
        left, right = _span(term.left), _span(term.right)
        if term.sign == "/" and right[0] <= 0 <= right[1]:
            raise BadNotation(f"That could divide by zero: {term.right} must stay clear of 0.")
        ends = [OPERATORS[term.sign](a, b) for a in left for b in right]
    else:
        low, high = _span(term.inner)
        ends = [FUNCTIONS[term.name](each) for each in (low, high, min(max(low, 0), high))]
    if max(max(ends), -min(ends)) > LARGEST_TOTAL:
        raise BadNotation(f"That could pass the largest total, {LARGEST_TOTAL:,}.")
    return min(ends), max(ends)
