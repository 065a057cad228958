"""The adventure file. Whatever belongs to one game is held as the fields of its commands."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from spookshow.engine.faults import Place
from spookshow.engine.fields import (
    Amount,
    AnyCase,
    Filled,
    Flag,
    Line,
    Model,
    Name,
    Number,
    Text,
)

MOST_SCENES = 200
MOST_IN_A_LIST = 30
HOMEBREW_SECTIONS = ("clowns", "monsters", "people", "items")
FIGHT_ENDS = ("won", "fled", "survived", "lost")
ROLLS = ("check", "test", "contest")


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _go_alone(value: object) -> object:
    return {"go": value} if isinstance(value, str) else value


def _text_alone(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


# One thing may be written without the list around it.
Few = Field(max_length=MOST_IN_A_LIST), BeforeValidator(_as_list)
Id = Annotated[Name, AnyCase]
Ids = Annotated[list[Id], *Few]
Fields = dict[str, Any]
FieldsList = Annotated[list[Fields], *Few]
NamesOrFields = Annotated[list[Any], *Few]


class Needs(Model):
    """What must all be so."""

    flag: Ids = Field([], description="Flags that are set.")
    no_flag: Ids = Field([], description="Flags that are not set.")
    item: Name | None = Field(None, description="An item that one of the party carries.")
    status: Id | None = Field(None, description="A status that one of the party has.")
    at_least: dict[Id, Number] = Field({}, description="Numbers on one sheet, such as candy.")


class Passage(Model):
    """Something to tell, and what it changes."""

    text: Text = Field("", description="Read aloud. {chooser} stands for whoever acted.")
    effects: FieldsList = Field([], description="Commands of the game.")
    set: Ids = Field([], description="Flags to set.")
    clear: Ids = Field([], description="Flags to clear.")


class Aside(Passage):
    """A passage that is told only if its needs are met."""

    needs: Needs = Needs()


class Outcome(Passage):
    """A passage that may lead somewhere."""

    go: Id | None = Field(None, description="The scene or ending that comes next.")


class Survived(Outcome):
    turns: Amount = Field(description="How many turns the party must last.")


Result = Annotated[Outcome, BeforeValidator(_go_alone)]


class Choice(Outcome):
    """Something that the party may do. Its own passage is told first, whatever the dice say."""

    label: Annotated[Line, Filled] = Field(description="The words on the button.")
    needs: Needs = Needs()
    once: Flag = Field(False, description="Do not offer it again on a later visit.")
    check: Fields | None = Field(None, description="The fields of the game's check.")
    test: Fields | None = Field(None, description="The fields of the game's test.")
    contest: Fields | None = Field(None, description="The fields of the game's contest.")
    success: Result = Outcome()
    failure: Result = Outcome()

    @property
    def roll(self) -> Fields | None:
        """Its check, test or contest, as a command that lacks only who rolls."""
        for name in ROLLS:
            if (fields := getattr(self, name)) is not None:
                return {**fields, "do": name}
        return None

    @property
    def leads_to(self) -> list[str | None]:
        """Where each way that it can fall leads. None stays in the scene."""
        return [self.success.go or self.go, self.failure.go or self.go] if self.roll else [self.go]


Choices = Annotated[list[Choice], *Few]


class Fight(Model):
    """How a fight may end. An end with no `go` goes on to the scene's choices."""

    won: Result = Outcome()
    fled: Result = Outcome()
    survived: Survived | None = None
    lost: Result | None = Field(None, description="Everyone is down. Without it: the wipe-out.")
    choices: Choices = Field([], description="Rolls that anyone may try as their action.")


class Wave(Model):
    """More foes."""

    foes: NamesOrFields
    text: Text = ""
    turn: Amount | None = Field(None, description="When they come. Without it, noise draws them.")


class Scene(Model):
    title: Name
    text: Text = Field("", description="Read aloud.")
    again: Text = Field("", description="Read aloud instead on later visits.")
    notes: Text = Field("", description="For the GM alone.")
    objective: Line = ""
    asides: Annotated[list[Aside], *Few] = []
    npcs: NamesOrFields = Field([], description="People who are here and do not fight.")
    foes: NamesOrFields = []
    reinforcements: Annotated[list[Wave], *Few] = []
    calls: FieldsList = Field([], description="The fields of the game's call, made on entry.")
    effects: FieldsList = Field([], description="Commands of the game, sent on the first visit.")
    finds: NamesOrFields = Field([], description="Items, handed out once the scene is safe.")
    weakness: Annotated[Passage, BeforeValidator(_text_alone)] | None = Field(
        None, description="A chance to play up a weakness."
    )
    fight: Fight = Fight()
    choices: Choices = []
    go: Id | None = Field(None, description="Where to go when no choice is left.")


class Ending(Model):
    title: Name
    text: Text = ""
    notes: Text = ""
    result: Annotated[Literal["win", "mixed", "loss"], AnyCase] = "win"
    asides: Annotated[list[Aside], *Few] = []


class Adventure(Model):
    format: Literal[1]
    type: Annotated[Literal["adventure"], AnyCase]
    game: Id
    title: Name
    pitch: Text = Field("", description="A few lines to sell it, with no spoilers.")
    content_notes: Annotated[list[Line], *Few] = []
    author: Line = ""
    difficulty: Line = Field("", description="A label, such as Gentle or Deadly.")
    sequel_to: Name | None = Field(None, description="The id of the adventure that it follows.")
    cast: FieldsList = Field([], description="Ready-made PCs: add_character's fields, and about.")
    clowns: Any = Field(None, description="Homebrew, as in a pack.")
    monsters: Any = Field(None, description="Homebrew, as in a pack.")
    people: Any = Field(None, description="Homebrew, as in a pack.")
    items: Any = Field(None, description="Homebrew, as in a pack.")
    scenes: dict[Id, Scene] = Field(
        min_length=1, max_length=MOST_SCENES, description="By id. Play starts with the first."
    )
    endings: dict[Id, Ending] = Field(min_length=1, max_length=MOST_SCENES, description="By id.")
    wipeout: Id | None = Field(None, description="The ending for when everyone is down.")

    @property
    def opening(self) -> str:
        return next(iter(self.scenes))

    @property
    def homebrew(self) -> Fields:
        return {name: found for name in HOMEBREW_SECTIONS if (found := getattr(self, name))}

    @cached_property
    def passages(self) -> list[tuple[Place, Passage]]:
        """Every passage with its place in the file, always in the same order."""
        return list(_passages_in(self, ()))


def _passages_in(value: object, place: Place) -> Iterator[tuple[Place, Passage]]:
    if isinstance(value, Passage):
        yield place, value
    if isinstance(value, Model):
        for name in type(value).model_fields:
            if name in value.model_fields_set:
                yield from _passages_in(getattr(value, name), (*place, name))
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _passages_in(inner, (*place, key))
