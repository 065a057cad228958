"""The Director at a real table, whose journal it must respect."""

from collections.abc import Collection

from spookshow.adventures.running.run import AdventureRun
from spookshow.director.director import MOST_STEPS, Stalled, Step, Waiting, next_step
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.table.steps import name_of, step_on
from spookshow.table.table import Table


def direct(table: Table, *, absent: Collection[str] = (), most: int | None = None) -> list[str]:
    """Play the Director's part until a player is needed, and answer with the awaited seats' ids.

    The list is empty once the story has ended, or if it stops after `most` commands with more to
    send. Seats that are `absent` are not waited for: the Director plays their characters.
    """
    for sent in range(MOST_STEPS):
        step = _next_step(table, absent)
        if isinstance(step, Waiting):
            return step.seats
        if sent == most:
            return []
        table.submit(step)
    raise Stalled("The story goes round without end.")


def run_at(table: Table) -> AdventureRun:
    return AdventureRun(table.game, table.state, table.journal.documents)


def _next_step(table: Table, absent: Collection[str]) -> Step:
    if winding := winding_on(table):
        return {"do": winding}
    if not table.state.directed:
        advice = 'Start an adventure with "directed": true.'
        raise Refusal("against_rules", f"The Director has no part at this table. {advice}")
    if table.last.paused:
        return Waiting([seat.id for seat in table.seats if seat.host])
    chance = table.randomness.for_choices(table.version)
    return next_step(run_at(table), table.seats, chance, absent)


def winding_on(table: Table) -> str | None:
    """The command that takes the host's last undo or redo further, if it has further to go.

    Taking back only the Director's last command would be no use, since it would send it again. So
    an undo goes back to just before a player's command, and a redo brings all of that back.
    """
    last, journal, story = table.last, table.journal, table.state.story
    has_gm = not story.directed if story else not any(seat.host for seat in table.seats)
    if last.moved is None or has_gm:
        return None
    name = name_of(last)
    if name in ("undo", "take_back"):
        if story is None:
            return "redo"
        is_mine = journal.entry(last.moved).record.seat == GM.id
        return name if is_mine and last.head > 0 else None
    coming = step_on(journal, last)
    return name if coming and coming.told.record.seat == GM.id else None
