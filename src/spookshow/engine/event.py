"""What happened, in numbers and names. The words are put to it later."""

from typing import Literal

from msgspec import Struct

from spookshow.engine.seat import Seat

Fact = str | int
# What of a sum gives away a foe's numbers: only what it was held against, or all of it.
Veil = Literal["", "against", "all"]


class Sum(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One line of arithmetic: faces and bonuses, their total, and what that was held against."""

    label: str
    faces: tuple[int, ...] = ()
    sides: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()
    total: int
    # How the faces were read when they were not added up: "highest 5", or a roll's notation.
    reading: str = ""
    # Such as "over DF 4".
    against: str = ""
    by_hand: bool = False
    veil: Veil = ""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`kind` is the key of its wording. Events are saved, so a released kind keeps its wording."""

    kind: str
    who: str | None = None
    target: str | None = None
    facts: dict[str, Fact] = {}
    sums: tuple[Sum, ...] = ()
    # None is everyone. Otherwise only the GM and these seat ids learn of it.
    to: tuple[str, ...] | None = None

    def reaches(self, seat: Seat) -> bool:
        return self.to is None or seat.is_gm or seat.id in self.to
