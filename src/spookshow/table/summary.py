"""Enough about a saved table to pick it from a list. It holds no secrets."""

from collections.abc import Iterator
from typing import TypedDict

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE
from spookshow.table.journal import Damaged, Journal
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


def summaries(store: Store) -> Iterator[Summary]:
    """Every table that opens, the last played first. The others are then in `store.damaged`."""
    for code in store.codes():
        # It may have been deleted since the last one was taken.
        if not store.holds(code):
            continue
        journal = Journal(store, code)
        try:
            yield summary(journal)
        except Refusal as refusal:
            # Such as an unknown game, in a heading that was damaged before it had a checksum.
            if refusal.code != "not_saved":
                journal.damaged("its heading")
            elif not isinstance(refusal, Damaged):
                raise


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
