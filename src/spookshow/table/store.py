"""The SQLite database that holds every table."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spookshow.engine.refusal import Refusal

FORMAT = 1

_SCHEMA = f"""
begin;
create table tables (code text primary key, game text not null, started text not null);
create table seats (
    code text not null references tables on delete cascade,
    id text not null, name text not null, host integer not null,
    primary key (code, id)
);
create table entries (
    code text not null references tables on delete cascade,
    version integer not null,
    head integer not null, redo integer, paused integer not null,
    undo integer, moved integer,
    record blob not null, state blob,
    primary key (code, version)
);
create index moves on entries (code, moved, version) where moved is not null;
create table answers (
    code text not null references tables on delete cascade,
    seat text not null, key text not null, answer blob not null,
    primary key (code, seat, key)
);
create table documents (
    code text not null references tables on delete cascade,
    key text not null, body text not null,
    primary key (code, key)
);
pragma user_version = {FORMAT};
commit;
"""


class Store:
    """With no path it lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        self.db.executescript(
            "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on"
        )
        if self.db.execute("pragma user_version").fetchone()[0] == 0:
            self.db.executescript(_SCHEMA)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends. If it fails, nothing was written."""
        try:
            self.db.execute("begin immediate")
            yield self.db
            self.db.execute("commit")
        except sqlite3.OperationalError as error:
            raise Refusal("not_saved", f"That could not be saved ({error}).") from error
        finally:
            if self.db.in_transaction:
                self.db.execute("rollback")

    def close(self) -> None:
        self.db.close()
