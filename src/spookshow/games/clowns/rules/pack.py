"""The game's own clowns, items and ready-made people, and a table's homebrew on top of them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from spookshow.engine.command import Command, Rules
from spookshow.engine.faults import Worded
from spookshow.engine.fields import (
    LARGEST_BONUS,
    MOST_ITEMS,
    Amount,
    AnyCase,
    Count,
    Flag,
    Line,
    Model,
    Name,
    NewName,
    Whole,
    name_alone,
)
from spookshow.engine.names import N, did_you_mean, fold, keyword, listed, spelling
from spookshow.engine.picture_ids import Face
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.files.own_data import read_own_yaml
from spookshow.games.clowns.state import (
    ABILITIES,
    POINTS,
    Ability,
    Feature,
    Item,
    Kind,
    ReadyMade,
    Shelf,
)

rules = Rules[Feature]()

LARGEST_SECTION = 200
MOST_DAMAGE_DICE = 12

Score = Annotated[Whole, Field(ge=0, le=LARGEST_BONUS)]
DamageDice = Annotated[Whole, Field(ge=1, le=MOST_DAMAGE_DICE)]
Special = Annotated[
    Literal["din", "bile", "taunt", "evil_taunt", "direct", "cause_laughter", "uses_weapons"],
    AnyCase,
]
Specials = Annotated[list[Special], Field(max_length=20)]


class CustomItem(Model):
    name: NewName
    use: Annotated[Literal["melee", "ranged", "explosive", "trap"], AnyCase] | None = None
    damage_dice: DamageDice | None = None
    temporary: Flag | None = None
    steadying: Flag | None = None
    uses: Amount | None = None


AnyItem = Annotated[
    CustomItem, BeforeValidator(name_alone, json_schema_input_type=Name | CustomItem)
]
Items = Annotated[list[AnyItem], Field(max_length=MOST_ITEMS)]


class Sheet(Model):
    name: Name
    abilities: dict[Ability, Score] = {}
    weakness: Line = ""
    blurb: Line = ""
    role: Annotated[Literal["pc", "npc"], AnyCase] = "pc"
    items: Items = []
    face: Face = None


class NewKind(Model):
    name: Name
    kind: Name | None = Field(None, description="The word to spawn it by; by default its name.")
    df: Score
    body: Score | None = None
    hit_points: Count | None = Field(None, description="In place of a body: this many, plus 2d6.")
    speed: Score
    react: Score = 0
    damage_dice: DamageDice = 1
    specials: Specials = []
    blurb: Line = ""
    face: Face = None

    @model_validator(mode="after")
    def _can_be_hurt(self) -> Self:
        if (self.body is None) == (self.hit_points is None):
            said = 'needs either a "body" or "hit_points", and not both'
            raise ValueError(Worded(said, "Give it a Body or hit points, but not both."))
        return self


class Sections(Model):
    clowns: Annotated[list[NewKind], Field(max_length=LARGEST_SECTION)] = []
    items: Annotated[list[AnyItem], Field(max_length=LARGEST_SECTION)] = []
    people: Annotated[list[Sheet], Field(max_length=LARGEST_SECTION)] = []


class Homebrew(Sections, Command):
    pass


def make_item(asked: CustomItem, known: Mapping[str, Item]) -> Item:
    """A listed name gives its numbers, which the fields asked for then replace."""
    changes = asked.model_dump(exclude={"name"}, exclude_none=True)
    item = replace(known.get(fold(asked.name)) or Item(name=asked.name), **changes)
    if item.use and not item.damage_dice:
        item.damage_dice = 1
    if item.use == "explosive" and item.uses is None:
        item.uses = 1
    return item


def scores(abilities: Mapping[Ability, int]) -> dict[str, int]:
    full = dict.fromkeys(ABILITIES, 0)
    full.update(abilities.items())
    return full


def _shelve(sections: Sections, known: Mapping[str, Item]) -> Shelf:
    shelf = Shelf(items={fold(each.name): make_item(each, known) for each in sections.items})
    known = {**known, **shelf.items}
    for new in sections.clowns:
        numbers = new.model_dump(exclude={"kind", "specials"})
        numbers["face"] = new.face or ""
        kind = keyword(new.kind or new.name)
        shelf.clowns[kind] = Kind(kind=kind, specials=tuple(new.specials), **numbers)
    for sheet in sections.people:
        if sheet.role == "pc" and (spent := sum(sheet.abilities.values())) != POINTS:
            rule = f"A PC spends exactly {POINTS} points, and {sheet.name} spends {spent}."
            said = Worded(f'{rule} For anyone else, add "role: npc".', f"{rule} An NPC need not.")
            raise Refusal("against_rules", said)
        shelf.people[fold(sheet.name)] = ReadyMade(
            abilities=scores(sheet.abilities),
            items=[make_item(each, known) for each in sheet.items],
            **sheet.model_dump(exclude={"abilities", "items"}, exclude_none=True),
        )
    return shelf


@cache
def bundled() -> Shelf:
    """What `pack.yaml` holds. To be read or copied, never changed."""
    pack = read_own_yaml(files("spookshow.games.clowns") / "data" / "pack.yaml")
    return _shelve(Sections.model_validate({key: pack[key] for key in Sections.model_fields}), {})


def _refiled(saved: dict[str, N]) -> dict[str, N]:
    """An old table filed its homebrew when fewer names counted as the same."""
    return {fold(each.name): each for each in saved.values()}


def listed_items(feature: Feature) -> dict[str, Item]:
    return bundled().items | _refiled(feature.homebrew.items)


def listed_kinds(feature: Feature) -> dict[str, Kind]:
    return bundled().clowns | feature.homebrew.clowns


def listed_people(feature: Feature) -> dict[str, ReadyMade]:
    return bundled().people | _refiled(feature.homebrew.people)


def find_kind(feature: Feature, word: str) -> Kind:
    kinds = listed_kinds(feature)
    known = {keyword(kind.name): kind for kind in kinds.values()} | kinds
    if key := spelling(keyword(word), known) or spelling(keyword(fold(word)), known):
        return known[key]
    hint = did_you_mean(word, kinds) or f" The kinds are {listed(kinds)}."
    raise Refusal("bad_command", f'There is no kind of clown "{word}".{hint}')


@rules.command("homebrew")
def homebrew(play: Play[Feature], command: Homebrew) -> None:
    """Copy a pack's clowns, items and people into this table. Each replaces any of its name."""
    shelf, new = play.state.homebrew, _shelve(command, listed_items(play.state))
    shelf.clowns |= new.clowns
    shelf.items |= new.items
    shelf.people |= new.people
    if max(len(shelf.clowns), len(shelf.items), len(shelf.people)) > LARGEST_SECTION:
        raise Refusal("bad_command", f"A table holds at most {LARGEST_SECTION} of each section.")
    counts = f"clowns {len(new.clowns)}, items {len(new.items)}, people {len(new.people)}"
    play.tell("homebrewed", to=GM_ONLY, counts=counts)
