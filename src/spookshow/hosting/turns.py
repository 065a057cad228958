"""Long work on the event loop, done a little at a time so that every table plays on."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

from spookshow.table.store import Store

T = TypeVar("T")

_SECONDS_A_TURN = 0.004
SECONDS_FOR_A_LOCK = 2.0


async def in_turns(pieces: Iterable[T]) -> AsyncIterator[T]:
    began = time.monotonic()
    for piece in pieces:
        yield piece
        if (spent := time.monotonic() - began) > _SECONDS_A_TURN:
            # A command takes several rounds of the loop, so giving way for one is not enough.
            await asyncio.sleep(min(spent, 5 * _SECONDS_A_TURN))
            began = time.monotonic()


async def wait_to_write(store: Store) -> None:
    """Give another program a moment to finish writing. If it does not, the write is refused."""
    deadline = time.monotonic() + SECONDS_FOR_A_LOCK
    while not store.is_free() and time.monotonic() < deadline:
        await asyncio.sleep(0.01)
