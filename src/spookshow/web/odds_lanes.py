"""Works odds out aside from play, so that one table's big question holds up no other table."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from spookshow.dice.notation import BadNotation, parse
from spookshow.dice.notation.exact import is_quick
from spookshow.engine.command import Json

T = TypeVar("T")

# Python's usual 5 ms would be added to each of the many times that a request waits for the system.
_SECONDS_A_TURN = 0.0002


class _Lane:
    """A table has one question in its queue at a time, so tables take turns."""

    def __init__(self, name: str, threads: int = 1) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def answer(self, code: str, work: Callable[[], T]) -> T:
        async with self._turns.setdefault(code, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)


_quick, _slow, _crowds = _Lane("odds"), _Lane("big odds"), _Lane("offers", threads=4)


async def in_its_turn(code: str, command: Json, work: Callable[[], T]) -> T:
    """Do the `work` that answers that table's command."""
    if _is_big(command):
        return await _slow.answer(code, lambda: _giving_way(work))
    return await _quick.answer(code, work)


async def for_a_crowd(code: str, work: Callable[[], T]) -> T:
    """Do the `work` of listing a great many offers for that table."""
    return await _crowds.answer(code, lambda: _giving_way(work))


def _is_big(command: Json) -> bool:
    expression = command.get("expression")
    try:
        return isinstance(expression, str) and not is_quick(parse(expression))
    except BadNotation:
        return False


def _giving_way(work: Callable[[], T]) -> T:
    # It stays so, since other threads may be at work, and it costs nothing while none is.
    sys.setswitchinterval(_SECONDS_A_TURN)
    return work()
