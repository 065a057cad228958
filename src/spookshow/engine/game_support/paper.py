"""What a game puts on paper. All of it is made from a seat's view and events."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from spookshow.engine.command import Json


class Column(NamedTuple):
    """A ruled list, with room for at least `lines` entries."""

    title: str
    entries: list[tuple[str, str]]
    lines: int


class PaperSheet(NamedTuple):
    """Labels with their values, which are empty on a blank sheet."""

    lines: dict[str, str]
    # Each has a label, a value and a hint.
    boxes: list[list[tuple[str, str, str]]]
    columns: list[Column]
    reminders: list[str]


class Paper(Protocol):
    """A game's `paper` module."""

    # Kinds of event: those that begin a scene, those that begin a new feature, those that
    # a recap tells besides the great moments, and those whose `who` is gone for good.
    NEW_SCENE: Collection[str]
    NEW_FEATURE: Collection[str]
    WORTH_TELLING: Collection[str]
    FAREWELLS: Collection[str]

    def sheet(self, member: Json | None) -> PaperSheet:
        """The sheet of someone in a view's cast, or a blank one."""

    def billing(self, member: Json, events: list[Json]) -> list[str]:
        """What the credits say of someone, such as their kills."""
