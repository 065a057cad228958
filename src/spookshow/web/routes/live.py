"""The socket that keeps a program up to date."""

from fastapi import APIRouter

from spookshow.web.auth import SeatedSocket

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(connection: SeatedSocket) -> None:
    """`{view, events}` at once, and again after every change."""
    table, sent = connection.room.table, -1

    def render() -> dict[str, object] | None:
        nonlocal sent
        if sent == table.version:
            return None
        sent = table.version
        return {"view": connection.room.view(connection.seat), "events": connection.news()}

    await connection.watch(render)
