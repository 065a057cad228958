"""What a server does for its data folder unasked: it clears up after a crash, and makes backups."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from spookshow.engine.refusal import Refusal
from spookshow.hosting.carrying import take_steps
from spookshow.table.maintenance import backups, piecemeal
from spookshow.table.store import Store

SECONDS_BETWEEN_BACKUPS = 3600.0

log = logging.getLogger(__name__)


@asynccontextmanager
async def upkeep(store: Store) -> AsyncIterator[None]:
    # From here on, no write waits long for another program.
    store.is_free()
    piecemeal.clear_scratch(store)
    chores = asyncio.create_task(_chores(store, store.unfinished()))
    try:
        yield
    finally:
        chores.cancel()


async def _chores(store: Store, unfinished: list[str]) -> None:
    for code in unfinished:
        with suppress(Refusal):
            await take_steps(store, piecemeal.clearing(store, code))
    while store.path:
        try:
            if store.codes() or store.rows("select 1 from shelf limit 1"):
                await asyncio.to_thread(backups.roll, store.path)
        except (OSError, sqlite3.Error, Refusal) as error:
            log.warning("No backup could be made (%s). It will be tried again in an hour.", error)
        await asyncio.sleep(SECONDS_BETWEEN_BACKUPS)
