"""Puts a new database in a broken one's place: a backup, or all the rows that can still be read."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from spookshow.table.maintenance import backups
from spookshow.table.maintenance.checksums import lenient
from spookshow.table.maintenance.migrations import FORMAT, SHELF, lay_out
from spookshow.table.store import Unusable, beside, examine, read_only

_PARTS = (
    "tables",
    "unfinished",
    "seats",
    "tokens",
    "documents",
    "entries",
    "answers",
    "papers",
    "shelf",
    "tryouts",
    "relays",
    "relayed",
    "pictures",
    "albums",
    "pins",
)
# A lost page is stepped over a row at a time; a lost tree, in longer and longer strides.
_TRIES_A_STRIDE = 500
_LAST_ROWID = 2**40
_UNREADABLE = (sqlite3.DatabaseError, UnicodeError, MemoryError)


def restore(database: Path, backup: Path) -> Path | None:
    """Go back to that backup. What it replaces, if anything, is kept at the path returned."""
    if not backup.is_file():
        raise Unusable(f"There is no backup at {backup}.")
    examine(backup)
    draft = _draft_of(database)
    backups.copy(backup, draft)
    return _swap(database, draft)


def salvage(database: Path) -> Path | None:
    """The tables may then still need `repair`. The broken file is kept at the path returned."""
    draft = _draft_of(database)
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as target:
            saved = _copy_rows(database, target)
        if not saved:
            cause = f"No table can be read in {database}. It was left untouched."
            raise Unusable(f"{cause} {_advice(database)}")
        return _swap(database, draft)
    finally:
        backups.discard(draft)


def _advice(database: Path) -> str:
    for backup in backups.newest_first(database):
        if not backup.name.startswith("damaged"):
            return f'`spookshow repair --backup "{backup}"` goes back to the latest backup.'
    return "There is no backup. Use --data to start afresh in another folder."


def _draft_of(database: Path) -> Path:
    draft = database.with_name(f"{database.name}.new")
    backups.discard(draft)
    return draft


def _swap(database: Path, draft: Path) -> Path | None:
    kept = backups.new_name(database, "damaged") if database.exists() else None
    log, index = beside(database)
    if kept:
        # Copied, so that at no moment is there no database and an empty one made.
        shutil.copyfile(database, kept)
        backups.sync(kept)
        if log.exists():
            log.replace(beside(kept)[0])
    # The old log would be played into the new file.
    log.unlink(missing_ok=True)
    index.unlink(missing_ok=True)
    draft.replace(database)
    return kept


def _copy_rows(database: Path, target: sqlite3.Connection) -> bool:
    if not database.stat().st_size:
        return False
    with closing(read_only(database)) as source, lenient(source):
        try:
            # Without it, a file that is cut short is refused whole.
            source.execute("pragma writable_schema = on")
            (found,) = source.execute("pragma user_version").fetchone()
        except _UNREADABLE:
            return False
        if not 1 <= found <= FORMAT:
            return False
        lay_out(target, found)
        target.execute("begin")
        for part in _PARTS:
            for row in _readable(source, part):
                with suppress(sqlite3.DatabaseError):
                    target.execute(f"insert into {part} values ({','.join('?' * len(row))})", row)
    # A table whose heading is lost gets a blank one. A lone entry has only lost its code.
    target.execute("""insert or ignore into tables (code, game, started)
                      select code, '', '' from entries group by code having count(*) > 1""")
    target.execute(
        "delete from tables where code is null or code not in (select code from entries)"
    )
    for part in {name for name, *_ in target.execute("pragma foreign_key_check")}:
        target.execute(f"delete from {part} where code not in (select code from tables)")
    if found > 1:
        strays = "code != ? and code not in (select code from tables)"
        target.execute(f"delete from albums where {strays}", (SHELF,))
        # A picture whose album is lost would take up room for ever.
        target.execute("delete from pictures where id not in (select picture from albums)")
    target.execute("commit")
    target.execute("pragma journal_mode = wal").fetchall()
    shelved = "union select 1 from shelf" if found > 1 else ""
    return bool(target.execute(f"select 1 from tables {shelved}").fetchall())


def _readable(source: sqlite3.Connection, part: str) -> Iterator[list[Any]]:
    after = failures = 0
    # Straight through if it can be, since a search would trust rowids that may be damaged.
    with suppress(*_UNREADABLE):
        for rowid, *row in source.execute(f"select rowid, * from {part} not indexed"):
            after = rowid
            yield row
        return
    query = f"select rowid, * from {part} where rowid > ? order by rowid limit 1"
    while after < _LAST_ROWID:
        try:
            found = source.execute(query, (after,)).fetchone()
        except _UNREADABLE:
            after, failures = after + 2 ** (failures // _TRIES_A_STRIDE), failures + 1
            continue
        if found is None:
            return
        after, failures = max(found[0], after + 1), 0
        yield list(found[1:])
