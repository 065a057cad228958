"""Games that were begun in the terminal, and moving one to the server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import IO

from spookshow.engine.names import named, quoted
from spookshow.engine.refusal import Refusal
from spookshow.hosting import carrying
from spookshow.hosting.room import must_be_a_players_name
from spookshow.hosting.turns import in_turns, wait_to_write
from spookshow.table.folder import DataFolder
from spookshow.table.journal import Journal
from spookshow.table.maintenance import piecemeal
from spookshow.table.store import Store, Unusable
from spookshow.table.summary import Summary, summing_up


@asynccontextmanager
async def _saves(store: Store) -> AsyncIterator[tuple[DataFolder, Store] | None]:
    folder = store.path and DataFolder(store.path.parent).terminal
    if not (folder and folder.database.exists()):
        yield None
        return
    try:
        with closing(await asyncio.to_thread(folder.open)) as saves:
            yield folder, saves
    except Unusable as trouble:
        raise Refusal("not_saved", str(trouble)) from None


async def listed(store: Store) -> list[Summary]:
    async with _saves(store) as opened:
        steps = summing_up(opened[1], keep=True) if opened else ()
        return [each async for each in in_turns(steps) if each]


async def moved(store: Store, code: str, host: str) -> str:
    """The code of the table that it has become. The terminal lets go once that is on the disk."""
    must_be_a_players_name(host)
    async with _saves(store) as opened:
        if not (opened and opened[1].holds(code)):
            raise Refusal("unknown_name", f"No game in the terminal has the code {quoted(code)}.")
        folder, saves = opened
        with folder.playing(code):
            with await carrying.exported(Journal(saves, code)) as file:
                new_code = await carrying.imported(store, _read_out(file))
            await wait_to_write(store)
            _name_the_host(Journal(store, new_code), host)
            await wait_to_write(saves)
            # At worst it is in both lists.
            with suppress(Refusal):
                piecemeal.hide(saves, code)
                await carrying.take_steps(saves, piecemeal.clearing(saves, code))
    return new_code


async def _read_out(file: IO[bytes]) -> AsyncIterator[bytes]:
    while piece := file.read(2**16):
        yield piece


def _name_the_host(journal: Journal, name: str) -> None:
    """The terminal has no name for its player, which would not do among others."""
    seats = journal.seats()
    if (host := next((each for each in seats if each.host), None)) and not named(name, seats):
        journal.rename_seat(host, name)
