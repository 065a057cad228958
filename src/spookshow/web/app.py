"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.hosting.registry import Registry
from spookshow.hosting.upkeep import upkeep
from spookshow.table.store import Store
from spookshow.web.address import Address
from spookshow.web.auth import access_of
from spookshow.web.connection import turn_away
from spookshow.web.guard import Guard
from spookshow.web.replies import HttpRefusal, refused, reply
from spookshow.web.routes import ROUTERS
from spookshow.web.senders import Senders
from spookshow.web.site import Site

STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TROUBLES = (Refusal, HTTPException, RequestValidationError, ClientDisconnect, WebSocketDisconnect)


def create_app(store: Store, host_key: str, address: Address | None = None) -> FastAPI:
    address, rooms = address or Address(), Registry(store, runs_director=True)
    app = FastAPI(
        title="Spookshow",
        version=version("spookshow"),
        # The usual documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        openapi_url=None,
        redirect_slashes=False,
        lifespan=lambda _: _lifespan(rooms),
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for router in ROUTERS:
        for route in router.routes:
            add_route(app, route)
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=STATIC, check_dir=False), name="static")

    app.state.site = Site(rooms, host_key, address)
    for trouble in _TROUBLES:
        app.add_exception_handler(trouble, _explain)  # type: ignore[arg-type]
    app.add_exception_handler(Exception, _apologise)
    app.add_middleware(Guard, address=address)
    app.add_middleware(Senders, tunnel=rooms.tunnel)
    return app


@asynccontextmanager
async def _lifespan(rooms: Registry) -> AsyncIterator[None]:
    async with upkeep(rooms.store):
        await rooms.resume_relays()
        try:
            yield
        finally:
            await rooms.go_offline()


def add_route(app: FastAPI, route: Any) -> None:
    if access_of(route) is None:
        route.app = _closed
    app.router.routes.append(route)


async def _closed(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        return await send({"type": "websocket.close"})
    denied = Refusal(
        "not_allowed", "This route admits nobody (see spookshow.web.auth), so it is closed."
    )
    return await refused(denied)(scope, receive, send)


async def _explain(connection: HTTPConnection, trouble: Exception) -> Response | None:
    refusal = _as_refusal(connection, trouble)
    if isinstance(connection, WebSocket):
        await turn_away(connection, refusal)
        return None
    response = refused(refusal)
    if isinstance(trouble, HTTPException):
        response.headers.update(trouble.headers or {})
    return response


async def _apologise(connection: HTTPConnection, fault: Exception) -> Response:
    message = "Spookshow hit a fault of its own. Its terminal has the details."
    return reply({"ok": False, "error": Refusal("not_saved", message).error}, 500)


def _as_refusal(connection: HTTPConnection, trouble: Exception) -> Refusal:
    # FastAPI wraps whatever goes wrong while it reads a body.
    for each in (trouble, trouble.__cause__):
        if isinstance(each, Refusal):
            return each
    if isinstance(trouble, RequestValidationError):
        first = trouble.errors()[0]
        return Refusal("bad_command", f"{quoted(first['loc'][-1])} is not right: {first['msg']}.")
    if not isinstance(trouble, HTTPException):
        return Refusal("bad_command", "The sender went away.")
    if trouble.status_code == 404 and trouble.detail == "Not Found":
        return Refusal("unknown_name", f"There is nothing at {quoted(connection.scope['path'])}.")
    return HttpRefusal(trouble.status_code, f"{trouble.detail.rstrip('.')}.")
