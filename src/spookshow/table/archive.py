"""A whole table as one JSON file: its journal, documents and seats, but no tokens."""

from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from pydantic import TypeAdapter, ValidationError

from spookshow.adventures.format.loading import from_document
from spookshow.engine.fields import Name
from spookshow.engine.game import Game
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, STAGE
from spookshow.engine.state import Settings
from spookshow.engine.story import document_key
from spookshow.engine.telling.narration import narrate
from spookshow.games import load_game
from spookshow.table.checksums import checksum, unpacked
from spookshow.table.journal import LINKS, Entry, Journal, Record
from spookshow.table.store import FORMAT, Store
from spookshow.table.table import Table
from spookshow.table.tokens import new_code

# Format 1 set no limit on a state, and this is more than its other limits allow.
LARGEST_STATE = 2**29
LARGEST_FILE = 2**30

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
    record: msgspec.Raw
    state: bytes | None
    # From format 2.
    same_as: Version | None = None
    wipes: Version | None = None
    checksum: int | None = None

    @property
    def links(self) -> tuple[int | None, ...]:
        return tuple(getattr(self, name) for name in LINKS)

    @property
    def entry(self) -> Entry:
        record = msgspec.json.decode(self.record, type=Record)
        return Entry(**{name: getattr(self, name) for name in LINKS}, record=record)


class Archive(_Label, forbid_unknown_fields=True):
    game: str
    started: str
    locked: bool
    seats: list[_Seat]
    documents: dict[str, str]
    entries: list[_Entry]


class _Damage(Exception):
    pass


def file_name(journal: Journal) -> str:
    return f"spookshow-{journal.game()}-{journal.code}.json"


def export(journal: Journal) -> bytes:
    with journal.store.reading() as db:
        code = (journal.code,)
        query = "select id, name, host, removed from seats where code = ? order by rowid"
        seats = [_Seat(*row[:2], *map(bool, row[2:])) for row in db.execute(query, code)]
        entries = [_exported(journal, version) for version in range(journal.last().version + 1)]
        about = (journal.game(), journal.started(), journal.locked())
        archive = Archive("table", FORMAT, *about, seats, dict(journal.documents), entries)
    return msgspec.json.encode(archive)


def _exported(journal: Journal, version: int) -> _Entry:
    entry = journal.entry(version)
    links = {name: getattr(entry, name) for name in LINKS}
    record, state = msgspec.json.encode(entry.record), None
    if entry.head == version and entry.same_as is None:
        # Read as well as copied, so that damage is found now and not at the import.
        journal.state(version)
        state = journal.stored_state(version)
    digest = _checksum(entry.links, record)
    return _Entry(**links, record=msgspec.Raw(record), state=state, checksum=digest)


def _checksum(links: tuple[int | None, ...], record: bytes) -> int:
    """Of the record in one spelling, so that a file that was only reformatted is still sound."""
    return checksum(links, msgspec.json.encode(msgspec.json.decode(record), order="sorted"))


def read(content: bytes, name: str = "That file") -> Archive:
    """An exported file, checked from end to end; or a refusal that says what is wrong with it."""
    content = content.removeprefix(b"\xef\xbb\xbf")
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
    """Add a checked archive as a new table, with a new code."""
    with store.writing() as db:
        code = new_code(store)
        about = (code, load_game(archive.game).id, archive.started, archive.locked)
        db.execute("insert into tables values (?, ?, ?, ?)", about)
        seats = ((code, *msgspec.structs.astuple(seat)) for seat in archive.seats)
        db.executemany("insert into seats values (?, ?, ?, ?, ?)", seats)
        documents = ((code, *each) for each in archive.documents.items())
        db.executemany("insert into documents values (?, ?, ?)", documents)
        journal = Journal(store, code)
        for each in archive.entries:
            journal.put(each.entry, each.state)
    return journal


def _refusal(cause: str) -> Refusal:
    return Refusal("bad_command", f"{cause}. Nothing was imported.")


def _check(archive: Archive) -> None:
    game = load_game(archive.game)
    datetime.fromisoformat(archive.started)
    _check_seats(archive.seats)
    if any(document_key(body) != key for key, body in archive.documents.items()):
        raise _Damage("its adventure cannot be read: it does not match its checksum")
    if not archive.entries:
        raise _Damage("it has no entries")
    for version, entry in enumerate(archive.entries):
        try:
            _check_links(archive.entries, version)
            _check_contents(game, entry, archive)
        except Exception as error:
            # Views and wording trust a state, so a forged one can fail in any way at all.
            raise _Damage(f"entry {version}: {_cause(error)}") from None
    trial = Store()
    try:
        last = archive.entries[archive.entries[-1].head]
        last = last if last.same_as is None else archive.entries[last.same_as]
        alone = msgspec.structs.replace(last, version=0, head=0, undo=None)
        table = Table.open(restore(trial, msgspec.structs.replace(archive, entries=[alone])))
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
    names: TypeAdapter[str] = TypeAdapter(Name)
    for number, seat in enumerate(seats, 1):
        try:
            sound = seat.id == f"seat-{number}" and names.validate_python(seat.name) == seat.name
        except ValueError:
            sound = False
        if not sound:
            raise _Damage(f"seat {number} has a wrong id or name")


def _check_links(entries: list[_Entry], version: int) -> None:
    """Undo and redo follow these links blindly, so each must lead to the right kind of entry."""

    def is_command(link: int | None, latest: int = version) -> bool:
        return link is not None and link <= latest and entries[link].head == link

    def is_undo(link: int | None, latest: int = version) -> bool:
        return link is not None and link <= latest and entries[link].redo == link

    entry = entries[version]
    if entry.head == version:
        before = is_command(entry.undo, version - 1) if version else entry.undo is None
        same_as = entry.same_as
        stored = same_as is not None and same_as < version and entries[same_as].state is not None
        sound = before and entry.redo is None and stored == (entry.state is None)
    elif entry.redo == version:
        earlier = entry.undo is None or is_undo(entry.undo, version - 1)
        sound = earlier and is_command(entry.moved)
    else:
        sound = entry.redo is None or is_undo(entry.redo)
    moved = entry.moved is None or is_command(entry.moved)
    record = entry.entry.record
    sound &= record.step is None or is_command(record.step, version - 1)
    sound &= record.redo is None or is_undo(record.redo)
    if not (sound and moved and entry.version == version and is_command(entry.head)):
        raise _Damage("it is out of order, or its undo links lead nowhere")


def _check_contents(game: Game[Any], entry: _Entry, archive: Archive) -> None:
    record = entry.entry.record
    if archive.format > 1 and _checksum(entry.links, bytes(entry.record)) != entry.checksum:
        raise _Damage("it does not match its checksum")
    if record.format > FORMAT:
        raise _Damage(f"it is in format {record.format}, from a newer Spookshow")
    narrate(game.wording, record.events, entry.version, GM, Settings())
    if entry.state is None:
        return
    state = game.thaw(unpacked(entry.state, LARGEST_STATE))
    for story in filter(None, (state.story, state.set_aside)):
        if story.adventure not in archive.documents:
            raise _Damage("its adventure is missing")
        from_document(archive.documents[story.adventure])
    for seat in (GM, STAGE):
        game.view(state, seat)
