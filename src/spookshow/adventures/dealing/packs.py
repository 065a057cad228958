"""Homebrew packs that hold cards."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, create_model

from spookshow.adventures.dealing.card_checks import card_faults
from spookshow.adventures.dealing.deck import CardPack, FeatureCard, has_deck
from spookshow.adventures.format.shapes import effect_rules, shape
from spookshow.engine.command import Json
from spookshow.engine.faults import Fault
from spookshow.engine.game import Game
from spookshow.engine.names import keyword, quoted
from spookshow.files.document import Document
from spookshow.games.packs import Pack, game_of, pack_from, pack_model, read_pack

FIRST_WITH_CARDS = 2


@cache
def pack_shape(game: Game[Any]) -> type[BaseModel]:
    """A pack whose cards have that game's fields, which is how its values are read."""
    if not has_deck(game):
        return pack_model(game)
    adventure = {name: field.annotation for name, field in shape(game).model_fields.items()}
    scenes, _ = get_args(adventure["scenes"])
    own = {"scene": get_args(scenes)[1], "adds": scenes}
    own |= {name: adventure[name] for name in ("cast", "endings")}
    fields: dict[str, Any] = {name: (annotation, None) for name, annotation in own.items()}
    card = create_model("Card", __base__=FeatureCard, **fields)
    return create_model("Pack", __base__=pack_model(game), cards=(dict[str, card], {}))


def _read(document: Document) -> tuple[Pack, Json]:
    game = game_of(document)
    if not has_deck(game):
        document.fail(Fault(("cards",), f"{game.title} has no deck to add cards to."))
    data = document.tidy(pack_shape(game), effect_rules(game))
    if data.get("format") == 1:
        advice = f'Write "format: {FIRST_WITH_CARDS}" at the top.'
        document.note([Fault(("cards",), f'"cards" is not in format 1. {advice}')])
    written = {"cards": data.pop("cards", {})}
    document.attempt(CardPack, written)
    pack = pack_from(document, game, data)
    written["homebrew"] = {name: each for name, each in pack.command.items() if name != "do"}
    cards = CardPack.model_validate(written)
    spelt: dict[str, str] = {}
    for name in written["cards"]:
        if spelt.setdefault(keyword(name), name) != name:
            document.note([Fault(("cards", name), f"{quoted(name)} is given twice. Rename one.")])
    document.finish(_placed(card_faults(game, cards.body), spelt))
    return pack, written


def _placed(found: list[Fault], spelt: dict[str, str]) -> Iterator[Fault]:
    for (name, *rest), message in found:
        yield Fault(("cards", spelt[str(name)], *rest), message)


def read_any_pack(document: Document) -> Pack:
    """Check a pack, with or without cards, or raise `Unreadable`."""
    if "cards" not in document.keys():  # noqa: SIM118
        return read_pack(document)
    pack, written = _read(document)
    return Pack(pack.game, pack.title, {"do": "add_cards", "pack": written})


def cards_for(game: Game[Any], document: Document) -> CardPack:
    if document.word("type") != "pack" or game_of(document) is not game:
        document.fail(Fault(("type",), f"This is no pack for {game.title}."))
    if "cards" not in document.keys():  # noqa: SIM118
        document.fail(Fault((), 'This pack has no "cards".'))
    return CardPack.model_validate(_read(document)[1])
