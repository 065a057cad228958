"""How an automatic player plays Pumpkin Town."""

from collections.abc import Callable
from random import Random

from typing_extensions import override

from spookshow.engine.game_support.players import AutoPlayer, Offered
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.automatic.open_play import spend_go
from spookshow.games.pumpkin.presentation.view import TownView

# How often they spend a round on a friend who is bleeding.
CARING = 0.3


class TownPlayer(AutoPlayer[TownView]):
    @override
    def pick(
        self, look: Callable[[], TownView], who: str, offers: Offered, chance: Random
    ) -> Offer | None:
        def best(some: list[Offer]) -> Offer:
            return max(some, key=lambda each: (each.chance or 0) + chance.random() / 5)

        if tries := offers.among("answer", "ordeal") or offers.among("waive"):
            return best(tries)
        if not (holding := offers.among("hold")):
            return spend_go(lambda: look()["town"], offers, chance)
        if (care := offers.among("patch_up")) and chance.random() < CARING:
            return care[0]
        schemes = offers.among("choose")
        if schemes and chance.random() < (0.8 if _going_badly(look()) else 0.15):
            return chance.choice(schemes)
        return best(offers.among("melee", "missile") or holding)


def _going_badly(view: TownView) -> bool:
    party = [each for each in view["cast"] if each["role"] == "pc"]
    left = sum(max(each["hp"], 0) for each in party if each["status"] == "alive")
    return 3 * left < sum(each["max_hp"] for each in party)


PLAYER = TownPlayer()
