"""The Director at a real table, whose journal it must respect."""

from collections.abc import Collection
from random import Random

from spookshow.adventures.running.run import AdventureRun
from spookshow.director.director import Waiting, direct
from spookshow.engine.command import Json
from spookshow.engine.names import keyword
from spookshow.engine.seat import GM
from spookshow.table.table import Table


def run_at(table: Table) -> AdventureRun:
    return AdventureRun(table.game, table.state, table.journal.documents)


def next_step(table: Table, chance: Random, absent: Collection[str] = ()) -> Json | Waiting:
    """The Director's next command at that table, or whom it waits for."""
    if winding := winding_on(table):
        return winding
    story = table.state.story
    if table.last.paused or not (story and story.directed):
        return Waiting([])
    return direct(run_at(table), table.seats, chance, absent)


def winding_on(table: Table) -> Json | None:
    """The rest of a host's undo or redo.

    Taking back only the Director's last command would be no use, since it would send it again. So
    an undo goes back to just before a player's command, and a redo brings all of that back.
    """
    last, journal, story = table.last, table.journal, table.state.story
    has_gm = not story.directed if story else not any(seat.host for seat in table.seats)
    if last.moved is None or has_gm:
        return None
    if keyword(last.record.command["do"]) == "undo":
        if story is None:
            return {"do": "redo"}
        is_mine = journal.entry(last.moved).record.seat == GM.id
        return {"do": "undo"} if is_mine and last.head > 0 else None
    coming = None if last.redo is None else journal.entry(last.redo).moved
    return {"do": "redo"} if coming and journal.entry(coming).record.seat == GM.id else None
