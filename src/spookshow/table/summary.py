"""Enough about a saved table to pick it from a list. It holds no secrets."""

from typing import TypedDict

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE
from spookshow.table.journal import Journal
from spookshow.table.store import Store
from spookshow.table.table import Table


class Summary(TypedDict):
    code: str
    game: str
    game_title: str
    started: str
    version: int
    scene: int
    title: str
    players: list[str]
    characters: list[str]
    locked: bool
    directed: bool


def summaries(store: Store) -> tuple[list[Summary], list[str]]:
    """Every table, the last played first; and a sentence about each one that is damaged."""
    tables, damaged = [], []
    for code in store.codes():
        try:
            tables.append(summary(Journal(store, code)))
        except Refusal as refusal:
            damaged.append(refusal.message)
    return tables, damaged


def summary(journal: Journal) -> Summary:
    table = Table.open(journal)
    state = table.state
    return {
        "code": journal.code,
        "game": table.game.id,
        "game_title": table.game.title,
        "started": journal.started(),
        "version": table.version,
        "scene": state.scene,
        "title": state.title,
        "players": [seat.name for seat in table.seats],
        "characters": [each.name for each in state.cast_for(STAGE) if each.role == "pc"],
        "locked": journal.locked(),
        "directed": state.directed,
    }
