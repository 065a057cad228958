"""Adventures: listing, starting and uploading them."""

import asyncio

from fastapi import APIRouter, Request, Response

from spookshow.adventures.dealing.packs import read_any_pack
from spookshow.adventures.format.loading import bundled, catalogue, read_adventure
from spookshow.adventures.format.schema import json_schema
from spookshow.adventures.running.commands import starting
from spookshow.engine.command import Json
from spookshow.engine.faults import checked
from spookshow.engine.fields import Model, Name
from spookshow.engine.refusal import Refusal
from spookshow.files.document import Document
from spookshow.hosting import shelving
from spookshow.hosting.room import Room
from spookshow.web.auth import PUBLIC, HostKey, Keeper
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.shelving import A_FILE, put_by, uploaded

router = APIRouter(tags=["adventures"])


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
    start = {"do": "start_adventure", "adventure": name, "directed": wanted.host is not None}
    return reply(site.rooms.create(adventure.game, host=wanted.host, opening=[start])[1], 201)


@router.post("/api/adventures/tables", status_code=201, openapi_extra=A_FILE)
async def show_upload(site: HostKey, request: Request, host: str | None = None) -> Response:
    """Start a table with the adventure file in the body."""
    host, store = checked(NewAdventureTable, {"host": host}).host, site.rooms.store
    async with uploaded(store, request) as upload:
        start = await asyncio.to_thread(_start, upload.document, directed=host is not None)
        await shelving.take_pictures(store, upload, start)
    keys = shelving.new_table(site.rooms, start["document"]["game"], start, host)
    await put_by(store, upload.document, "uploaded")
    return reply(keys, 201)


@router.post("/api/tables/{code}/upload", openapi_extra=A_FILE)
async def upload(at: Keeper, request: Request) -> Response:
    """Start the adventure, or add the homebrew pack, in the body. The table keeps its own copy."""
    store = at.room.table.journal.store
    async with uploaded(store, request) as file:
        command = await asyncio.to_thread(_command_for, at.room, file.document)
        await shelving.take_pictures(store, file, command)
    shelving.bring_to_table(at.room, command, at.seat)
    await put_by(store, file.document, "uploaded")
    return reply({"ok": True})


@router.post("/api/tables/{code}/hurry")
async def hurry(at: Keeper) -> Response:
    """Have the Director go on without whoever it is waiting for."""
    if not at.room.directed:
        raise Refusal("against_rules", "This table has a GM, who need wait for nobody.")
    at.room.director.hurry()
    return reply({"ok": True})


def _start(document: Document, *, directed: bool) -> Json:
    return starting(read_adventure(document, directed=directed), directed=directed)


def _command_for(room: Room, document: Document) -> Json:
    game = room.table.game
    if document.word("type") != "pack":
        return _start(document, directed=room.directed)
    if document.word("game") != game.id:
        raise Refusal("bad_command", f"That pack is not written for {game.title}.")
    return read_any_pack(document).command
