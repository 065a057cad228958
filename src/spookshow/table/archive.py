"""A whole table as one JSON file: its journal, documents, pictures and seats, but no tokens."""

import mmap
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from pydantic import ValidationError

from spookshow.adventures.format.loading import from_document
from spookshow.engine.game import Game
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, STAGE, Seat
from spookshow.engine.story import document_key
from spookshow.games import load_game
from spookshow.pictures.picture import Picture, stored
from spookshow.table.album import Album, must_be_few_enough
from spookshow.table.campaign.papers import LISTING, Papers, called, is_sound
from spookshow.table.floor import ACROSS, Floor, Pinned
from spookshow.table.journal import LINKS, Entry, Journal, Record
from spookshow.table.maintenance.checksums import checksum, sealed, unpacked
from spookshow.table.maintenance.migrations import FORMAT
from spookshow.table.maintenance.soundness import Chain, is_seat_name, try_telling
from spookshow.table.store import Store
from spookshow.table.table import Table
from spookshow.table.tokens import new_code

# Format 1 set no limit on a state, and this is more than its other limits allow.
LARGEST_STATE = 2**29
_BOM = b"\xef\xbb\xbf"

Version = Annotated[int, Meta(ge=0, le=2**53)]


class _Label(Struct):
    """The part of the file that no format may change."""

    type: Literal["table"]
    format: Annotated[int, Meta(ge=1)]


class _Seat(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    host: bool
    removed: bool


class _Entry(Struct, forbid_unknown_fields=True):
    """A row of the journal. `state` is compressed JSON, written in base64."""

    version: Version
    head: Version
    redo: Version | None
    paused: bool
    undo: Version | None
    moved: Version | None
    record: Raw
    state: bytes | None
    # From format 2.
    same_as: Version | None = None
    wipes: Version | None = None
    checksum: int | None = None

    @property
    def entry(self) -> Entry:
        record = msgspec.json.decode(self.record, type=Record)
        return Entry(**{name: getattr(self, name) for name in LINKS}, record=record)


class Archive(_Label, forbid_unknown_fields=True, kw_only=True):
    game: str
    started: str
    locked: bool
    seats: list[_Seat]
    # From format 2: each picture's id with the seat that added it, and faces on floor plans.
    album: list[tuple[str, str]] = []
    pins: list[Pinned] = []
    # From format 2: of the fields above, and of how many entries there are.
    checksum: int | None = None
    # From format 2: its name and its notebook, each as an id, a body and their checksum.
    papers: list[tuple[str, str, int]] = []
    documents: dict[str, str]
    # Each is decoded when it is wanted, so that a file need not fit in memory.
    entries: list[Raw]
    # From format 2: by id, in base64.
    pictures: dict[str, Raw] = {}

    def own_checksum(self, entries: int) -> int:
        seats = [msgspec.structs.astuple(each) for each in self.seats]
        more = [*self.album, *map(tuple, self.pins)]
        return checksum((self.game, self.started, self.locked, seats, entries, *more))

    def picture(self, id: str) -> Picture:
        return stored(msgspec.json.decode(self.pictures[id], type=bytes), id)


_read_entry = msgspec.json.Decoder(_Entry).decode


class _Damage(Exception):
    pass


def file_name(journal: Journal) -> str:
    return f"spookshow-{journal.game()}-{journal.code}.json"


def export(journal: Journal) -> bytes:
    return b"".join(pieces(journal))


def pieces(journal: Journal) -> Iterator[bytes]:
    """The file, in small pieces. Play may go on between them, as a journal is only added to."""
    encode, count = msgspec.json.encode, journal.last().version + 1
    album = Album(journal.store, journal.code)
    heading = Archive(
        "table",
        FORMAT,
        game=journal.game(),
        started=journal.started(),
        locked=journal.locked(),
        seats=[_Seat(*row[:2], bool(row[2]), bool(row[3])) for row in journal.seat_rows()],
        album=[(each.id, each.seat) for each in album.held()],
        pins=Floor(journal).pinned(),
        documents={},
        entries=[],
    )
    heading.checksum = heading.own_checksum(count)
    yield encode(heading).partition(b',"papers":[]')[0] + b',"papers":['
    for number, row in enumerate(Papers(journal).own_rows()):
        journal.must_be_open()
        yield b"," * bool(number) + encode(sealed(*row))
    yield b'],"documents":{'
    for number, key in enumerate(list(journal.documents)):
        journal.must_be_open()
        yield b"," * bool(number) + encode({key: journal.documents[key]})[1:-1]
    yield b'},"entries":['
    for version in range(count):
        journal.must_be_open()
        yield b"," * bool(version) + encode(_exported(journal, version))
    yield b'],"pictures":{'
    for number, id in enumerate(dict(heading.album)):
        journal.must_be_open()
        if id not in album:
            raise Refusal("not_saved", "A picture was deleted just then. Try again.")
        yield b"," * bool(number) + encode({id: album.get(id).data})[1:-1]
    yield b"}}"


def _exported(journal: Journal, version: int) -> _Entry:
    entry = journal.entry(version)
    links = {name: getattr(entry, name) for name in LINKS}
    record, state = Raw(msgspec.json.encode(entry.record)), None
    if entry.head == version and entry.same_as is None:
        # Read as well as copied, so that damage is found now and not at the import.
        journal.state(version)
        state = journal.stored_state(version)
    return _Entry(**links, record=record, state=state, checksum=_checksum(entry, record))


def _checksum(entry: Entry, record: Raw) -> int:
    """Of the record in one spelling, so that a file that was only reformatted is still sound."""
    return checksum(entry.links, msgspec.json.encode(msgspec.json.decode(record), order="sorted"))


def read_file(file: Path, name: str) -> Archive:
    """As `read`, for a file of any size. It stays mapped for as long as the archive is held."""
    if not file.stat().st_size:
        return read(b"", name)
    with file.open("rb") as opened:
        return read(mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ), name)


def read(file: bytes | mmap.mmap, name: str = "That file") -> Archive:
    """An exported file, checked from end to end; or a refusal that says what is wrong with it."""
    if file[:2] == b"PK":
        raise _refusal(f"{name} is a zip, not a table. An adventure opens under My adventures")
    content = memoryview(file)[len(_BOM) if file[: len(_BOM)] == _BOM else 0 :]
    try:
        label = msgspec.json.decode(content, type=_Label)
    except (ValueError, RecursionError) as error:
        raise _refusal(f"{name} is damaged, or is not an exported table ({error})") from None
    if label.format > FORMAT:
        raise _refusal(
            f"{name} is in format {label.format}, from a newer Spookshow; "
            f"this one reads format {FORMAT}. Upgrade Spookshow to open it"
        )
    try:
        archive = msgspec.json.decode(content, type=Archive)
        _check(archive)
    except (ValueError, RecursionError, Refusal, _Damage) as error:
        raise _refusal(f"{name} is damaged ({str(error)[:200].rstrip('.')})") from None
    return archive


def restore(store: Store, archive: Archive) -> Journal:
    """Add a checked archive as a new table. It is one transaction, so not for a shared store."""
    with store.writing():
        journal = _begin(store, archive)
        for each in map(_read_entry, archive.entries):
            journal.put(each.entry, each.state)
        album, floor = Album(store, journal.code), Floor(journal)
        for id, seat in archive.album:
            album.put(archive.picture(id), seat)
        for pinned in archive.pins:
            floor.put(pinned)
    return journal


def _begin(store: Store, archive: Archive) -> Journal:
    """All of the table but its entries."""
    journal = Journal(store, new_code(store))
    about = sealed(load_game(archive.game).id, archive.started, archive.locked)
    with store.writing() as db:
        db.execute("insert into tables values (?, ?, ?, ?, ?)", (journal.code, *about))
        for seat in archive.seats:
            journal.add_seat(Seat(seat.id, seat.name, host=seat.host), removed=seat.removed)
        documents = ((journal.code, *each) for each in archive.documents.items())
        db.executemany("insert into documents values (?, ?, ?)", documents)
        papers = ((journal.code, *each) for each in reversed(archive.papers))
        db.executemany("insert or replace into papers values (?, ?, ?, ?)", papers)
    return journal


def _refusal(cause: str) -> Refusal:
    return Refusal("bad_command", f"{cause}. Nothing was imported.")


def _check(archive: Archive) -> None:
    game, chain = load_game(archive.game), Chain()
    datetime.fromisoformat(archive.started)
    _check_seats(archive.seats)
    if any(document_key(body) != key for key, body in archive.documents.items()):
        raise _Damage("its adventure cannot be read: it does not match its checksum")
    for key, body, written in archive.papers:
        if checksum((key, body)) != written or key == LISTING or not is_sound(key, body):
            raise _Damage(f"{called(key)} cannot be read")
    if not archive.entries:
        raise _Damage("it has no entries")
    for version, raw in enumerate(archive.entries):
        try:
            _check_entry(game, _read_entry(raw), chain, archive)
        except Exception as error:
            # Views and wording trust a state, so a forged one can fail in any way at all.
            raise _Damage(f"entry {version}: {_cause(error)}") from None
    if archive.format > 1 and archive.checksum != archive.own_checksum(chain.length):
        raise _Damage("its seats, its heading or its length do not match their checksum")
    _check_pictures(archive)
    stored_in = chain.stored_in[_read_entry(archive.entries[-1]).head]
    _try_playing(archive, _read_entry(archive.entries[stored_in]).state)


def _check_pictures(archive: Archive) -> None:
    if archive.pictures.keys() != dict(archive.album).keys():
        raise _Damage("its pictures are not the ones that it lists")
    if not all(0 <= each.x <= ACROSS and 0 <= each.y <= ACROSS for each in archive.pins):
        raise _Damage("a face is off its floor plan")
    sizes: dict[str, dict[str, int]] = {GM.id: {}} | {seat.id: {} for seat in archive.seats}
    for id, seat in archive.album:
        if seat not in sizes:
            raise _Damage("a picture is from a seat that it lacks")
        sizes[seat][id] = len(archive.picture(id).data)
        must_be_few_enough(sizes[seat], seat)


def _try_playing(archive: Archive, state: bytes | None) -> None:
    trial = Store()
    try:
        journal = _begin(trial, archive)
        journal.put(Entry(version=0, head=0, record=Record(format=FORMAT)), state)
        table = Table.open(journal)
        for seat in (GM, *table.seats):
            table.view(seat)
            table.offers(seat)
    except Exception as error:
        raise _Damage(f"its last state cannot be played: {_cause(error)}") from None
    finally:
        trial.close()


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "its adventure cannot be read"
    return f"{error} is unknown" if isinstance(error, KeyError) else str(error)


def _check_seats(seats: list[_Seat]) -> None:
    for number, seat in enumerate(seats, 1):
        if seat.id != f"seat-{number}" or not is_seat_name(seat.name):
            raise _Damage(f"seat {number} has a wrong id or name")


def _check_entry(game: Game[Any], row: _Entry, chain: Chain, archive: Archive) -> None:
    entry = row.entry
    if not chain.fits(entry, has_state=row.state is not None):
        raise _Damage("it is out of order, or its undo links lead nowhere")
    chain.add(entry)
    if archive.format > 1 and _checksum(entry, row.record) != row.checksum:
        raise _Damage("it does not match its checksum")
    if entry.record.format > FORMAT:
        raise _Damage(f"it is in format {entry.record.format}, from a newer Spookshow")
    try_telling(game, entry)
    if row.state is None:
        return
    state = game.thaw(unpacked(row.state, LARGEST_STATE))
    for story in filter(None, (state.story, state.set_aside)):
        if story.adventure not in archive.documents:
            raise _Damage("its adventure is missing")
        from_document(archive.documents[story.adventure])
    for seat in (GM, STAGE):
        game.view(state, seat)
