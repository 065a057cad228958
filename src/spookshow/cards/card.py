"""What every card has, whatever it is for, and how one is drawn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated

from msgspec import Struct
from pydantic import BeforeValidator, Field

from spookshow.engine.fields import AnyCase, Filled, Flag, Line, Model, Name, Whole

HEAVIEST = 10
MOST_ALTERNATIVES = 30


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Word = Annotated[Name, AnyCase]
Some = Field(min_length=1, max_length=MOST_ALTERNATIVES), BeforeValidator(_as_list)
# The values that each fact may have.
Condition = dict[Word, Annotated[list[Word], *Some]]
# Chooses one at random, as `Random.choice` and a table's `dice.pick` do.
Pick = Callable[[Sequence[str]], str]


class Card(Model):
    """A subclass adds what the card holds."""

    role: Word = Field(description="What it is drawn as.")
    when: Condition = Field({}, description="Facts that must all hold.")
    unless: Condition = Field({}, description="Facts of which none may hold.")
    repeats: Flag = Field(False, description="Whether it may come up more than once.")
    weight: Annotated[Whole, Field(ge=1, le=HEAVIEST)] = 1
    changes: dict[Word, Word] = Field({}, description="Facts that hold once it has come up.")
    words: dict[Word, Annotated[list[Annotated[Line, Filled]], *Some]] = Field(
        {}, description="What fills each slot from now on. Of several, one is picked."
    )


class Situation(Struct, kw_only=True, omit_defaults=True):
    """All that cards are drawn by. A game's state may hold one."""

    facts: dict[str, str] = {}
    words: dict[str, str] = {}
    drawn: list[str] = []

    def allows(self, name: str, card: Card) -> bool:
        def holds(condition: Condition) -> list[bool]:
            return [self.facts.get(fact) in values for fact, values in condition.items()]

        is_fresh = card.repeats or name not in self.drawn
        return is_fresh and all(holds(card.when)) and not any(holds(card.unless))

    def draw(self, cards: Mapping[str, Card], role: str, pick: Pick) -> str | None:
        """Bring up one of the cards that may come up in that role, if any may."""
        # Sorted, so that a seed does not depend on the order of the files.
        pile = [
            name
            for name, card in sorted(cards.items())
            if card.role == role and self.allows(name, card)
            for _ in range(card.weight)
        ]
        if not pile:
            return None
        name = pick(pile)
        self.bring_up(name, cards[name], pick)
        return name

    def bring_up(self, name: str, card: Card, pick: Pick) -> None:
        """The fact that is named after its role becomes its id, so that others can follow it."""
        self.drawn.append(name)
        self.facts |= {card.role: name, **card.changes}
        self.words |= {slot: pick(options) for slot, options in card.words.items()}
