"""With no GM, a pause is the host's to end, but must not outlast the host."""

import asyncio
from typing import TYPE_CHECKING

from spookshow.director.patience import FOR_THE_IDLE
from spookshow.engine.names import keyword
from spookshow.engine.seat import Seat

if TYPE_CHECKING:
    from spookshow.hosting.room import Room

_FOR_A_PAUSE = ("resume", "take_back", "bring_back", "wipe")


class StandingIn:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._timer: asyncio.TimerHandle | None = None
        self._overdue = False

    def changed(self) -> None:
        paused = self._room.table.last.paused
        if paused and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(FOR_THE_IDLE, self._give_up)
        elif self._timer and not paused:
            self._timer.cancel()
            self._timer, self._overdue = None, False

    def _give_up(self) -> None:
        self._overdue = True
        self._room.changed()

    def is_open_to(self, seat: Seat) -> bool:
        room = self._room
        if seat.role != "player" or seat.host or not (room.table.last.paused and room.directed):
            return False
        return self._overdue or room.host is None or room.host.id not in room.online

    def sender(self, command: object, seat: Seat) -> Seat:
        """That seat, with the host's powers if it may stand in and this is about the pause."""
        name = keyword(str(command.get("do"))[:80]) if isinstance(command, dict) else ""
        stands_in = name in _FOR_A_PAUSE and self.is_open_to(seat)
        return Seat(seat.id, seat.name, host=True) if stands_in else seat
