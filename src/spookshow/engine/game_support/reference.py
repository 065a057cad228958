"""A game's rules for people to read: words from its `reference.toml`, figures from its rules."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from spookshow.engine.commands import oracle
from spookshow.engine.game import Game
from spookshow.engine.names import fold

MARKS = {
    "Ruling": "our reading where the game is unclear",
    "House": "a rule of ours where the game has none",
}


class Point(NamedTuple):
    text: str
    # One of `MARKS`, or nothing for the game's own rule.
    mark: str = ""


class Chart(NamedTuple):
    title: str
    head: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    # Holds foes' numbers, which a table may keep from its players.
    spoils: bool = False


class Option(NamedTuple):
    name: str
    title: str
    # What each value does, the default first.
    values: dict[str, str]


class Section(NamedTuple):
    id: str
    title: str
    points: list[Point]
    charts: list[Chart]
    options: list[Option]
    # What else the screens, or people, call these things, so that a search finds them.
    words: list[str]


class Reference(NamedTuple):
    introduction: str
    sections: list[Section]
    # The GM's screen: charts, and headings with a few lines to remember.
    screen_charts: list[Chart]
    reminders: dict[str, list[str]]


class Figures:
    """What a game's `reference.toml` takes from its rules."""

    def figures(self) -> Mapping[str, object]:
        """What the `{names}` in its words stand for."""
        return {}

    def charts(self) -> Mapping[str, Chart]:
        return {}


class _Section(Struct, forbid_unknown_fields=True):
    title: str
    points: list[str]
    charts: list[str] = []
    options: list[str] = []
    words: list[str] = []


class _Screen(Struct, forbid_unknown_fields=True):
    charts: list[str]
    reminders: dict[str, list[str]]


class _File(Struct, forbid_unknown_fields=True):
    introduction: str
    options: dict[str, dict[str, str]]
    sections: dict[str, _Section]
    screen: _Screen


@cache
def reference_of(game: Game[Any]) -> Reference:
    text = game.data.joinpath("reference.toml").read_text(encoding="utf-8")
    words = msgspec.convert(tomllib.loads(text), _File)
    figures, charts = game.figures.figures(), {"oracle": _oracle(), **game.figures.charts()}
    fields = game.rulings.model_fields
    options = {
        name: Option(
            name,
            fields[name].title or name,
            {value: meaning.format_map(figures) for value, meaning in values.items()},
        )
        for name, values in words.options.items()
    }
    sections = [
        Section(
            key,
            each.title,
            [_point(point.format_map(figures)) for point in each.points],
            [charts[name] for name in each.charts],
            [options[name] for name in each.options],
            _other_words(game, key, each),
        )
        for key, each in words.sections.items()
    ]
    reminders = {
        title: [line.format_map(figures) for line in lines]
        for title, lines in words.screen.reminders.items()
    }
    screen_charts = [charts[name] for name in words.screen.charts]
    return Reference(words.introduction, sections, screen_charts, reminders)


def _oracle() -> Chart:
    twist = span(oracle.TWIST_FROM, None)
    rows = [
        (name.replace("_", " ").capitalize(), span(least, oracle.ANSWER_DIE), twist)
        for name, least in oracle.YES_FROM.items()
    ]
    head = ("A yes is", f"Yes, on a d{oracle.ANSWER_DIE}", "A twist, on a d6")
    return Chart("The oracle (House)", head, rows)


def _other_words(game: Game[Any], key: str, section: _Section) -> list[str]:
    terms = [each for each in game.wording.terms.values() if each.rule == key]
    labels = (label for each in terms for label in (each.label, each.mild_label))
    said = fold(" ".join([section.title, *section.points]))
    return sorted({each for each in (*labels, *section.words) if fold(each) not in said}, key=fold)


def options_of(game: Game[Any]) -> list[Option]:
    return [option for section in reference_of(game).sections for option in section.options]


def _point(text: str) -> Point:
    mark, _, rest = text.partition(": ")
    return Point(rest, mark) if mark in MARKS else Point(text)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def span(lowest: int | None, highest: int | None) -> str:
    """A chart row's totals. None leaves that end open."""
    if lowest is None or highest is None:
        return f"≤ {highest}" if lowest is None else f"≥ {lowest}"
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def grouped(pairs: Iterable[tuple[Any, str]]) -> dict[Any, str]:
    """The names that share each key, as one cell."""
    names: dict[Any, list[str]] = {}
    for key, name in pairs:
        names.setdefault(key, []).append(name)
    return {key: ", ".join(each) for key, each in names.items()}
