"""Character sheets as they are written down. The game's own chapter is lost to us: all is House."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from spookshow.engine.fields import (
    MOST_ITEMS,
    Amount,
    Bonus,
    Count,
    Flag,
    Line,
    Model,
    Name,
    NewName,
)
from spookshow.engine.names import fold
from spookshow.engine.picture_ids import Face
from spookshow.games.pumpkin.rules.combat.stances import Stances, take_stances
from spookshow.games.pumpkin.rules.combat.weapons import AnyItem, Bar, Tags, make_item
from spookshow.games.pumpkin.rules.difficulty import has_any
from spookshow.games.pumpkin.rules.sides import MOST_TALENTS
from spookshow.games.pumpkin.state import Item, Monster
from spookshow.games.pumpkin.town.numbers import MAGIC, STARTING_SPELLS

T = TypeVar("T")

USUAL_HP = 20
USUAL_CANDY = 5
# What the builder suggests, for traits and for skills alike.
SUGGESTED_POINTS = 5
SUGGESTED_BONUSES = range(1, 4)


def fault_in(names: Iterable[str], already: Collection[str] = ()) -> str:
    """What is wrong with these as one list on a sheet. Those that are there `already` may stay."""
    seen: dict[str, str] = {}
    for name in names:
        if not (fold(name) or name in already):
            return "has a name with only invisible characters"
        twin = seen.setdefault(fold(name), name)
        if twin != name and not (twin in already and name in already):
            return f'has "{name}" twice'
    return ""


def _each_once(entries: dict[str, T]) -> dict[str, T]:
    if fault := fault_in(entries):
        raise ValueError(fault)
    return entries


Entries = Annotated[dict[Name, T], Field(max_length=MOST_TALENTS)]
ByName = Annotated[Entries[T], AfterValidator(_each_once)]


class Sheet(Model):
    name: NewName
    kind: Line = ""
    blurb: Line = ""
    traits: ByName[Bonus] = {}
    skills: ByName[Bonus] = {}
    tags: ByName[Tags] = {}
    hp: Amount = USUAL_HP
    candy: Count = USUAL_CANDY
    items: Annotated[list[AnyItem], Field(max_length=MOST_ITEMS)] = []
    spells: Annotated[list[Name], Field(max_length=MOST_TALENTS)] = Field(
        [], title="Spells", description="Those of the town's that they know, by id or name."
    )
    stance: Stances | None = None
    face: Face = None


class Townsperson(Sheet):
    stock: Flag = Field(
        False, description="One of many, whom a rehearsal may bring on or send off."
    )


def make_monster(sheet: Sheet, role: str, listed: Sequence[Item], bar: Bar) -> Monster:
    monster = Monster(
        name=sheet.name,
        role=role,
        kind=sheet.kind,
        blurb=sheet.blurb,
        face=sheet.face or "",
        traits=dict(sheet.traits),
        skills=dict(sheet.skills),
        tags={name: list(tags) for name, tags in sheet.tags.items()},
        hp=sheet.hp,
        max_hp=sheet.hp,
        candy=sheet.candy,
        spells=list(sheet.spells),
        stock=isinstance(sheet, Townsperson) and sheet.stock,
        items=[make_item(item, listed) for item in sheet.items],
    )
    if sheet.stance:
        take_stances(monster, sheet.stance, bar)
    return monster


def oddities(who: Monster) -> list[str]:
    """How a sheet differs from what the builder suggests. None of it is refused."""
    found = [*_odd_points("traits", who.traits), *_odd_points("skills", who.skills)]
    if len(who.spells) > STARTING_SPELLS:
        found.append(f"{len(who.spells)} spells where {STARTING_SPELLS} are usual")
    if who.spells and not has_any(who, MAGIC):
        found.append("spells, but no magic skill to cast them with")
    if who.max_hp != USUAL_HP:
        found.append(f"{who.max_hp} hit points where {USUAL_HP} are usual")
    return found


def _odd_points(what: str, bonuses: Mapping[str, int]) -> Iterable[str]:
    if (points := sum(bonuses.values())) != SUGGESTED_POINTS:
        yield f"{what} worth {points} where {SUGGESTED_POINTS} are usual"
    for name, bonus in bonuses.items():
        if bonus not in SUGGESTED_BONUSES:
            yield f"{name} at {bonus:+}".replace(" -", " −")
