"""A rehearsal in the terminal: a progress bar while it runs, then bars and stories."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from spookshow.engine.names import quoted
from spookshow.rehearsal.charts import Chart, lay_out, story_title
from spookshow.rehearsal.report import Report

_WIDTH = 24


@contextmanager
def cancelled_by_ctrl_c() -> Iterator[threading.Event]:
    """Ctrl-C ends the rehearsal in good order, so that what it has found is still reported."""
    cancel = threading.Event()
    usual = signal.signal(signal.SIGINT, lambda *_: cancel.set())
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, usual)


def last_of(reports: Iterator[Report]) -> Report:
    for report in reports:
        if sys.stderr.isatty():
            line = f"Rehearsing {_bar(report['progress'])} {report['runs']:,} runs. Ctrl-C stops."
            shown = line if report["status"] == "running" else " " * len(line)
            print(shown, end="\r", file=sys.stderr, flush=True)
    return report


def _bar(share: float) -> str:
    return ("█" * round(_WIDTH * share)).ljust(_WIDTH, "░")


def lines(report: Report, scene: str = "", *, stories: bool) -> Iterator[str]:
    sheet = lay_out(report)
    if scene:
        yield f"Scene {quoted(scene)}"
    yield from (sheet.title, sheet.verdict, sheet.terms)
    for chart in sheet.charts:
        yield from _chart(chart)
    for name, story in report.get("stories", {}).items() if stories else ():
        yield from ("", story_title(name, story))
        for turn, events in enumerate(story["turns"], 1):
            yield from [f"  Turn {turn}"] if events else ()
            yield from (f"    {event['text']}" for event in events)
        if story["abridged"]:
            yield "  And so on."


def _chart(chart: Chart) -> Iterator[str]:
    yield from ("", chart.title)
    width = max(len(bar.label) for bar in chart.bars)
    for bar in chart.bars:
        yield f"  {bar.label:<{width}}  {_bar(bar.value)} {bar.figure:>6}  ({bar.interval})"
    if chart.note:
        yield f"  {chart.note}"
