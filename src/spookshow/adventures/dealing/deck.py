"""The cards that a game's features are dealt from, and the outline that they are dealt into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from spookshow.adventures.format.model import Ending, Few, Id, Member, Scene
from spookshow.cards.card import Card
from spookshow.engine.command import Json
from spookshow.engine.fields import Line, Model, Name, Text
from spookshow.engine.game import Game
from spookshow.engine.refusal import Refusal
from spookshow.files.own_data import read_own_yaml
from spookshow.games import GAME_IDS, load_game

MOST_CARDS = 300
Length = Literal["short", "evening"]
# Where a card's `go` leads to whatever is dealt after it.
NEXT = "next"
# What a card `adds` under this goes into every ending but the wipe-out.
ENDING = "ending"
_OUTLINE = "outline.yaml"


class Addition(Scene):
    """Part of a scene, to be joined to another card's."""

    title: Name = "-"


class FeatureCard(Card):
    """A scene, or else a premise such as a setting or a plot."""

    name: Line = Field("", description="What a premise is called in a list.")
    titles: Annotated[list[Name], *Few] = Field([], description="Titles for the feature.")
    pitch: Text = ""
    content_notes: Annotated[list[Line], *Few] = []
    backdrop: Id | None = None
    star: Id | None = None
    cast: Annotated[list[Member], *Few] = []
    endings: dict[Id, Ending] = {}
    way: Line = Field("", description="The words on the button that leads here.")
    lure: Line = Field("", description="What can be told of it from the scene before.")
    crowd: Name | None = Field(None, description="The kind of foe that is added to fit the party.")
    scene: Scene | None = None
    adds: dict[Id, Addition] = Field({}, description="By a scene's role or an ending's id.")


class CardPack(Model):
    cards: dict[Id, FeatureCard] = Field(max_length=MOST_CARDS)
    homebrew: dict[str, list[Any]] = Field(
        {}, description="The pack's other sections, which its cards may use."
    )

    @property
    def body(self) -> str:
        """The form in which a table keeps it."""
        return self.model_dump_json(exclude_unset=True)


class Step(Model):
    """One scene of a feature or, with several roles, a fork between as many."""

    roles: list[str]
    # How hard its fight is, beside the others.
    pressure: float = 0


class Outline(Model):
    # The roles that are drawn first, each with the slots that its cards must have words for.
    premises: dict[str, list[str]]
    lengths: dict[Length, list[Step]]
    # The ending that the last scene leads on to, and the one for when everyone is down.
    last: str
    wipeout: str
    content_notes: list[str]
    every_fight: Addition
    # What every feature has of those before it at its table, by a scene's role.
    in_a_sequel: dict[str, Addition] = {}
    crossroads: Scene
    # The roles that a GM may draw, with their labels, and the script for a table that has none.
    drawn_alone: dict[str, str]
    unscripted: Json

    @property
    def scene_roles(self) -> list[str]:
        steps = (step for steps in self.lengths.values() for step in steps)
        return list(dict.fromkeys(role for step in steps for role in step.roles))

    @property
    def place(self) -> str:
        """The premise that says where a scene is."""
        return next(iter(self.premises))


@dataclass(frozen=True)
class Deck:
    game: Game[Any]
    outline: Outline
    cards: dict[str, FeatureCard]
    homebrew: dict[str, list[Any]]

    def with_packs(self, packs: Iterable[CardPack]) -> "Deck":
        """A pack's card replaces any of the same id."""
        cards, homebrew = dict(self.cards), dict(self.homebrew)
        for pack in packs:
            cards |= pack.cards
            homebrew |= {key: [*homebrew.get(key, ()), *new] for key, new in pack.homebrew.items()}
        return Deck(self.game, self.outline, cards, homebrew)

    @property
    def endings(self) -> list[str]:
        return list(dict.fromkeys(name for card in self.cards.values() for name in card.endings))

    def in_role(self, role: str) -> dict[str, FeatureCard]:
        return {name: card for name, card in self.cards.items() if card.role == role}


@cache
def has_deck(game: Game[Any]) -> bool:
    return (game.data / "cards" / _OUTLINE).is_file()


def games_with_decks() -> Iterator[Game[Any]]:
    return filter(has_deck, map(load_game, GAME_IDS))


def must_have_deck(game: Game[Any]) -> None:
    if not has_deck(game):
        raise Refusal("bad_command", f"{game.title} has no cards to deal a feature from.")


@cache
def bundled_deck(game: Game[Any]) -> Deck:
    must_have_deck(game)
    files = {each.name: each for each in (game.data / "cards").iterdir()}
    outline = Outline.model_validate(read_own_yaml(files.pop(_OUTLINE)))
    packs = (CardPack(cards=read_own_yaml(files[name])["cards"]) for name in sorted(files))
    return Deck(game, outline, {}, {}).with_packs(packs)
