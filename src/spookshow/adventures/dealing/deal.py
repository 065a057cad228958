"""Draws the cards of one feature."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from spookshow.adventures.dealing.deck import Deck, FeatureCard, Length, Step
from spookshow.cards.card import Situation
from spookshow.cards.slots import filled
from spookshow.engine.names import listed
from spookshow.engine.refusal import Refusal

UNTITLED = "Untitled Feature"


@dataclass(frozen=True)
class Deal:
    deck: Deck
    title: str
    premises: dict[str, FeatureCard]
    # Each step of the outline, with the cards that were drawn for it, by their scenes' ids.
    steps: list[tuple[Step, dict[str, FeatureCard]]]
    words: dict[str, str]

    @property
    def scenes(self) -> dict[str, FeatureCard]:
        return {name: card for _, cards in self.steps for name, card in cards.items()}

    @property
    def cards(self) -> list[FeatureCard]:
        return [*self.premises.values(), *self.scenes.values()]


def deal(deck: Deck, seed: int, length: Length, fixed: Mapping[str, str] | None = None) -> Deal:
    """`fixed` gives the card for any premise that is not to be left to chance."""
    pick, situation = Random(f"cards {seed}").choice, Situation()

    def draw(role: str, situation: Situation) -> str:
        if name := situation.draw(deck.cards, role, pick):
            return name
        where = listed(f'the {each.role} "{name}"' for name, each in premises.items())
        raise Refusal("bad_command", f'Too few cards with the role "{role}" can go with {where}.')

    premises: dict[str, FeatureCard] = {}
    for role in deck.outline.premises:
        if name := (fixed or {}).get(role):
            situation.bring_up(name, deck.cards[name], pick)
        name = name or draw(role, situation)
        premises[name] = deck.cards[name]
    titles = [title for card in premises.values() for title in card.titles]
    title = pick(titles or [UNTITLED])

    steps = []
    for step in deck.outline.lengths[length]:
        cards = {}
        for role in step.roles:
            name = draw(role, situation)
            repeat = situation.drawn.count(name)
            cards[name if repeat == 1 else f"{name}_{repeat}"] = deck.cards[name]
        steps.append((step, cards))
    return Deal(deck, filled(title, situation.words), premises, steps, situation.words)
