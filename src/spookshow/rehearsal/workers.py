"""The worker processes that play the runs."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Self, TypeVar

from spookshow.rehearsal.tally import Tally, Trial

T = TypeVar("T")

# A batch is sized to take about this long, which is also how long a cancellation can take.
SECONDS_A_BATCH = 0.08
NICENESS = 5
_BELOW_NORMAL_ON_WINDOWS = 0x4000


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What is loaded by now is never garbage, so the collector need not visit it.
    gc.freeze()
    gc.set_threshold(20_000)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _timed(trial: Trial, runs: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return trial.play(runs), time.perf_counter() - began


class Workers:
    """With a `count` of 0, runs are played in this process.

    `may_fork` spares the workers their imports where that is safe. It is for a process that has
    no threads, sockets or open databases on disk.
    """

    def __init__(self, count: int = 0, *, may_fork: bool = False) -> None:
        self.count = count
        self._pool = None
        if count:
            method = "fork" if may_fork and sys.platform == "linux" else "spawn"
            context = multiprocessing.get_context(method)
            self._pool = ProcessPoolExecutor(count, context, _start_worker)

    def ask(self, work: Callable[..., T], *values: object) -> Future[T]:
        if self._pool:
            return self._pool.submit(work, *values)
        done: Future[T] = Future()
        done.set_result(work(*values))
        return done

    def tallies(self, trial: Trial, runs: range) -> Iterator[Tally]:
        """The tally so far, after each batch, in the order of the runs. Stop reading to cancel."""
        tally, size = Tally(), 1
        waiting: deque[Future[tuple[Tally, float]]] = deque()
        try:
            while runs or waiting:
                while runs and len(waiting) <= 2 * self.count:
                    # Batches shrink at the end, so that all the workers finish together.
                    size = min(size, len(runs) // (self.count + 1) + 8)
                    waiting.append(self.ask(_timed, trial, runs[:size]))
                    runs = runs[size:]
                batch, seconds = waiting.popleft().result()
                fitting = int(batch.runs * SECONDS_A_BATCH / max(seconds, 1e-6))
                size = max(1, min(fitting, 32 * batch.runs))
                tally.add(batch)
                yield tally
        finally:
            for each in waiting:
                each.cancel()

    def close(self, *, wait: bool = True) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *trouble: object) -> None:
        self.close()
