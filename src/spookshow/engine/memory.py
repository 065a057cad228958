"""What came of a table's offers. Each answer serves for as long as all that it read is so."""

from collections.abc import Callable, Hashable, Iterable
from itertools import count
from typing import Any, NamedTuple

from spookshow.dice.odds import Odds
from spookshow.engine.command import S
from spookshow.engine.offer import Offer
from spookshow.engine.outline import Outline, Sheets
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat

MOST_ANSWERS = 1500
MOST_LISTS = 150

_serials = count()


class Shortlist(NamedTuple):
    """Picks the offers that are wanted, before the work of sifting them.

    With a `key` for all that it picks by, whole lists are remembered, and are for reading only.
    """

    pick: Callable[[Iterable[Offer]], Iterable[Offer]] = iter
    key: Hashable = None


EVERYTHING = Shortlist()


class Tried(NamedTuple):
    odds: Odds | None = None
    bonus: int | None = None
    refusal: Refusal | None = None


class Remembered(NamedTuple):
    tried: Tried
    key: bytes
    sheets: Sheets


class KeptOffers(list[Offer]):
    """One character's, with all that they came from. Unlike lists never share a `serial`."""

    keys: tuple[bytes, bytes]
    sheets: Sheets

    def __init__(self, offers: list[Offer]) -> None:
        super().__init__(offers)
        self.serial = next(_serials)


class Memory:
    def __init__(self) -> None:
        self._state: object = None
        self._seats: tuple[Seat, ...] = ()
        self._outlines: dict[str, Outline[Any]] = {}
        self.answers: dict[tuple[Seat, bytes], Remembered] = {}
        self.lists: dict[Hashable, KeptOffers] = {}

    def outline(self, state: S, seats: tuple[Seat, ...], use: str = "trying") -> Outline[S]:
        """Listing reads more of the cast than trying does, so each has an outline of its own."""
        if self._state is not state:
            self._state, self._outlines = state, {}
        if seats != self._seats or len(self.answers) > MOST_ANSWERS or len(self.lists) > MOST_LISTS:
            self._seats, self.answers, self.lists = seats, {}, {}
        if use not in self._outlines:
            self._outlines[use] = Outline(state, use)
        return self._outlines[use]
