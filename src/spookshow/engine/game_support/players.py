"""How an automatic player chooses."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from spookshow.engine.offer import Offer
from spookshow.engine.views import GameView

V = TypeVar("V", bound=GameView)


class AutoPlayer(Generic[V]):
    """It is handed what its seat is sent, and so can know no secret."""

    def pick(self, view: V, who: str, offers: Sequence[Offer], chance: Random) -> Offer | None:
        """What it does with that character now, if anything."""
        return chance.choice(offers) if offers else None


def among(offers: Sequence[Offer], *commands: str) -> list[Offer]:
    return [each for each in offers if each.command["do"] in commands]
