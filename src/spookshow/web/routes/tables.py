"""Starting, finding, carrying away and deleting tables."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from spookshow.engine.fields import Model, Name
from spookshow.games import GAME_IDS
from spookshow.table import archive
from spookshow.table.journal import Journal
from spookshow.table.summary import summary
from spookshow.web.doors import Gm, HostKey
from spookshow.web.replies import body_as, reply, takes, takes_schema

router = APIRouter(prefix="/api/tables")


class NewTable(Model):
    game: Annotated[Name, Field(examples=list(GAME_IDS))]
    rulings: dict[str, Any] | None = None


@router.post("", status_code=201, openapi_extra=takes(NewTable))
async def create_table(request: Request, site: HostKey) -> Response:
    """A new table: its join code and the GM's token."""
    wanted = await body_as(NewTable, request)
    _, keys = site.rooms.create(wanted.game, wanted.rulings)
    return reply(keys, 201)


@router.get("")
async def list_tables(site: HostKey) -> Response:
    """Every table, the last played first."""
    store = site.rooms.store
    return reply({"tables": [summary(Journal(store, code)) for code in store.codes()]})


@router.post("/import", status_code=201, openapi_extra=takes_schema({"type": "object"}))
async def import_table(request: Request, site: HostKey) -> Response:
    """A new table from an exported file."""
    checked = await asyncio.to_thread(archive.read, await request.body())
    room = site.room(request, archive.restore(site.rooms.store, checked).code)
    return reply(site.rooms.resume(room), 201)


@router.get("/{code}/export")
async def export_table(at: Gm) -> Response:
    """The whole table as one file, with its secrets and without its tokens."""
    journal = at.room.table.journal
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
