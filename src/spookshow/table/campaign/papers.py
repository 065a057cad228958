"""What a table keeps beside its journal, where undo does not reach: its name, notes and listing."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from spookshow.engine.fields import LONGEST_NAME, LONGEST_TEXT, is_printable
from spookshow.table.journal import Journal
from spookshow.table.maintenance.checksums import sealed

NAME, LISTING, NOTE = "name", "listing", "note-"

NoteKind = Literal["person", "place", "note"]
_Short = Annotated[str, Meta(max_length=LONGEST_NAME)]


class TableName(Struct, frozen=True):
    title: _Short


class Note(Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    kind: NoteKind
    title: _Short
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    shared: bool
    # The ids of the seats that wrote it, and that last changed it.
    owner: _Short
    editor: _Short
    revision: Annotated[int, Meta(ge=1, le=2**53)]


class Ending(Struct, frozen=True):
    adventure: str
    title: str
    # How many that adventure has.
    of: int


class Listing(Struct, frozen=True, kw_only=True):
    """What a list of tables shows of one version. It can always be made again."""

    version: int
    scene: int
    title: str
    adventure: str
    characters: list[str]
    directed: bool
    endings: list[Ending]
    ended: bool = False


P = TypeVar("P", TableName, Note, Listing)


def called(key: object) -> str:
    return "its name" if key == NAME else "its listing" if key == LISTING else "a note"


def is_sound(key: str, body: str) -> bool:
    try:
        if key == LISTING:
            return bool(msgspec.json.decode(body, type=Listing))
        if key == NAME:
            return is_printable(msgspec.json.decode(body, type=TableName).title)
        note = msgspec.json.decode(body, type=Note)
    except ValueError:
        return False
    return key == NOTE + note.id and is_printable(note.title + note.text)


class Papers:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def get(self, key: str, kind: type[P]) -> P | None:
        query = "select id, body, checksum from papers where code = ? and id = ?"
        for row in self._journal.rows(query, key):
            if row == sealed(*row[:-1]):
                return msgspec.json.decode(row[1], type=kind)
            if key != LISTING:
                raise self._journal.damaged(called(key))
        return None

    def put(self, key: str, paper: P) -> None:
        row = (self._journal.code, *sealed(key, msgspec.json.encode(paper).decode()))
        with self._journal.writing() as db:
            db.execute("insert or replace into papers values (?, ?, ?, ?)", row)

    def discard(self, key: str) -> None:
        with self._journal.writing() as db:
            db.execute("delete from papers where code = ? and id = ?", (self._journal.code, key))

    def own_rows(self) -> Iterator[tuple[str, str]]:
        """The id and body of all but the listing, the last changed first."""
        order = "select id from papers where code = ? and id != ? order by rowid desc"
        keys = [key for (key,) in self._journal.rows(order, LISTING)]
        # By id, so that one that is changed meanwhile is neither missed nor met twice.
        query = "select id, body, checksum from papers where code = ? and id = ?"
        for key in keys:
            yield from self._journal.checked_rows(called(key), query, key)

    def notes(self) -> Iterator[Note]:
        rows = self.own_rows()
        return (msgspec.json.decode(body, type=Note) for key, body in rows if key != NAME)
