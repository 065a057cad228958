"""Odds as bars in the terminal."""

from collections.abc import Mapping
from fractions import Fraction

from spookshow.dice.chances import percent

_WIDEST_BAR = 30
_LONGEST_FRACTION = 10**9


def chart(odds: Mapping[str, Fraction]) -> list[str]:
    width, likeliest = max(map(len, odds)), max(odds.values())
    lines = []
    for outcome, chance in odds.items():
        bar = "█" * round(_WIDEST_BAR * chance / likeliest)
        exact = chance if chance.denominator < _LONGEST_FRACTION else ""
        line = f"{outcome:>{width}} {percent(chance):>6}  {bar:<{_WIDEST_BAR}}  {exact}"
        lines.append(line.rstrip())
    return lines
