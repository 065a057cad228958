"""Spookshow with seeded luck, so that no test passes or fails by the dice. Runs as a program."""

from functools import partial
from random import Random

from spookshow.cli import main
from spookshow.hosting import director_loop
from spookshow.rehearsal import asking
from spookshow.table import table
from spookshow.table.randomness import Randomness


def fix_randomness(patch=setattr):
    patch(table, "Randomness", lambda seed: Randomness(1 if seed is None else seed))
    patch(director_loop, "Random", partial(Random, 1))
    patch(asking, "any_seed", lambda: 1)


if __name__ == "__main__":
    fix_randomness()
    main()
