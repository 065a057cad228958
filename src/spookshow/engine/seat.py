"""Who is at the table."""

from typing import Literal

from msgspec import Struct


class Seat(Struct, frozen=True):
    """`id` is public and lasting. At a table with no GM, one player is also its `host`."""

    id: str
    name: str
    role: Literal["gm", "player", "stage"] = "player"
    host: bool = False

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


GM = Seat("gm", "The GM", "gm")
STAGE = Seat("stage", "The stage", "stage")
