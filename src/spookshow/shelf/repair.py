"""Mends an entry: a damaged save comes back from a backup, or gives way to the last sound one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from spookshow.shelf.entry import COLUMNS, Contents, Entry, entry_in, json_in
from spookshow.shelf.storage import Shelf
from spookshow.table.maintenance import backups
from spookshow.table.store import read_only

_ROWS = f"select rowid, {COLUMNS}, body from shelf where id = ?"


class Save(NamedTuple):
    rowid: int
    entry: Entry
    body: bytes

    @property
    def is_sound(self) -> bool:
        return not self.entry.damaged and json_in(self.body) is not None


class Damage(NamedTuple):
    spoilt: list[Save]
    # The latest that is sound, here or in a backup.
    best: Save | None
    highest: int


def saves_of(shelf: Shelf, name: str) -> list[Save]:
    return _saves(shelf.rows(_ROWS, name))


def damage_in(shelf: Shelf, name: str, saves: Sequence[Save]) -> Damage | None:
    """It reads only the backups, so it may run in a thread."""
    spoilt = [each for each in saves if not each.is_sound]
    if not spoilt:
        return None
    sound = [*(each for each in saves if each not in spoilt), *_backed_up(shelf, name)]
    best = max(sound, key=lambda each: each.entry.revision, default=None)
    return Damage(spoilt, best, max(each.entry.revision for each in saves))


def mend(shelf: Shelf, name: str, damage: Damage) -> str:
    """Says what was done."""
    spoilt, best, highest = damage
    if best is None:
        return "Something on the shelf is damaged, and no backup has it. It can only be deleted."
    with shelf.store.writing() as db:
        db.executemany("delete from shelf where rowid = ?", [(each.rowid,) for each in spoilt])
        if shelf.rows("select 1 from shelf where id = ? and revision >= ?", name, highest):
            return f"{best.entry.name} was repaired: only earlier versions were damaged."
        # A number is never used twice, so that a tab which has the lost save overwrites nothing.
        last = replace(best.entry, revision=min(highest, 2**40))
        shelf.put(last, Contents(best.entry.label, best.body))
    when = best.entry.saved[:16].replace("T", " at ")
    return f"{best.entry.name} was repaired: it is as it was saved on {when} UTC."


def _saves(rows: Sequence[Sequence[Any]]) -> list[Save]:
    return [Save(rowid, entry_in(row), body) for rowid, *row, body in rows]


def _backed_up(shelf: Shelf, name: str) -> Iterator[Save]:
    for backup in backups.newest_first(shelf.store.path) if shelf.store.path else ():
        with suppress(sqlite3.Error, OSError), closing(read_only(backup)) as db:
            latest = db.execute(f"{_ROWS} order by revision desc limit 5", (name,)).fetchall()
            yield from (each for each in _saves(latest) if each.is_sound)
