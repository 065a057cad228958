"""What the shelf's templates call."""

from collections.abc import Iterable
from typing import Any

from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.game_support.adventures import Creation
from spookshow.engine.names import fold
from spookshow.files.document import LATER_FORMATS
from spookshow.table.table import Table


def blank_document(game_id: str, kind: str) -> Json:
    heading = {"format": LATER_FORMATS[kind], "type": kind, "game": game_id, "title": ""}
    return heading | ({"scenes": {}} if kind == "adventure" else {})


def titles_of(games: Iterable[Game[Any]]) -> dict[str, str]:
    return {each.id: each.title for each in games}


def creations(table: Table) -> list[Creation]:
    """Each thing that was made at the table, once."""
    found: dict[tuple[str, str], Creation] = {}
    for each in table.game.adventures.creations(table.state):
        found.setdefault((each.kind, fold(each.name)), each)
    return [*found.values()]


GLOBALS = {"blank_document": blank_document, "titles_of": titles_of}
