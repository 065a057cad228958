"""The pack, one for each game, of what has been saved from tables."""

from typing import Any

from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.names import fold
from spookshow.files.document import LATER_FORMATS
from spookshow.shelf.entry import Entry
from spookshow.shelf.storage import Shelf


def pack_of(shelf: Shelf, game: Game[Any]) -> Entry | None:
    ours = (each for each in shelf.entries() if each.origin == "table" and not each.deleted)
    return next((e for e in ours if (e.label.game, e.label.type) == (game.id, "pack")), None)


def with_creation(pack: object, game: Game[Any], sections: Json) -> Json:
    """That pack, or a new one, with these entries in place of any of their names."""
    heading = {"format": LATER_FORMATS["pack"], "type": "pack", "game": game.id}
    return _merged(pack if isinstance(pack, dict) else heading | {"title": _TITLE}, sections)


_TITLE = "Made at the table"


def _merged(old: Json, new: Json) -> Json:
    """A section is a list of named entries, or holds mappings of entries by id."""
    merged = dict(old)
    for section, entries in new.items():
        kept = old.get(section) if isinstance(old.get(section), type(entries)) else type(entries)()
        if isinstance(entries, list):
            names = set(map(_name, entries))
            merged[section] = [*(each for each in kept or () if _name(each) not in names), *entries]
        else:
            merged[section] = dict(kept or {})
            for part, by_id in entries.items():
                before = merged[section].get(part)
                merged[section][part] = (before if isinstance(before, dict) else {}) | by_id
    return merged


def _name(entry: object) -> str:
    return fold(str(entry.get("name") if isinstance(entry, dict) else entry))
