"""The SQLite database that holds every table."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from spookshow.engine.refusal import Refusal
from spookshow.table.maintenance.backups import back_up
from spookshow.table.maintenance.migrations import FORMAT, lay_out, layout, layout_of, migrate

# On macOS a plain sync stops at the drive's cache; `fullfsync` does nothing elsewhere.
_SETTINGS = "pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on"
_BRIEF_WAIT_MS = 25
_FINISHED = "code not in (select code from unfinished)"
_KEPT = "code not in (select code from tryouts)"


class Unusable(Exception):
    """A data folder or a file in it cannot be used. The message names it and says why."""


class Broken(Unusable):
    """The database's own structure is damaged, which no one table can be blamed for."""


class Store:
    """With no path it lives in memory. An old format is migrated within `alone`."""

    def __init__(
        self,
        path: Path | None = None,
        alone: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self.path, self.name = path, path.name if path else "memory"
        # What has been found wrong with each table since this was opened, by code.
        self.damaged: dict[str, str] = {}
        if path is None:
            self.db = _connect(":memory:")
            lay_out(self.db)
        else:
            if not path.exists():
                _create(path)
            if (found := examine(path)) < FORMAT:
                with alone():
                    _upgrade(path, found)
            self.db = _connect(path)
        self.db.executescript(_SETTINGS)

    def is_free(self) -> bool:
        """Whether no other program is writing. It never waits, as an event loop must not.

        From then on neither does a write, but for an instant, in case one has only just begun.
        """
        self.db.execute("pragma busy_timeout = 0")
        try:
            self.db.execute("begin immediate")
            self.db.execute("rollback")
        except sqlite3.DatabaseError as error:
            # Any other trouble is for the write to name.
            if _code(error) == sqlite3.SQLITE_BUSY:
                return False
        self.db.execute(f"pragma busy_timeout = {_BRIEF_WAIT_MS}")
        return True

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
            raise self.refusal(error) from error
        finally:
            if self.db.in_transaction:
                self.db.execute("rollback")

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self.refusal(error) from error

    def refusal(self, error: sqlite3.DatabaseError) -> Refusal:
        if _code(error) == sqlite3.SQLITE_BUSY:
            cause = f"Another program is writing to {self.name}, so that did not happen"
            return Refusal("not_saved", f"{cause}. Close it, and try again.", busy=True)
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            cause = f"{self.name} is damaged ({error}), so that did not happen"
            return Refusal("not_saved", f"{cause}. Stop Spookshow, and run `spookshow repair`.")
        advice = "Check that the disk has room and can be written to, then try again."
        message = f"That could not be saved, so it did not happen ({error}). {advice}"
        return Refusal("not_saved", message)

    def codes(self) -> list[str]:
        """Every table's code but the throwaways', the last played first."""
        query = f"""select code from tables t where {_FINISHED} and {_KEPT} order by
                    (select rowid from entries where code = t.code order by version desc) desc"""
        return [code for (code,) in self.rows(query)]

    def holds(self, code: str) -> bool:
        return bool(self.rows(f"select 1 from tables where code = ? and {_FINISHED}", code))

    def is_tryout(self, code: str) -> bool:
        return bool(self.rows("select 1 from tryouts where code = ?", code))

    def unfinished(self) -> list[str]:
        """The tables that are partly imported or partly deleted, and so are hidden."""
        return [code for (code,) in self.rows("select code from unfinished")]

    def close(self) -> None:
        self.db.close()


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether a failed read is the fault of what is stored, and not of the disk or of a lock."""
    faults = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    # Python's own errors, as for text that is not UTF-8, have no code.
    return _code(error) in (*faults, None)


def _connect(where: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(where, isolation_level=None, check_same_thread=False)


def _create(path: Path) -> None:
    # Made under another name, so that a file with the real name was once whole.
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    with closing(_connect(draft)) as db:
        lay_out(db)
        db.execute("pragma journal_mode = wal")
    draft.replace(path)


def _upgrade(path: Path, found: int) -> None:
    back_up(path, f"format-{found}")
    with closing(_connect(path)) as db:
        db.executescript(_SETTINGS)
        migrate(db, found)


def read_only(path: Path) -> sqlite3.Connection:
    """A connection that cannot change the file, nor delete the log beside it."""
    # Apple's SQLite cannot open a database in WAL mode with `mode=ro` unless both are there.
    log, index = beside(path)
    if log.exists() and not index.exists():
        index.touch()
    how = "mode=ro" if log.exists() else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)


def beside(path: Path) -> tuple[Path, Path]:
    """A database's write-ahead log, and the log's index."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def examine(path: Path) -> int:
    """The file's format. A damaged or newer one is refused."""
    found, verdict = 0, "it is empty"
    # SQLite would take an empty file for a new database, and delete the log beside it.
    if path.stat().st_size:
        try:
            with closing(read_only(path)) as db:
                found = db.execute("pragma user_version").fetchone()[0]
                # Unlike the quick check, it finds a row that its index has lost.
                verdict = db.execute("pragma integrity_check(1)").fetchone()[0]
                if 1 <= found <= FORMAT and not layout_of(found) <= layout(db):
                    verdict = "its layout has changed"
                if path.stat().st_size % db.execute("pragma page_size").fetchone()[0]:
                    verdict = "it is cut short"
        except (sqlite3.DatabaseError, UnicodeError) as error:
            if not is_damage(error):
                raise Unusable(f"{path} cannot be opened ({error}).") from None
            verdict = str(error)
    if found > FORMAT:
        raise Unusable(
            f"{path} is in format {found}, from a newer Spookshow; this one reads format {FORMAT}. "
            "It was left untouched. Upgrade Spookshow to open it."
        )
    if verdict != "ok" or found < 1:
        cause = "it is not a Spookshow database" if verdict == "ok" else verdict.splitlines()[-1]
        raise Broken(
            f"{path} is damaged ({cause}). It was left untouched. "
            "`spookshow repair` saves what it can. Or give it a backup with --backup, "
            "or use --data to start afresh in another folder."
        )
    return found
