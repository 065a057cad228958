"""A table's latest rehearsal. It works on a copy of the state, away from the event loop."""

import logging
import threading

from spookshow.engine.refusal import Refusal
from spookshow.hosting.refusals import TooMuch
from spookshow.rehearsal.asking import Asking
from spookshow.rehearsal.fight import preload
from spookshow.rehearsal.jobs import Job, reports
from spookshow.rehearsal.report import Report
from spookshow.rehearsal.workers import Workers, cores

MOST_RUNS = 100_000
MOST_SECONDS = 120
MOST_AT_ONCE = 2
MOST_WORKERS = 4
SECONDS_KEPT_WARM = 120

log = logging.getLogger(__name__)


class WarmWorkers:
    """Workers started while the GM reads the dialog, so that the first estimate comes at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: tuple[Workers, threading.Timer] | None = None

    def start(self, game_id: str) -> None:
        with self._lock:
            if self._waiting:
                return
            workers = _new_workers()
            for _ in range(workers.count):
                workers.ask(preload, game_id)
            dismissal = threading.Timer(SECONDS_KEPT_WARM, lambda: self.take().close())
            dismissal.daemon = True
            dismissal.start()
            self._waiting = workers, dismissal

    def take(self) -> Workers:
        with self._lock:
            waiting, self._waiting = self._waiting, None
        if not waiting:
            return _new_workers()
        workers, dismissal = waiting
        dismissal.cancel()
        return workers


def _new_workers() -> Workers:
    # One core is left to the live tables.
    return Workers(min(max(cores() - 1, 1), MOST_WORKERS))


warm_workers = WarmWorkers()


class Rehearsal:
    _running: set["Rehearsal"] = set()

    def __init__(self, asking: Asking, version: int) -> None:
        self.asking = asking
        # Of the table, when its state was copied.
        self.version = version
        self.report: Report | None = None
        self.trouble = ""
        self.cancelled = threading.Event()

    def begin(self, job: Job, last: "Rehearsal | None") -> None:
        """In place of the table's last one."""
        if len(self._running - {last}) >= MOST_AT_ONCE:
            raise TooMuch("Other tables are rehearsing. Try again in a moment.")
        if last:
            last.cancel()
        self._running.add(self)
        threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def cancel(self) -> None:
        self.cancelled.set()
        self._running.discard(self)

    def _run(self, job: Job) -> None:
        try:
            with warm_workers.take() as workers:
                for report in reports(job(workers), MOST_SECONDS, self.cancelled):
                    self.report = report
        except Refusal as refusal:
            self.trouble = refusal.message
        except Exception:
            self.trouble = "The rehearsal broke down. The table is as it was."
            # Workers are also lost, blamelessly, when the server is stopped.
            if threading.main_thread().is_alive():
                log.exception("A rehearsal failed.")
        finally:
            self._running.discard(self)

    @property
    def status(self) -> str:
        if self.trouble:
            return "failed"
        return str(self.report["status"]) if self.report else "running"
