"""Tells play from talk in a journal, for the undo that people use."""

from typing import NamedTuple

from spookshow.engine.names import keyword
from spookshow.engine.seat import GM
from spookshow.table.journal import Entry, Journal


class Step(NamedTuple):
    """`version` is what to name in the command, and `told` the step that people would know."""

    version: int
    told: Entry


def name_of(entry: Entry) -> str:
    return keyword(entry.record.command.get("do", ""))


def is_talk(entry: Entry) -> bool:
    """The GM's narration is play. Taking a picture down under an X-card is not."""
    name = name_of(entry)
    if name == "take_down":
        return entry.paused
    return name in ("whisper", "settings") or (name == "say" and entry.record.seat != GM.id)


def last_step(journal: Journal, head: int) -> Entry:
    """The last step of play that stands, or the first entry."""
    entry = journal.entry(head)
    while is_talk(entry):
        # Talk in format 1 does not name its step.
        step = entry.record.step
        entry = journal.entry((entry.undo or 0) if step is None else step)
    return entry


def redo_link(last: Entry) -> int | None:
    return last.record.redo if last.redo is None else last.redo


def step_back(journal: Journal, last: Entry, *, directed: bool) -> Step | None:
    """With no GM, an undo goes on to the last move of a player's."""
    step = told = last_step(journal, last.head)
    while directed and told.undo is not None and told.record.seat == GM.id:
        told = last_step(journal, told.undo)
    return None if told.undo is None else Step(step.version, told)


def step_on(journal: Journal, last: Entry) -> Step | None:
    link = redo_link(last)
    moved = None if link is None else journal.entry(link).moved
    return None if moved is None else Step(moved, journal.entry(moved))
