"""Where a table's dice get their chance."""

from random import Random
from secrets import randbelow

from spookshow.dice.live import Chance


class Randomness:
    """The system's random source, or a seed.

    A seed is mixed with the version, so that neither a refusal nor a reload shifts later dice.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._held: dict[str, tuple[int, dict[tuple[str, int, int], int]]] = {}

    def chance(self, version: int, stream: str, *, holder: str | None = None) -> Chance:
        """A command by hand is sent again for each roll, so its `holder` meets the same chance."""
        if holder is not None and not self.holds(holder, version):
            self._held[holder] = version, {}
        if self._seed is not None:
            return Random(f"{self._seed} {version} {stream}").randrange
        if holder is None:
            return randbelow
        held, drawn = self._held[holder][1], 0

        def draw(below: int) -> int:
            nonlocal drawn
            drawn += 1
            return held.setdefault((stream, drawn, below), randbelow(below))

        return draw

    def holds(self, holder: str, version: int) -> bool:
        return holder in self._held and self._held[holder][0] == version

    def release(self, holder: str) -> None:
        """Once its faces are known, that chance must never be met again."""
        self._held.pop(holder, None)

    def for_choices(self, version: int) -> Random:
        """For the Director's choices, which are nobody's roll."""
        return Random(None if self._seed is None else f"{self._seed} {version} choices")
