"""Exact odds of an expression, by counting ways. The work is metered, so that it ends soon."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, groupby

from spookshow.dice.notation.terms import (
    FUNCTIONS,
    OPERATORS,
    BadNotation,
    Expression,
    Group,
    Labelled,
    Operation,
    Term,
    Value,
    groups_in,
)

# In steps, each about one addition of large numbers.
MOST_WORK = 2_000_000
QUICK_WORK = 5000
MOST_TOTALS = 10_000
# Of all the fractions' denominators together, which is about half of the answer's length.
MOST_DIGITS = 2_000_000
_LONGEST_NUMBER = 2000
_FRACTION_COST = 30
_TOO_MUCH = "Those odds are too much work to give exactly. Try fewer or smaller dice."

# The number of ways to get each value.
Ways = dict[Value, int]


def odds_of(expression: Expression) -> dict[str, Fraction]:
    """The chance of each total, lowest first."""
    answer = _answer(expression.term)
    if isinstance(answer, str):
        raise BadNotation(answer)
    return dict(answer)


def is_quick(expression: Expression) -> bool:
    """Whether its odds take only a moment. Finding that out takes no longer."""
    try:
        _Counting(_digits(expression.term), QUICK_WORK).ways(expression.term)
    except _TooMuch:
        return False
    return True


def _digits(term: Term) -> float:
    """In the number of ways that its dice can fall."""
    groups = groups_in(term)
    return sum(each.number * math.log10(each.sides) * (1 + each.reroll_once) for each in groups)


@lru_cache(maxsize=8)
def _answer(term: Term) -> dict[str, Fraction] | str:
    # A refusal is cached too: it may have cost as much as an answer.
    if any(group.explode for group in groups_in(term)):
        return "Exploding dice have no highest total, so their odds cannot be listed."
    digits = _digits(term)
    try:
        ways = _mapped(_Counting(digits, MOST_WORK).ways(term), math.floor)
    except _TooMuch:
        return _TOO_MUCH
    if len(ways) > MOST_TOTALS or len(ways) * digits > MOST_DIGITS:
        return _TOO_MUCH
    whole = sum(ways.values())
    return {str(total): Fraction(ways[total], whole) for total in sorted(ways)}


class _TooMuch(Exception):
    pass


class _Counting:
    def __init__(self, digits: float, most_work: int) -> None:
        if digits > _LONGEST_NUMBER:
            raise _TooMuch
        self._work_left = most_work / (1 + digits / 500)

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _TooMuch

    def ways(self, term: Term) -> Ways:
        if isinstance(term, int):
            return {term: 1}
        if isinstance(term, Group):
            return self._group(term)
        if isinstance(term, Operation):
            return self._combined(term)
        inner = self.ways(term.inner)
        self._spend(len(inner) * _cost(inner))
        return inner if isinstance(term, Labelled) else _mapped(inner, FUNCTIONS[term.name])

    def _combined(self, term: Operation) -> Ways:
        left, right, apply = self.ways(term.left), self.ways(term.right), OPERATORS[term.sign]
        cost = _FRACTION_COST if term.sign == "/" else max(_cost(left), _cost(right))
        self._spend(len(left) * len(right) * cost)
        ways: Ways = defaultdict(int)
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                ways[apply(a, b)] += a_ways * b_ways
        return ways

    def _group(self, group: Group) -> Ways:
        self._spend(group.sides * 8)
        die = _one_die(group)
        lowest = min(die)
        weights = [die[worth] for worth in range(lowest, max(die) + 1)]
        kept = group.number if group.keep is None else group.keep
        if kept == group.number:
            sums = [1]
            for _ in range(kept):
                sums = self._with_one_more(sums, weights)
        elif group.keep_lowest:
            sums = self._highest(weights[::-1], group.number, kept)[::-1]
        else:
            sums = self._highest(weights, group.number, kept)
        return {total: ways for total, ways in enumerate(sums, kept * lowest) if ways}

    def _with_one_more(self, sums: list[int], weights: list[int]) -> list[int]:
        """Add a die. Each run of equally likely faces is a sliding window over the sums."""
        self._spend(len(weights) // 4)
        result = [0] * (len(sums) + len(weights) - 1)
        running = list(accumulate(sums))
        start = 0
        for weight, run in groupby(weights):
            width = len(list(run))
            self._spend(len(sums) + width + 10)
            upto, before = running + running[-1:] * (width - 1), [0] * width + running[:-1]
            for total, (high, low) in enumerate(zip(upto, before, strict=True), start):
                result[total] += weight * (high - low)
            start += width
        return result

    def _highest(self, weights: list[int], count: int, keep: int) -> list[int]:
        """Sums of the highest dice, by the lowest face kept and how many dice are above it."""
        result = [0] * (keep * (len(weights) - 1) + 1)
        below = 0
        for face, weight in enumerate(weights):
            higher, sums = weights[face + 1 :], [1]
            self._spend(len(higher) // 32)
            for above in range(keep if higher else 1):
                if above:
                    sums = self._with_one_more(sums, higher)
                rest, level = count - above, keep - above
                self._spend(len(sums) + level * (10 + count // 20))
                # Of the dice that are not above the face, at least `level` must show it.
                too_few = sum(
                    math.comb(rest, n) * weight**n * below ** (rest - n) for n in range(level)
                )
                ways = math.comb(count, above) * ((weight + below) ** rest - too_few)
                for total, each in enumerate(sums, keep * face + above):
                    result[total] += ways * each
            below += weight
        return result


def _one_die(group: Group) -> Counter[int]:
    die: Counter[int] = Counter()
    for face in range(1, group.sides + 1):
        stands = face not in group.reroll
        ways = stands * group.sides + len(group.reroll) if group.reroll_once else stands
        die[group.worth(face)] += ways
    return +die


def _cost(ways: Ways) -> int:
    return 2 if all(isinstance(value, int) for value in ways) else _FRACTION_COST


def _mapped(ways: Ways, function: Callable[[Value], Value]) -> Ways:
    mapped: Ways = defaultdict(int)
    for value, count in ways.items():
        mapped[function(value)] += count
    return mapped
