"""The story in Discord's markdown, in which people's words stay words."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from spookshow.engine.game_support.paper import Paper
from spookshow.engine.views import EventView
from spookshow.hosting.online.discord import LONGEST_MESSAGE
from spookshow.recap.credits import Recap
from spookshow.recap.markdown import billing, plain
from spookshow.table.relayed import Piece

GREETING = "Spookshow is in the house. The story will appear here."
SKIPPED = "*Some of the story is missing here.*"

_NARRATION = ("narrated", "story_text")
# What Discord would make a link, an invitation or an emoji of.
_LIVE = re.compile(r":(?=//|[\w+\\-]+:)|(?<=[^\W\d])\.(?=[^\W\d]+/)")
_EVERYONE = re.compile(r"@(?=everyone|here)")
# Escaping at most doubles a text's length, and so does counting an emoji as two.
_LONGEST_RUN = LONGEST_MESSAGE // 2 - 10


def length(text: str) -> int:
    """By the stricter way of counting, in which an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def pieces_of(paper: Paper[Any], version: int, events: Iterable[EventView]) -> Iterator[Piece]:
    """One command's events. A picture has a piece to itself."""
    lines: list[str] = []
    for event in events:
        if event["kind"] == "picture_shown":
            yield from _packed(version, lines)
            yield Piece(version, next(_lines(event["line"])), str(event["facts"]["picture"]))
            lines = []
        else:
            lines += _told(paper, event)
    yield from _packed(version, lines)


def credits_of(version: int, recap: Recap) -> Iterator[Piece]:
    parts = {
        "Starring": [*map(billing, recap.stars)],
        "With": [*map(billing, recap.others)],
        "In memoriam": [*recap.farewells.values()],
        "Great moments": [each.text for each in recap.moments],
    }
    lines = [*_lines(recap.title, "# ")]
    for heading, entries in parts.items():
        if entries:
            lines += [f"### {heading}", *(line for each in entries for line in _lines(each, "- "))]
    return _packed(version, lines)


def _told(paper: Paper[Any], event: EventView) -> Iterator[str]:
    kind, card = event["kind"], event["card"]
    if card and not event["line"].startswith(card):
        yield from _lines(card, "### ")
    if kind in _NARRATION:
        for paragraph in event["text"].splitlines():
            yield from _lines(paragraph, "> ")
    else:
        is_scene = kind in paper.new_scene or kind in paper.new_feature or kind == "story_opened"
        # On one line, so that no player can write what looks like a roll of its own.
        yield from _lines(event["text"], "## " if is_scene else "")


def _lines(text: str, mark: str = "") -> Iterator[str]:
    """It is cut before it is escaped, so that no cut lets markup loose."""
    runs = textwrap.wrap(" ".join(text.split()), _LONGEST_RUN, break_on_hyphens=False)
    for at, run in enumerate(runs):
        escaped = _EVERYONE.sub("@\u200b", _LIVE.sub(r"\\\g<0>", plain(run)))
        yield f"{mark or ('… ' if at else '')}{escaped}"


def _packed(version: int, lines: Iterable[str]) -> Iterator[Piece]:
    text = ""
    for line in lines:
        if text and length(f"{text}\n{line}") > LONGEST_MESSAGE:
            yield Piece(version, text)
            text = ""
        text = f"{text}\n{line}" if text else line
    if text:
        yield Piece(version, text)
