"""Checks an exported file, and makes it a scratch database for `piecemeal` to copy from.

As a program it takes both paths, and prints a refusal as JSON.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from spookshow.engine.refusal import Refusal
from spookshow.table import archive
from spookshow.table.store import Store


def stage(checked: archive.Archive, database: Path) -> None:
    try:
        with closing(Store(database)) as scratch:
            # Nothing in it need outlive a crash.
            scratch.db.executescript("pragma synchronous = off; pragma journal_mode = memory")
            archive.restore(scratch, checked)
    except sqlite3.Error as error:
        message = f"That could not be unpacked ({error}). Check that the disk has room."
        raise Refusal("not_saved", message) from error


if __name__ == "__main__":
    try:
        stage(archive.read_file(Path(sys.argv[1]), "That file"), Path(sys.argv[2]))
    except Refusal as refusal:
        sys.stdout.buffer.write(msgspec.json.encode(refusal.error))
