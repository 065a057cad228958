"""Starting, finding, carrying away and deleting tables."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from spookshow.engine.fields import Model, Name
from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS
from spookshow.table import archive
from spookshow.table.summary import summaries
from spookshow.web.auth import HostKey, Keeper
from spookshow.web.replies import body_as, reply, takes, takes_schema

router = APIRouter(prefix="/api/tables")


class NewTable(Model):
    game: Annotated[Name, Field(examples=list(GAME_IDS))]
    rulings: dict[str, object] | None = None


@router.post("", status_code=201, openapi_extra=takes(NewTable))
async def create_table(request: Request, site: HostKey) -> Response:
    """A new table: its join code and the GM's token."""
    wanted = await body_as(NewTable, request)
    _, keys = site.rooms.create(wanted.game, wanted.rulings)
    return reply(keys, 201)


@router.get("")
async def list_tables(site: HostKey) -> Response:
    """Every table, the last played first."""
    tables, damaged = summaries(site.rooms.store)
    return reply({"tables": tables, "damaged": damaged})


@router.post("/import", status_code=201, openapi_extra=takes_schema({"type": "object"}))
async def import_table(request: Request, site: HostKey) -> Response:
    """A new table from an exported file."""
    checked = await asyncio.to_thread(archive.read, await request.body())
    room = site.room(request, archive.restore(site.rooms.store, checked).code)
    return reply(site.rooms.resume(room), 201)


@router.get("/{code}/export")
async def export_table(at: Keeper) -> Response:
    """The whole table as one file, with its secrets and without its tokens."""
    table, journal = at.room.table, at.room.table.journal
    if not (at.seat.is_gm or (table.run and table.run.ending)):
        raise Refusal(
            "not_allowed", "An export holds the secrets, so it must wait for the adventure's end."
        )
    headers = {"Content-Disposition": f'attachment; filename="{archive.file_name(journal)}"'}
    return Response(archive.export(journal), 200, headers, "application/json")


@router.post("/{code}/resume")
async def resume_table(request: Request, site: HostKey, code: str) -> Response:
    """A fresh token for the table's GM or, at a table with no GM, for its host."""
    return reply(site.rooms.resume(site.room(request, code)))


@router.delete("/{code}")
async def delete_table(request: Request, site: HostKey, code: str) -> Response:
    """Delete a table for good."""
    site.rooms.delete(site.room(request, code))
    return reply({"ok": True})
