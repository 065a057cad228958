"""How a game's evenings are retold, and how its characters come back or travel between tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from spookshow.engine.command import S
from spookshow.engine.fields import Model
from spookshow.engine.play import Play
from spookshow.engine.state import Character
from spookshow.engine.views import EventView, View

Who = TypeVar("Who", bound=Character)
File = TypeVar("File", bound=Model)


class Retelling(NamedTuple):
    # From 0, which is never told, to 10 for a PC's death.
    worth: float
    # Each is cut to a sentence or two.
    passages: Sequence[str]
    # In place of its scene's title.
    heading: str = ""


@dataclass(frozen=True, kw_only=True)
class Campaigns(Generic[S, Who, File]):
    """By default, nobody is kept and nobody travels."""

    # What a character's file has of them, with a `name` among it.
    file: type[File] | None = None

    def retold(self, events: Sequence[EventView]) -> Iterable[tuple[int, Retelling]]:
        """The events, by their index, that "Previously…" is to tell in the game's own way."""
        return ()

    def cliffhanger(self, view: View, star: str) -> str:
        """A question about that PC to end "Previously…" on, if the game has one."""
        return ""

    def is_somebody(self, who: Who) -> bool:
        """Whether they are worth keeping once they leave the cast, and not one of a crowd."""
        return False

    def kind_of(self, who: Who) -> str:
        return ""

    def thaw(self, sheet: str, role: str) -> Who:
        """Someone who was kept, from their JSON."""
        raise NotImplementedError

    def enter(self, state: S, who: Who) -> None:
        """Put them in the cast, on their feet and with no ties to any other scene."""
        raise NotImplementedError

    def entered(self, play: Play[S], who: Who) -> None:
        """What follows from their coming, at a table."""

    def more_about(self, state: S, who: Who) -> dict[str, list[str]]:
        """What only that table can put words to, by the titles that it takes on their sheet."""
        return {}

    def to_file(self, who: Who) -> File:
        """A PC, with nothing that is the GM's secret or that belongs to this table's story."""
        raise NotImplementedError

    def from_file(self, play: Play[S], file: File) -> Who:
        raise NotImplementedError
