"""Who sent a request. Behind a proxy or the tunnel, that is not who is connected."""

import os
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from spookshow.hosting.online.tunnel import Tunnel

_LONGEST_ADDRESS = 45


class Senders:
    """In uvicorn's place, because its own reading of headers forgets who is connected."""

    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        proxies = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
        self._app, self._tunnel = app, tunnel
        self._forwarded: ASGIApp = ProxyHeadersMiddleware(app, proxies)  # type: ignore[arg-type,assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._tunnel.is_open and _is_from_this_machine(scope):
            headers = HTTPConnection(scope).headers
            # Cloudflare writes this one itself. A visitor can write into X-Forwarded-For.
            visitor = headers.get("cf-connecting-ip")
            if visitor is not None or ".trycloudflare.com" in headers.get("host", "").lower():
                scope["client"], scope["visitor"] = ((visitor or "")[:_LONGEST_ADDRESS], 0), True
                return await self._app(scope, receive, send)
        return await self._forwarded(scope, receive, send)


def _is_from_this_machine(scope: Scope) -> bool:
    with suppress(KeyError, TypeError, ValueError):
        peer = scope["client"][0]
        return bool(ip_address(peer).is_loopback or peer == scope["server"][0])
    return False


def is_visitor(connection: HTTPConnection) -> bool:
    """Whether it came through the tunnel."""
    return "visitor" in connection.scope


def sender(connection: HTTPConnection) -> str:
    """Its address; in IPv6 its network, as one device may use any address in that.

    A visitor never shares an allowance with a device here, whatever address it has.
    """
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            host = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return f"visitor {host}" if is_visitor(connection) else host
