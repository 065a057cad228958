"""Mends a table's pictures and floor plans, or the shelf's pictures."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial

from spookshow.engine.picture_ids import picture_id
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.pictures.picture import Picture, stored
from spookshow.table import album, floor
from spookshow.table.maintenance import backups
from spookshow.table.maintenance.checksums import lenient, sealed
from spookshow.table.store import Store, read_only


def picture_mendings(store: Store, code: str) -> Iterator[tuple[str, Callable[[], None]] | None]:
    """What is damaged and how to mend it; None after each picture that is sound."""

    def rows(part: str, columns: str) -> list[tuple[object, ...]]:
        with lenient(store.db):
            return store.rows(f"select rowid, {columns} from {part} where code = ?", code)

    def mend(part: str, rowid: object, found: Picture | None = None, seat: str = GM.id) -> None:
        with store.writing() as db:
            db.execute(f"delete from {part} where rowid = ?", (rowid,))
            if found:
                album.Album(store, code).put(found, seat)

    for rowid, *row in rows("albums", album.COLUMNS):
        is_sound, data = tuple(row) == sealed(*row[:-1]), album.sound_data(store, row[0])
        if is_sound and data:
            yield None
        elif found := _read(data or next(_backed_up(store, row[0]), b"")):
            seat = str(row[1]) if is_sound else GM.id
            what = "a picture" if data else "a picture, from a backup"
            yield what, partial(mend, "albums", rowid, found, seat)
        else:
            yield "a picture, which is lost", partial(mend, "albums", rowid)
    for rowid, *row in rows("pins", floor.COLUMNS):
        if tuple(row) != sealed(*row[:-1]):
            yield "a face's place on a floor plan", partial(mend, "pins", rowid)


def _read(data: bytes) -> Picture | None:
    with suppress(Refusal):
        return stored(data, picture_id(data))
    return None


def _backed_up(store: Store, id: object) -> Iterator[bytes]:
    for backup in backups.newest_first(store.path) if store.path else ():
        with suppress(sqlite3.Error, OSError), closing(read_only(backup)) as db:
            found = db.execute("select data from pictures where id = ?", (id,)).fetchall()
            yield from (d for (d,) in found if isinstance(d, bytes) and picture_id(d) == id)
