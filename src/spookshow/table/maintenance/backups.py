"""Copies of the database, in a folder beside it."""

import filecmp
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

FOLDER = "backups"
LATEST_KEPT = 3
DAYS_KEPT = 3


def new_name(database: Path, label: str) -> Path:
    """A path in the backups folder that nothing has yet, and that sorts by its time."""
    folder, now = database.with_name(FOLDER), datetime.now(UTC)
    folder.mkdir(mode=0o700, exist_ok=True)
    while (path := folder / f"{label}-{now:%Y-%m-%d-%H%M%S}.db").exists():
        now += timedelta(seconds=1)
    return path


def newest_first(database: Path) -> list[Path]:
    found = database.with_name(FOLDER).glob("*.db")
    return sorted(found, key=lambda each: each.stem.split("-")[-4:], reverse=True)


def back_up(database: Path, label: str) -> Path:
    """It is named only once it is whole."""
    name = new_name(database, label)
    draft = name.with_suffix(".new")
    try:
        copy(database, draft)
        return draft.replace(name)
    finally:
        # Half a backup must not be what fills the disk.
        discard(draft)


def copy(database: Path, new: Path) -> None:
    """A copy of one moment, whatever is written meanwhile."""
    discard(new)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(new)) as target:
        source.backup(target)
    sync(new)


def sync(file: Path) -> None:
    with file.open("r+b") as written:
        os.fsync(written.fileno())


def discard(draft: Path) -> None:
    for ending in ("", "-journal", "-wal", "-shm"):
        draft.with_name(draft.name + ending).unlink(missing_ok=True)


def roll(database: Path) -> None:
    """Make a routine backup. The latest few are kept, and the last of each of a few days before."""
    for left_by_a_kill in database.with_name(FOLDER).glob("auto-*.new*"):
        left_by_a_kill.unlink()
    made = back_up(database, "auto")
    earlier = sorted(set(made.parent.glob("auto-*.db")) - {made})
    # An idle server would otherwise push out every backup that differs.
    if earlier and filecmp.cmp(earlier[-1], made, shallow=False):
        made.unlink()
        return
    last_of = {_day(each): each for each in earlier if _day(each) != _day(made)}
    kept = {*[*earlier, made][-LATEST_KEPT:], *list(last_of.values())[-DAYS_KEPT:]}
    for old in set(earlier) - kept:
        old.unlink()


def _day(backup: Path) -> str:
    return backup.stem.rpartition("-")[0]
