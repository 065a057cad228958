"""What a game's templates draw from, beside a seat's view and offers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from spookshow.engine.command import S
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat

# The drawings that suit any game.
BACKDROPS = (
    *["catacombs", "cellar", "cemetery", "classroom", "corridor", "courtroom", "diner", "drive_in"],
    *["food_court", "forest", "hell", "highway", "library", "manor", "mine", "motel"],
    *["office", "pier", "pub", "pumpkin_patch", "suburb", "subway", "swamp", "theatre"],
)


class Screens(Generic[S]):
    def constants(self) -> Mapping[str, object]:
        """Figures of the rules that forms show. They hold no secret, and never change."""
        return {}

    def faces(self) -> Sequence[str]:
        """The portraits that can be chosen, by the names of their drawings."""
        return ()

    def backdrops(self) -> Sequence[str]:
        """The backdrops that can be chosen, by the names of their drawings."""
        return BACKDROPS

    def is_under_way(self, state: S) -> bool:
        """Whether play has begun, though it is still the first scene and nobody has a foe."""
        return False

    def advice(self, state: S, who: str) -> Mapping[str, object]:
        """What forms tick for one character. It is asked only for a seat that sees their sheet."""
        return {}

    def catalogue(self, state: S, seat: Seat) -> Mapping[str, object]:
        """What forms have to choose from. It may depend on the seat only through `is_gm`."""
        return {}

    def nameable(self) -> Mapping[str, Mapping[str, str]]:
        """What homebrew may name, by the `ids_of` of its fields: each id, with its name."""
        return {}

    def drawn(self, offers: Iterable[Offer], ui: Mapping[str, str]) -> Iterable[Offer]:
        """Those of all a character's offers that a page needs. The rest are never worked out."""
        return offers
