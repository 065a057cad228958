"""Decodes pictures away from the event loop, one at a time, and remembers the smaller copies."""

import asyncio
import subprocess
import sys
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypeVar

from spookshow.engine.picture_ids import picture_id
from spookshow.engine.refusal import Refusal
from spookshow.pictures.picture import SIZES, SUFFIX, Picture, stored

if TYPE_CHECKING:
    from spookshow.pictures.cleaning import Job

T = TypeVar("T")

# A larger one gets a process: its memory all comes back, and WebP's decoder keeps the interpreter.
_PIXELS_FOR_A_THREAD = 10**6
_SECONDS_TO_DECODE = 120
_BYTES_REMEMBERED = 48 * 2**20

# Refusals and small pictures do not wait behind large ones.
_small, _large = ThreadPoolExecutor(1, "small pictures"), ThreadPoolExecutor(1, "large pictures")
# By a picture's id and a size. An id is a checksum, so none of this can go stale.
_copies: OrderedDict[tuple[str, int], bytes] = OrderedDict()
_being_copied: dict[str, asyncio.Task[dict[int, bytes]]] = {}


async def develop(file: Path, job: "Job" = "picture") -> Picture:
    """The picture in an uploaded file, as it is to be kept."""
    made = await _make(job, file)
    data = made.pop(max(made))
    picture = await _in(_small, lambda: stored(data, picture_id(data)))
    _remember(picture.id, made)
    return picture


async def sized(id: str, longest: int, wanted: int, read: Callable[[], bytes]) -> bytes:
    """The smallest copy that is at least as large as `wanted`, of a picture that `read` gives."""
    size = next((each for each in SIZES if each >= wanted), longest)
    if size >= longest:
        return read()
    if (id, size) in _copies:
        _copies.move_to_end((id, size))
        return _copies[id, size]
    # Every screen at a table asks in the same instant.
    if id not in _being_copied:
        _being_copied[id] = asyncio.create_task(_copy(id, read))
        _being_copied[id].add_done_callback(lambda _: _being_copied.pop(id))
    return (await asyncio.shield(_being_copied[id]))[size]


async def _copy(id: str, read: Callable[[], bytes]) -> dict[int, bytes]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "picture")
        file.write_bytes(read())
        made = await _make("copies", file)
    _remember(id, made)
    return made


def _remember(id: str, made: dict[int, bytes]) -> None:
    _copies.update({(id, size): data for size, data in made.items()})
    held = sum(map(len, _copies.values()))
    while held > _BYTES_REMEMBERED:
        held -= len(_copies.popitem(last=False)[1])


async def _make(job: "Job", file: Path) -> dict[int, bytes]:
    made = await _in(_small, partial(_if_small, job, file))
    return await _in(_large, partial(_in_a_process, job, file)) if made is None else made


async def _in(lane: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(lane, work)


def _if_small(job: "Job", file: Path) -> dict[int, bytes] | None:
    from spookshow.pictures.cleaning import copies, pixels_in

    return copies(job, file) if pixels_in(file) <= _PIXELS_FOR_A_THREAD else None


def _in_a_process(job: "Job", file: Path) -> dict[int, bytes]:
    with TemporaryDirectory(dir=file.parent) as folder:
        program = [sys.executable, "-P", "-m", "spookshow.pictures.cleaning", job, file, folder]
        try:
            done = subprocess.run(
                list(map(str, program)), capture_output=True, check=True, timeout=_SECONDS_TO_DECODE
            )
        except subprocess.SubprocessError:
            cause = "That picture needs more memory, disk or time than this server has"
            raise Refusal("bad_command", f"{cause}. Save a smaller copy.") from None
        if done.stdout:
            raise Refusal("bad_command", done.stdout.decode())
        return {int(each.stem): each.read_bytes() for each in Path(folder).glob(f"*{SUFFIX}")}
