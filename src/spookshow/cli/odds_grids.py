"""Chooses tables of odds, and lays them out."""

from textwrap import wrap
from typing import Any

from spookshow.dice.chances import percent
from spookshow.engine.game import Game
from spookshow.engine.game_support.odds_tables import Bench, OddsTable
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS, load_game

_CELL = 6


def tables_of(
    game_id: str | None, table_id: str | None, rulings: list[str], bonus: int
) -> list[tuple[Game[Any], str, OddsTable]]:
    chosen = {keyword(name): value for name, _, value in (x.partition("=") for x in rulings)}
    games = [load_game(each) for each in ([game_id] if game_id else GAME_IDS)]
    # An option of one game alone also picks that game.
    games = [game for game in games if {*chosen} <= {*game.rulings.model_fields}] or games
    found = []
    for game in games:
        makers = game.odds_tables
        if table_id and keyword(table_id) not in makers:
            hint = did_you_mean(table_id, makers) or f" The tables are {listed(makers)}."
            raise Refusal("bad_command", f"There is no table {quoted(table_id)}.{hint}")
        for name in [keyword(table_id)] if table_id else makers:
            found.append((game, name, makers[name](Bench(game, chosen, bonus))))
    return found


def as_data(game: Game[Any], name: str, table: OddsTable) -> dict[str, object]:
    rows = {
        row: {column: str(chance) for column, chance in cells.items()}
        for row, cells in table.rows.items()
    }
    return {"game": game.id, "id": name, "title": table.title, "side": table.side, "rows": rows}


def as_text(game: Game[Any], name: str, table: OddsTable) -> str:
    columns = [game.wording.label(each) for each in next(iter(table.rows.values()))]
    heads = [wrap(each, _CELL + 1, break_long_words=False) for each in [table.side, *columns]]
    height = max(map(len, heads))
    grid = [*zip(*([""] * (height - len(head)) + head for head in heads), strict=True)]
    grid += [(row, *map(percent, cells.values())) for row, cells in table.rows.items()]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    lines = [
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in grid
    ]
    return "\n".join([f"{table.title} ({game.id} {name})", *lines])
