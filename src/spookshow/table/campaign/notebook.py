"""Notes on people, places and anything else: each one seat's own, or shared with the table."""

import secrets
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from spookshow.engine.fields import AnyCase, Flag, Model, NewName, Text, Whole
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.table.campaign.papers import NOTE, Note, NoteKind, Papers
from spookshow.table.journal import Journal

MOST_NOTES_A_PLAYER = 200
MOST_NOTES_FOR_THE_GM = 1000


class Writing(Model):
    title: NewName
    text: Text = ""
    kind: Annotated[NoteKind, AnyCase] = "note"
    shared: Flag = False


class Rewriting(Model):
    """What is left out stays as it is."""

    revision: Annotated[Whole, Field(ge=1)]
    title: NewName | None = None
    text: Text | None = None
    kind: Annotated[NoteKind, AnyCase] | None = None
    shared: Flag | None = None


class Notebook:
    """As one seat has it. A note that is not theirs to read is not there."""

    def __init__(self, journal: Journal, seat: Seat) -> None:
        self._journal, self._papers, self._seat = journal, Papers(journal), seat

    def _reads(self, note: Note) -> bool:
        return note.shared or note.owner == self._seat.id

    def leaves(self) -> Iterator[Note | None]:
        """The last changed first, with None for each that is passed over."""
        return (note if self._reads(note) else None for note in self._papers.notes())

    def find(self, note_id: str) -> Note | None:
        note = self._papers.get(NOTE + note_id, Note)
        return note if note and self._reads(note) else None

    def _must_find(self, note_id: str) -> Note:
        if note := self.find(note_id):
            return note
        raise Refusal("unknown_name", "That note has been deleted, or is no longer shared.")

    def may_delete(self, note: Note) -> bool:
        return note.owner == self._seat.id or self._seat.is_gm or self._seat.host

    def add(self, writing: Writing, read: Iterable[Note]) -> Note:
        """`read` is all that this seat can read. Sending a note twice writes it once."""
        seat, fields = self._seat, writing.model_dump()
        own = [note for note in read if note.owner == seat.id]
        if same := next((note for note in own if replace(note, **fields) == note), None):
            return same
        if len(own) >= (most := MOST_NOTES_FOR_THE_GM if seat.is_gm else MOST_NOTES_A_PLAYER):
            raise Refusal("bad_command", f"You can keep {most:,} notes here. Delete an old one.")
        note = Note(id=secrets.token_hex(8), owner=seat.id, editor=seat.id, revision=1, **fields)
        self._papers.put(NOTE + note.id, note)
        return note

    def change(self, note_id: str, rewriting: Rewriting) -> tuple[Note, Note]:
        """The note as it was, and as it is."""
        old = self._must_find(note_id)
        new = replace(old, **rewriting.model_dump(exclude={"revision"}, exclude_none=True))
        if new == old:
            return old, old
        if rewriting.revision != old.revision:
            changed = f"{self.name_of(old.editor)} changed this note while you were writing"
            raise Refusal("against_rules", f"{changed}. Read that, then save yours again.")
        if new.shared != old.shared and old.owner != self._seat.id:
            raise Refusal("not_allowed", f"Only {self.name_of(old.owner)} can stop sharing that.")
        new = replace(new, editor=self._seat.id, revision=old.revision + 1)
        self._papers.put(NOTE + new.id, new)
        return old, new

    def delete(self, note_id: str) -> Note:
        note = self._must_find(note_id)
        if not self.may_delete(note):
            who = f"{self.name_of(note.owner)}, or whoever runs the table,"
            raise Refusal("not_allowed", f"Only {who} can delete that note.")
        self._papers.discard(NOTE + note.id)
        return note

    def name_of(self, seat_id: str) -> str:
        return self._names.get(seat_id, "Someone")

    @cached_property
    def _names(self) -> dict[str, str]:
        """Of seats that have been removed, too."""
        return {GM.id: GM.name} | {row[0]: row[1] for row in self._journal.seat_rows()}
