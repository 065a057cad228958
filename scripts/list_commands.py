"""Rewrite the tables of commands at the end of docs/api.md from the rules themselves.

Run after adding or changing a command: python -m scripts.list_commands
"""

import inspect
from pathlib import Path

from scripts.pin_interface import own_fields
from spookshow.engine.command import Rule
from spookshow.games import GAME_IDS, load_game
from spookshow.table.rulebook import rulebook

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
MARK = "<!-- The rest is written by scripts/list_commands.py. -->\n"


def row(rule: Rule) -> str:
    fields = own_fields(rule.model)
    shown = [f"`{name}{'' if info.is_required() else '?'}`" for name, info in fields.items()]
    who = "host" if rule.host else "GM"
    if rule.players is not None:
        closed = [f"`{name}`" for name in fields if not any(_opens(name, rule.players))]
        parts = [f"`{each}`" for each in rule.players if "." in each]
        limits = {"not": closed, "inside, only": parts}
        said = "; ".join(f"{how} {', '.join(names)}" for how, names in limits.items() if names)
        who = f"player ({said})" if said else "player"
    if rule.stage:
        who = "seat"
    does = " ".join((inspect.getdoc(rule.run) or "").split()).replace("|", "\\|")
    return f"| `{rule.name}` | {', '.join(shown)} | {who} | {does} |"


def _opens(field: str, players: tuple[str, ...]) -> list[bool]:
    return [each.partition(".")[0] == field for each in players]


def section(title: str, rows: set[str]) -> str:
    head = "| command | fields | sender | does |\n|---|---|---|---|"
    return "\n".join([f"\n### {title}\n", head, *sorted(rows), ""])


if __name__ == "__main__":
    games = {game.title: {*map(row, rulebook(game).values())} for game in map(load_game, GAME_IDS)}
    common = set.intersection(*games.values())
    sections = {"Every game": common} | {title: rows - common for title, rows in games.items()}
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    tables = "".join(section(*each) for each in sections.items())
    PAGE.write_text(written + MARK + tables, encoding="utf-8")
