"""Adventures: listing, starting and uploading them."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from spookshow.adventures.dealing.packs import read_any_pack
from spookshow.adventures.format.loading import bundled, catalogue, read_adventure
from spookshow.adventures.format.model import Adventure
from spookshow.adventures.format.schema import json_schema
from spookshow.engine.command import Json
from spookshow.engine.faults import checked
from spookshow.engine.fields import Model, Name
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.files.document import Document, read_bytes
from spookshow.files.problems import Unreadable
from spookshow.hosting.room import Room
from spookshow.web.auth import PUBLIC, HostKey, Keeper
from spookshow.web.replies import body_as, refused, reply, takes
from spookshow.web.site import Site

T = TypeVar("T")
router = APIRouter(tags=["adventures"])

_A_FILE = {
    "requestBody": {"required": True, "content": {"text/yaml": {"schema": {"type": "string"}}}}
}
# What problems call an uploaded file.
_UPLOAD = "upload"


class NewAdventureTable(Model):
    """With a `host`, the table has no GM, and its creator gets a player's seat of that name."""

    host: Name | None = None


@router.get("/api/adventures", dependencies=[PUBLIC])
async def list_adventures() -> Response:
    """The bundled adventures."""
    return reply({"adventures": catalogue()})


@router.get("/api/adventures/schema", dependencies=[PUBLIC])
async def adventure_schema() -> Response:
    """The JSON Schema of an adventure file."""
    return reply(await asyncio.to_thread(json_schema))


@router.post(
    "/api/adventures/{name}/tables", status_code=201, openapi_extra=takes(NewAdventureTable)
)
async def show_bundled(site: HostKey, name: str, request: Request) -> Response:
    """Start a table with a bundled adventure."""
    wanted = await body_as(NewAdventureTable, request)
    adventure = await asyncio.to_thread(bundled, name)
    return _new_table(site, adventure, {"do": "start_adventure", "adventure": name}, wanted)


@router.post("/api/adventures/tables", status_code=201, openapi_extra=_A_FILE)
async def show_upload(site: HostKey, request: Request, host: str | None = None) -> Response:
    """Start a table with the adventure file in the body."""
    wanted, raw = checked(NewAdventureTable, {"host": host}), await request.body()
    adventure = await _read(raw, read_adventure)
    return _new_table(site, adventure, _start(adventure), wanted)


@router.post("/api/tables/{code}/upload", openapi_extra=_A_FILE)
async def upload(at: Keeper, request: Request) -> Response:
    """Start the adventure, or add the homebrew pack, in the body. The table keeps its own copy."""
    command = await _read(await request.body(), partial(_command_for, at.room))
    # A host may add a pack, which holds nothing that the uploader does not know.
    result = at.room.submit(command, at.seat if command["do"] == "start_adventure" else GM)
    return reply({"ok": True}) if result["ok"] else refused(Refusal(**result["error"]))


@router.post("/api/tables/{code}/hurry")
async def hurry(at: Keeper) -> Response:
    """Have the Director go on without whoever it is waiting for."""
    if not at.room.directed:
        raise Refusal("against_rules", "This table has a GM, who need wait for nobody.")
    at.room.director.hurry()
    return reply({"ok": True})


def _start(adventure: Adventure) -> Json:
    document = adventure.model_dump(mode="json", exclude_unset=True)
    return {"do": "start_adventure", "document": document}


def _new_table(
    site: Site, adventure: Adventure, start: Json, wanted: NewAdventureTable
) -> Response:
    opening = [start | {"directed": wanted.host is not None}]
    return reply(site.rooms.create(adventure.game, host=wanted.host, opening=opening)[1], 201)


async def _read(raw: bytes, read: Callable[[Document], T]) -> T:
    try:
        return await asyncio.to_thread(lambda: read(read_bytes(raw, _UPLOAD)))
    except Unreadable as unreadable:
        raise unreadable.for_upload() from None


def _command_for(room: Room, document: Document) -> Json:
    game = room.table.game
    if document.word("type") != "pack":
        return _start(read_adventure(document))
    if document.word("game") != game.id:
        raise Refusal("bad_command", f"That pack is not written for {game.title}.")
    return read_any_pack(document).command
