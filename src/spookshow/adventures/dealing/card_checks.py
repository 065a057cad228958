"""What can be wrong with a pack's cards. Each fault's place starts with its card's id."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, get_args

from pydantic import ValidationError

from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import (
    ENDING,
    NEXT,
    CardPack,
    Deck,
    FeatureCard,
    Length,
    bundled_deck,
)
from spookshow.adventures.dealing.joining import heading, join, plain, unfilled
from spookshow.adventures.format.checks import review
from spookshow.adventures.format.shapes import model_for
from spookshow.cards.slots import filled
from spookshow.engine.command import Json
from spookshow.engine.faults import Fault, Place, faults
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, listed
from spookshow.engine.refusal import Refusal


@lru_cache(maxsize=4)
def card_faults(game: Game[Any], body: str) -> list[Fault]:
    """Remembered, so that a table need not check again an upload that was checked off its loop."""
    pack = CardPack.model_validate_json(body)
    deck, found = bundled_deck(game).with_packs([pack]), list[Fault]()
    for name, card in pack.cards.items():
        own = [*_in_its_role(deck, card), *_in_its_conditions(deck, card)]
        own = own or list(_in_its_content(deck, card))
        found += [Fault((name, *place), message) for place, message in own]
    return found or list(_in_a_deal(deck, pack))


def _hint(word: str, known: list[str]) -> str:
    return did_you_mean(word, known) or f" Use {listed(known, 'or')}."


def _in_its_role(deck: Deck, card: FeatureCard) -> Iterator[Fault]:
    premises, scenes = deck.outline.premises, deck.outline.scene_roles
    if card.role in premises:
        if missing := [f'"{slot}"' for slot in premises[card.role] if slot not in card.words]:
            yield Fault(("words",), f'A {card.role} needs "words" for {listed(missing)}.')
    elif card.role not in scenes:
        hint = _hint(card.role, [*premises, *scenes])
        yield Fault(("role",), f'There is no role "{card.role}".{hint}')
    elif card.scene is None:
        yield Fault((), f'A card with the role "{card.role}" needs a "scene".')
    if card.crowd and not (card.scene and card.scene.foes):
        yield Fault(("crowd",), 'A "crowd" joins the "foes" of its scene, and this has none.')
    places = [*scenes, ENDING, *deck.endings]
    for role in card.adds.keys() - places:
        hint = _hint(role, places)
        yield Fault(("adds", role), f'There is no "{role}" to add to.{hint}')


def _in_its_conditions(deck: Deck, card: FeatureCard) -> Iterator[Fault]:
    possible: dict[str, list[str]] = {}
    for name, each in deck.cards.items():
        for fact, value in {each.role: name, **each.changes}.items():
            possible.setdefault(fact, []).append(value)
    for key, condition in (("when", card.when), ("unless", card.unless)):
        for fact, values in condition.items():
            if fact not in possible:
                hint = _hint(fact, list(possible))
                yield Fault((key, fact), f'No card changes the fact "{fact}".{hint}')
            for value in values if fact in possible else ():
                if value not in possible[fact]:
                    hint = _hint(value, possible[fact])
                    yield Fault((key, fact), f'No card makes the {fact} "{value}".{hint}')


def _in_its_content(deck: Deck, card: FeatureCard) -> Iterator[Fault]:
    """Its parts are tried by the game's own rules, as the scenes of a little adventure."""
    words = {slot: each[0] for other in deck.cards.values() for slot, each in other.words.items()}
    yield from unfilled(plain(card), words)
    parts: dict[Place, Json] = {("adds", role): plain(each) for role, each in card.adds.items()}
    parts["scene",] = plain(card.scene) if card.scene else {}
    parts["crowd",] = {"foes": [card.crowd] if card.crowd else []}
    places = {f"part_{number}": place for number, place in enumerate(parts)}
    trial = {
        **heading(deck.game.id),
        **deck.homebrew,
        "title": "?",
        "cast": card.cast,
        "scenes": {name: {"title": "?", **parts[place]} for name, place in places.items()},
        "endings": {name: {"title": "?"} for name in (NEXT, *deck.endings)}
        | {name: plain(each) for name, each in card.endings.items()},
    }
    model = model_for(deck.game)
    try:
        found = review(deck.game, model.model_validate(filled(trial, words)), whole=False)
    except ValidationError as error:
        found = faults(model, error)
    for place, message in found:
        in_scene = place[:1] == ("scenes",)
        yield Fault((*places[str(place[1])], *place[2:]) if in_scene else place, message)


def _in_a_deal(deck: Deck, pack: CardPack) -> Iterator[Fault]:
    """A premise must have cards enough for a whole feature."""
    for name, card in pack.cards.items():
        try:
            for length in get_args(Length) if card.role in deck.outline.premises else ():
                join(deal(deck, 0, length, {card.role: name}))
        except Refusal as refusal:
            yield Fault((name,), refusal.message)
