"""Shares the whole server through a Cloudflare quick tunnel, by running `cloudflared`."""

import asyncio
import os
import re
import shutil
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from spookshow.engine.refusal import Refusal
from spookshow.hosting import limits
from spookshow.hosting.online.notice import Notice

PROGRAM = "cloudflared"
CARRIER = (
    "The game will travel through Cloudflare's free trycloudflare.com service, under Cloudflare's "
    "terms. Cloudflare can read all that passes through it, and does not promise that it stays up."
)
_HOW_TO_GET_IT = {
    "darwin": "Run `brew install cloudflared` in a terminal, then try again.",
    "win32": "Run `winget install --id Cloudflare.cloudflared` in a terminal, "
    "then start Spookshow again from a new one.",
}
_ANYWHERE = (
    "Install the package for your system from https://github.com/cloudflare/cloudflared/releases, "
    "then try again."
)
_STALLED = "The online link has lost touch with Cloudflare, and is trying again."

# When it cannot get a link, its error names api.trycloudflare.com.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED, _RETRYING = " INF Registered tunnel connection", " INF Retrying connection"
_LONGEST_CAUSE = 300
_SECONDS_TO_END = 3


class Sharing(NamedTuple):
    state: Literal["off", "starting", "on"] = "off"
    link: str | None = None
    trouble: Notice | None = None


def what_is_missing() -> str:
    """Nothing, or how to get `cloudflared` on this system."""
    if shutil.which(PROGRAM):
        return ""
    how = _HOW_TO_GET_IT.get(sys.platform, _ANYWHERE)
    return f"Playing online needs Cloudflare's program cloudflared, which is not on the PATH. {how}"


class Tunnel:
    def __init__(self) -> None:
        self.sharing = Sharing()
        self.listeners: list[Callable[[Sharing], None]] = []
        # The codes of the tables where, this time, new players need not knock.
        self.open_doors: set[str] = set()
        self._running: asyncio.Task[None] | None = None
        self._stopping = asyncio.Event()

    @property
    def is_open(self) -> bool:
        return self.sharing.state != "off"

    def start(self, target: str) -> None:
        """Begin to lead visitors to that address, unless that has begun."""
        if self.is_open:
            return
        if not (program := shutil.which(PROGRAM)):
            raise Refusal("against_rules", what_is_missing())
        self.open_doors.clear()
        self._stopping = asyncio.Event()
        self._become(Sharing("starting"))
        self._running = asyncio.create_task(self._run(program, target))

    async def stop(self) -> None:
        if self._running:
            self._stopping.set()
            await asyncio.shield(self._running)

    async def _run(self, program: str, target: str) -> None:
        try:
            trouble = await self._watch(await _spawn(program, target))
        except OSError as error:
            trouble = f"cloudflared could not be started: {error}."
        # Only now, since until the program has gone a request may still be a visitor's.
        self._become(Sharing(trouble=Notice(trouble) if trouble else None))

    async def _watch(self, process: Process) -> str:
        """Why it ended, unless it was asked to."""
        reading = asyncio.create_task(self._read(process))
        stopping = asyncio.create_task(self._stopping.wait())
        try:
            await asyncio.wait([reading, stopping], return_when=asyncio.FIRST_COMPLETED)
            return "" if stopping.done() else reading.result()
        finally:
            reading.cancel()
            stopping.cancel()
            await _end(process)

    async def _read(self, process: Process) -> str:
        assert process.stdout, "it was given a pipe"
        last = "It said nothing"
        try:
            async with asyncio.timeout(limits.SECONDS_TO_GET_A_LINK):
                while not (found := _LINK.search(line := await _line_from(process.stdout))):
                    if not line:
                        return f"cloudflared stopped before it had a link. {last}."
                    if line.strip():
                        last = f"It said: {line.strip()[:_LONGEST_CAUSE].rstrip('.')}"
        except TimeoutError:
            return f"cloudflared got no link in time. {last}."
        self._become(Sharing("on", found[0]))
        # From here on its lines hold visitors' addresses, with join codes, so none is passed on.
        while line := await _line_from(process.stdout):
            if _CONNECTED in line or _RETRYING in line:
                self._become(
                    Sharing("on", found[0], Notice(_STALLED) if _RETRYING in line else None)
                )
        return "The online link has died: cloudflared stopped. Starting again gives a new link."

    def _become(self, sharing: Sharing) -> None:
        if sharing != self.sharing:
            self.sharing = sharing
            for listener in self.listeners:
                listener(sharing)


async def _spawn(program: str, target: str) -> Process:
    # The user's own settings could lead the link elsewhere, and an update would restart it.
    words = ["tunnel", "--no-autoupdate", "--config", os.devnull, "--url", target]
    withheld = ("TUNNEL_", "SPOOKSHOW_HOST_KEY")
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", str(Path(__file__).with_name("tether.py")), program, *words),
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith(withheld)},
        # Or Ctrl+C would reach it first, and be reported as its death.
        start_new_session=True,
    )


async def _line_from(output: asyncio.StreamReader) -> str:
    """Empty only at the end."""
    try:
        return (await output.readline()).decode(errors="replace")
    except ValueError:
        # It was too long, and has been dropped.
        return "\n"


async def _end(process: Process) -> None:
    assert process.stdin, "it was given a pipe"
    process.stdin.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), _SECONDS_TO_END)
    # In case the tether was killed, or `cloudflared` is a script that has started the real one.
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
