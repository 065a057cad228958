"""What Undo and Redo would do now, in the words that their seat was told it."""

from typing import NamedTuple

from spookshow.engine.names import shortened
from spookshow.engine.seat import Seat
from spookshow.engine.telling.narration import narrate
from spookshow.table.steps import Step, name_of, step_back, step_on
from spookshow.table.table import Table

LONGEST_LABEL = 90


class Labelled(NamedTuple):
    version: int
    label: str


def steps(table: Table, seat: Seat, *, directed: bool) -> dict[str, Labelled | None]:
    back = step_back(table.journal, table.last, directed=directed)
    on = step_on(table.journal, table.last)
    return {"back": back and _labelled(table, seat, back), "on": on and _labelled(table, seat, on)}


def _labelled(table: Table, seat: Seat, step: Step) -> Labelled:
    entry, settings = step.told, table.state.settings
    events = entry.record.events
    if not seat.is_gm and table.journal.logged(entry.version, entry.version)[0].wiped:
        return Labelled(step.version, "What was cut from the story")
    heard = [each for each in events if each.reaches(seat)]
    # A sequel does some housekeeping before it says what it is.
    first = ([each for each in heard if each.kind == "story_began"] or heard)[:1]
    told = narrate(table.game.wording, first, entry.version, seat, settings)
    line = told[0]["line"] if told else name_of(entry).replace("_", " ").capitalize()
    brief = shortened(line, LONGEST_LABEL)
    return Labelled(step.version, brief if brief == line else f"{brief}…")
