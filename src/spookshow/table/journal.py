"""One table's append-only record. Reading it runs no rules."""

import zlib
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct
from typing_extensions import override

from spookshow.dice.live import Roll
from spookshow.engine.command import Json
from spookshow.engine.event import Event
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.views import Result
from spookshow.table.store import FORMAT, Store


class Record(Struct, kw_only=True, omit_defaults=True):
    """What was asked, and what came of it."""

    format: int
    seat: str | None = None
    command: Json = {}
    rolls: list[Roll] = []
    events: list[Event] = []


class Entry(Struct, kw_only=True):
    """A step, and where it left the table. Undo and redo follow links, so depth costs nothing."""

    version: int
    # The entry whose state is current after this one.
    head: int
    # The undo that a redo would now reverse.
    redo: int | None = None
    paused: bool = False
    # For a command: the head before it. For an undo: the `redo` before it.
    undo: int | None = None
    # For an undo or a redo: the command taken back or brought back.
    moved: int | None = None
    record: Record
    # The frozen state. Only the first entry and commands of the game have one.
    state: bytes | None = None


class Answer(NamedTuple):
    """The result given to a seat for its idempotency key."""

    seat: str
    key: str
    result: Result


class Logged(NamedTuple):
    version: int
    events: list[Event]
    undone: bool


_read_record = msgspec.json.Decoder(Record).decode
_LINKS = "version, head, redo, paused, undo, moved"
# The last undo or redo that moved a command says whether it stands; only an undo points to itself.
_UNDONE = """(select m.redo is m.version from entries m
              where m.code = e.code and m.moved = e.version order by m.version desc limit 1)"""


class Journal:
    def __init__(self, store: Store, code: str) -> None:
        self.store, self.code = store, code
        self.documents = _Documents(store, code)

    @classmethod
    def begin(cls, store: Store, code: str, game: str, state: bytes) -> "Journal":
        journal = cls(store, code)
        started = datetime.now(UTC).isoformat(timespec="seconds")
        with store.writing() as db:
            db.execute("insert into tables values (?, ?, ?, 0)", (code, game, started))
            journal._insert(Entry(version=0, head=0, record=Record(format=FORMAT), state=state))
        return journal

    def game(self) -> str:
        return str(self._about("game"))

    def started(self) -> str:
        return str(self._about("started"))

    def locked(self) -> bool:
        return bool(self._about("locked"))

    def lock(self, locked: bool) -> None:
        with self.store.writing() as db:
            db.execute("update tables set locked = ? where code = ?", (locked, self.code))

    def _about(self, column: str) -> object:
        query = f"select {column} from tables where code = ?"
        return self.store.db.execute(query, (self.code,)).fetchone()[0]

    def append(self, entry: Entry, documents: Mapping[str, str], answer: Answer | None) -> None:
        with self.store.writing() as db:
            self._insert(entry)
            for key, body in documents.items():
                db.execute(
                    "insert or ignore into documents values (?, ?, ?)", (self.code, key, body)
                )
            if answer:
                self._insert_answer(answer)

    def remember(self, answer: Answer) -> None:
        with self.store.writing():
            self._insert_answer(answer)

    def recall(self, seat: str, key: str) -> Result | None:
        query = "select answer from answers where code = ? and seat = ? and key = ?"
        row = self.store.db.execute(query, (self.code, seat, key)).fetchone()
        result: Result | None = msgspec.json.decode(zlib.decompress(row[0])) if row else None
        return result

    def last(self) -> Entry:
        return self._entry("order by version desc limit 1")

    def entry(self, version: int) -> Entry:
        return self._entry("and version = ?", version)

    def logged(self, first: int, last: int) -> list[Logged]:
        """The events of these versions, both included."""
        query = f"""select version, record, {_UNDONE} from entries e
                    where code = ? and version between ? and ? order by version"""
        rows = self.store.db.execute(query, (self.code, first, last))
        try:
            return [Logged(row[0], _read_record(row[1]).events, bool(row[2])) for row in rows]
        except ValueError as error:
            raise self._damaged() from error

    def seats(self) -> list[Seat]:
        query = "select id, name, host from seats where code = ? and not removed order by rowid"
        rows = self.store.db.execute(query, (self.code,))
        return [Seat(seat_id, name, host=bool(host)) for seat_id, name, host in rows]

    def add_seat(self, seat: Seat) -> None:
        with self.store.writing() as db:
            row = (self.code, seat.id, seat.name, seat.host)
            db.execute("insert into seats values (?, ?, ?, ?, 0)", row)

    def new_seat_id(self) -> str:
        """Never a removed seat's: old whispers are still addressed to that."""
        query = "select count(*) from seats where code = ?"
        return f"seat-{self.store.db.execute(query, (self.code,)).fetchone()[0] + 1}"

    def remove_seat(self, seat: Seat) -> None:
        with self.store.writing() as db:
            row = (self.code, seat.id)
            db.execute("update seats set removed = 1 where code = ? and id = ?", row)
            db.execute("delete from tokens where code = ? and seat = ?", row)

    def delete(self) -> None:
        with self.store.writing() as db:
            db.execute("delete from tables where code = ?", (self.code,))

    def _entry(self, which: str, *values: int) -> Entry:
        query = f"select {_LINKS}, record, state from entries where code = ? {which}"
        row = self.store.db.execute(query, (self.code, *values)).fetchone()
        version, head, redo, paused, undo, moved, record, state = row
        try:
            record, state = _read_record(record), state and zlib.decompress(state)
        except (ValueError, zlib.error) as error:
            raise self._damaged() from error
        return Entry(
            version=version,
            head=head,
            redo=redo,
            paused=bool(paused),
            undo=undo,
            moved=moved,
            record=record,
            state=state,
        )

    def _damaged(self) -> Refusal:
        # SQLite checks its own pages, but not what they hold.
        where = f"Table {self.code} is damaged in {self.store.name}"
        return Refusal("not_saved", f"{where}. It was left untouched: restore it from a backup.")

    def _insert(self, entry: Entry) -> None:
        links = (entry.version, entry.head, entry.redo, entry.paused, entry.undo, entry.moved)
        state = entry.state and zlib.compress(entry.state, 1)
        self.store.db.execute(
            f"insert into entries (code, {_LINKS}, record, state) values (?,?,?,?,?,?,?,?,?)",
            (self.code, *links, msgspec.json.encode(entry.record), state),
        )

    def _insert_answer(self, answer: Answer) -> None:
        packed = zlib.compress(msgspec.json.encode(answer.result), 1)
        row = (self.code, answer.seat, answer.key, packed)
        self.store.db.execute("insert into answers values (?, ?, ?, ?)", row)


class _Documents(Mapping[str, str]):
    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code

    @override
    def __getitem__(self, key: str) -> str:
        query = "select body from documents where code = ? and key = ?"
        row = self._store.db.execute(query, (self._code, key)).fetchone()
        if row is None:
            raise KeyError(key)
        return str(row[0])

    @override
    def __iter__(self) -> Iterator[str]:
        query = "select key from documents where code = ? order by key"
        return iter([key for (key,) in self._store.db.execute(query, (self._code,))])

    @override
    def __len__(self) -> int:
        return sum(1 for _ in self)
