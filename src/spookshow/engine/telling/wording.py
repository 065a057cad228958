"""Puts words to events, from the `wording.toml` of the engine and of a game."""

import tomllib
from importlib.resources.abc import Traversable

import msgspec
from msgspec import Struct

from spookshow.engine.event import Event


class Lines(Struct, frozen=True, forbid_unknown_fields=True):
    """The ways to say one kind of event. Lines name `{who}`, `{target}` and the event's facts."""

    lines: tuple[str, ...]
    # For younger or squeamish tables, where `lines` would not do.
    mild: tuple[str, ...] = ()
    # The id of its section in the rules reference.
    rule: str = ""
    # A great moment's title card.
    card: str = ""
    mild_card: str = ""


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    """An outcome, condition or other keyword, as people are shown it."""

    label: str
    meaning: str = ""
    mild_label: str = ""
    mild_meaning: str = ""
    rule: str = ""


class _File(Struct, forbid_unknown_fields=True):
    events: dict[str, Lines] = {}
    terms: dict[str, Term] = {}


class Wording:
    def __init__(self, *folders: Traversable) -> None:
        self.events: dict[str, Lines] = {}
        self.terms: dict[str, Term] = {}
        for folder in folders:
            for path in sorted(folder.iterdir(), key=lambda each: each.name):
                if path.name.startswith("wording") and path.name.endswith(".toml"):
                    read = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), _File)
                    self.events |= read.events
                    self.terms |= read.terms

    def line(self, event: Event, turn: int, *, mild: bool) -> str:
        """One of the event's lines. They take turns, so that no die is spent on words."""
        entry = self.events[event.kind]
        lines = (mild and entry.mild) or entry.lines
        line = lines[turn % len(lines)]
        facts = {"who": event.who, "target": event.target, **event.facts}
        if isinstance(term := event.facts.get("term"), str):
            facts["term"] = self.label(term, mild=mild)
        if mild and (item := self.terms.get(str(event.facts.get("item")))) and item.mild_label:
            facts["item"] = item.mild_label
        return line.format_map(facts)

    def card(self, event: Event, *, mild: bool) -> str:
        entry = self.events[event.kind]
        return (mild and entry.mild_card) or entry.card

    def label(self, key: str, *, mild: bool = False) -> str:
        term = self.terms.get(key)
        return ((mild and term.mild_label) or term.label) if term else key.replace("_", " ")

    def meaning(self, key: str, *, mild: bool = False) -> str:
        term = self.terms.get(key)
        return ((mild and term.mild_meaning) or term.meaning) if term else ""
