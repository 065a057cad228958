"""How an automatic player chooses."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Generic, TypeVar

from spookshow.engine.offer import Offer
from spookshow.engine.views import GameView

V = TypeVar("V", bound=GameView)


class Offered:
    """What a phone would offer. Sifting is most of a rehearsal, so it waits until it is asked for.

    `later` has the offers that come already sifted, by their command.
    """

    def __init__(
        self,
        listed: Iterable[Offer],
        sift: Callable[[list[Offer]], list[Offer]],
        later: dict[str, Callable[[], list[Offer]]],
    ) -> None:
        self._listed: dict[str, list[Offer]] = {}
        for each in listed:
            self._listed.setdefault(each.command["do"], []).append(each)
        self._sift, self._later = sift, later

    @property
    def commands(self) -> list[str]:
        return [*self._listed, *self._later]

    def listed(self, command: str) -> list[Offer]:
        """Without odds, and perhaps barred by a rule."""
        return self._listed.get(command, [])

    def allows(self, offer: Offer) -> bool:
        """Whether the rules allow that listed offer, which then has its odds."""
        return bool(self._sift([offer])) and not offer.barred

    def among(self, *commands: str) -> list[Offer]:
        """Those of these commands that the rules allow, with their odds."""
        found: list[Offer] = []
        for name in commands:
            if name in self._listed:
                found += filter(self.allows, self._listed[name])
            elif name in self._later:
                found += self._later[name]()
        return found


class AutoPlayer(Generic[V]):
    """It is handed what its seat is sent, and so can know no secret. `look` gives the view."""

    def pick(
        self, look: Callable[[], V], who: str, offers: Offered, chance: Random
    ) -> Offer | None:
        """What it does with that character now, if anything."""
        allowed = offers.among(*offers.commands)
        return chance.choice(allowed) if allowed else None
