"""The SQLite database that holds every table."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from spookshow.engine.refusal import Refusal
from spookshow.table.backups import back_up
from spookshow.table.migrations import migrate

FORMAT = 2
# Format 1, which `migrations` brings up to date.
_SCHEMA = """
begin;
create table tables (
    code text primary key, game text not null, started text not null,
    locked integer not null default 0
);
create table seats (
    code text not null references tables on delete cascade,
    id text not null, name text not null, host integer not null,
    removed integer not null default 0,
    primary key (code, id)
);
create table tokens (
    code text not null references tables on delete cascade,
    digest blob not null, seat text not null,
    primary key (code, digest)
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
pragma user_version = 1;
commit;
"""
# On macOS a plain sync stops at the drive's cache; `fullfsync` does nothing elsewhere.
_SETTINGS = "pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on"


class Unusable(Exception):
    """A data folder or a file in it cannot be used. The message names it and says why."""


class Store:
    """With no path it lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self.name = path, path.name if path else "memory"
        if path is None:
            self.db = _connect(":memory:")
            self.db.executescript(_SCHEMA)
            migrate(self.db, 1)
        else:
            if not path.exists():
                _create(path)
            if (found := _examine(path)) < FORMAT:
                _upgrade(path, found)
            self.db = _connect(path)
        self.db.executescript(_SETTINGS)

    def never_wait(self) -> None:
        """Refuse at once while another program is writing, as an event loop must."""
        self.db.execute("pragma busy_timeout = 0")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends. If it fails, nothing was written.

        Inside another such block, it is a part of that one.
        """
        if self.db.in_transaction:
            yield self.db
            return
        try:
            self.db.execute("begin immediate")
            yield self.db
            self.db.execute("commit")
        except sqlite3.IntegrityError as error:
            message = "That was not saved: another Spookshow has changed this table. Reopen it."
            raise Refusal("not_saved", message) from error
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                cause = f"Another program is writing to {self.name}, so that did not happen"
                raise Refusal(
                    "not_saved", f"{cause}. Close it, and try again.", busy=True
                ) from None
            advice = "Check that the disk has room and can be written to, then try again."
            message = f"That could not be saved, so it did not happen ({error}). {advice}"
            raise Refusal("not_saved", message) from error
        finally:
            if self.db.in_transaction:
                self.db.execute("rollback")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Several queries that see one moment, whatever another process writes meanwhile."""
        self.db.execute("begin")
        try:
            yield self.db
        finally:
            self.db.execute("rollback")

    def codes(self) -> list[str]:
        """Every table's code, the last played first."""
        query = """select code from tables t order by
                   (select rowid from entries where code = t.code order by version desc) desc"""
        return [code for (code,) in self.db.execute(query)]

    def holds(self, code: str) -> bool:
        return bool(self.db.execute("select 1 from tables where code = ?", (code,)).fetchone())

    def close(self) -> None:
        self.db.close()


def _connect(where: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(where, isolation_level=None, check_same_thread=False)


def _create(path: Path) -> None:
    # Made under another name, so that a file with the real name was once whole.
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    with closing(_connect(draft)) as db:
        db.executescript(_SCHEMA)
        migrate(db, 1)
        db.execute("pragma journal_mode = wal")
    draft.replace(path)


def _upgrade(path: Path, found: int) -> None:
    back_up(path, f"format-{found}")
    with closing(_connect(path)) as db:
        db.executescript(_SETTINGS)
        migrate(db, found)


def read_only(path: Path) -> sqlite3.Connection:
    """A connection that cannot change the file, nor delete the log beside it."""
    # Apple's SQLite cannot open a database in WAL mode with `mode=ro` unless its log is there.
    how = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)


def _examine(path: Path) -> int:
    """The file's format. A damaged or newer one is refused."""
    found, verdict = 0, "it is empty"
    # SQLite would take an empty file for a new database, and delete the log beside it.
    if path.stat().st_size:
        try:
            with closing(read_only(path)) as db:
                found = db.execute("pragma user_version").fetchone()[0]
                verdict = db.execute("pragma quick_check(1)").fetchone()[0]
                if path.stat().st_size % db.execute("pragma page_size").fetchone()[0]:
                    verdict = "it is cut short"
        except sqlite3.OperationalError as error:
            raise Unusable(f"{path} cannot be opened ({error}).") from None
        except sqlite3.DatabaseError as error:
            verdict = str(error)
    if found > FORMAT:
        raise Unusable(
            f"{path} is in format {found}, from a newer Spookshow; this one reads format {FORMAT}. "
            "It was left untouched. Upgrade Spookshow to open it."
        )
    if verdict != "ok" or found < 1:
        cause = "it is not a Spookshow database" if verdict == "ok" else verdict.splitlines()[-1]
        raise Unusable(
            f"{path} is damaged ({cause}). It was left untouched. "
            "`spookshow repair` saves what it can. Or put a backup in its place, "
            "or use --data to start afresh in another folder."
        )
    return found
