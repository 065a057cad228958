"""The released import path of `rules/acting.py`."""

from spookshow.games.clowns.rules.acting import *  # noqa: F403
