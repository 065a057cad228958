"""A file's values with their lines, built within limits."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from spookshow.engine.names import did_you_mean, quoted
from spookshow.files.problems import Garbled

DEEPEST = 40
MOST_VALUES = 250_000
MOST_CHARACTERS = 8_000_000
TOO_DEEP = f"This is nested more than {DEEPEST} levels deep. Look for a bracket left open."
_TOO_MUCH = (
    f"The file holds too much: the limit is {MOST_VALUES:,} values and {MOST_CHARACTERS:,} "
    "characters, counting aliases in full. Split it, or repeat less."
)

Scalar = str | int | float | bool | None


class Pair(NamedTuple):
    key: "Node"
    value: "Node"
    # Brought in by `<<`, so that it gives way to an earlier pair with its key.
    merged: bool = False


@dataclass(slots=True, eq=False)
class Node:
    shape: Literal["scalar", "list", "mapping"]
    line: int
    # A scalar as it was written, and what that means where nothing else is known.
    text: str = ""
    value: Scalar = None
    items: list["Node"] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    holds_anchor: bool = False
    # JSON quotes all its text, so what it leaves bare is never meant as text.
    never_text: bool = False
    # Its extent with every alias written out.
    values: int = 1
    characters: int = 0
    depth: int = 0


class Builder:
    """Takes a parser's findings in order. An alias shares its anchor's node, and counts in full."""

    def __init__(self) -> None:
        self._top = Node("list", 1)
        self._open: list[tuple[Node, str | None]] = []
        self._anchors: dict[str, Node] = {}
        self._values = self._characters = 0

    def documents(self) -> list[Node]:
        return self._top.items

    def scalar(
        self,
        line: int,
        text: str,
        value: Scalar,
        anchor: str | None = None,
        *,
        never_text: bool = False,
    ) -> None:
        self._count(1, len(text), line)
        node = Node("scalar", line, text, value, never_text=never_text, characters=len(text))
        self._place(node, anchor)

    def alias(self, line: int, anchor: str) -> None:
        node = self._anchors.get(anchor)
        if node is None:
            hint = did_you_mean(anchor, self._anchors) or " If it is text, put it in quotes."
            raise Garbled(f"No anchor above is called {quoted(anchor)}.{hint}", line)
        self._count(node.values, node.characters, line)
        if len(self._open) + node.depth > DEEPEST:
            raise Garbled(TOO_DEEP, line)
        self._place(node, None)

    def open(self, shape: Literal["list", "mapping"], line: int, anchor: str | None = None) -> None:
        if len(self._open) >= DEEPEST:
            raise Garbled(TOO_DEEP, line)
        self._count(1, 0, line)
        self._open.append((Node(shape, line), anchor))

    def close(self) -> None:
        node, anchor = self._open.pop()
        if node.shape == "mapping":
            node.pairs, node.items = _paired(node.items), []
        self._place(node, anchor)

    def _place(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor], node.holds_anchor = node, True
        parent = self._open[-1][0] if self._open else self._top
        parent.items.append(node)
        parent.values += node.values
        parent.characters += node.characters
        parent.depth = max(parent.depth, node.depth + 1)
        parent.holds_anchor |= node.holds_anchor

    def _count(self, values: int, characters: int, line: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES or self._characters > MOST_CHARACTERS:
            raise Garbled(_TOO_MUCH, line)


def check_extent(text: str) -> None:
    """Refuse at a glance what would take seconds to parse up to the limit."""
    keys = max(text.count(": "), text.count('":'))
    if keys + max(keys, text.count(",") + text.count("- ")) > MOST_VALUES:
        raise Garbled(_TOO_MUCH)


def _paired(items: list[Node]) -> list[Pair]:
    own: list[Pair] = []
    merged: list[Pair] = []
    for key, value in zip(items[::2], items[1::2], strict=True):
        if key.shape != "scalar":
            message = "A key must be a word or a name. If this is text, put it in quotes."
            raise Garbled(message, key.line)
        if key.text != "<<":
            own.append(Pair(key, value))
            continue
        for source in value.items if value.shape == "list" else [value]:
            if source.shape != "mapping":
                raise Garbled('"<<" takes a mapping to copy from, as in "<<: *anchor".', key.line)
            merged += [pair._replace(merged=True) for pair in source.pairs]
    return own + merged
