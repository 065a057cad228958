"""What many runs came to. It holds only counts, so batches add up the same in any grouping."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Protocol

Key = tuple[Any, ...]


@dataclass
class Tally:
    runs: int = 0
    counts: Counter[Key] = field(default_factory=Counter)
    # The first run of each shape, by which it can be played again.
    examples: dict[Key, int] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        """Take in the runs that follow these."""
        self.runs += other.runs
        self.counts.update(other.counts)
        self.examples = other.examples | self.examples

    def under(self, *heading: object) -> dict[Any, int]:
        """The counts whose keys start so, by the last part of the key."""
        return {key[-1]: count for key, count in self.counts.items() if key[:-1] == heading}


class Trial(Protocol):
    """Something to rehearse. It is sent to worker processes, so it must pickle."""

    def play(self, runs: range) -> Tally: ...


def seed_of(seed: int, run: int) -> int:
    """Each run has luck of its own, whichever worker plays it."""
    return (seed << 32) + run
