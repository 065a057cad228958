"""Brings a database from an earlier format to today's, whole or not at all."""

import sqlite3
from collections.abc import Callable

from spookshow.table.checksums import checksum


def _to_2(db: sqlite3.Connection) -> None:
    """Checksums, states that are stored once, and what an X-card has wiped."""
    for column in ("same_as", "wipes", "checksum"):
        db.execute(f"alter table entries add column {column} integer")
    db.execute("create index wipings on entries (code, wipes, version) where wipes is not null")
    db.create_function("checksum", -1, lambda *row: checksum(row[:-1], row[-1]))
    db.execute("""update entries set checksum =
                  checksum(version, head, redo, paused, undo, moved, same_as, wipes, record)""")


_STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {2: _to_2}


def migrate(db: sqlite3.Connection, found: int) -> None:
    db.execute("begin immediate")
    try:
        for format_, step in _STEPS.items():
            if format_ > found:
                step(db)
                db.execute(f"pragma user_version = {format_}")
        db.execute("commit")
    finally:
        if db.in_transaction:
            db.execute("rollback")
