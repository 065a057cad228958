"""The games. Each is a folder whose `game.py` has a `GAME`, and one word in `GAME_IDS`."""

from importlib import import_module
from typing import Any

from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.refusal import Refusal

GAME_IDS = ("clowns", "pumpkin")


def load_game(name: object) -> Game[Any]:
    if not isinstance(name, str) or keyword(name) not in GAME_IDS:
        hint = did_you_mean(str(name), GAME_IDS) or f" The games are {listed(GAME_IDS)}."
        raise Refusal("bad_command", f"There is no game {quoted(name)}.{hint}")
    game: Game[Any] = import_module(f"{__name__}.{keyword(name)}.game").GAME
    return game
