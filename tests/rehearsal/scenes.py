"""Fights to rehearse, and a way to run a programme to its end in this process."""

from math import sqrt

from spookshow.engine.faults import checked
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.jobs import reports
from spookshow.rehearsal.workers import Workers
from spookshow.table.table import Table
from tests.samples import samples_of


def table_with(game, steps=None, rulings=None):
    table = Table(game, rulings, seed=1)
    for step in samples_of(game).FIGHT if steps is None else steps:
        table.submit(step)
    return table


def steps_of(table, workers=None, story=None, **asked):
    asking = checked(Asking, {"seed": 1} | asked)
    return job(asking, table.game, table.frozen, story)(workers or Workers())


def rehearse(table, workers=None, **asked):
    *_, report = reports(steps_of(table, workers, **asked), seconds=600)
    return report


def near(share, exact, runs):
    """Within four standard errors."""
    return abs(share - exact) <= 4 * sqrt(exact * (1 - exact) / runs)
