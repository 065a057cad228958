"""The games. Each is a folder here, whose `game.py` has a `GAME`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.refusal import Refusal

GAME_IDS = tuple(each.name for each in iter_modules(__path__) if each.ispkg)


def load_game(name: object) -> Game[Any]:
    game_id = keyword(name) if isinstance(name, str) else ""
    if not is_game(game_id):
        hint = did_you_mean(str(name), GAME_IDS) or f" The games are {listed(GAME_IDS)}."
        raise Refusal("bad_command", f"There is no game {quoted(name)}.{hint}")
    game: Game[Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return game


def is_game(game_id: str) -> bool:
    return game_id in GAME_IDS or any(
        each.ispkg and each.name == game_id for each in iter_modules(__path__)
    )
