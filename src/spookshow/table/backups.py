"""Copies of the database, in a folder beside it."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

FOLDER = "backups"
ROLLING_KEPT = 5


def back_up(database: Path, label: str) -> Path:
    """A copy of one moment, whatever is written meanwhile. It is named only once it is whole."""
    folder = database.with_name(FOLDER)
    folder.mkdir(mode=0o700, exist_ok=True)
    copy = folder / f"{label}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
    draft = folder / f"{label}.new"
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as target:
        source.backup(target)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    return draft.replace(copy)


def roll(database: Path) -> Path:
    """Make a routine backup, and drop the oldest ones."""
    copy = back_up(database, "auto")
    for old in sorted(copy.parent.glob("auto-*.db"))[:-ROLLING_KEPT]:
        old.unlink()
    return copy
