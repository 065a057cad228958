"""Adds or deletes a table of any size in short transactions, so that the others play on.

Meanwhile the table is `unfinished`, which hides it.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from functools import partial
from tempfile import TemporaryDirectory

from spookshow.table.album import keep_data
from spookshow.table.store import Store

Step = Callable[[], None]

BYTES_A_STEP = 2**18
_BYTES_A_ROW = 2**11
_SCRATCH = "importing"
# The parts of a table, and the size of a row of each.
_PARTS = {
    "seats": "length(name)",
    "documents": "length(body)",
    "entries": "length(record) + ifnull(length(state), 0)",
    "answers": "length(answer)",
    "albums": "size",
    "pins": "0",
    "papers": "length(body)",
    "relayed": "length(text)",
}


def scratch_folder(store: Store) -> TemporaryDirectory[str]:
    """Beside the database, because the system's own may be small, or in memory."""
    parent = store.path and store.path.with_name(_SCRATCH)
    if parent:
        parent.mkdir(exist_ok=True)
    return TemporaryDirectory(dir=parent, ignore_cleanup_errors=True)


def clear_scratch(store: Store) -> None:
    if store.path:
        shutil.rmtree(store.path.with_name(_SCRATCH), ignore_errors=True)


def copying(source: sqlite3.Connection, store: Store, code: str) -> Iterator[Step]:
    """The steps that copy in the only table of `source`, under that code."""

    def insert(part: str, rows: list[tuple[object, ...]]) -> None:
        with store.writing() as db:
            query = f"insert into {part} values ({', '.join('?' * len(rows[0]))})"
            db.executemany(query, [(code, *row[1:]) for row in rows])
            for row in rows if part == "albums" else ():
                kept = source.execute("select id, data from pictures where id = ?", (row[1],))
                keep_data(store, *kept.fetchone())

    def begin() -> None:
        with store.writing():
            insert("tables", source.execute("select * from tables").fetchall())
            hide(store, code)

    def finish() -> None:
        with store.writing() as db:
            db.execute("delete from unfinished where code = ?", (code,))

    yield begin
    for part, size in _PARTS.items():
        after = 0
        query = f"select rowid, {size} from {part} where rowid > ? order by rowid"
        while rowids := _a_steps_worth(source.execute(query, (after,))):
            between = f"select * from {part} where rowid between ? and ? order by rowid"
            yield partial(insert, part, source.execute(between, (rowids[0], rowids[-1])).fetchall())
            after = rowids[-1]
    yield finish


def hide(store: Store, code: str) -> None:
    """From now on the table is as good as deleted."""
    with store.writing() as db:
        db.execute("insert or ignore into unfinished values (?)", (code,))
        db.execute("delete from tokens where code = ?", (code,))
    store.damaged.pop(code, None)


def clearing(store: Store, code: str) -> Iterator[Step]:
    """The steps that take a hidden table off the disk."""

    def delete(part: str, column: str, values: list[int] | list[str]) -> None:
        with store.writing() as db:
            db.executemany(f"delete from {part} where {column} = ?", [(each,) for each in values])

    for part, size in _PARTS.items():
        query = f"select rowid, {size} from {part} where code = ?"
        while rowids := _a_steps_worth(store.db.execute(query, (code,))):
            yield partial(delete, part, "rowid", rowids)
    yield partial(delete, "tables", "code", [code])


def _a_steps_worth(sizes: sqlite3.Cursor) -> list[int]:
    rowids, total = [], 0
    for rowid, size in sizes:
        rowids.append(rowid)
        total += (size if isinstance(size, int) else 0) + _BYTES_A_ROW
        if total >= BYTES_A_STEP:
            break
    sizes.close()
    return rowids
