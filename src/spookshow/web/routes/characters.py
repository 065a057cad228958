"""Saving a character as a file, and bringing one to a table."""

import re
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from spookshow.engine.fields import LONGEST_NAME, Flag, Model
from spookshow.engine.names import did_you_mean, named, quoted
from spookshow.engine.picture_ids import is_picture
from spookshow.engine.refusal import Refusal
from spookshow.files.document import read_bytes
from spookshow.files.problems import Unreadable
from spookshow.hosting import picturing
from spookshow.table.campaign import characters
from spookshow.web.auth import GmOrPlayer, Keeper
from spookshow.web.lanes import for_a_crowd
from spookshow.web.replies import body_as, reply, takes

router = APIRouter(prefix="/api/tables/{code}")

_PORTRAIT_SIZE = 640
_YAML = {"text/yaml": {"schema": {"type": "string"}}}


class Agreeing(Model):
    admit: Flag


@router.get("/character", response_class=Response, responses={200: {"content": _YAML}})
async def save_character(
    at: GmOrPlayer, who: Annotated[str, Query(max_length=LONGEST_NAME)]
) -> Response:
    """A PC as a file: a player's own or, for the GM, any."""
    table, seat = at.room.table, at.seat
    cast = table.state.cast if seat.is_gm else table.state.played_by(seat)
    pcs = [each for each in cast if each.role == "pc"]
    if not (pc := named(who, pcs)):
        hint = did_you_mean(who, (each.name for each in pcs))
        raise Refusal("unknown_name", f"You have no PC called {quoted(who)}.{hint}")
    portrait = b""
    # The picture may have been deleted since they were given it.
    if is_picture(pc.face) and pc.face in table.album:
        portrait = await picturing.picture_for(at.room, seat, pc.face, _PORTRAIT_SIZE)
    text = await for_a_crowd(at.room.code, lambda: characters.write(table.game, pc, portrait))
    letters = unicodedata.normalize("NFKD", pc.name).encode("ascii", "ignore").decode()
    name = "-".join(re.findall(r"[a-z0-9]+", letters.lower())) or "character"
    headers = {"Content-Disposition": f'attachment; filename="{name}.yaml"'}
    return Response(text, headers=headers, media_type="text/yaml")


@router.post(
    "/guests", status_code=202, openapi_extra={"requestBody": {"required": True, "content": _YAML}}
)
async def ask_to_bring(request: Request, at: GmOrPlayer) -> Response:
    """Ask to bring the character whose file is the body, in place of any that this seat sent."""
    raw, (room, seat) = await request.body(), at
    async with room.campaign.guests.reading:
        try:
            file = await for_a_crowd(room.code, lambda: characters.read(read_bytes(raw, "upload")))
        except Unreadable as unreadable:
            raise unreadable.for_upload() from None
        store = room.table.journal.store
        portrait = await picturing.portrait_from(store, file.portrait) if file.portrait else None
        guest = room.campaign.guests.ask(seat, file, portrait)
    return reply({"id": guest.id, "name": guest.name}, 202)


@router.get("/guests")
async def list_guests(at: Keeper) -> Response:
    """The characters that wait to be let in, each with its sheet."""
    guests = [
        {"id": each.id, "name": each.name, "seat": each.sender.id, "sheet": each.file.sheet}
        for each in at.room.campaign.guests.waiting
    ]
    return reply({"guests": guests})


@router.post("/guests/{guest}", openapi_extra=takes(Agreeing))
async def answer_guest(request: Request, at: Keeper, guest: str) -> Response:
    """Let that character in, for the seat that sent it, or refuse."""
    admit, guests = (await body_as(Agreeing, request)).admit, at.room.campaign.guests
    waiting = guests.find(guest)
    if not admit:
        guests.refuse(waiting)
        return reply({"ok": True})
    return reply({"ok": True, "name": guests.admit(waiting, at.seat)})
