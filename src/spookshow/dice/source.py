"""What a rule may ask of the dice. Whoever answers decides whether we get play, odds or a trial."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, TypeVarTuple

Faces = tuple[int, ...]
# A roller answers with its outcome, or with a tuple that starts with it.
Verdict = str | tuple[Any, ...]

T = TypeVar("T")
Reading = TypeVar("Reading", bound=Hashable)
V = TypeVar("V", bound=Verdict)
Numbers = TypeVarTuple("Numbers")


# No ABC: every command asks which dice it has, and that is slow of one. mypy checks the methods.
class Dice:
    """A source of named rolls. Asking only for what the rule needs keeps its odds cheap."""

    __slots__ = ()

    @abstractmethod
    def read(
        self, name: str, count: int, sides: int, reading: Callable[[Faces], Reading]
    ) -> Reading:
        """Roll, and answer with `reading` of the faces.

        Results are cached on `reading`, so it is a lasting function, and blind to the faces' order.
        """

    @abstractmethod
    def pick(self, options: Sequence[T]) -> T:
        """Choose at random. It is nobody's roll: never typed in, and never shown."""

    @property
    def secret(self) -> "Dice":
        """The same dice behind the GM's screen."""
        return self

    def total(self, name: str, count: int = 1, sides: int = 6) -> int:
        return self.read(name, count, sides, sum)

    def highest(self, name: str, count: int, sides: int = 6) -> int:
        return self.read(name, count, sides, max)

    def decide(self, roller: Callable[["Dice", *Numbers], V], *numbers: *Numbers) -> V:
        """Make the rolls that settle an outcome. A command's first decision gives its odds.

        A roller is a function of the dice and of hashable numbers alone. It may decide with
        another, as long as its own outcome depends on nothing but the other's outcome.
        """
        return roller(self, *numbers)


def outcome_of(verdict: Verdict) -> str:
    return verdict if isinstance(verdict, str) else str(verdict[0])
