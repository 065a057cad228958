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
        self._held_for = -1
        self._held: dict[tuple[str, int, int], int] = {}

    def chance(self, version: int, stream: str, *, by_hand: bool) -> Chance:
        if self._seed is not None:
            return Random(f"{self._seed} {version} {stream}").randrange
        return self._holding(version, stream) if by_hand else randbelow

    def for_choices(self, version: int) -> Random:
        """For the Director's choices, which are nobody's roll."""
        return Random(None if self._seed is None else f"{self._seed} {version} choices")

    def _holding(self, version: int, stream: str) -> Chance:
        # A command by hand is sent again for each roll, and must meet the same chance each time.
        if self._held_for != version:
            self._held_for, self._held = version, {}
        drawn = 0

        def draw(below: int) -> int:
            nonlocal drawn
            drawn += 1
            return self._held.setdefault((stream, drawn, below), randbelow(below))

        return draw
