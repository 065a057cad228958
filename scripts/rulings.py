"""Writes docs/rulings.md from the rules reference."""

from collections.abc import Iterator
from pathlib import Path

from spookshow.engine.game_support.reference import MARKS, options_of, reference_of
from spookshow.games import GAME_IDS, load_game

PAGE = Path(__file__).parent.parent / "docs" / "rulings.md"


def lines() -> Iterator[str]:
    yield "# Rulings\n"
    yield "Where Spookshow goes beyond the games' own rules.\n"
    yield from (f"- **{mark}** marks {meaning}." for mark, meaning in MARKS.items())
    yield "\nThe whole rules are at `/rules/GAME` on a running server, with the table's options."
    yield "`uv run scripts/rulings.py` writes this page from each game's `reference.toml`."
    for game in map(load_game, GAME_IDS):
        yield f"\n## {game.title} (`{game.id}`)\n\n### Table options\n"
        yield "Choose these when you start a table, or under `rulings` in a script.\n"
        yield "| option | value | means |\n|---|---|---|"
        for option in options_of(game):
            for index, (value, meaning) in enumerate(option.values.items()):
                name, default = ("", "") if index else (f"`{option.name}` ", " (default)")
                yield f"| {name}| `{value}`{default} | {meaning} |"
        for section in reference_of(game).sections:
            if marked := [point for point in section.points if point.mark]:
                yield f"\n### {section.title}\n"
                yield from (f"- **{point.mark}.** {point.text}" for point in marked)


def page() -> str:
    return "\n".join(lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
