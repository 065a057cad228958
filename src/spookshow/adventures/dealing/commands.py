"""Cards at a table: adding a pack of them, and drawing one as the next scene."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import Field

from spookshow.adventures.dealing.card_checks import card_faults
from spookshow.adventures.dealing.deck import (
    CardPack,
    Deck,
    FeatureCard,
    bundled_deck,
    must_have_deck,
)
from spookshow.adventures.dealing.joining import (
    heading,
    lead_on,
    own_scene,
    plain,
    sound,
    with_crowd,
    without_idle_flags,
)
from spookshow.adventures.format.loading import as_document
from spookshow.adventures.format.model import Adventure, Id
from spookshow.adventures.running.scene_runner import SceneRunner, send
from spookshow.cards.card import Situation
from spookshow.cards.slots import filled
from spookshow.engine.command import Command, Json, Rules
from spookshow.engine.faults import MOST_FAULTS_TOLD, checked
from spookshow.engine.game import Game
from spookshow.engine.names import one_of
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.engine.story import Story, document_key

rules = Rules[State]()

MOST_PACKS = 20
# A drawn fight gets one more foe for each PC past this many.
SMALL_PARTY = 3


class AddCards(Command):
    # Left out of the journal's record of the command: the table keeps it once, as a document.
    pack: Json = Field(exclude=True)


class DrawCard(Command):
    role: Id | None = None
    setting: Id | None = None


@lru_cache(maxsize=8)
def _pack_in(body: str) -> CardPack:
    return CardPack.model_validate_json(body)


def packs_at(state: State, documents: Mapping[str, str]) -> list[CardPack]:
    # A repair drops a document that is damaged.
    return [_pack_in(documents[key]) for key in state.card_packs if key in documents]


def deck_at(game: Game[Any], state: State, documents: Mapping[str, str]) -> Deck:
    return bundled_deck(game).with_packs(packs_at(state, documents))


@rules.command("add_cards")
def add_cards(play: Play[State], command: AddCards) -> None:
    """Shuffle a `pack` into this table's deck: its `cards`, and any `homebrew` that they use."""
    pack, state = checked(CardPack, command.pack), play.state
    must_have_deck(play.game)
    if pack.homebrew:
        send(play, {**pack.homebrew, "do": "homebrew"})
    if found := card_faults(play.game, pack.body)[:MOST_FAULTS_TOLD]:
        raise Refusal("bad_command", " ".join(f'In "{at[0]}": {what}' for at, what in found))
    key = document_key(pack.body)
    play.new_documents[key] = pack.body
    state.card_packs = [*(each for each in state.card_packs if each != key), key]
    if len(state.card_packs) > MOST_PACKS:
        raise Refusal("bad_command", f"A table holds at most {MOST_PACKS} packs of cards.")
    play.tell("cards_added", to=GM_ONLY, count=len(pack.cards))


@rules.command("draw_card")
def draw_card(play: Play[State], command: DrawCard) -> None:
    """Draw a card of that `role` and `setting`, or any, and set it up as the next scene.

    It joins the script, which goes on afterwards from where it was. With none, it starts one.
    """
    state, deck = play.state, deck_at(play.game, play.state, play.documents)
    if state.story:
        runner = SceneRunner(play)
        story, script = runner.story, plain(runner.adventure)
        if not story.at or runner.ending:
            raise Refusal("against_rules", "A card goes between two scenes. Set one up first.")
        # A card that is left for another hands on where it was to lead.
        was_drawn = story.at in story.drawn_cards
        to = story.next or (was_drawn and runner.scene.go) or story.at
    else:
        story = state.story = Story(adventure="")
        script = {**heading(play.game.id), **deck.outline.unscripted, "scenes": {}}
        to = next(iter(script["endings"]))

    name, card, situation = _drawn(play, deck, command, list(script["scenes"]))
    scene = own_scene(card, deck.outline) | {"go": to}
    lead_on(scene, to)
    party = [each for each in state.cast if each.role == "pc" and not each.is_gone]
    scene = with_crowd(scene, card, max(0, len(party) - SMALL_PARTY))
    scene = without_idle_flags(filled(scene, situation.words))
    alone = {"title": "?", "scenes": {name: scene}, "endings": {to: {"title": "?"}}}
    sound(play.game, {**heading(play.game.id), **deck.homebrew, **alone})

    if len(script["scenes"]) == len(story.drawn_cards):
        # A script that is nothing but cards is set wherever the last one is.
        script["backdrop"] = deck.cards[situation.facts[deck.outline.place]].backdrop
    script["scenes"] |= {name: scene}
    body = as_document(checked(Adventure, script))
    story.adventure = document_key(body)
    story.drawn_cards.append(name)
    play.new_documents[story.adventure] = body
    play.documents = {story.adventure: body}
    SceneRunner(play).set_up(name)


def _drawn(
    play: Play[State], deck: Deck, command: DrawCard, played: list[str]
) -> tuple[str, FeatureCard, Situation]:
    """A card that this script has not had, with the id for its scene, and how it came up."""
    place, roles = deck.outline.place, list(deck.outline.drawn_alone)
    settings = sorted(deck.in_role(place))
    if command.role:
        roles = [one_of(command.role, roles, "role")]
    if command.setting:
        settings = [one_of(command.setting, settings, place)]
    untried = [(setting, role) for setting in settings for role in roles]
    while untried:
        setting, role = untried.pop(play.dice.pick(range(len(untried))))
        situation = Situation(drawn=list(played))
        situation.bring_up(setting, deck.cards[setting], play.dice.pick)
        for premise in list(deck.outline.premises)[1:]:
            situation.draw(deck.cards, premise, play.dice.pick)
        if name := situation.draw(deck.cards, role, play.dice.pick):
            scene_id = f"{name}_{len(played)}" if name in played else name
            return scene_id, deck.cards[name], situation
    raise Refusal("against_rules", "Every such card has been played. Try another kind, or place.")
