"""The adventure file. Whatever belongs to one game is held as the fields of its commands."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, NewType, get_args

from pydantic import BeforeValidator, ConfigDict, Field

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
    Whole,
)
from spookshow.engine.game_support.adventures import MOST_SUCCESSES, Aim, RollName
from spookshow.engine.game_support.directing import FightEnd
from spookshow.engine.names import keyword
from spookshow.engine.picture_ids import Backdrop, FloorPlan, HandoutPicture

MOST_SCENES = 200
MOST_IN_A_LIST = 30
FIGHT_ENDS: tuple[FightEnd, ...] = get_args(FightEnd)
ROLLS: tuple[RollName, ...] = get_args(RollName)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _go_alone(value: object) -> object:
    return {"go": value} if isinstance(value, str) else value


def _text_alone(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


def by_id(scenes: object) -> object:
    """A plain list of scenes, each under an id made of its title."""
    if not isinstance(scenes, list):
        return scenes
    if len(scenes) > MOST_SCENES:
        raise ValueError(f"is too long: the limit is {MOST_SCENES} entries")
    named: dict[str, object] = {}
    for number, each in enumerate(scenes, 1):
        scene = {"title": each} if isinstance(each, str) else each
        title = scene.get("title") if isinstance(scene, dict) else None
        name = keyword(" ".join(re.findall(r"\w+", str(title or "")[:40])))[:60]
        # A script would put an id that is only a number before the others.
        name = f"scene_{name or number}" if name.isdecimal() or not name else name
        while name in named or name in (WIPEOUT, THE_END):
            name += f"_{number}"
        named[name] = scene
    return named


# One thing may be written without the list around it.
Few = Field(max_length=MOST_IN_A_LIST), BeforeValidator(_as_list)
Id = Annotated[Name, AnyCase]
Ids = Annotated[list[Id], *Few]
Fields = dict[str, Any]
# Each of these stands for fields that the game defines. See shapes.py.
Effect = NewType("Effect", Fields)
Member = NewType("Member", Fields)
Call = NewType("Call", Fields)
Check = NewType("Check", Fields)
Test = NewType("Test", Fields)
Contest = NewType("Contest", Fields)
Foe = NewType("Foe", object)
Npc = NewType("Npc", object)
Find = NewType("Find", object)
Effects = Annotated[list[Effect], *Few]
Foes = Annotated[list[Foe], *Few]


class Needs(Model):
    """What must all be so."""

    flag: Ids = Field([], description="Flags that are set.")
    no_flag: Ids = Field([], description="Flags that are not set.")
    earlier: Ids = Field([], description="Flags or endings of earlier features at this table.")
    not_earlier: Ids = Field([], description="Flags or endings that no earlier feature had.")
    item: Name | None = Field(None, description="An item that one of the party carries.")
    status: Id | None = Field(None, description="A status that one of the party has.")
    at_least: dict[Id, Number] = Field({}, description="Numbers on one sheet, such as candy.")


class Passage(Model):
    """Something to tell, and what it changes."""

    text: Text = Field("", description="Read aloud. {chooser} stands for whoever acted.")
    effects: Effects = Field([], description="Commands of the game.")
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
    check: Check | None = Field(None, description="The fields of the game's check.")
    test: Test | None = Field(None, description="The fields of the game's test.")
    contest: Contest | None = Field(None, description="The fields of the game's contest.")
    success: Result = Outcome()
    failure: Result = Outcome()

    @cached_property
    def roll(self) -> Fields | None:
        """Its check, test or contest, as a command that lacks only who rolls."""
        for name in ROLLS:
            if (fields := getattr(self, name)) is not None:
                return {**fields, "do": name}
        return None

    @cached_property
    def is_free(self) -> bool:
        return self.needs == Needs()

    @cached_property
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


class Wave(Passage):
    """More foes."""

    foes: Foes
    turn: Amount | None = Field(None, description="When they come. Without it, noise draws them.")


class Scenery(Model):
    """Something to improvise with, once."""

    name: Name = Field(description='As in a sentence: "the deep-fat fryer".')
    aim: Annotated[Aim, AnyCase] = Field(description="What it is good for.")
    text: Text = Field("", description="Read when it works. It may name {who} and {target}.")
    find: Name | None = Field(None, description="The item that a search of it turns up.")


class Task(Model):
    """An objective that takes several successes. Finishing it ends any fight."""

    text: Annotated[Line, Filled] = Field(description="The words on the button.")
    successes: Annotated[Whole, Field(ge=1, le=MOST_SUCCESSES)] = 3
    ability: Id | None = Field(None, description="Without it, everyone uses their best.")
    difficulty: Number | None = None
    done: Result = Outcome()


class Temptation(Passage):
    """A chance to play up a weakness. Its effects are the price."""

    then: Annotated[Passage, BeforeValidator(_text_alone)] | None = Field(
        None, description="Told once someone gives in."
    )


class Handout(Model):
    """A picture for the GM to show. The Director shows it as the scene opens."""

    picture: HandoutPicture
    title: Line = Field("", description="What the players see it called.")


class Scene(Model):
    title: Name
    text: Text = Field("", description="Read aloud.")
    again: Text = Field("", description="Read aloud instead on later visits.")
    notes: Text = Field("", description="For the GM alone.")
    objective: Line = ""
    backdrop: Backdrop = None
    handouts: Annotated[list[Handout], *Few] = []
    floor_plan: FloorPlan = None
    asides: Annotated[list[Aside], *Few] = []
    npcs: Annotated[list[Npc], *Few] = Field(
        [], description="People who are here and do not fight."
    )
    foes: Foes = []
    reinforcements: Annotated[list[Wave], *Few] = []
    calls: Annotated[list[Call], *Few] = Field(
        [], description="The fields of the game's call, made on entry."
    )
    effects: Effects = Field([], description="Commands of the game, sent on the first visit.")
    finds: Annotated[list[Find], *Few] = Field(
        [], description="Items, handed out once the scene is safe."
    )
    scenery: Annotated[list[Scenery], *Few] = []
    task: Task | None = None
    weakness: Annotated[Temptation, BeforeValidator(_text_alone)] | None = Field(
        None, description="A chance to play up a weakness."
    )
    fight: Fight = Fight()
    choices: Choices = []
    go: Id | None = Field(None, description="Where to go when no choice is left.")

    @property
    def way_on(self) -> str | None:
        """Where it leads with no choice left, as on coming back after its fight was won."""
        return self.go or self.fight.won.go


class Ending(Model):
    title: Name
    text: Text = ""
    notes: Text = ""
    backdrop: Backdrop = None
    result: Annotated[Literal["win", "mixed", "loss"], AnyCase] = "win"
    asides: Annotated[list[Aside], *Few] = []


WIPEOUT = "wipeout"
_PLAIN_WIPEOUT = Ending(
    title="No Survivors", text="The camera lingers, but nobody gets up.", result="loss"
)
# What follows the last scene of an adventure that has no endings.
THE_END = "the_end"
_PLAIN_END = Ending(title="The End", text="The lights come up.")


class Poster(Model):
    """What anyone may know before play."""

    game: Id
    title: Name
    pitch: Text = Field("", description="A few lines to sell it, with no spoilers.")
    content_notes: Annotated[list[Line], *Few] = []
    author: Line = ""
    difficulty: Line = Field("", description="A label, such as Gentle or Deadly.")
    difficulty_by_size: Annotated[list[Line], *Few] = Field(
        [], description="A label for a party of one, of two and so on. The last holds for more."
    )
    sequel_to: Name | None = Field(None, description="The id of the adventure that it follows.")
    open_play: Flag = Field(False, description="It has no plot, and is its own sequel.")
    backdrop: Backdrop = None
    star: Id | None = Field(None, description="The kind of foe whose face is on its poster.")


class Adventure(Poster):
    """A Spookshow adventure."""

    # Any other field is a section of homebrew, which `shapes.model_for` holds to its game's.
    model_config = ConfigDict(extra="allow")

    format: Literal[1, 2] = 2
    type: Annotated[Literal["adventure"], AnyCase] = "adventure"
    cast: Annotated[list[Member], *Few] = Field(
        [], description="Ready-made PCs: add_character's fields, and about."
    )
    scenes: Annotated[
        dict[Id, Scene], Field(min_length=1, max_length=MOST_SCENES), BeforeValidator(by_id)
    ] = Field(description="By id, or as a plain list. Play starts with the first.")
    endings: dict[Id, Ending] = Field({}, max_length=MOST_SCENES, description="By id.")
    wipeout: Id | None = Field(None, description="The ending for when everyone is down.")

    @property
    def opening(self) -> str:
        return next(iter(self.scenes))

    @property
    def homebrew(self) -> Fields:
        sections = sorted(self.model_fields_set - Adventure.model_fields.keys())
        return {name: found for name in sections if (found := getattr(self, name))}

    @property
    def wipeout_id(self) -> str:
        return self.wipeout or WIPEOUT

    def ending(self, name: str) -> Ending | None:
        if name in self.endings or name in self.scenes:
            return self.endings.get(name)
        if name == self.wipeout_id:
            return _PLAIN_WIPEOUT
        return _PLAIN_END if name == THE_END and not self.endings else None

    @cached_property
    def links(self) -> list[tuple[Place, str]]:
        """Every `go`, with its place in the file."""
        goes = [(("scenes", name), scene) for name, scene in self.scenes.items()]
        outcomes = [(place, each) for place, each in self.passages if isinstance(each, Outcome)]
        ways: list[tuple[Place, Scene | Outcome]] = [*goes, *outcomes]
        return [((*place, "go"), each.go) for place, each in ways if each.go]

    @property
    def is_for_a_gm(self) -> bool:
        """Whether it makes no attempt to tell the Director the way. Format 1 always must."""
        return self.format > 1 and not (self.endings and self.links)

    @cached_property
    def in_order(self) -> dict[str, str]:
        """What comes next on the page, for each scene that leads nowhere by itself."""
        linked = {place[1] for place, _ in self.links}
        following = [*self.scenes, next(iter(self.endings), THE_END)][1:]
        pairs = zip(self.scenes, following, strict=True)
        return {name: after for name, after in pairs if name not in linked}

    def way_on(self, name: str) -> str | None:
        """Where that scene leads with no choice left."""
        return self.in_order.get(name) or (
            self.scenes[name].way_on if name in self.scenes else None
        )

    @cached_property
    def document(self) -> str:
        return self.model_dump_json(exclude_unset=True)

    @cached_property
    def passages(self) -> list[tuple[Place, Passage]]:
        """Every passage, with its place in the file."""
        return list(_passages_in(self, ()))

    @cached_property
    def passage_at(self) -> dict[str, Passage]:
        return {"/".join(map(str, place)): passage for place, passage in self.passages}

    def place_of(self, passage: Passage) -> str | None:
        return next((place for place, each in self.passage_at.items() if each is passage), None)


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
