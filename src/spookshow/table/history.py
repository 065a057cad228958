"""Commands about the journal itself: undoing, the X-card and revealing a secret roll."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.event import Event
from spookshow.engine.fields import Whole
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.table.journal import ALL_UNDONE, Entry, Journal
from spookshow.table.steps import last_step, name_of, redo_link

rules = Rules[State]()
Version = Annotated[Whole, Field(ge=1, le=2**53)]


class HistoryPlay(Play[State]):
    """A play that can see the journal, and shape the entry that it is about to become."""

    journal: Journal
    entry: Entry
    last: Entry

    def step_aside(self, **links: Any) -> None:
        """Make the entry one that holds no state, and that undo passes over."""
        kept = {"head": self.last.head, "redo": self.last.redo, "undo": None}
        self.entry = replace(self.entry, **(kept | links))
        self.entry.record.redo = self.last.record.redo if "moved" not in links else None

    def wind_back(self, step: Entry, redo: int | None) -> None:
        wipes = ALL_UNDONE if self.last.paused else None
        links = {"redo": self.entry.version, "undo": redo, "wipes": wipes}
        self.step_aside(head=step.undo, moved=step.version, **links)
        # No rewind under an X-card brings a picture back.
        if name_of(step) == "take_down" and not self.last.paused:
            cut, picture = self.state.gallery.cut, step.record.command["picture"]
            if picture in cut:
                cut.remove(picture)
        self._tell_of(step, forwards=False)

    def wind_on(self, undo: Entry) -> None:
        assert undo.moved is not None, "an undo has moved something"
        self.step_aside(head=undo.moved, redo=undo.undo, moved=undo.moved)
        self._tell_of(self.journal.entry(undo.moved), forwards=True)

    def _tell_of(self, step: Entry, *, forwards: bool) -> None:
        """Only to those who heard of the step. Settings stay as they are unless it set them."""
        events = step.record.events
        for event in events:
            if event.kind in ("setting_on", "setting_off"):
                on = (event.kind == "setting_on") == forwards
                setattr(self.state.settings, str(event.facts["term"]), on)
        heard = tuple(dict.fromkeys(seat for each in events for seat in each.to or ()))
        to = None if any(each.to is None for each in events) else heard
        self.tell("redone" if forwards else "undone", to=to, moved=step.version)


def _with_history(play: Play[State]) -> HistoryPlay:
    assert isinstance(play, HistoryPlay), "only a table has a journal"
    return play


class AtVersion(Command):
    version: Version


class AtStep(Command):
    version: Version | None = None


@rules.command("undo", host=True)
def undo(play: Play[State], command: Command) -> None:
    """Take back the last command with all that it caused."""
    play = _with_history(play)
    head = play.journal.entry(play.last.head)
    if head.undo is None:
        raise Refusal("against_rules", "There is nothing to undo.")
    play.wind_back(head, play.last.redo)


@rules.command("redo", host=True)
def redo(play: Play[State], command: Command) -> None:
    """Bring back what was last undone, as it was."""
    play = _with_history(play)
    if play.last.redo is None:
        raise Refusal("against_rules", "There is nothing to redo.")
    play.wind_on(play.journal.entry(play.last.redo))


@rules.command("take_back", host=True)
def take_back(play: Play[State], command: AtStep) -> None:
    """Undo the last step of play, but not talk or settings; if named, only that `version`."""
    play = _with_history(play)
    step = last_step(play.journal, play.last.head)
    if step.undo is None:
        raise Refusal("against_rules", "There is nothing to undo.")
    _must_be(command.version, step.version, "undone")
    play.wind_back(step, redo_link(play.last))


@rules.command("bring_back", host=True)
def bring_back(play: Play[State], command: AtStep) -> None:
    """Redo, even after talk; if it is named, only that `version`."""
    play = _with_history(play)
    if (link := redo_link(play.last)) is None:
        raise Refusal("against_rules", "There is nothing to redo.")
    undone = play.journal.entry(link)
    _must_be(command.version, undone.moved, "redone")
    play.wind_on(undone)


def _must_be(meant: int | None, found: int | None, what: str) -> None:
    if meant not in (None, found):
        raise Refusal("against_rules", f"The table moved on just then, so nothing was {what}.")


@rules.command("x_card", players=(), stage=True)
def x_card(play: Play[State], command: Command) -> None:
    """Pause the table. Nothing records who asked, and players can no longer read what is undone."""
    play = _with_history(play)
    play.step_aside(paused=True, wipes=ALL_UNDONE)
    play.entry.record.seat = None
    play.entry.record.command = {"do": "x_card"}
    play.tell("paused")


@rules.command("wipe", host=True)
def wipe(play: Play[State], command: AtVersion) -> None:
    """Take what was said in that version off every player's screen and log, for good."""
    play = _with_history(play)
    said = play.journal.entry(command.version) if command.version <= play.last.version else None
    spoken = said and name_of(said) in ("say", "whisper", "roll", "reveal_roll", "oracle")
    if not (said and spoken and any(each.reaches(play.seat) for each in said.record.events)):
        raise Refusal("bad_command", f"Version {command.version} holds no words to wipe.")
    play.step_aside(wipes=command.version)
    play.tell("wiped", to=said.record.events[0].to, moved=command.version)


@rules.command("resume", host=True)
def resume(play: Play[State], command: Command) -> None:
    """Go on after an X-card."""
    play = _with_history(play)
    if not play.last.paused:
        raise Refusal("against_rules", "The table is not paused.")
    play.step_aside(paused=False)
    play.tell("resumed")


@rules.command("reveal_roll")
def reveal_roll(play: Play[State], command: AtVersion) -> None:
    """Show everyone the secret free roll that made that version."""
    play = _with_history(play)
    rolls: list[Event] = [
        event
        for logged in play.journal.logged(command.version, command.version)
        for event in logged.events
        if event.kind == "rolled" and event.to is not None and not (logged.undone or logged.wiped)
    ]
    if not rolls:
        raise Refusal("bad_command", f"Version {command.version} holds no secret roll.")
    play.tell("roll_revealed", revealed=command.version)
    play.events += [replace(event, to=None) for event in rolls]
