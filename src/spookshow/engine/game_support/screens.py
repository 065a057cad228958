"""What a game's templates draw from, beside a seat's view and offers."""

from collections.abc import Mapping
from typing import Generic

from spookshow.engine.command import S
from spookshow.engine.seat import Seat


class Screens(Generic[S]):
    def constants(self) -> Mapping[str, object]:
        """Figures of the rules that forms show. They hold no secret, and never change."""
        return {}

    def catalogue(self, state: S, seat: Seat) -> Mapping[str, object]:
        """What forms have to choose from. It may depend on the seat only through `is_gm`."""
        return {}
