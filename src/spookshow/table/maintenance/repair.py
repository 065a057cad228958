"""Mends one table where it lies, and keeps all of it that is sound.

A lost entry becomes a gap in the story, and a lost state becomes the one before it. No version is
taken away, so tokens and screens carry on. A repair that is cut short can be run again.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from spookshow.engine.game import Game
from spookshow.engine.story import document_key
from spookshow.games import GAME_IDS, load_game
from spookshow.table import relayed
from spookshow.table.campaign import papers
from spookshow.table.journal import GAP, LINKS, ROW, Entry, Journal, Record, sound_entry
from spookshow.table.maintenance import backups
from spookshow.table.maintenance.checksums import checksum, lenient, packed, sealed, unpacked
from spookshow.table.maintenance.migrations import FORMAT
from spookshow.table.maintenance.picture_repair import picture_mendings
from spookshow.table.maintenance.soundness import Chain, is_seat_name, try_telling
from spookshow.table.store import Store, read_only

_MOST_NAMED = 5


class Mending(NamedTuple):
    what: str
    apply: Callable[[], None]


def mendings(store: Store, code: str) -> Iterator[Mending | None]:
    """Each change that the table needs, to be applied at once; and None after each small check."""
    table = _Patient(Journal(store, code))
    game = table.likeliest_game()
    yield from table.heading(game)
    yield from table.seats()
    yield from table.tokens()
    yield from table.entries(game)
    yield from table.documents()
    yield from table.answers()
    yield from (each and Mending(*each) for each in picture_mendings(store, code))
    yield from table.papers()
    yield from table.relay()
    store.damaged.pop(code, None)


def report(code: str, mended: list[str]) -> str:
    if not mended:
        return f"Table {code} is sound."
    places = list(dict.fromkeys(mended))
    more = f" and {len(places) - _MOST_NAMED} more" if len(places) > _MOST_NAMED else ""
    where = ", ".join(places[:_MOST_NAMED]) + more
    return f"Table {code} was repaired, at {where}. It carries on from its last sound state."


class _Patient:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._adventures: set[str] = set()
        self._lost_adventures: set[str] = set()

    def likeliest_game(self) -> Game[Any]:
        """The one that its heading nearly names or, if that is lost, that reads most of a state."""
        ((named,),) = self._rows("select game from tables where code = ?")
        latest = "select state from entries where code = ? and state not null order by version desc"
        states = [] if named else self._rows(f"{latest} limit 5")

        def likeness(game: Game[Any]) -> tuple[float, int]:
            thawed = filter(None, (_thawed(game, state) for (state,) in states))
            read = sum(len(game.freeze(each)) for each in thawed)
            return SequenceMatcher(None, game.id, str(named)).ratio(), read

        return max(map(load_game, GAME_IDS), key=likeness)

    def heading(self, game: Game[Any]) -> Iterator[Mending]:
        (row,) = self._rows("select game, started, locked, checksum from tables where code = ?")
        started = row[1]
        try:
            datetime.fromisoformat(started)
        except (ValueError, TypeError):
            started = datetime.now(UTC).isoformat(timespec="seconds")
        if row != (sound := sealed(game.id, started, bool(row[2]))):
            change = "(game, started, locked, checksum) = (?2, ?3, ?4, ?5)"
            yield self._query("its heading", f"update tables set {change} where code = ?1", *sound)

    def seats(self) -> Iterator[Mending]:
        columns = "id, name, host, removed, checksum"
        rows = self._rows(f"select {columns} from seats where code = ? order by rowid")
        known = {row[0]: row for row in rows if row == sealed(*row[:-1]) and _is_seat_id(row[0])}
        spoilt = [row for row in rows if row not in known.values()]
        sound: list[tuple[object, ...]] = []
        while known or spoilt:
            seat_id = f"seat-{len(sound) + 1}"
            lost = (seat_id, None, False, True, None)
            row = known.pop(seat_id, None) or (spoilt.pop(0) if spoilt else lost)
            sound.append(_mended_seat(len(sound) + 1, *row[1:]))

        def rewrite() -> None:
            with self._journal.writing() as db:
                db.execute("delete from seats where code = ?", (self._journal.code,))
                values = [(self._journal.code, *each) for each in sound]
                db.executemany("insert into seats values (?, ?, ?, ?, ?, ?)", values)

        if sound != rows:
            yield Mending("its seats", rewrite)

    def tokens(self) -> Iterator[Mending]:
        for rowid, *row in self._rows("select rowid, seat, checksum from tokens where code = ?"):
            if tuple(row) != sealed(row[0]):
                yield self._deleting("a device's hold on its seat", "tokens", rowid)

    def entries(self, game: Game[Any]) -> Iterator[Mending | None]:
        chain, last, head = Chain(), self._last_version(), 0
        for version in range(last + 1):
            query = f"select {ROW}, state from entries where code = ? and version = ?"
            *row, stored = (self._rows(query, version) or [[None] * (len(LINKS) + 3)])[0]
            entry, state = _told(game, row), _thawed(game, stored)
            kept = stored if state else None
            for part in ("story", "set_aside"):
                if story := getattr(state, part, None):
                    yield from self._find_adventure(story.adventure)
                    if story.adventure in self._lost_adventures:
                        setattr(state, part, None)
                        kept = packed(game.freeze(state))
            if entry and kept == stored and chain.fits(entry, has_state=kept is not None):
                yield None
            else:
                if version == 0:
                    entry = Entry(version=0, head=0, record=Record(format=FORMAT))
                    kept = kept or packed(game.freeze(game.new_state(None)))
                else:
                    record = entry.record if entry else Record(format=FORMAT, command={"do": "gap"})
                    if not entry or (stored is not None and not state):
                        record = replace(record, events=[*record.events, GAP])
                    entry = _linked(chain, head, row, record, has_state=kept is not None)
                own = kept if entry.head == version else None
                yield Mending(f"version {version}", partial(self._put, entry, own))
            chain.add(entry)
            head = entry.head
        strays = "code = ? and (typeof(version) != 'integer' or version not between 0 and ?)"
        for (rowid,) in self._rows(f"select rowid from entries where {strays}", last):
            yield self._deleting("a stray entry", "entries", rowid)

    def documents(self) -> Iterator[Mending]:
        for rowid, key, body in self._rows("select rowid, key, body from documents where code = ?"):
            if document_key(str(body)) != key:
                yield self._deleting("its adventure, which is lost", "documents", rowid)

    def answers(self) -> Iterator[Mending | None]:
        for (rowid,) in self._rows("select rowid from answers where code = ?"):
            query = "select answer from answers where code = ? and rowid = ?"
            try:
                unpacked(self._rows(query, rowid)[0][0])
            except (zlib.error, TypeError):
                yield self._deleting("the answer to a command", "answers", rowid)
            yield None

    def papers(self) -> Iterator[Mending | None]:
        for (rowid,) in self._rows("select rowid from papers where code = ?"):
            query = "select id, body, checksum from papers where code = ? and rowid = ?"
            ((key, body, written),) = self._rows(query, rowid)
            if (key, body, written) != sealed(key, body) or not papers.is_sound(key, body):
                yield self._deleting(papers.called(key), "papers", rowid)
            yield None

    def relay(self) -> Iterator[Mending | None]:
        for part, columns in relayed.COLUMNS.items():
            query = f"select rowid, {columns}, checksum from {part} where code = ?"
            for rowid, *row in self._rows(query):
                sound = tuple(row) == sealed(*row[:-1])
                yield None if sound else self._deleting(relayed.WHAT, part, rowid)

    def _last_version(self) -> int:
        """Of the last sound entry, or of the damaged ones that follow straight on from it."""
        query = "select version from entries where code = ? and typeof(version) = 'integer'"
        versions = {version for (version,) in self._rows(query)}
        query = f"select {ROW} from entries where code = ? and version = ?"
        latest_first = sorted(versions, reverse=True)
        last = next((each for each in latest_first if sound_entry(self._rows(query, each)[0])), 0)
        while last + 1 in versions:
            last += 1
        return last

    def _find_adventure(self, key: str) -> Iterator[Mending]:
        """Its key is its checksum, so a copy from any table of any backup will do."""
        if key in self._adventures | self._lost_adventures:
            return
        own = self._rows("select body from documents where code = ? and key = ?", key)
        if own and document_key(str(own[0][0])) == key:
            self._adventures.add(key)
        elif body := next(_copies(self._journal.store, key), None):
            self._adventures.add(key)
            query = "insert or replace into documents values (?, ?, ?)"
            yield self._query("its adventure, from a backup", query, key, body)
        else:
            self._lost_adventures.add(key)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with lenient(self._journal.store.db):
            return self._journal.rows(query, *values)

    def _put(self, entry: Entry, state: bytes | None) -> None:
        with self._journal.writing() as db:
            where = (self._journal.code, entry.version)
            db.execute("delete from entries where code = ? and version = ?", where)
            papers.Papers(self._journal).discard(papers.LISTING)
            self._journal.put(entry, state)

    def _deleting(self, what: str, part: str, rowid: int) -> Mending:
        return self._query(what, f"delete from {part} where code = ? and rowid = ?", rowid)

    def _query(self, what: str, query: str, *values: object) -> Mending:
        def apply() -> None:
            with self._journal.writing() as db:
                db.execute(query, (self._journal.code, *values))

        return Mending(what, apply)


def _copies(store: Store, key: str) -> Iterator[str]:
    for backup in backups.newest_first(store.path) if store.path else ():
        with suppress(sqlite3.Error, OSError), closing(read_only(backup)) as db:
            bodies = db.execute("select body from documents where key = ?", (key,)).fetchall()
            yield from (body for (body,) in bodies if document_key(str(body)) == key)


def _is_seat_id(text: object) -> bool:
    """Format 1's damage was given a checksum, so even a sealed id may be wrong."""
    number = str(text).removeprefix("seat-")
    return number.isdecimal() and text == f"seat-{int(number)}" and int(number) > 0


def _mended_seat(number: int, name: Any, host: Any, removed: Any, written: Any) -> Any:
    seat_id = f"seat-{number}"
    # A wrong host would take the GM's place, so the checksum is asked which flags were meant.
    meant = (
        each for each in product((0, 1), (0, 1)) if checksum((seat_id, name, *each)) == written
    )
    flags = next(meant, (bool(host), bool(removed)))
    return sealed(seat_id, name if is_seat_name(name) else f"Player {number}", *flags)


def _thawed(game: Game[Any], stored: Any) -> Any:
    with suppress(Exception):
        return game.thaw(unpacked(stored))
    return None


def _told(game: Game[Any], row: list[Any]) -> Entry | None:
    with suppress(Exception):
        if entry := sound_entry(row):
            try_telling(game, entry)
            return entry
    return None


def _linked(chain: Chain, head: int, row: list[Any], record: Record, *, has_state: bool) -> Entry:
    """The next entry, with the row's own links if they lead anywhere; else a step after `head`."""
    version = chain.length
    links: dict[str, Any] = {
        name: value if isinstance(value, int) else None
        for name, value in zip(LINKS, row, strict=False)
    }
    links.update(version=version, paused=bool(links["paused"]))
    entry = Entry(**links, record=record)
    source = next(each for each in (entry.same_as, entry.head, head) if each in chain.stored_in)
    same_as = None if has_state else chain.stored_in[source]
    entry.same_as = same_as if entry.head == version else None
    if chain.fits(entry, has_state=has_state):
        return entry
    afresh = {"head": version, "undo": head, "redo": None, "moved": None, "same_as": same_as}
    return replace(entry, **afresh, record=replace(record, step=None, redo=None))
