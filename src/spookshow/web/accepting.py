"""Keeps a server on Windows listening.

There, one failed accept closes the listening socket for good (CPython issue 93821), and a phone
that drops off the Wi-Fi as it connects is enough. The selector loop would not, but it holds only
512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

from typing_extensions import override

# So that a lasting fault, such as running out of handles, does not spin.
_SECONDS_BEFORE_TRYING_AGAIN = 0.01


def loop_setting() -> str:
    """The event loop, as uvicorn is told of it."""
    return f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        @override
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._until_accepted(listener))

        async def _until_accepted(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(_SECONDS_BEFORE_TRYING_AGAIN)

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
