"""Looks through the notebook and the whole story, for what one seat may know of them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.views import EventView
from spookshow.recap.sheets import LooseSheet, loose_sheet
from spookshow.table.campaign.notebook import Notebook
from spookshow.table.campaign.offstage import Leaver, leavers, sheet_of
from spookshow.table.campaign.papers import Note, NoteKind
from spookshow.table.table import Table

Section = Literal["all", "person", "place", "note"]

_VERSIONS_AT_A_TIME = 25
# They say only that something was taken back.
_HOUSEKEEPING = frozenset({"undone", "redone", "wiped"})
_BETWEEN_WORDS = re.compile(r"[\s!-/:-@\[-`{-~\u00ab\u00bb\u2010-\u2027]+")
# Apostrophes, accents and invisible characters.
_IGNORED = re.compile("['\u2018\u2019\u02bc\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")


class NoteView(TypedDict):
    id: str
    kind: NoteKind
    title: str
    text: str
    shared: bool
    revision: int
    writer: str
    editor: str
    yours: bool


class LeaverView(TypedDict):
    name: str
    role: str
    kind: str
    face: str
    status: str
    # For the GM alone.
    hidden: NotRequired[bool]
    sheet: NotRequired[LooseSheet]


class LineView(TypedDict):
    version: int
    kind: str
    text: str
    secret: bool
    # The title of its scene, if it has one.
    scene: str


@dataclass
class Found:
    """Each list has the latest first."""

    notes: list[NoteView] = field(default_factory=list)
    offstage: list[LeaverView] = field(default_factory=list)
    story: list[LineView] = field(default_factory=list)
    # Whether any of them was cut short.
    more: bool = False


def _plain(text: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold()))


def note_view(note: Note, notebook: Notebook, seat: Seat) -> NoteView:
    return {
        "id": note.id,
        "kind": note.kind,
        "title": note.title,
        "text": note.text,
        "shared": note.shared,
        "revision": note.revision,
        "writer": notebook.name_of(note.owner),
        "editor": notebook.name_of(note.editor),
        "yours": note.owner == seat.id,
    }


class Search:
    """Each of `steps()` is short, and `found` is whole after the last.

    With no words it finds the whole notebook, and of the story only the GM's notes.
    """

    def __init__(self, table: Table, seat: Seat, words: str, section: Section, most: int) -> None:
        self._table, self._seat, self._section, self._most = table, seat, section, most
        plain = _plain(words)
        self._words = [each for each in _BETWEEN_WORDS.split(plain) if each] or plain.split()
        self._renamed: list[tuple[str, str]] = []
        self.found = Found()

    def steps(self) -> Iterator[None]:
        if self._words:
            yield from self._learn_names()
        yield from self._notes()
        if self._section in ("all", "person"):
            yield from self._offstage()
        if self._words and self._section == "all":
            yield from self._story()
        elif self._seat.is_gm and self._section in ("all", "note"):
            yield from self._jottings()

    def _told(self, kind: str) -> Iterator[list[EventView]]:
        for logged in self._table.journal.telling(kind):
            yield self._table.told(self._seat, [logged]) if logged else []

    def _learn_names(self) -> Iterator[None]:
        for events in self._told("renamed"):
            self._renamed += [
                (_plain(str(e["facts"]["old"])), _plain(e["who"] or "")) for e in events
            ]
            yield

    def _matches(self, *texts: str) -> bool:
        """Whoever it names goes by their other names as well."""
        if not self._words:
            return True
        text = _plain(" ".join(texts))
        backwards = [(new, old) for old, new in reversed(self._renamed)]
        for name, other in (*self._renamed, *backwards):
            if (
                name in text
                and other not in text
                and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)
            ):
                text += f" {other}"
        return all(word in text for word in self._words)

    def _is_full(self, count: int) -> bool:
        self.found.more |= count >= self._most
        return count >= self._most

    def _notes(self) -> Iterator[None]:
        notebook, found = Notebook(self._table.journal, self._seat), self.found.notes
        for note in notebook.leaves():
            if (
                note
                and self._section in ("all", note.kind)
                and self._matches(note.title, note.text)
            ):
                if self._is_full(len(found)):
                    return
                found.append(note_view(note, notebook, self._seat))
            yield

    def _offstage(self) -> Iterator[None]:
        table, found = self._table, self.found.offstage
        for each in leavers(table.state, table.journal.documents, self._seat):
            view: LeaverView = {
                "name": each.name,
                "role": each.role,
                "kind": each.kind,
                "face": each.face,
                "status": each.status,
            }
            if self._seat.is_gm:
                view["hidden"], view["sheet"] = each.hidden, self._sheet(each)
            if self._matches(each.name, each.kind, view["sheet"].words if "sheet" in view else ""):
                if self._is_full(len(found)):
                    return
                found.append(view)
            yield

    def _sheet(self, leaver: Leaver) -> LooseSheet:
        table = self._table
        try:
            who = sheet_of(table.game, leaver, table.journal.documents)
            return loose_sheet(table.game, table.state, who)
        except Refusal as lost:
            return LooseSheet({"Damaged": lost.message}, {}, {})

    def _jottings(self) -> Iterator[None]:
        lines: list[LineView] = []
        for events in self._told("note"):
            lines += [_line(each) for each in events if self._matches(each["line"])]
            yield
        self.found.story = lines[::-1][: self._most]
        self.found.more |= len(lines) > self._most

    def _story(self) -> Iterator[None]:
        """Backwards, so each line learns its scene from the next heading that is met."""
        found, unplaced, is_full = self.found.story, 0, False
        for last in range(self._table.version, 0, -_VERSIONS_AT_A_TIME):
            events = self._table.log(self._seat, max(1, last - _VERSIONS_AT_A_TIME + 1), last)
            for event in reversed(events):
                if event["undone"] or event["kind"] in _HOUSEKEEPING:
                    continue
                if not is_full and self._matches(event["line"]):
                    is_full = self._is_full(len(found))
                    found += [] if is_full else [_line(event)]
                if (title := scene_begun(event)) is not None:
                    for line in found[unplaced:]:
                        line["scene"] = title
                    unplaced = len(found)
                    if is_full:
                        return
            yield


def scene_begun(event: EventView) -> str | None:
    """The title of the scene that it begins or names, if it does."""
    facts = event["facts"]
    return str(facts["title"]) if {"scene", "title"} <= facts.keys() else None


def _line(event: EventView) -> LineView:
    return {
        "version": event["version"],
        "kind": event["kind"],
        "text": event["line"],
        "secret": event["secret"],
        "scene": "",
    }
