"""The sections that a town is written in."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from spookshow.cards.card import HEAVIEST, Card, Condition, Word
from spookshow.engine.fields import AnyCase, Flag, Line, Model, Name, NewName, Text, Whole
from spookshow.engine.names import fold
from spookshow.games.pumpkin.state import Size, Use
from spookshow.games.pumpkin.town.format.parts import (
    ALWAYS,
    Happening,
    Label,
    Needs,
    Outcome,
    Price,
    Prose,
    Rank,
    Remarks,
    Shift,
    Small,
    Some,
    Table,
    Way,
    field,
    parts_of,
)

CubeSide = Literal["top", "north", "east", "south", "west", "bottom", "inside"]
SpellKind = Literal["spell", "hex", "brew"]
SpellTarget = Literal["self", "monster", "person", "place"]
Bonuses = Annotated[dict[Name, Small], Field(max_length=10)]
TROUBLE = "trouble"
# The aim of improvising a way out of a trouble.
SETTLE = "settle"


class Approach(Model):
    name: Name = field("Name", "What it is called, such as Charm.")
    traits: Some[Name] = field("Traits", "Each of these on a sheet counts.", [])
    skills: Some[Name] = field("Skills", "The best of these skills or families counts.", [])
    words: Line = field("Words", "What a player might type who means it.", "")
    win: Prose = field("If it works", "Told when it settles a trouble, improvised.", [])
    lose: Prose = field("If it fails", "Told when it does not.", [])


class Place(Model):
    name: Name = field("Name", "As on the map.")
    side: Annotated[CubeSide, AnyCase] = field("Side", "Which side of the cube it is on.", "top")
    about: Line = field("About", "One line, for the map.", "")
    dusk: Prose = field("At Dusk", "Told on arriving at Dusk.")
    night: Prose = field("At Night", "Told on arriving at Night.")
    asides: Remarks = field("Asides", "One that fits may be told as well.", [])
    needs: Needs = field("Needs", "Who is let in.", ALWAYS)
    shut: Line = field("When shut", "Why the others are not.", "")
    hex: Word | None = field("Hex", "A hex that is laid here each evening.", None, ids_of="spells")
    bones: Word | None = field("Bones", "Who plays skulls and bones here.", None, ids_of="people")
    things: Some[Way] = field("Things to do", "Each monster may do each once an evening.", [])


class Person(Model):
    name: Name = field("Name", "As the town knows them.")
    kind: Line = field("Kind", "What sort of monster they are.", "")
    face: Word | None = field("Face", "The id of someone whose drawing they share.", None)
    about: Line = field("About", "What anyone can see.", "")
    haunt: Word = field("Haunt", "Where they are found.", ids_of="places")
    night_haunt: Word | None = field("Night haunt", "If it differs.", None, ids_of="places")
    needs: Needs = field("Needs", "When they are about at all.", ALWAYS)
    want: Label = field("Want", "What they want. Talking to them brings it out.")
    secret: Text = field("Secret", "The GM's, until it comes out.")
    grudge: Label = field("Grudge", "What they will not forgive.")
    against: Word | None = field(
        "Grudge against", "Befriending that person offends this one.", None, ids_of="people"
    )
    likes: Some[Word] = field("Soft spot", "Approaches at +1 with them.", [], ids_of="approaches")
    hates: Some[Word] = field("Sore spot", "Approaches at −2 with them.", [], ids_of="approaches")
    says: Remarks = field("Says", "Told on talking to them. One with needs comes first.", [])
    warmly: Prose = field("To a friend", "Told instead to a monster whom they like.", [])
    coldly: Prose = field("To an enemy", "Told instead to one whom they dislike.", [])
    favour: Way | None = field("Favour", "Doing what they want, once that is known.", None)
    gift: Outcome | None = field("Gift", "When they first come to like a monster.", None)
    spite: Outcome | None = field("Spite", "Once an evening, when an enemy turns up.", None)
    teaches: Some[Word] = field("Teaches", "Spells that they give lessons in.", [], ids_of="spells")


class Spell(Model):
    name: Name = field("Name", "As on a sheet.")
    kind: Annotated[SpellKind, AnyCase] = field(
        "Kind", "A hex is laid on a place. A brew gives a ware, to be used later.", "spell"
    )
    about: Label = field("About", "What it does, in a line.")
    rank: Rank = field("Rank", "What the casting must beat.")
    price: Price = field("Price", "Candy that each casting costs.", 1)
    target: Annotated[SpellTarget, AnyCase] = field(
        "Target", "What its healing, harm, cure and condition fall on.", "self"
    )
    starter: Flag = field("For beginners", "Whether the builder offers it.", False)
    works: Outcome = field("If it works", "What a good casting does.")
    mishaps: Annotated[Some[Outcome], Field(min_length=1)] = field(
        "Mishaps", "One of these falls on the caster after a bad one."
    )
    notice: Rank = field("To notice", "For a hex: the rank to notice it.", 5)
    dispel: Rank = field("To dispel", "For a hex: the rank to dispel it.", 7)
    springs: Outcome | None = field("Springs", "For a hex: on a monster who blunders in.", None)
    catches: Outcome | None = field(
        "Catches", "For a hex: for whoever laid it, when it catches someone of the town.", None
    )


class Ware(Model):
    name: NewName = field("Name", "As on a sheet.")
    about: Line = field("About", "What it is good for.", "")
    price: Price = field("Price", "In candy.", 0)
    tags: Some[Name] = field("Families", "The closed tests that it opens, such as tools.", [])
    size: Annotated[Size, AnyCase] | None = field("Size", "Makes it a weapon.", None)
    use: Annotated[Use, AnyCase] = field("Use", "How it is used as a weapon.", "melee")
    bonus: Table[Small] = field(
        "Bonus", "By approach, while it is carried. The best ware counts.", {}, ids_of="approaches"
    )
    used: Outcome | None = field("When used", "What using it up does.", None)


class Shop(Model):
    name: Name = field("Name", "As on its sign.")
    at: Word = field("Place", "Where it is.", ids_of="places")
    keeper: Word | None = field(
        "Keeper", "Friends pay less, and enemies are not served.", None, ids_of="people"
    )
    shift: Shift | None = field("Shift", "When it is open, if not always.", None)
    stock: Some[Word] = field("Stock", "The wares that it sells.", ids_of="wares")


class Job(Way):
    at: Word = field("Place", "Where it is done.", ids_of="places")
    boss: Word | None = field("Boss", "Who hires, and hires no enemy.", None, ids_of="people")


class Answer(Model):
    label: Label = field("Label", "The answer, in the monster's words.")
    pressed: Prose = field("When pressed", "Told when something that they do points this way.", [])
    text: Prose = field("Text", "Told when they settle on it.")
    traits: Bonuses = field("Traits", "Added to their traits for good.", {})
    skills: Bonuses = field("Skills", "Added to their skills for good.", {})


class Question(Model):
    text: Label = field("Question", "What they ask themselves.")
    kinds: Some[Name] = field("Kinds", "The monsters that it suits, if not all.", [])
    answers: Annotated[dict[Word, Answer], Field(min_length=2, max_length=4)] = field(
        "Answers", "By the leaning that a way shows, such as kind or selfish."
    )


class Trouble(Model):
    title: Name = field("Title", "Its heading.")
    at: Some[Word] = field("Places", "Where it comes up; if none, anywhere.", [], ids_of="places")
    shift: Shift | None = field("Shift", "When it comes up, if not in both.", None)
    people: Some[Word] = field("People", "Who is in it, the chief first.", [], ids_of="people")
    needs: Needs = field("Needs", "What must hold for whoever meets it.", ALWAYS)
    weight: Annotated[Whole, Field(ge=1, le=HEAVIEST)] = field("Weight", "How likely it is.", 1)
    chain: Line = field("Chain", "The name of the longer story that it is part of.", "")
    everyone: Flag = field("Binds everyone", "With no GM, the way is put to a vote.", False)
    text: Prose = field("Text", "What is the matter.")
    notes: Text = field("Notes", "For the GM alone.", "")
    ways: Annotated[Some[Way], Field(min_length=1, max_length=8)] = field(
        "Ways", "How it may be settled."
    )
    improvised: Outcome | None = field("Improvised", "When an idea of their own works.", None)
    ignored: Outcome = field("Ignored", "When they walk away, or their own idea fails.")
    after: Outcome | None = field("Afterwards", "However it ended.", None)

    @property
    def chief(self) -> str:
        """The person whom its tests are with, if it has any."""
        return next(iter(self.people), "")

    @cached_property
    def leaves_a_mark(self) -> bool:
        """Whether the town is changed by it, so that it could make no sense a second time."""
        outcomes = (each for _, each in parts_of(self) if isinstance(each, Happening))
        return bool(self.chain) or any(each.set or each.later for each in outcomes)

    @cached_property
    def card(self) -> Card:
        when: Condition = {"place": self.at, "shift": [self.shift] if self.shift else []}
        facts = {fact: values for fact, values in when.items() if values}
        return Card.model_construct(role=TROUBLE, when=facts, weight=self.weight)


class Aim(Model):
    label: Label = field("Label", "The words on the button.")
    target: Annotated[Literal["self", "person"], AnyCase] = field(
        "Target", "Whether it is aimed at someone who is here.", "self"
    )
    by: Some[Word] = field("Approaches", "Those that will do, if not all.", [], ids_of="approaches")
    words: Line = field("Words", "What a player might type who means it.", "")
    difficulty: Rank = field("Difficulty", "What the test must beat.", 8)
    shows: Some[Word] = field("Shows", "What it says of them.", [], ids_of="leanings")
    win: Annotated[Some[Outcome], Field(min_length=1)] = field("If it works", "One is picked.")
    lose: Annotated[Some[Outcome], Field(min_length=1)] = field("If it fails", "One is picked.")


class Rumour(Model):
    text: Annotated[Text, Field(min_length=1)] = field("Text", "What is being said.")
    needs: Needs = field("Needs", "When it goes round.", ALWAYS)
    set: Some[Word] = field("Sets", "Flags that hearing it sets.", [])


class Lines(Model):
    """What the town says between troubles. A pack's lines join these."""

    dusk: Remarks = field("Dusk", "As an evening begins.", [])
    night: Remarks = field("Night", "As Night falls.", [])
    pumpkinus: Remarks = field("Pumpkinus", "As an evening ends.", [])
    bedtime: Remarks = field("Bedtime", "The last words of an evening with no GM.", [])
    help: Remarks = field("Help", "When {who} helps {other}.", [])
    meddle: Remarks = field("Meddle", "When {who} meddles with {other}.", [])
    loiter: Remarks = field("Loiter", "When {who} lets a go pass.", [])
    bones_won: Remarks = field("Bones won", "When {who} beats {target} at skulls and bones.", [])
    bones_lost: Remarks = field("Bones lost", "When {who} loses.", [])
    first_names: Some[Name] = field("First names", "For passers-by.", [])
    surnames: Some[Name] = field("Surnames", "For passers-by.", [])
    kinds: Some[Name] = field("Kinds", 'What passers-by are, such as "a ghoul".', [])
    errands: Some[Label] = field("Errands", 'What they are doing, such as "walking a hand".', [])


class Gazetteer(Model):
    """A town, or part of one. Each entry is under its id, and replaces any other of that id."""

    approaches: Table[Approach] = field("Approaches", "Which traits and skills fit what.", {})
    places: Table[Place] = field("Places", "Where monsters can go.", {})
    people: Table[Person] = field("People", "Whom they meet there.", {})
    spells: Table[Spell] = field("Spells", "Spells, hexes and brews.", {})
    wares: Table[Ware] = field("Wares", "Things to buy, find and use.", {})
    shops: Table[Shop] = field("Shops", "Where wares are sold.", {})
    jobs: Table[Job] = field("Odd jobs", "Each monster may do each once an evening.", {})
    questions: Table[Question] = field("Questions", "What monsters wonder about themselves.", {})
    troubles: Table[Trouble] = field("Troubles", "What comes up.", {})
    aims: Table[Aim] = field("Aims", "What a monster may improvise for.", {})
    rumours: Table[Rumour] = field("Rumours", "What is going round.", {})
    lines: Lines = field(
        "Lines", "Odd lines, and the names of passers-by.", Lines.model_construct()
    )

    @cached_property
    def ware_called(self) -> dict[str, Ware]:
        return {fold(each.name): each for each in self.wares.values()}

    @cached_property
    def fitted_traits(self) -> frozenset[str]:
        return frozenset(fold(name) for each in self.approaches.values() for name in each.traits)

    @cached_property
    def haunters(self) -> dict[str, list[str]]:
        """By place, those who are there in either shift."""
        found: dict[str, list[str]] = {}
        for key, each in self.people.items():
            for place in {each.haunt, each.night_haunt or each.haunt}:
                found.setdefault(place, []).append(key)
        return found

    @cached_property
    def sequels(self) -> frozenset[str]:
        """The troubles that others lead to, which are never drawn at random."""
        led = (each for _, each in parts_of(self) if isinstance(each, Happening))
        return frozenset(name for each in led for name in (each.trouble, *each.later) if name)
