"""Those who wait to be let in. A knock is no part of the game, and only its keeper hears it."""

import secrets
import time
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from spookshow.engine.names import fold, named
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.hosting import limits
from spookshow.hosting.refusals import TooMuch
from spookshow.table.tokens import digest, new_token

if TYPE_CHECKING:
    from spookshow.hosting.room import Room

# Short enough to say aloud, so that two who give one name can be told apart.
_TICKETS = range(1000, 10_000)


class Knock(NamedTuple):
    id: str
    name: str
    sender: str
    pass_digest: bytes
    expires: float


class KnockView(TypedDict):
    id: str
    name: str
    # The seat of that name, if there is one, and whether it has a screen open.
    seat: str | None
    online: bool


class Knocks:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._waiting: list[Knock] = []
        self._turned_away = limits.Throttle(limits.KNOCKS_TURNED_AWAY)

    @property
    def required(self) -> bool:
        """Whether even a new player must knock."""
        tunnel = self._room.tunnel
        return tunnel.is_open and self._room.code not in tunnel.open_doors

    def require(self, required: bool) -> None:
        room, doors = self._room, self._room.tunnel.open_doors
        if not room.tunnel.is_open:
            advice = "To keep people out, lock the table."
            raise Refusal("against_rules", f"New players knock only while it is shared. {advice}")
        (doors.discard if required else doors.add)(room.code)
        room.changed()

    def add(self, name: str, sender: str) -> str:
        """The pass, which begins with the knock's id. Nothing here depends on who has a seat."""
        waiting = self._fresh()
        if self._turned_away.is_spent(sender):
            raise TooMuch("Too many knocks have come from here. Wait a minute or two.")
        own = sum(each.sender == sender for each in waiting)
        if own >= limits.MOST_KNOCKS_AN_ADDRESS or len(waiting) >= limits.MOST_KNOCKS:
            raise TooMuch("Too many are waiting at this table's door. Try again in a moment.")
        taken = {each.id for each in waiting}
        while (ticket := str(secrets.choice(_TICKETS))) in taken:
            pass
        secret, expires = f"{ticket}-{new_token()}", time.monotonic() + limits.SECONDS_TO_USE_A_PASS
        waiting.append(Knock(ticket, name, sender, digest(secret), expires))
        self._room.tell_keepers()
        return secret

    def holds(self, secret: str) -> bool:
        return digest(secret) in (each.pass_digest for each in self._fresh())

    def heard(self) -> list[KnockView]:
        """The oldest first. A locked table hears only those who ask for a seat that it has."""
        heard: list[KnockView] = []
        for each in self._fresh():
            seat = named(each.name, self._room.table.seats)
            if seat or not self._room.locked:
                online = seat is not None and seat.id in self._room.online
                seat_id = seat.id if seat else None
                heard.append({"id": each.id, "name": each.name, "seat": seat_id, "online": online})
        return heard

    def admit(self, knock_id: str, seat: Seat | None = None) -> None:
        """To that seat, or else to the seat of the name that was given, or else to a new one."""
        room, knock = self._room, self._find(knock_id)
        seat = seat or named(knock.name, room.table.seats) or room.add_seat(knock.name)
        room.honour(knock.pass_digest, seat)
        # Left waiting, a rival for the name would take the seat back with the keeper's next tap.
        self._waiting = [each for each in self._waiting if fold(each.name) != fold(knock.name)]
        room.tell_keepers()

    def turn_away(self, knock_id: str) -> None:
        knock = self._find(knock_id)
        self._waiting.remove(knock)
        self._turned_away.allows(knock.sender)
        self._room.tell_keepers()

    def withdraw(self, secret: str) -> None:
        """It counts as turned away, or a pest could knock and run all night."""
        if self.holds(secret):
            self.turn_away(secret.partition("-")[0])

    def turn_all_away(self) -> None:
        for knock in self._fresh():
            self._turned_away.allows(knock.sender)
        self._waiting = []
        self._room.tell_keepers()

    def _find(self, knock_id: str) -> Knock:
        for knock in self._fresh():
            if knock.id == knock_id:
                return knock
        self._room.tell_keepers()
        raise Refusal("unknown_name", "That knock has been answered already, or has grown too old.")

    def _fresh(self) -> list[Knock]:
        if self._waiting:
            self._waiting = [each for each in self._waiting if each.expires > time.monotonic()]
        return self._waiting
