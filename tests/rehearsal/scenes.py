"""Fights to rehearse, and a way to run a programme to its end in this process."""

from math import sqrt

from spookshow.engine.faults import checked
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.jobs import reports
from spookshow.rehearsal.workers import Workers
from spookshow.table.table import Table

SURVIVORS = [
    {
        "do": "add_character",
        "name": name,
        "abilities": {"cool": 2, "run": 1, "shoot": 1, "brawl": 2, "brains": 1},
        "items": ["bat"],
        "dice": {"hp": [3, 4]},
    }
    for name in ("Ada", "Bo", "Cy", "Di")
]
BRAWL = [
    {"do": "add_ready_made", "template": "Grub"},
    {"do": "add_ready_made", "template": "Lupita"},
    {"do": "add_ready_made", "template": "Old Hob", "role": "npc"},
    {"do": "add_ready_made", "template": "Old Hob", "hidden": True},
]
FIGHTS = {"clowns": [*SURVIVORS, {"do": "spawn", "kind": "hobo", "count": 4}], "pumpkin": BRAWL}


def table_with(game, steps=None, rulings=None):
    table = Table(game, rulings, seed=1)
    for step in FIGHTS[game] if steps is None else steps:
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
