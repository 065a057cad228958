"""What can happen only once in a story, and the choices that a party can have."""

from functools import lru_cache
from typing import Literal, NamedTuple

from spookshow.adventures.format.model import Choice

Once = Literal[
    "choice",
    "move",
    "find",
    "wave",
    "aside",
    "won",
    "straggler",
    "weakness",
    "gear",
    "scenery",
    "task",
]
# Choices that every adventure has without writing them. None is ever spent.
Stock = Literal["begin", "on", "escape"]


class Key(NamedTuple):
    """`which` is a place in the scene's list, a visit or a character's name."""

    scene: str
    kind: Once | Stock
    which: int | str | None = None

    @property
    def saved(self) -> str:
        """As a state keeps it. It is only ever compared, never read back."""
        place = f"{self.scene}/{self.kind}"
        return place if self.which is None else f"{place}/{self.which}"


@lru_cache(maxsize=1024)
def numbered(scene: str, kind: Once, count: int) -> list[tuple[Key, str]]:
    """The keys of a scene's list, each also as it is saved."""
    return [(key := Key(scene, kind, index), key.saved) for index in range(count)]


class Option(NamedTuple):
    key: Key
    choice: Choice
