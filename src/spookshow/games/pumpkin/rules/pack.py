"""The game's own monsters, people and weapons, and a table's homebrew on top of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import Field, GetPydanticSchema, TypeAdapter
from pydantic_core import core_schema

from spookshow.engine.command import Command, Rules
from spookshow.engine.faults import MOST_FAULTS_TOLD, Fault, Faulty
from spookshow.engine.fields import Model
from spookshow.engine.names import N, fold
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.files.own_data import read_own_yaml
from spookshow.games.pumpkin.rules.combat.weapons import AnyItem, make_item
from spookshow.games.pumpkin.rules.sheets import Sheet, Townsperson, make_monster
from spookshow.games.pumpkin.state import Item, Monster, Shelf, Town
from spookshow.games.pumpkin.town.format.checks import town_faults
from spookshow.games.pumpkin.town.format.loading import as_json, joined, town_with
from spookshow.games.pumpkin.town.format.model import Gazetteer
from spookshow.games.pumpkin.town.where import gazetteer, look_up

rules = Rules[Town]()

LARGEST_SECTION = 200
# In characters. Every state carries it.
LARGEST_TOWN = 200_000


class Sections(Model):
    monsters: Annotated[list[Sheet], Field(max_length=LARGEST_SECTION)] = []
    people: Annotated[list[Townsperson], Field(max_length=LARGEST_SECTION)] = []
    items: Annotated[list[AnyItem], Field(max_length=LARGEST_SECTION)] = []


# The town's validator takes longer to build than all the rest, and most homebrew has no town.
_WHEN_GIVEN = GetPydanticSchema(
    lambda model, _: core_schema.no_info_plain_validator_function(model.model_validate),
    lambda _, handler: handler(TypeAdapter(list[Gazetteer]).core_schema)["items"],
)


class Homebrew(Sections, Command):
    town: Annotated[Gazetteer, _WHEN_GIVEN] | None = Field(
        None, title="The town", description="Places, people, spells, troubles and the like."
    )


def _refuse(rule: str) -> None:
    raise Refusal("against_rules", rule)


def _shelve(sections: Sections, known: Sequence[Item]) -> Shelf:
    items = [make_item(item, known) for item in sections.items]
    listed = _overlay(known, items)
    return Shelf(
        monsters=[make_monster(sheet, "pc", listed, _refuse) for sheet in sections.monsters],
        people=[make_monster(sheet, "npc", listed, _refuse) for sheet in sections.people],
        items=items,
    )


def _overlay(old: Iterable[N], new: Iterable[N]) -> list[N]:
    return list({fold(each.name): each for each in (*old, *new)}.values())


@cache
def bundled() -> Shelf:
    """What `pack.yaml` holds. To be read or copied, never changed."""
    pack = read_own_yaml(files("spookshow.games.pumpkin") / "data" / "pack.yaml")
    return _shelve(Sections.model_validate({key: pack[key] for key in Sections.model_fields}), ())


def listed_items(town: Town) -> list[Item]:
    return _overlay(bundled().items, town.homebrew.items)


def listed_monsters(town: Town) -> list[Monster]:
    return _overlay(bundled().monsters, town.homebrew.monsters)


def listed_people(town: Town) -> list[Monster]:
    return _overlay(bundled().people, town.homebrew.people)


def check_spells(town: Town, who: Monster) -> None:
    """Turn the spells on a new sheet into their ids, or refuse one that the town lacks."""
    found = (look_up(each, gazetteer(town).spells, "spell")[0] for each in who.spells)
    who.spells = list(dict.fromkeys(found))


def _add_to_town(town: Town, new: Gazetteer) -> None:
    kept = town.homebrew.town
    npcs = [each.name for each in listed_people(town)]
    if found := town_faults(new, joined([town_with(kept), new]), npcs):
        told = (f"In {'.'.join(map(str, at))}: {what}" for at, what in found[:MOST_FAULTS_TOLD])
        raise Faulty(" ".join(told), [Fault(("town", *at), what) for at, what in found])
    town.homebrew.town = as_json(joined([Gazetteer.model_validate_json(kept or "{}"), new]))
    if len(town.homebrew.town) > LARGEST_TOWN:
        raise Refusal("bad_command", f"A table holds at most {LARGEST_TOWN:,} characters of town.")


@rules.command("homebrew")
def homebrew(play: Play[Town], command: Homebrew) -> None:
    """Copy a pack's monsters, people, items and town here. Each replaces any of its name."""
    shelf, new = play.state.homebrew, _shelve(command, listed_items(play.state))
    shelf.monsters = _overlay(shelf.monsters, new.monsters)
    shelf.people = _overlay(shelf.people, new.people)
    shelf.items = _overlay(shelf.items, new.items)
    if max(len(shelf.monsters), len(shelf.people), len(shelf.items)) > LARGEST_SECTION:
        raise Refusal("bad_command", f"A table holds at most {LARGEST_SECTION} of each section.")
    counts = {section: len(getattr(new, section)) for section in Sections.model_fields}
    if command.town:
        _add_to_town(play.state, command.town)
        counts |= {
            f"town {name}": len(each)
            for name, each in command.town
            if isinstance(each, dict) and each
        }
    for who in (*new.monsters, *new.people):
        check_spells(play.state, who)
    told = ", ".join(f"{section} {count}" for section, count in counts.items())
    play.tell("homebrewed", to=GM_ONLY, counts=told)
