"""Runs the Director in a room: at a pace that people can follow, and never stuck on one phone."""

import asyncio
import logging
from typing import TYPE_CHECKING

from spookshow.director.at_table import direct, winding_on
from spookshow.director.patience import Patience
from spookshow.engine.refusal import Refusal

if TYPE_CHECKING:
    from spookshow.hosting.room import Room

# In seconds: between commands, before a new scene, after an undo, and after a refusal.
BEAT = 0.35
CUT = 1.2
SECOND_THOUGHTS = 5
RETRY = 5

log = logging.getLogger(__name__)


class DirectorLoop:
    """The timers of one room. All else that the Director needs is in the table."""

    def __init__(self, room: "Room") -> None:
        self.room, self.loop = room, asyncio.get_running_loop()
        self.patience = Patience(self.loop.time())
        self._version = -1
        self._timer: asyncio.Handle | None = None
        # Kept here, since uvloop's handle for a time that has already come has no `when`.
        self._due = 0.0

    @property
    def here(self) -> set[str]:
        return self.room.online & {seat.id for seat in self.room.table.seats}

    def changed(self) -> None:
        table, now = self.room.table, self.loop.time()
        with self.room.playing():
            while winding_on(table):
                direct(table, most=1)
        self.patience.notice((seat.id for seat in table.seats), self.here, now)
        if table.version != self._version:
            self._version = table.version
            self.patience.heard_from(table.last.record.seat, now)
        if table.last.moved is not None:
            self._cancel()
            self._wake_at(now + SECOND_THOUGHTS)
        else:
            self._wake_at(now + (CUT if table.state.story and table.state.story.next else BEAT))

    def hurry(self) -> None:
        """Go on without whoever is waited for now."""
        if awaited := self._direct(set(), most=0):
            self.patience.hurried |= set(awaited)
            self._wake_at(self.loop.time())

    def _direct(self, hurried: set[str], *, most: int) -> list[str]:
        gone = self.patience.gone(self.here, self.loop.time())
        with self.room.playing():
            return direct(self.room.table, absent=gone | hurried, most=most)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _wake_at(self, when: float) -> None:
        if self._timer is None or when < self._due:
            self._cancel()
            self._timer, self._due = self.loop.call_at(when, self._act), when

    def _act(self) -> None:
        self._timer = None
        patience, table = self.patience, self.room.table
        if table.journal.closed or table.last.paused:
            return
        if awaited := self._direct(set(), most=0):
            self._watch(awaited)
        else:
            patience.hurried.clear()
        version = table.version
        try:
            self._direct(set(patience.hurried), most=1)
            self._say("")
        except Refusal as refusal:
            log.warning("The Director's command was refused: %s", refusal.code)
            self._say(refusal.message)
            self._cancel()
            self._wake_at(self.loop.time() + RETRY)
        if table.version > version and table.last.record.command["do"] == "choose":
            patience.hurried.clear()

    def _say(self, trouble: str) -> None:
        if trouble != self.room.trouble:
            self.room.trouble = trouble
            self.room.changed()

    def _watch(self, waited_for: list[str]) -> None:
        patience, now = self.patience, self.loop.time()
        patience.hurried &= set(waited_for)
        for seat in waited_for:
            deadline = patience.deadline(seat, waited_for, self.here)
            if deadline is not None and deadline <= now:
                patience.hurried.add(seat)
            elif deadline is not None:
                self._wake_at(deadline)
