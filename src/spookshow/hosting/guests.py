"""Characters from other tables, who wait until the GM or the host has seen their sheets."""

import asyncio
import secrets
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from spookshow.engine.fields import with_suffix
from spookshow.engine.names import named
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.pictures.picture import Picture
from spookshow.recap.sheets import LooseSheet, loose_sheet
from spookshow.table.campaign.characters import CharacterFile, tried_out

if TYPE_CHECKING:
    from spookshow.hosting.room import Room


@dataclass
class Guest:
    id: str
    sender: Seat
    name: str
    kind: str
    file: CharacterFile
    sheet: LooseSheet
    portrait: Picture | None
    refused: bool = False


class Guests:
    """Each seat has one at most. A new file has a new id, so nobody agrees to one unseen."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._by_seat: dict[str, Guest] = {}
        # Files are read one at a time, since each may have a portrait to clean.
        self.reading = asyncio.Lock()

    def of(self, seat: Seat) -> Guest | None:
        return self._by_seat.get(seat.id)

    @property
    def waiting(self) -> list[Guest]:
        seats = (GM, *self._room.table.seats)
        return [
            each for each in self._by_seat.values() if each.sender in seats and not each.refused
        ]

    def ask(self, sender: Seat, file: CharacterFile, portrait: Picture | None) -> Guest:
        table = self._room.table
        if file.game is not table.game:
            games = f"{file.game.title}, and this table plays {table.game.title}"
            raise Refusal("bad_command", f"That character is from {games}.")
        table.album.must_have_room([portrait] if portrait else [], sender.id)
        who = tried_out(table.game, table.state, file)
        kind, sheet = table.game.campaigns.kind_of(who), loose_sheet(table.game, table.state, who)
        guest = Guest(secrets.token_hex(8), sender, who.name, kind, file, sheet, portrait)
        self._by_seat[sender.id] = guest
        self._room.changed()
        return guest

    def find(self, guest_id: str) -> Guest:
        for guest in self.waiting:
            if guest.id == guest_id:
                return guest
        raise Refusal("unknown_name", "That character has been answered, or swapped for another.")

    def refuse(self, guest: Guest) -> None:
        guest.refused = True
        self._room.changed()

    def admit(self, guest: Guest, keeper: Seat) -> str:
        """The name that they have here, which is numbered if theirs was taken."""
        table = self._room.table
        if table.last.paused and not keeper.is_gm:
            raise Refusal("not_allowed", "The X-card is up: play is paused.")
        names = (with_suffix(guest.name, f" {n}") if n > 1 else guest.name for n in count(1))
        name = next(each for each in names if not named(each, table.state.cast))
        command = {
            "do": "bring_character",
            "sheet": guest.file.sheet | {"name": name},
            "face": guest.portrait.id if guest.portrait else guest.file.face,
            "seat": None if guest.sender.is_gm else guest.sender.id,
        }
        if guest.portrait:
            table.album.add(guest.portrait, guest.sender.id)
        with self._room.playing():
            table.submit(command)
            del self._by_seat[guest.sender.id]
        return name
