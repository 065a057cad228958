"""The database's layout: format 1, and the steps from it to today's, taken whole or not at all."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache

from spookshow.table.maintenance.checksums import checksum, lenient

FORMAT = 2
# What the shelf's pictures are filed under, in place of a table's code.
SHELF = "shelf"
_FORMAT_1 = """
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


def _to_2(db: sqlite3.Connection) -> None:
    """Checksums, states that are stored once, what an X-card has wiped, and piecemeal work."""
    for column in ("same_as", "wipes", "checksum"):
        db.execute(f"alter table entries add column {column} integer")
    db.execute("create index wipings on entries (code, wipes, version) where wipes is not null")
    db.execute(
        "create table unfinished (code text primary key references tables on delete cascade)"
    )
    db.execute(
        """create table shelf (
            id text not null, revision integer not null, saved text not null,
            deleted integer not null, origin text not null, label text not null,
            checksum integer, body blob not null,
            primary key (id, revision))"""
    )
    db.execute("create table tryouts (code text primary key references tables on delete cascade)")
    db.execute(
        """create table papers (
            code text not null references tables on delete cascade,
            id text not null, body text not null, checksum integer,
            primary key (code, id)
        )"""
    )
    owner = "code text not null references tables on delete cascade"
    db.execute(
        f"""create table relays (
            {owner} primary key, url text not null, sent integer not null, checksum integer)"""
    )
    db.execute(
        f"""create table relayed (
            {owner}, message text not null, version integer not null,
            text text not null, picture text not null, checksum integer)"""
    )
    db.execute("create index relayed_versions on relayed (code, version)")
    db.execute("create index relayed_pictures on relayed (code) where picture != ''")
    _add_pictures(db)
    db.create_function("checksum", -1, lambda *row: checksum(row[:-1], row[-1]))
    links = "version, head, redo, paused, undo, moved, same_as, wipes"
    db.execute(f"update entries set checksum = checksum({links}, cast(record as blob))")
    for name, columns in (
        ("tables", "game, started, locked"),
        ("seats", "id, name, host, removed"),
        ("tokens", "seat"),
    ):
        db.execute(f"alter table {name} add column checksum integer")
        with lenient(db):
            rows = db.execute(f"select rowid, {columns} from {name}").fetchall()
        sums = [(checksum(values), rowid) for rowid, *values in rows]
        db.executemany(f"update {name} set checksum = ? where rowid = ?", sums)


def _add_pictures(db: sqlite3.Connection) -> None:
    """A picture's bytes are kept for as long as any table's album, or the shelf's, holds it."""
    for statement in (
        "create table pictures (id text primary key, data blob not null)",
        """create table albums (
            code text not null, picture text not null, seat text not null,
            width integer not null, height integer not null, size integer not null,
            added integer not null, checksum integer,
            primary key (code, picture, seat))""",
        "create index holders on albums (picture)",
        """create trigger let_go after delete on albums
           when not exists (select 1 from albums where picture = old.picture)
           begin delete from pictures where id = old.picture; end""",
        """create table pins (
            code text not null references tables on delete cascade,
            plan text not null, pin text not null, x integer not null, y integer not null,
            checksum integer,
            primary key (code, plan, pin))""",
    ):
        db.execute(statement)


_STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {2: _to_2}


def lay_out(db: sqlite3.Connection, format_: int = FORMAT) -> None:
    db.executescript(_FORMAT_1)
    migrate(db, 1, format_)


def migrate(db: sqlite3.Connection, found: int, wanted: int = FORMAT) -> None:
    db.execute("begin immediate")
    try:
        for format_ in range(found + 1, wanted + 1):
            _STEPS[format_](db)
            db.execute(f"pragma user_version = {format_}")
        db.execute("commit")
    finally:
        if db.in_transaction:
            db.execute("rollback")


def layout(db: sqlite3.Connection) -> set[tuple[str | None, ...]]:
    with lenient(db):
        return set(db.execute("select type, name, tbl_name, sql from sqlite_master"))


@cache
def layout_of(format_: int) -> set[tuple[str | None, ...]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        lay_out(db, format_)
        return layout(db)
