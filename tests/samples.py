"""Each game's samples for the shared suites, from `tests/games/<id>/samples.py`.

KINDS_OF_EVENT   how many random play must meet, at least
CALL             gives the PCs named in `who` something to roll
FIGHT            sets up a fight to rehearse
TWIN_SECRETS     each is sent to two twin games with its own half of every pair
PAGE_SECRETS     secrets marked CANARY, for the table of `evening`
evening(table)   yields the commands that bring a table to mid-evening
UNDERSTUDY       one of an adventure's cast
SAVED            commands that leave all sorts of things in a saved game
"""

from importlib import import_module


def samples_of(game):
    return import_module(f"tests.games.{game}.samples")
