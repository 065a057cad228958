"""Listens, and runs the app under uvicorn."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from typing_extensions import override

from spookshow.hosting.limits import LARGEST_FRAME, MOST_SOCKETS
from spookshow.web.accepting import loop_setting

USUAL_PORT = 1313
# Hyper-V and WSL reserve ports by the hundred. A browser keeps its seats by port, so the same ones
# are tried every time before the system is left to choose.
_PORTS = (*range(USUAL_PORT, USUAL_PORT + 20), *range(USUAL_PORT + 1000, 10_000, 1000), 0)
_TAKEN: dict[object, str] = {
    errno.EADDRINUSE: "already in use",
    errno.EACCES: "reserved by the system",
}


class CannotListen(Exception):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on that port; with none, on the usual port or the next free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = _PORTS if port is None else (port,)
    for each in ports:
        try:
            listening = socket.create_server((host, each), family=family, backlog=2048)
            # Without uvloop, as on Windows, asyncio would leave small frames waiting to be merged.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listening
        except (OSError, TypeError) as error:
            code, cause = getattr(error, "errno", None), getattr(error, "strerror", error)
            if code not in _TAKEN:
                raise CannotListen(
                    f"Spookshow cannot listen on {host}, port {each}: {cause}. "
                    "Check --host and --port."
                ) from None
    raise CannotListen(f"Port {ports[0]} is {_TAKEN[code]}. Choose another with --port.")


class _Server(uvicorn.Server):
    ready: Callable[[], None]

    @override
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # What is loaded by now lives for ever, and the collector need not pause play to visit it.
        gc.freeze()
        # Open screens live long too. A full visit to hundreds of them stops every table at once.
        gc.set_threshold(3000, 10, 300)
        self.ready()

    @override
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A sleeping phone never takes its goodbye.
        asyncio.get_running_loop().call_later(0.5, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(app: FastAPI, listening: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    _allow_many_sockets()
    config = uvicorn.Config(
        app,
        loop=loop_setting(),
        log_level="warning",
        # Addresses hold join codes.
        access_log=False,
        server_header=False,
        # web/senders.py reads them.
        proxy_headers=False,
        ws_max_size=LARGEST_FRAME,
        # Safari is reported to drop compressed sockets.
        ws_per_message_deflate=False,
        ws_ping_interval=20,
        ws_ping_timeout=20,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    server = _Server(config)
    server.ready = ready
    with suppress(KeyboardInterrupt):
        server.run([listening])


def _allow_many_sockets() -> None:
    # macOS starts a process with room for only 256 open files.
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_SOCKETS if hard == resource.RLIM_INFINITY else min(2 * MOST_SOCKETS, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
