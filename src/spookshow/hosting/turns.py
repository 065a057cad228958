"""Long work on the event loop, done a little at a time so that every table plays on."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

from spookshow.table.store import Store

T = TypeVar("T")

_SECONDS_A_TURN = 0.004
_LONGEST_TURN = 0.02
SECONDS_FOR_A_LOCK = 2.0


async def in_turns(pieces: Iterable[T]) -> AsyncIterator[T]:
    began = time.monotonic()
    for piece in pieces:
        yield piece
        if (spent := time.monotonic() - began) > _SECONDS_A_TURN:
            await _give_way(spent)
            began = time.monotonic()


class Turns:
    """`async with` this around each piece of a table's work, such as drawing one of its screens."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._began = self._ended = self._spent = 0.0

    async def __aenter__(self) -> None:
        await self._lock.acquire()
        if time.monotonic() - self._ended > _SECONDS_A_TURN:
            self._spent = 0.0
        # An ordinary table's screens are all drawn in one go.
        if self._spent > _LONGEST_TURN:
            try:
                await _give_way(self._spent)
            except asyncio.CancelledError:
                self._lock.release()
                raise
            self._spent = 0.0
        self._began = time.monotonic()

    async def __aexit__(self, *_: object) -> None:
        self._ended = time.monotonic()
        self._spent += self._ended - self._began
        self._lock.release()


async def _give_way(spent: float) -> None:
    # A command takes several rounds of the loop, so giving way for one is not enough.
    await asyncio.sleep(min(spent, _LONGEST_TURN))


async def wait_to_write(store: Store) -> None:
    """Give another program a moment to finish writing. If it does not, the write is refused."""
    deadline = time.monotonic() + SECONDS_FOR_A_LOCK
    while not store.is_free() and time.monotonic() < deadline:
        await asyncio.sleep(0.01)
