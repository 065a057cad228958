"""What every part of the town is written with: needs, outcomes and ways."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from spookshow.cards.card import Word
from spookshow.engine.faults import Place, Worded
from spookshow.engine.fields import AnyCase, Filled, Flag, Line, Model, Name, Text, Whole

T = TypeVar("T")

LONGEST_LIST = 200
# A command names a way by its label, with whatever names fill its slots.
LONGEST_WAY = 200
# Among people, whoever a spell or an improvisation is aimed at.
TARGET = "target"
# Among approaches, every one of them.
ANY = "any"


def field(title: str, description: str, default: Any = ..., *, ids_of: str = "") -> Any:
    """`ids_of` is the section whose ids the value, or its keys, must be among."""
    extra: Any = {"ids_of": ids_of} if ids_of else None
    return Field(default, title=title, description=description, json_schema_extra=extra)


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _text_alone(value: object) -> object:
    return {"text": value} if isinstance(value, str | list) else value


# A list, or one thing on its own.
Some = Annotated[list[T], Field(max_length=LONGEST_LIST), BeforeValidator(_as_list)]
Table = Annotated[dict[Word, T], Field(max_length=LONGEST_LIST)]
# Alternatives, of which one is told.
Prose = Some[Annotated[Text, Filled]]
Label = Annotated[Line, Filled]
Shift = Annotated[Literal["dusk", "night"], AnyCase]
Lasts = Annotated[Literal["test", "shift", "evening"], AnyCase]
Small = Annotated[Whole, Field(ge=-10, le=10)]
Rank = Annotated[Whole, Field(ge=4, le=20)]
Price = Annotated[Whole, Field(ge=0, le=999)]


class Needs(Model):
    """All of these must hold."""

    flag: Some[Word] = field("Has happened", "Flags that are set.", [], ids_of="flags")
    no_flag: Some[Word] = field("Has not happened", "Flags that are not set.", [], ids_of="flags")
    mark: Some[Word] = field("Marked", "Marks that this monster has.", [], ids_of="marks")
    no_mark: Some[Word] = field("Not marked", "Marks that they have not.", [], ids_of="marks")
    has: Some[Name] = field("Has", "Any one of these items, skills or families.", [])
    kind: Some[Name] = field("Kind", "The monster is one of these kinds.", [])
    condition: Some[Name] = field("Condition", "The monster has one of these conditions.", [])
    friend: Some[Word] = field("Friend of", "These like the monster.", [], ids_of="people")
    enemy: Some[Word] = field("Enemy of", "These dislike the monster.", [], ids_of="people")
    no_enemy: Some[Word] = field("No enemy of", "These do not dislike them.", [], ids_of="people")
    secret: Some[Word] = field("Secret out", "These people's secrets are out.", [], ids_of="people")
    asking: Some[Word] = field("Asking", "Their question is one of these.", [], ids_of="questions")
    shift: Shift | None = field("Shift", "It is this shift.", None)
    evening: Price = field("From evening", "It is this evening, or a later one.", 0)


# Made without checking, so that no validator is built until a town is read.
ALWAYS = Needs.model_construct()


class Remark(Model):
    text: Prose = field("Text", "What is told. Of several, one is picked.")
    needs: Needs = field("Needs", "When it may be told.", ALWAYS)


Remarks = Some[Annotated[Remark, BeforeValidator(_text_alone)]]


class Condition(Model):
    name: Name = field("Name", "What the sheet calls it, such as Sticky.")
    bonus: Table[Small] = field(
        "Bonus", 'What it adds to tests, by approach or for "any".', {}, ids_of="approaches"
    )
    lasts: Lasts = field("Lasts", "For one test that it counts in, a shift or an evening.", "shift")


class Happening(Model):
    """What is told, and all that changes. It falls on the monster who acted."""

    text: Prose = field("Text", "What is told. Of several, one is picked.", [])
    candy: Annotated[Whole, Field(ge=-999, le=999)] = field("Candy", "Gained, or lost.", 0)
    harm: Price = field("Harm", "Hit points lost.", 0)
    heal: Price = field("Healing", "Hit points regained.", 0)
    give: Some[Word] = field("Gives", "Wares that they get.", [], ids_of="wares")
    take: Some[Word] = field(
        "Takes", "Wares that they lose, if they have them.", [], ids_of="wares"
    )
    regard: Table[Small] = field(
        "Regard", "How much better or worse each person thinks of them.", {}, ids_of="people"
    )
    reveal: Some[Word] = field("Reveals", "Whose secrets come out.", [], ids_of="people")
    learn: Some[Word] = field("Teaches", "Spells that they learn.", [], ids_of="spells")
    condition: Condition | None = field("Condition", "What they are, for a time.", None)
    cure: Flag = field("Cures", "Lifts every condition that hinders them.", False)
    set: Some[Word] = field("Sets", "Flags that the town remembers, with who set them.", [])
    clear: Some[Word] = field("Clears", "Flags that it forgets.", [], ids_of="flags")
    mark: Some[Word] = field("Marks", "What is remembered of this monster alone.", [])
    unmark: Some[Word] = field("Unmarks", "Marks that they lose.", [], ids_of="marks")
    rumour: Flag = field("Rumour", "They hear a rumour.", False)
    go: Word | None = field("Goes to", "Where they end up. Hell is death.", None, ids_of="places")
    trouble: Word | None = field("Leads to", "A trouble that follows now.", None, ids_of="troubles")
    later: Some[Word] = field(
        "Leads later to", "Troubles that follow on a later evening.", [], ids_of="troubles"
    )
    stays: Flag = field("Trouble stays", "The trouble goes on, without this way.", False)


Outcome = Annotated[Happening, BeforeValidator(_text_alone)]


_ONE_ROLL = Worded(
    'takes only one of "by", "spell" and "fight"',
    "Pick only one of an approach, a spell and a fight.",
)
_NO_ROLL = Worded(
    'has no "by", "spell" or "fight", so it takes "then" alone',
    "With no roll, fill in “Then”, and leave “If it works” and “If it fails” empty.",
)
_HAS_ROLL = Worded(
    'has a roll, so it takes "win" and "lose", and no "then"',
    "With a roll, fill in “If it works” and “If it fails”, and leave “Then” empty.",
)


class Way(Model):
    """Something that a monster may do: with a test, a spell, a fight, or no roll at all."""

    label: Annotated[Label, Field(max_length=LONGEST_WAY)] = field(
        "Label", "The words on the button."
    )
    needs: Needs = field("Needs", "When it is on offer.", ALWAYS)
    price: Price = field("Price", "Candy that it costs, win or lose.", 0)
    by: Some[Word] = field(
        "Approach", "Makes it a test. Of several, their best counts.", [], ids_of="approaches"
    )
    difficulty: Rank = field("Difficulty", "What the test must beat.", 7)
    requires: Some[Name] = field("Requires", "Closes the test to those with none of these.", [])
    spell: Word | None = field("Spell", "Makes it a casting of this spell.", None, ids_of="spells")
    fight: Name | None = field("Fight", "Makes it one exchange of melee with this NPC.", None)
    shows: Some[Word] = field(
        "Shows", "What choosing it says of them, for their question.", [], ids_of="leanings"
    )
    once: Flag = field("Once", "It is gone for good once it has worked.", False)
    win: Outcome | None = field("If it works", "What a good roll leads to.", None)
    lose: Outcome | None = field("If it fails", "What a bad roll leads to.", None)
    then: Outcome | None = field("Then", "What follows, where there is no roll.", None)

    @property
    def is_rolled(self) -> bool:
        return bool(self.by or self.spell or self.fight)

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        if bool(self.by) + bool(self.spell) + bool(self.fight) > 1:
            raise ValueError(_ONE_ROLL)
        if not self.is_rolled:
            if self.win or self.lose or not self.then:
                raise ValueError(_NO_ROLL)
        elif self.then or not (self.win and (self.lose or self.spell)):
            raise ValueError(_HAS_ROLL)
        return self


def parts_of(value: object, place: Place = ()) -> Iterator[tuple[Place, BaseModel]]:
    """Every model that was written inside a value, and where."""
    if isinstance(value, BaseModel):
        yield place, value
        value = {name: each for name, each in value if name in value.model_fields_set}
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(inner, str | int):
                yield from parts_of(inner, (*place, key))
