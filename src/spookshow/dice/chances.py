"""Chances as people read them."""

from fractions import Fraction


def percent(chance: Fraction, places: int = 1) -> str:
    """Rounded, but never to 0% or 100% unless that is exactly so."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    least = Fraction(1, 10**places)
    if chance * 100 < least:
        return f"<{float(least):.{places}f}%"
    if chance * 100 > 100 - least:
        return f">{float(100 - least):.{places}f}%"
    return f"{float(chance * 100):.{places}f}%"
