"""The bundled town, and a table's homebrew on top of it. Nothing is read until it is asked for."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from spookshow.files.own_data import read_own_yaml
from spookshow.games.pumpkin.town.format.model import Gazetteer, Lines

SECTIONS = tuple(name for name in Gazetteer.model_fields if name != "lines")


def joined(parts: Iterable[Gazetteer]) -> Gazetteer:
    """A later entry replaces an earlier one of its id. Lines add up."""
    sections: dict[str, Any] = {name: {} for name in SECTIONS}
    lines: dict[str, Any] = {name: [] for name in Lines.model_fields}
    for part in parts:
        for name, entries in sections.items():
            entries |= getattr(part, name)
        for name, kept in lines.items():
            kept += [each for each in getattr(part.lines, name) if each not in kept]
    every = Lines.model_construct(None, **lines)
    return Gazetteer.model_construct(None, lines=every, **sections)


def as_json(town: Gazetteer) -> str:
    return town.model_dump_json(exclude_defaults=True)


def town_files() -> list[Traversable]:
    folder = files("spookshow.games.pumpkin") / "data" / "town"
    return sorted((each for each in folder.iterdir() if each.name.endswith(".yaml")), key=str)


@cache
def bundled_town() -> Gazetteer:
    return joined(Gazetteer.model_validate(read_own_yaml(each)) for each in town_files())


@lru_cache(maxsize=16)
def town_with(homebrew: str) -> Gazetteer:
    """`homebrew` is what a table keeps of its packs: a town as JSON, or nothing."""
    if not homebrew:
        return bundled_town()
    return joined([bundled_town(), Gazetteer.model_validate_json(homebrew)])
