"""One table's append-only record. Reading it runs no rules."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from typing_extensions import override

from spookshow.dice.live import Roll
from spookshow.engine.command import Json
from spookshow.engine.event import Event
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.state import Settings
from spookshow.engine.story import document_key
from spookshow.table.maintenance.checksums import checksum, packed, sealed, unpacked
from spookshow.table.maintenance.migrations import FORMAT
from spookshow.table.store import Store, is_damage


class Record(Struct, kw_only=True, omit_defaults=True):
    """What was asked, and what came of it."""

    format: int
    seat: str | None = None
    command: Json = {}
    rolls: list[Roll] = []
    events: list[Event] = []
    # For an entry with no state: the settings in force, if they are not its head's.
    settings: Settings | None = None
    # And the pictures that stay taken down, though its head had not lost them yet.
    cut: list[str] = []
    # And likewise the cards that stay shunned.
    shunned: list[str] = []
    # For talk, which the buttons pass over: the last step of play, and the undo still to reverse.
    step: int | None = None
    redo: int | None = None
    # When it was played, in seconds since 1970. Format 1 does not say.
    at: Annotated[int, Meta(ge=0, le=2**37)] = 0


class Entry(Struct, kw_only=True):
    """A step, and where it left the table. Undo and redo follow links, so depth costs nothing."""

    version: int
    # The entry whose state is current after this one. Only the first and commands are their own.
    head: int
    # The undo that a redo would now reverse.
    redo: int | None = None
    paused: bool = False
    # For a command: the head before it. For an undo: the `redo` before it.
    undo: int | None = None
    # For an undo or a redo: the command taken back or brought back.
    moved: int | None = None
    # For a command that changed no state: the entry that has it stored.
    same_as: int | None = None
    # The version that players may no longer read, or `ALL_UNDONE`.
    wipes: int | None = None
    record: Record

    @property
    def links(self) -> tuple[int | None, ...]:
        return tuple(getattr(self, name) for name in LINKS)


LINKS = ("version", "head", "redo", "paused", "undo", "moved", "same_as", "wipes")
ALL_UNDONE = 0
_VERSIONS_A_STRETCH = 500
# Stands in the story for what was damaged.
GAP = Event(kind="damaged")


class Answer(NamedTuple):
    """The result given to a seat for its idempotency key."""

    seat: str
    key: str
    result: Mapping[str, object]


class Logged(NamedTuple):
    version: int
    events: list[Event]
    undone: bool
    wiped: bool
    at: int = 0


class Damaged(Refusal):
    """Something stored is not as it was written."""


_read_record = msgspec.json.Decoder(Record).decode
ROW = f"{', '.join(LINKS)}, record, checksum"
# The last undo or redo that moved a command says whether it stands; only an undo points to itself.
_UNDONE_AT = """(select case when m.redo is m.version then m.version end from entries m
                 where m.code = e.code and m.moved = e.version order by m.version desc limit 1)"""
_WIPED = "exists (select 1 from entries w where w.code = e.code and w.wipes = e.version)"


class Journal:
    def __init__(self, store: Store, code: str) -> None:
        self.store, self.code = store, code
        self.documents = _Documents(self)
        # Once the table is deleted or under repair, whoever still holds this may write no more.
        self.closed = False

    @classmethod
    def begin(cls, store: Store, code: str, game: str, state: bytes) -> "Journal":
        journal = cls(store, code)
        started = datetime.now(UTC).isoformat(timespec="seconds")
        with store.writing() as db:
            about = sealed(game, started, False)
            db.execute("insert into tables values (?, ?, ?, ?, ?)", (code, *about))
            journal.put(Entry(version=0, head=0, record=Record(format=FORMAT)), packed(state))
        return journal

    def game(self) -> str:
        return str(self._about()[0])

    def started(self) -> str:
        return str(self._about()[1])

    def locked(self) -> bool:
        return bool(self._about()[2])

    def lock(self, locked: bool) -> None:
        row = sealed(*self._about()[:2], locked)[2:]
        with self.writing() as db:
            query = "update tables set locked = ?, checksum = ? where code = ?"
            db.execute(query, (*row, self.code))

    def _about(self) -> Any:
        query = "select game, started, locked, checksum from tables where code = ?"
        for row in self.checked_rows("its heading", query):
            return row
        raise Refusal("unknown_name", f"Table {self.code} has been deleted.")

    def append(
        self, entry: Entry, state: bytes | None, documents: Mapping[str, str], answer: Answer | None
    ) -> None:
        with self.writing() as db:
            self.put(entry, state and packed(state))
            for key, body in documents.items():
                db.execute(
                    "insert or ignore into documents values (?, ?, ?)", (self.code, key, body)
                )
            if answer:
                self._insert_answer(answer)

    def put(self, entry: Entry, state: bytes | None) -> None:
        """Insert a row, whose `state` is packed already."""
        links, record = entry.links, msgspec.json.encode(entry.record)
        self.store.db.execute(
            f"insert into entries (code, {ROW}, state) values (?,?,?,?,?,?,?,?,?,?,?,?)",
            (self.code, *links, record, checksum(links, record), state),
        )

    def remember(self, answer: Answer) -> None:
        with self.writing():
            self._insert_answer(answer)

    def recall(self, seat: str, key: str) -> Any:
        query = "select answer from answers where code = ? and seat = ? and key = ?"
        for (answer,) in self.rows(query, seat, key):
            try:
                return msgspec.json.decode(unpacked(answer))
            except (zlib.error, TypeError):
                raise self.damaged("the answer to that command") from None
        return None

    def last(self) -> Entry:
        (latest,) = self.rows("select max(version) from entries where code = ?")[0]
        return self.entry(latest)

    def entry(self, version: int) -> Entry:
        for row in self.rows(f"select {ROW} from entries where code = ? and version = ?", version):
            if entry := sound_entry(row):
                return entry
        raise self.damaged(f"version {version}")

    def state(self, version: int) -> bytes:
        """The frozen state that is stored with that entry."""
        try:
            return unpacked(self.stored_state(version) or b"")
        except (zlib.error, TypeError):
            raise self.damaged(f"version {version}") from None

    def stored_state(self, version: int) -> bytes | None:
        rows = self.rows("select state from entries where code = ? and version = ?", version)
        return rows[0][0] if rows else None

    def logged(self, first: int, last: int) -> list[Logged]:
        """The events of these versions, both included. A damaged one is told as that."""
        swept = self.last_wipe(ALL_UNDONE)
        query = f"""select {_UNDONE_AT}, {_WIPED}, {ROW} from entries e
                    where code = ? and version between ? and ? order by version"""
        logged = []
        for undone_at, wiped, *row in self.rows(query, first, last):
            if not (entry := sound_entry(row)):
                self.damaged(f"version {row[0]}")
            events = entry.record.events if entry else [GAP]
            undone = undone_at is not None
            wiped = wiped or (undone and undone_at <= swept)
            logged.append(Logged(row[0], events, undone, wiped, entry.record.at if entry else 0))
        return logged

    def telling(self, kind: str) -> Iterator[Logged | None]:
        """The standing entries with an event of that kind, and None after each stretch searched."""
        query = """select version from entries where code = ? and version between ? and ?
                   and instr(cast(record as blob), ?) order by version"""
        for first in range(1, self.last().version + 1, _VERSIONS_A_STRETCH):
            stretch = (first, first + _VERSIONS_A_STRETCH - 1)
            for (version,) in self.rows(query, *stretch, f'"kind":"{kind}"'.encode()):
                for each in self.logged(version, version):
                    if events := [event for event in each.events if event.kind == kind]:
                        yield None if each.undone or each.wiped else each._replace(events=events)
            yield None

    def last_wipe(self, what: int | None = None) -> int:
        """The version of the last entry that wiped that or, with None, anything; else 0."""
        which = "is not null" if what is None else f"= {what:d}"
        query = (
            f"select max(version) from entries indexed by wipings where code = ? and wipes {which}"
        )
        return self.rows(query)[0][0] or 0

    def seats(self) -> list[Seat]:
        return [
            Seat(seat_id, name, host=bool(host))
            for seat_id, name, host, removed in self.seat_rows()
            if not removed
        ]

    def seat_rows(self) -> list[tuple[str, str, int, int]]:
        """Every seat that there has been: id, name, and whether it is the host's, and removed."""
        query = "select id, name, host, removed, checksum from seats where code = ? order by rowid"
        return self.checked_rows("its seats", query)

    def add_seat(self, seat: Seat, *, removed: bool = False) -> None:
        with self.writing() as db:
            row = sealed(seat.id, seat.name, seat.host, removed)
            db.execute("insert into seats values (?, ?, ?, ?, ?, ?)", (self.code, *row))

    def rename_seat(self, seat: Seat, name: str) -> None:
        """Only before the table is opened."""
        with self.writing() as db:
            written = checksum((seat.id, name, seat.host, False))
            query = "update seats set name = ?, checksum = ? where code = ? and id = ?"
            db.execute(query, (name, written, self.code, seat.id))

    def new_seat_id(self) -> str:
        """Never a removed seat's: old whispers are still addressed to that."""
        return f"seat-{self.rows('select count(*) from seats where code = ?')[0][0] + 1}"

    def remove_seat(self, seat: Seat) -> None:
        with self.writing() as db:
            row, written = (self.code, seat.id), checksum((seat.id, seat.name, seat.host, True))
            query = "update seats set removed = 1, checksum = ? where code = ? and id = ?"
            db.execute(query, (written, *row))
            db.execute("delete from tokens where code = ? and seat = ?", row)

    def rows(self, query: str, *values: object) -> list[Any]:
        """The answer to a query whose first value is this table's code."""
        try:
            return self.store.db.execute(query, (self.code, *values)).fetchall()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise self.store.refusal(error) from error
            # The error may quote the row, which may be a secret.
            raise self.damaged("a row that cannot be read") from None

    def checked_rows(self, what: str, query: str, *values: object) -> list[Any]:
        """As `rows`, for a query whose last column is the checksum of the others."""
        rows = self.rows(query, *values)
        if any(row != sealed(*row[:-1]) for row in rows):
            raise self.damaged(what)
        return [row[:-1] for row in rows]

    def damaged(self, what: str) -> Damaged:
        """Note it for the home page, which offers the repair."""
        cause = f"Table {self.code} is damaged in {self.store.name}, at {what}"
        advice = "Repair it from the home page or with `spookshow repair`, or restore a backup."
        message = self.store.damaged[self.code] = f"{cause}. It was left untouched. {advice}"
        return Damaged("not_saved", message)

    def must_be_open(self) -> None:
        if self.closed:
            raise Refusal("not_saved", "This table was repaired or deleted just then. Try again.")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        self.must_be_open()
        return self.store.writing()

    def _insert_answer(self, answer: Answer) -> None:
        row = (self.code, answer.seat, answer.key, packed(msgspec.json.encode(answer.result)))
        self.store.db.execute("insert into answers values (?, ?, ?, ?)", row)


def sound_entry(row: Any) -> Entry | None:
    *links, record, written = row
    if checksum(links, record) != written:
        return None
    try:
        fields = dict(zip(LINKS, links, strict=True))
        return Entry(**fields | {"paused": bool(fields["paused"])}, record=_read_record(record))
    except (ValueError, TypeError):
        # Format 1 had no checksums, so its damage was given one.
        return None


class _Documents(Mapping[str, str]):
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._latest = ("", "")

    @override
    def __getitem__(self, key: str) -> str:
        if self._latest[0] != key:
            rows = self._journal.rows("select body from documents where code = ? and key = ?", key)
            if not rows:
                raise KeyError(key)
            if document_key(str(rows[0][0])) != key:
                raise self._journal.damaged("its copy of the adventure")
            self._latest = key, rows[0][0]
        return self._latest[1]

    @override
    def __iter__(self) -> Iterator[str]:
        rows = self._journal.rows("select key from documents where code = ? order by key")
        return (key for (key,) in rows)

    @override
    def __len__(self) -> int:
        return sum(1 for _ in self)
