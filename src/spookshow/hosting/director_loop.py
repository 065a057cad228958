"""Runs the Director in a room: at a pace that people can follow, and never stuck on one phone."""

import asyncio
import logging
from random import Random

from spookshow.director.at_table import next_step, winding_on
from spookshow.director.director import Waiting
from spookshow.director.patience import Patience
from spookshow.engine.command import Json
from spookshow.hosting.room import Room

# In seconds: between commands, before a new scene, after an undo, and after a refusal.
BEAT = 0.35
CUT = 1.2
SECOND_THOUGHTS = 5
RETRY = 5

log = logging.getLogger(__name__)


class DirectorLoop:
    """The timers of one room. All else that the Director needs is in the table."""

    def __init__(self, room: Room) -> None:
        self.room, self.loop = room, asyncio.get_running_loop()
        self.patience = Patience(self.loop.time())
        self._chance = Random()
        self._version = -1
        self._timer: asyncio.TimerHandle | None = None

    @classmethod
    def of(cls, room: Room) -> "DirectorLoop":
        if "booth" not in room.extras:
            room.extras["booth"] = cls(room)
        booth: DirectorLoop = room.extras["booth"]
        return booth

    @property
    def here(self) -> set[str]:
        return self.room.online & {seat.id for seat in self.room.table.seats}

    def changed(self) -> None:
        table, now = self.room.table, self.loop.time()
        while (step := winding_on(table)) and self.room.submit(step)["ok"]:
            pass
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
        step = self._step(set())
        if isinstance(step, Waiting):
            self.patience.hurried |= set(step.seats)
            self._wake_at(self.loop.time())

    def _step(self, hurried: set[str]) -> Json | Waiting:
        gone = self.patience.gone(self.here, self.loop.time())
        return next_step(self.room.table, self._chance, gone | hurried)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _wake_at(self, when: float) -> None:
        if self._timer is None or when < self._timer.when():
            self._cancel()
            self._timer = self.loop.call_at(when, self._act)

    def _act(self) -> None:
        self._timer = None
        if not self.room.table.journal.store.holds(self.room.code):
            return
        patience, step = self.patience, self._step(set())
        if isinstance(step, Waiting):
            self._watch(step.seats)
            step = self._step(patience.hurried) if patience.hurried else step
        else:
            patience.hurried.clear()
        if isinstance(step, Waiting):
            return
        if step["do"] == "choose":
            patience.hurried.clear()
        result = self.room.submit(step)
        if not result["ok"]:
            log.warning("The Director's %s was refused: %s", step["do"], result["error"]["code"])
            self._wake_at(self.loop.time() + RETRY)

    def _watch(self, waited_for: list[str]) -> None:
        patience, now = self.patience, self.loop.time()
        patience.hurried &= set(waited_for)
        for seat in waited_for:
            deadline = patience.deadline(seat, waited_for, self.here)
            if deadline is not None and deadline <= now:
                patience.hurried.add(seat)
            elif deadline is not None:
                self._wake_at(deadline)
