"""What browsers are sent: pages, and the regions of them that change as a table plays.

A module here that is named for a game is imported, for the helpers that its templates call.
"""

from importlib import import_module
from importlib.util import find_spec

from spookshow.games import GAME_IDS

for _game in GAME_IDS:
    if find_spec(f"{__name__}.{_game}"):
        import_module(f"{__name__}.{_game}")
