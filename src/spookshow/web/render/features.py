"""What the screens need for making a feature and for drawing a card."""

from typing import get_args

from spookshow.adventures.dealing.commands import deck_at
from spookshow.adventures.dealing.deck import Length, has_deck
from spookshow.generator.order import LARGEST_SEED, MOST_PLAYERS, Danger, Order
from spookshow.table.table import Table

GLOBALS = {
    "has_deck": has_deck,
    "ordering": {
        "lengths": get_args(Length),
        "dangers": get_args(Danger),
        "most_players": MOST_PLAYERS,
        "largest_seed": LARGEST_SEED,
        "usual": {name: field.default for name, field in Order.model_fields.items()},
    },
}


def card_choices(table: Table) -> dict[str, dict[str, str]]:
    """The labels of the roles and the settings that a GM may draw from."""
    deck = deck_at(table.game, table.state, table.journal.documents)
    places = deck.in_role(deck.outline.place)
    return {
        "roles": deck.outline.drawn_alone,
        "settings": {name: card.name or name for name, card in places.items()},
    }
