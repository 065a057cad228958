"""What a game puts on paper. All of it is made from a seat's view and events."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from spookshow.engine.views import EventView, MemberView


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


M = TypeVar("M", bound=MemberView)


@dataclass(frozen=True, kw_only=True)
class Paper(ABC, Generic[M]):
    # Kinds of event: those that begin a scene, those that begin a new feature, those that
    # a recap tells besides the great moments, and those whose `who` is gone for good.
    new_scene: Collection[str]
    new_feature: Collection[str] = ()
    worth_telling: Collection[str] = ()
    farewells: Collection[str] = ()

    @abstractmethod
    def sheet(self, member: M | None) -> PaperSheet:
        """The sheet of someone in a view's cast, or a blank one."""

    def stat_block(self, member: M) -> list[str]:
        """What a booklet says of someone in the GM's view: all that it takes to play them."""
        return []

    def at_a_glance(self, member: M) -> list[str]:
        """What the terminal says of a PC besides their health and gear."""
        return []

    def billing(self, member: M, events: list[EventView]) -> list[str]:
        """What the credits say of someone, such as their kills."""
        return []
