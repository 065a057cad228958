"""What one seat's screens may know of the campaign. The notebook's pages are fetched apart."""

from base64 import b64encode
from typing import NamedTuple

from spookshow.engine.seat import Seat
from spookshow.hosting.guests import Guest
from spookshow.hosting.room import Room
from spookshow.recap.search import NoteView, note_view
from spookshow.table.campaign.notebook import Notebook


class OpenNote(NamedTuple):
    view: NoteView
    may_delete: bool


class CampaignContext(NamedTuple):
    room: Room
    seat: Seat

    def opening(self) -> int:
        return self.room.campaign.opening

    def is_on_stage(self) -> bool:
        return self.room.campaign.is_on_stage

    def edits(self) -> int:
        return self.room.campaign.edits_for(self.seat)

    def note(self, note_id: str) -> OpenNote | None:
        notebook = Notebook(self.room.table.journal, self.seat)
        if not (note := notebook.find(note_id)):
            return None
        return OpenNote(note_view(note, notebook, self.seat), notebook.may_delete(note))

    def own_guest(self) -> Guest | None:
        return self.room.campaign.guests.of(self.seat)

    def portrait_of(self, guest: Guest) -> str:
        """As an address, since it is in no album until they are let in."""
        data = guest.portrait.data if guest.portrait else b""
        return f"data:image/webp;base64,{b64encode(data).decode()}" if data else ""

    def guests(self) -> list[Guest]:
        return self.room.campaign.guests.waiting if self.seat.is_gm or self.seat.host else []
