"""What a room knows of its campaign while it is open: a break in play, and changes to its notes."""

import asyncio
import time
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from spookshow.engine.seat import Seat
from spookshow.hosting.guests import Guests
from spookshow.recap.previously import SECONDS_OF_A_BREAK
from spookshow.table.campaign.papers import Note

if TYPE_CHECKING:
    from spookshow.hosting.room import Room


class Break(NamedTuple):
    """Where play had got to."""

    version: int
    scene: int


class Campaign:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._opened_at = room.table.version
        self.last_break: Break | None = None
        # The version during which the stage shows "Previously…".
        self._on_stage: int | None = None
        # By the seat that alone can read the note, or None.
        self._edits: Counter[str | None] = Counter()
        self.guests = Guests(room)
        # One search at a time, so that a table cannot crowd the others out; and one new note.
        self.reading, self.writing = asyncio.Lock(), asyncio.Lock()

    def resumed(self) -> None:
        """It is a break unless the evening is under way, and someone has only lost their tab."""
        if self._room.table.version == self._opened_at and not self._room.watchers:
            self._break()

    def someone_came(self) -> None:
        if time.time() - self._room.table.last.record.at > SECONDS_OF_A_BREAK:
            self._break()

    def _break(self) -> None:
        table = self._room.table
        now = Break(table.version, table.state.scene)
        if table.version and now != self.last_break:
            self.last_break = now
            self.stage(True)

    @property
    def opening(self) -> int:
        """The version of the break, for as long as screens open on "Previously…"; else 0."""
        since = self.last_break
        return since.version if since and since.scene == self._room.table.state.scene else 0

    @property
    def is_on_stage(self) -> bool:
        return self._on_stage == self._room.table.version

    def stage(self, showing: bool) -> None:
        self._on_stage = self._room.table.version if showing else None
        self._room.changed()

    def edited(self, *notes: Note) -> None:
        self._edits.update({None if each.shared else each.owner for each in notes})
        self._room.changed()

    def edits_for(self, seat: Seat) -> int:
        """Rises with each change to a note that this seat can read, and with no other."""
        return self._edits[None] + self._edits[seat.id]
