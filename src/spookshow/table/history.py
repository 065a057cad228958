"""Commands about the journal itself: undo, redo, the X-card and revealing a secret roll."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.event import Event
from spookshow.engine.fields import Whole
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.table.journal import Entry, Journal

rules = Rules[State]()


class HistoryPlay(Play[State]):
    """A play that can see the journal, and shape the entry that it is about to become."""

    journal: Journal
    entry: Entry
    last: Entry

    def step_aside(self, **links: Any) -> None:
        """Make the entry one that holds no state, and that undo passes over."""
        kept = {"head": self.last.head, "redo": self.last.redo, "undo": None}
        self.entry = replace(self.entry, **(kept | links))


def _with_history(play: Play[State]) -> HistoryPlay:
    assert isinstance(play, HistoryPlay), "only a table has a journal"
    return play


class RevealRoll(Command):
    version: Annotated[Whole, Field(ge=1, le=2**53)]


@rules.command("undo", host=True)
def undo(play: Play[State], command: Command) -> None:
    """Take back the last command with all that it caused."""
    play = _with_history(play)
    last = play.last
    before = play.journal.entry(last.head).undo
    if before is None:
        raise Refusal("against_rules", "There is nothing to undo.")
    play.step_aside(head=before, redo=play.entry.version, undo=last.redo, moved=last.head)
    play.tell("undone", moved=last.head)


@rules.command("redo", host=True)
def redo(play: Play[State], command: Command) -> None:
    """Bring back what was last undone, as it was."""
    play = _with_history(play)
    if play.last.redo is None:
        raise Refusal("against_rules", "There is nothing to redo.")
    undone = play.journal.entry(play.last.redo)
    play.step_aside(head=undone.moved, redo=undone.undo, moved=undone.moved)
    play.tell("redone", moved=undone.moved or 0)


@rules.command("x_card", players=(), stage=True)
def x_card(play: Play[State], command: Command) -> None:
    """Pause the table. Nothing records who asked."""
    play = _with_history(play)
    play.step_aside(paused=True)
    play.entry.record.seat = None
    play.entry.record.command = {"do": "x_card"}
    play.tell("paused")


@rules.command("resume", host=True)
def resume(play: Play[State], command: Command) -> None:
    """Go on after an X-card."""
    play = _with_history(play)
    if not play.last.paused:
        raise Refusal("against_rules", "The table is not paused.")
    play.step_aside(paused=False)
    play.tell("resumed")


@rules.command("reveal_roll")
def reveal_roll(play: Play[State], command: RevealRoll) -> None:
    """Show everyone the secret free roll that made that version."""
    play = _with_history(play)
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
