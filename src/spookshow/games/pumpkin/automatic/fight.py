"""How a brawl stands. The Director and rehearsals both ask here."""

from collections.abc import Iterable

from spookshow.games.pumpkin.state import Monster


def all_down(side: Iterable[Monster]) -> bool:
    return not any(who.standing for who in side)
