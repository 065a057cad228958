"""One thing on the shelf, as it was at one save, and how that is written as a row."""

import zlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from spookshow.table.maintenance.checksums import sealed, unpacked

Origin = Literal["written", "copied", "uploaded", "generated", "table"]
# It has problems; a GM can run it; the Director can too, or it is a sound pack.
Status = Literal["draft", "gm", "ready"]
COLUMNS = "id, revision, saved, deleted, origin, label, checksum"


class Label(msgspec.Struct, frozen=True, kw_only=True):
    """What a list says of a document, so that it need not open it."""

    title: str = ""
    type: str = ""
    game: str = ""
    status: Status = "draft"
    scenes: int = 0
    # Of the document, by which a second upload of it is known.
    digest: str = ""
    pictures: tuple[str, ...] = ()


class Contents(NamedTuple):
    """A document that is ready to be written."""

    label: Label
    # Its JSON as gzip, which has a checksum of its own.
    body: bytes


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    revision: int
    saved: str = ""
    deleted: bool = False
    origin: Origin = "written"
    label: Label = Label()
    damaged: bool = False

    @property
    def row(self) -> tuple[object, ...]:
        label = msgspec.json.encode(self.label).decode()
        return sealed(self.id, self.revision, self.saved, self.deleted, self.origin, label)

    @property
    def name(self) -> str:
        return f"“{self.label.title}”" if self.label.title else "That"


def entry_in(row: Sequence[Any]) -> Entry:
    """From a row's `COLUMNS`, whatever has become of them."""
    name, revision, saved, deleted, origin, label, _ = row
    if tuple(row) != sealed(*row[:-1]):
        return Entry(id=str(name), revision=revision if type(revision) is int else 0, damaged=True)
    read = msgspec.json.decode(label, type=Label)
    return Entry(
        id=name, revision=revision, saved=saved, deleted=bool(deleted), origin=origin, label=read
    )


def json_in(body: Any) -> bytes | None:
    """None if it is damaged."""
    try:
        return unpacked(body)
    except (zlib.error, TypeError):
        return None
