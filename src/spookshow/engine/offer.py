"""What a seat can do now."""

from dataclasses import dataclass

from spookshow.dice.odds import Odds
from spookshow.engine.command import Json

# A roll that is demanded, a move of the story, what goes into a sequel, and the table's business.
SHARED_GROUPS = ("call", "story", "luggage", "table")
# Of those that one character carries. A command may still name any of the rest.
MOST_WEAPONS_OFFERED = 8


@dataclass(slots=True)
class Offer:
    """A command ready to send. A game lists what might be done, and its own rules sift the list."""

    label: str
    command: Json
    # Where it belongs on a screen: one of the game's `offer_groups`, or of `SHARED_GROUPS`.
    group: str
    # The outcomes that the sender hopes for: their odds add up to the chance on the button.
    hoped: tuple[str, ...] = ()
    # What that is the chance of, such as "to hit".
    hope: str = ""
    odds: Odds | None = None
    # The rule that bars it. Only the GM, who may overrule, is shown barred offers.
    barred: str = ""
    # What it would cost that its sender may not expect. A screen asks before sending it.
    warning: str = ""
    # What failure would cost, in a sentence.
    price: str = ""

    @property
    def chance(self) -> float | None:
        if self.odds is None or not self.hoped:
            return None
        if len(self.hoped) == 1:
            return float(self.odds.get(self.hoped[0], 0))
        return float(sum(self.odds.get(outcome, 0) for outcome in self.hoped))
