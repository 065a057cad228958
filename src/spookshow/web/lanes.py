"""Works odds and long lists out aside from play, so that they hold up no other table."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from spookshow.dice.notation import BadNotation, parse
from spookshow.dice.notation.exact import is_quick
from spookshow.engine.command import Json
from spookshow.engine.seat import Seat
from spookshow.engine.views import EventView
from spookshow.hosting.turns import in_turns
from spookshow.table.table import Table

T = TypeVar("T")

# Python's usual 5 ms would be added to each of the many times that a request waits for the system.
_SECONDS_A_TURN = 0.0002
_VERSIONS_AT_A_TIME = 50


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
    """Do `work` that grows with a table's cast or story, such as listing its offers."""
    return await _crowds.answer(code, lambda: _giving_way(work))


async def long_log(table: Table, seat: Seat, first: int = 1, most: int = 2**53) -> list[EventView]:
    """As `Table.log`, for at most that many versions, a few at a time."""
    events, last = [], min(table.version, first + most - 1)
    async for start in in_turns(range(first, last + 1, _VERSIONS_AT_A_TIME)):
        events += table.log(seat, start, min(last, start + _VERSIONS_AT_A_TIME - 1))
    return events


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
