"""Exports and imports a table of any size, through files, while the other tables play on."""

import asyncio
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

import msgspec

from spookshow.engine.refusal import Refusal
from spookshow.hosting.turns import in_turns, wait_to_write
from spookshow.table import archive
from spookshow.table.journal import Journal
from spookshow.table.maintenance import piecemeal, staging
from spookshow.table.store import Store
from spookshow.table.tokens import new_code

# Checking a file this small is over sooner than starting a process.
_SMALL_FILE = 2**15


async def exported(journal: Journal) -> IO[bytes]:
    """An open file that is gone once closed. It is whole first, so damage is still a refusal."""
    with using_the_disk(), ExitStack() as unless_whole:
        file = unless_whole.enter_context(tempfile.TemporaryFile())
        async for piece in in_turns(archive.pieces(journal)):
            file.write(piece)
        file.seek(0)
        unless_whole.pop_all()
        return file


async def imported(store: Store, upload: AsyncIterable[bytes]) -> str:
    """The code of the new table."""
    with using_the_disk():
        scratch = piecemeal.scratch_folder(store)
        try:
            file, staged = Path(scratch.name, "upload.json"), Path(scratch.name, "staged.db")
            with file.open("wb") as writing:
                async for piece in upload:
                    await asyncio.to_thread(writing.write, piece)
            await asyncio.to_thread(_stage, file, staged)
            return await _copy_in(store, staged)
        finally:
            await asyncio.to_thread(scratch.cleanup)


async def take_steps(store: Store, steps: Iterator[piecemeal.Step]) -> None:
    async for step in in_turns(steps):
        await wait_to_write(store)
        step()


def _stage(file: Path, staged: Path) -> None:
    if file.stat().st_size <= _SMALL_FILE:
        return staging.stage(archive.read(file.read_bytes()), staged)
    # A thread would keep the interpreter from the tables for as long as it parsed.
    program = [sys.executable, "-P", "-m", staging.__name__, str(file), str(staged)]
    if refused := subprocess.run(program, stdout=subprocess.PIPE, check=True).stdout:
        raise Refusal(**msgspec.json.decode(refused))
    return None


async def _copy_in(store: Store, staged: Path) -> str:
    code = new_code(store)
    try:
        with closing(sqlite3.connect(staged)) as source:
            await take_steps(store, piecemeal.copying(source, store, code))
    except Refusal:
        # What cannot be cleared now stays hidden until the next start.
        with suppress(Refusal):
            await take_steps(store, piecemeal.clearing(store, code))
        raise
    return code


@contextmanager
def using_the_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"That needs room on the disk for a copy of the table ({error.strerror})."
        raise Refusal("not_saved", message) from error
