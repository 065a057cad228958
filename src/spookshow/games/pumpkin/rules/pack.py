"""The game's own monsters, people and weapons, and a table's homebrew on top of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Model
from spookshow.engine.names import N, fold
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.weapons import AnyItem, make_item
from spookshow.games.pumpkin.rules.sheets import Sheet, Townsperson, make_monster
from spookshow.games.pumpkin.state import Item, Monster, Shelf, Town

rules = Rules[Town]()

LARGEST_SECTION = 200


class Sections(Model):
    monsters: Annotated[list[Sheet], Field(max_length=LARGEST_SECTION)] = []
    people: Annotated[list[Townsperson], Field(max_length=LARGEST_SECTION)] = []
    items: Annotated[list[AnyItem], Field(max_length=LARGEST_SECTION)] = []


class Homebrew(Sections, Command):
    pass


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
    from ruamel.yaml import YAML

    text = (
        files("spookshow.games.pumpkin").joinpath("data", "pack.yaml").read_text(encoding="utf-8")
    )
    pack = YAML(typ="safe").load(text)
    return _shelve(Sections.model_validate({key: pack[key] for key in Sections.model_fields}), ())


def listed_items(town: Town) -> list[Item]:
    return _overlay(bundled().items, town.homebrew.items)


def listed_monsters(town: Town) -> list[Monster]:
    return _overlay(bundled().monsters, town.homebrew.monsters)


def listed_people(town: Town) -> list[Monster]:
    return _overlay(bundled().people, town.homebrew.people)


@rules.command("homebrew")
def homebrew(play: Play[Town], command: Homebrew) -> None:
    """Copy a pack's monsters, people and items into this table. Each replaces any of its name."""
    shelf, new = play.state.homebrew, _shelve(command, listed_items(play.state))
    shelf.monsters = _overlay(shelf.monsters, new.monsters)
    shelf.people = _overlay(shelf.people, new.people)
    shelf.items = _overlay(shelf.items, new.items)
    if max(len(shelf.monsters), len(shelf.people), len(shelf.items)) > LARGEST_SECTION:
        raise Refusal("bad_command", f"A table holds at most {LARGEST_SECTION} of each section.")
    counts = {section: len(getattr(new, section)) for section in Sections.model_fields}
    told = ", ".join(f"{section} {count}" for section, count in counts.items())
    play.tell("homebrewed", to=GM_ONLY, counts=told)
