"""Makes features in a process of their own, so that no table waits and no memory is kept."""

import asyncio
from collections.abc import Collection, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial

from spookshow.adventures.dealing.deck import CardPack
from spookshow.engine.refusal import Refusal
from spookshow.generator.order import Generated, Order
from spookshow.hosting.refusals import TooMuch
from spookshow.rehearsal.workers import Workers

MOST_AT_ONCE = 2

_running: set[Workers] = set()


async def generated(
    game_id: str, order: Order, packs: Sequence[CardPack] = (), seen: Collection[str] = ()
) -> Generated:
    if len(_running) >= MOST_AT_ONCE:
        raise TooMuch("Other features are being made. Try again in a moment.")
    workers = Workers(1)
    _running.add(workers)
    try:
        work = partial(_in_worker, game_id, order, packs, seen)
        # Starting the process takes a while too.
        made = await asyncio.wrap_future(await asyncio.to_thread(workers.ask, work))
    except BrokenExecutor:
        raise TooMuch("The feature was lost in the making. Try again.") from None
    finally:
        _running.discard(workers)
        workers.close(wait=False)
    if isinstance(made, str):
        raise Refusal("bad_command", made)
    return made


def _in_worker(
    game_id: str, order: Order, packs: Sequence[CardPack], seen: Collection[str]
) -> Generated | str:
    """A refusal comes back as its message, since it cannot be pickled."""
    # Imported here, so that the server itself never loads it.
    from spookshow.generator.generate import generate

    try:
        return generate(game_id, order, packs, seen=seen)
    except Refusal as refusal:
        return refusal.message
