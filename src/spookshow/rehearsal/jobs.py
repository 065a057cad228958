"""The things that a rehearsal can be asked, as jobs that can be stopped at any step."""

import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from spookshow.rehearsal.estimates import difference
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.findings import billing, chance_of, figures, telling_runs
from spookshow.rehearsal.report import (
    FORMAT,
    ComparisonReport,
    FightReport,
    Report,
    Side,
    Status,
    Story,
)
from spookshow.rehearsal.setups import ready, varied
from spookshow.rehearsal.tally import Tally
from spookshow.rehearsal.workers import Workers


class Step(NamedTuple):
    progress: float
    # Draws up the report as it now stands.
    report: Callable[[], Report]
    # Tells the runs that are worth adding to the last report alone.
    stories: Callable[[], dict[str, Story]] | None = None


Steps = Generator[Step, None, None]
Job = Callable[[Workers], Steps]

SECONDS_BETWEEN_REPORTS = 0.2


def reports(
    steps: Steps, seconds: float, cancel: threading.Event | None = None
) -> Iterator[Report]:
    """Ever sharper reports. The last one's status is `done`, `cancelled` or `out_of_time`."""
    began, due = time.monotonic(), 0.0
    try:
        for progress, draw_up, stories in steps:
            now = time.monotonic()
            status: Status = "running"
            # The first batch is a single run, which makes no estimate.
            due = due or now + SECONDS_BETWEEN_REPORTS / 2
            if progress >= 1:
                status = "done"
            elif cancel and cancel.is_set():
                status = "cancelled"
            elif now - began > seconds:
                status = "out_of_time"
            elif now < due:
                continue
            due = now + SECONDS_BETWEEN_REPORTS
            report = draw_up()
            report["format"], report["status"], report["progress"] = FORMAT, status, progress
            if stories and status != "running":
                report["stories"] = stories()
            yield report
            if status != "running":
                return
    finally:
        steps.close()


def one_fight(fight: FightTrial, runs: int) -> Job:
    fight = ready(fight)
    bill = billing(fight)

    def report(tally: Tally) -> FightReport:
        return {"type": "fight", **bill, **figures(fight, bill["party"], tally)}  # type: ignore[typeddict-item]

    def stories(workers: Workers, tally: Tally) -> dict[str, Story]:
        asked = {name: workers.ask(fight.story, run) for name, run in telling_runs(tally).items()}
        return {name: story.result() for name, story in asked.items()}

    def steps(workers: Workers) -> Steps:
        for tally in workers.tallies(fight, range(runs)):
            yield Step(tally.runs / runs, partial(report, tally), partial(stories, workers, tally))

    return steps


def comparison(fight: FightTrial, what: str, values: Sequence[str], runs: int) -> Job:
    """The same fight with two weapons, or with two values of a table option."""
    fight = ready(fight)
    bill = billing(fight)
    # Each side has luck of its own, as the interval of their difference supposes.
    fights = [
        replace(varied(fight, what, value), seed=fight.seed + n) for n, value in enumerate(values)
    ]

    def report(tallies: list[Tally]) -> ComparisonReport:
        sides: list[Side] = [
            {"value": value, **figures(each, bill["party"], tally)}
            for value, each, tally in zip(values, fights, tallies, strict=True)
        ]
        gain = difference(*(chance_of("win", tally) for tally in tallies))
        played = sum(tally.runs for tally in tallies)
        return {
            "type": "comparison",
            **bill,  # type: ignore[typeddict-item]
            "runs": played,
            "compared": what,
            "sides": sides,
            "difference": gain,
        }

    def steps(workers: Workers) -> Steps:
        tallies = [Tally(), Tally()]
        for pair in zip_longest(*(workers.tallies(each, range(runs)) for each in fights)):
            tallies = [new or old for new, old in zip(pair, tallies, strict=True)]
            yield Step(sum(tally.runs for tally in tallies) / (2 * runs), partial(report, tallies))

    return steps
