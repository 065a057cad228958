"""Spookshow with seeded luck, so that no test passes or fails by the dice. Runs as a program."""

from functools import partial
from random import Random

from spookshow.cli import main
from spookshow.rehearsal import asking
from spookshow.table import table
from spookshow.table.luck import Luck
from spookshow.web import directing


def fix_luck(patch=setattr):
    patch(table, "Luck", lambda seed: Luck(1 if seed is None else seed))
    patch(directing, "Random", partial(Random, 1))
    patch(asking, "any_seed", lambda: 1)


if __name__ == "__main__":
    fix_luck()
    main()
