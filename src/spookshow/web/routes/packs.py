"""Homebrew packs, uploaded as files."""

import asyncio

from fastapi import APIRouter, Request, Response

from spookshow.engine.refusal import Refusal
from spookshow.games import load_game
from spookshow.games.packs import read_pack
from spookshow.reading.document import read_bytes
from spookshow.web.doors import Gm
from spookshow.web.replies import STATUS, reply

router = APIRouter()

_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/yaml": {"schema": {"type": "string"}}},
    }
}


@router.post("/api/tables/{code}/packs", openapi_extra=_A_FILE)
async def upload_pack(request: Request, at: Gm, name: str = "pack") -> Response:
    """Copy the pack in the body into this table. Its problems are listed under `name`."""
    raw = await request.body()
    pack = await asyncio.to_thread(lambda: read_pack(read_bytes(raw, name[:80])))
    game = at.room.table.game
    if pack.game != game.id:
        message = f"That pack is for {load_game(pack.game).title}, and this is {game.title}."
        raise Refusal("bad_command", message)
    result = at.room.submit(pack.command, at.seat)
    return reply(result, 200 if result["ok"] else STATUS[result["error"]["code"]])
