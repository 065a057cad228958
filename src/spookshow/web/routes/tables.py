"""Starting, finding, carrying away and deleting tables."""

from collections.abc import Iterator
from typing import IO, Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from spookshow.engine.fields import Model, Name
from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS
from spookshow.hosting import carrying
from spookshow.hosting.turns import in_turns
from spookshow.table import archive
from spookshow.table.maintenance.repair import report
from spookshow.table.summary import summing_up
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
    store = site.rooms.store
    tables = [each async for each in in_turns(summing_up(store, keep=True)) if each]
    damaged = store.damaged
    return reply({"tables": tables, "damaged": [*damaged.values()], "damaged_codes": [*damaged]})


@router.post("/import", status_code=201, openapi_extra=takes_schema({"type": "object"}))
async def import_table(request: Request, site: HostKey) -> Response:
    """A new table from an exported file."""
    code = await carrying.imported(site.rooms.store, request.stream())
    return reply(site.rooms.resume(site.hosted(code)), 201)


@router.get("/{code}/export")
async def export_table(at: Keeper) -> Response:
    """The whole table as one file, with its secrets and without its tokens."""
    table, journal = at.room.table, at.room.table.journal
    if not (at.seat.is_gm or (table.run and table.run.ending)):
        raise Refusal(
            "not_allowed", "An export holds the secrets, so it must wait for the adventure's end."
        )
    headers = {"Content-Disposition": f'attachment; filename="{archive.file_name(journal)}"'}
    file = await carrying.exported(journal)
    return StreamingResponse(read_out(file), 200, headers, "application/json")


def read_out(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while piece := file.read(2**16):
            yield piece


@router.post("/{code}/resume")
async def resume_table(site: HostKey, code: str) -> Response:
    """A fresh token for the table's GM or, at a table with no GM, for its host."""
    room = site.hosted(code)
    room.campaign.resumed()
    return reply(site.rooms.resume(room))


@router.post("/{code}/repair")
async def repair_table(site: HostKey, code: str) -> Response:
    """Check the whole table, and mend what is damaged. It keeps its code and its seats."""
    code = site.saved(code)
    mended = await site.rooms.repair(code)
    return reply({"ok": True, "mended": mended, "message": report(code, mended)})


@router.delete("/{code}")
async def delete_table(site: HostKey, code: str) -> Response:
    """Delete a table."""
    await site.rooms.delete(site.saved(code))
    return reply({"ok": True})
