"""Commands about the journal itself: undo, redo, the X-card and revealing a secret roll."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from spookshow.engine.command import Command, Rule, Rules
from spookshow.engine.event import Event
from spookshow.engine.fields import Whole
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.table.journal import Entry, Journal


class HistoryPlay(Play[State]):
    """A play that can see the journal, and shape the entry that it is about to become."""

    journal: Journal
    entry: Entry
    last: Entry

    def step_aside(self, **links: Any) -> None:
        """Make the entry one that holds no state, and that undo passes over."""
        kept = {"head": self.last.head, "redo": self.last.redo, "undo": None}
        self.entry = replace(self.entry, **(kept | links))


class RevealRoll(Command):
    version: Annotated[Whole, Field(ge=1, le=2**53)]


def undo(play: HistoryPlay, command: Command) -> None:
    """Take back the last command with all that it caused."""
    last = play.last
    before = play.journal.entry(last.head).undo
    if before is None:
        raise Refusal("against_rules", "There is nothing to undo.")
    play.step_aside(head=before, redo=play.entry.version, undo=last.redo, moved=last.head)
    play.tell("undone", moved=last.head)


def redo(play: HistoryPlay, command: Command) -> None:
    """Bring back what was last undone, as it was."""
    if play.last.redo is None:
        raise Refusal("against_rules", "There is nothing to redo.")
    undone = play.journal.entry(play.last.redo)
    play.step_aside(head=undone.moved, redo=undone.undo, moved=undone.moved)
    play.tell("redone", moved=undone.moved or 0)


def x_card(play: HistoryPlay, command: Command) -> None:
    """Pause the table. Nothing records who asked."""
    play.step_aside(paused=True)
    play.entry.record.seat = None
    play.entry.record.command = {"do": "x_card"}
    play.tell("paused")


def resume(play: HistoryPlay, command: Command) -> None:
    """Go on after an X-card."""
    if not play.last.paused:
        raise Refusal("against_rules", "The table is not paused.")
    play.step_aside(paused=False)
    play.tell("resumed")


def reveal_roll(play: HistoryPlay, command: RevealRoll) -> None:
    """Show everyone the secret free roll that made that version."""
    rolls: list[Event] = [
        event
        for logged in play.journal.logged(command.version, command.version)
        for event in logged.events
        if event.kind == "rolled" and event.to is not None and not logged.undone
    ]
    if not rolls:
        raise Refusal("bad_command", f"Version {command.version} holds no secret roll.")
    play.tell("roll_revealed", revealed=command.version)
    play.events += [replace(event, to=None) for event in rolls]


def _rule(run: Callable[..., None], model: type[Command] = Command, **doors: Any) -> Rule[State]:
    return Rule(run.__name__, model, run, **doors)


rules = Rules[State](
    {
        rule.name: rule
        for rule in (
            _rule(undo, host=True),
            _rule(redo, host=True),
            _rule(x_card, players=(), stage=True),
            _rule(resume, host=True),
            _rule(reveal_roll, RevealRoll),
        )
    }
)
