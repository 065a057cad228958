"""What every request passes first: its host name, its origin, its size and the safety headers."""

import re
from functools import lru_cache

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.hosting.limits import LARGEST_REQUEST
from spookshow.web.address import Address
from spookshow.web.replies import HttpRefusal, refused

Headers = list[tuple[bytes, bytes]]
# These routes ask for a key first, count their own bytes, and send them straight to disk.
_OWN_LIMIT = re.compile(
    r"/api/(shelf/files|adventures/tables|tables/[^/]+/upload)|"
    r"/api/tables/import|/api/(shelf|tables/[^/]+)/(pictures|portraits)"
)


@lru_cache(maxsize=64)
def _safety_headers(host: str, static: bool) -> Headers:
    # Older Safari does not count a page's own sockets as 'self'. A policy cannot name IPv6 hosts.
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    policy = (
        f"default-src 'self'; img-src 'self' data: blob:; connect-src 'self'{sockets}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        (b"cache-control", b"no-cache" if static else b"no-store"),
    ]


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address
        self._compressing = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1")
        denied = self._stranger(host, headers.get(b"origin"))
        if scope["type"] == "websocket":
            if denied:
                return await send({"type": "websocket.close"})
            return await self._app(scope, receive, send)

        added = _safety_headers("" if denied else host, scope["path"].startswith("/static/"))

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                message["headers"] = [*message["headers"], *(h for h in added if h[0] not in own)]
            await send(message)

        length = headers.get(b"content-length")
        if not (scope["method"] == "POST" and _OWN_LIMIT.fullmatch(scope["path"])):
            if length is None:
                receive = _counting(receive)
            elif int(length) > LARGEST_REQUEST:
                denied = denied or _too_large()
        # A command's answer is small and awaited, so compressing it would only slow it down.
        app = self._compressing if scope["method"] == "GET" else self._app
        return await (refused(denied) if denied else app)(scope, receive, send_safely)

    def _stranger(self, host: str, origin: bytes | None) -> Refusal | None:
        if not self._address.answers_to(host):
            advice = "To use that name, start Spookshow with --public-url."
            return Refusal(
                "not_allowed", f"This server does not answer to {quoted(host)}. {advice}"
            )
        if origin is not None and not self._address.is_own_origin(origin.decode("latin-1"), host):
            advice = "Behind a proxy, start Spookshow with --public-url."
            return Refusal("not_allowed", f"Requests from other sites are refused. {advice}")
        return None


def _too_large() -> HttpRefusal:
    return HttpRefusal(413, f"That is too large: the limit is {LARGEST_REQUEST // 2**20} MiB.")


def _counting(receive: Receive) -> Receive:
    received = 0

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > LARGEST_REQUEST:
            raise _too_large()
        return message

    return counted
