"""Spookshow with seeded dice, so that no test passes or fails by luck. Runs as a program."""

from spookshow.cli import main
from spookshow.rehearsal import asking
from spookshow.table import table
from spookshow.table.randomness import Randomness


def fix_randomness(patch=setattr):
    patch(table, "Randomness", lambda seed: Randomness(1 if seed is None else seed))
    patch(asking, "any_seed", lambda: 1)


if __name__ == "__main__":
    fix_randomness()
    main()
