"""Terminal games, kept apart from the server's tables so that the two never write to one."""

from contextlib import AbstractContextManager
from pathlib import Path

from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.commands import starting
from spookshow.director.at_table import run_at
from spookshow.games import load_game
from spookshow.table.folder import DataFolder
from spookshow.table.journal import Journal
from spookshow.table.store import Store
from spookshow.table.table import Table
from spookshow.table.tokens import new_code


def new_table(store: Store, adventure: Adventure, players: list[str], seed: int | None) -> Table:
    game = load_game(adventure.game)
    with store.writing():
        journal = Journal.begin(store, new_code(store), game.id, game.freeze(game.new_state()))
        table = Table.open(journal, seed=seed)
        for name in players:
            table.add_seat(name, host=not table.seats)
        table.submit(starting(adventure, directed=True))
    return table


class Saves:
    def __init__(self, data: Path | None) -> None:
        self.folder = DataFolder(data).terminal
        self.store = self.folder.open()

    def unfinished(self, seed: int | None) -> list[Table]:
        """The latest first. Open play is never finished: there is always another evening."""
        tables = (Table.open(Journal(self.store, code), seed=seed) for code in self.store.codes())
        runs = ((each, run_at(each)) for each in tables if each.state.story)
        return [each for each, run in runs if run.adventure.open_play or not run.ending]

    def playing(self, table: Table) -> AbstractContextManager[None]:
        return self.folder.playing(table.journal.code)
