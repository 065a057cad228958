"""The socket that keeps a program up to date."""

from fastapi import APIRouter

from spookshow.engine.command import Json
from spookshow.web.doors import SeatedSocket

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(screen: SeatedSocket) -> None:
    """`{view, events}` at once, and again after every change."""
    table, sent = screen.room.table, -1

    def render() -> Json | None:
        nonlocal sent
        if sent == table.version:
            return None
        sent = table.version
        return {"view": screen.room.view(screen.seat), "events": screen.news()}

    await screen.watch(render)
