"""The sheet of someone who is not in the cast: one who has left it, or would like to join it."""

from dataclasses import dataclass
from typing import Any

from spookshow.engine.game import Game
from spookshow.engine.seat import GM
from spookshow.engine.state import Character, State


@dataclass(frozen=True)
class LooseSheet:
    """Labels with their values, and lists of entries by their titles."""

    lines: dict[str, str]
    numbers: dict[str, str]
    lists: dict[str, list[str]]

    @property
    def words(self) -> str:
        return " ".join([*self.lines.values(), *map(" ".join, self.lists.values())])


def loose_sheet(game: Game[Any], state: State, who: Character) -> LooseSheet:
    """As they would come on at a table in that state, and as its GM would see them."""
    alone = game.new_state()
    game.campaigns.enter(alone, who)
    sheet = game.paper.sheet(game.view(alone, GM)["cast"][-1])
    more = game.campaigns.more_about(state, who)
    lists = {
        each.title: [f"{name} ({note})" if note else name for name, note in each.entries]
        for each in sheet.columns
    } | more
    return LooseSheet(
        lines={label: value for label, value in sheet.lines.items() if value and label not in more},
        numbers={label: value for row in sheet.boxes for label, value, _ in row if value},
        lists={title: entries for title, entries in lists.items() if entries},
    )
