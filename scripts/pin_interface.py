"""Add today's routes, flags, commands and Python API to the list that must never shrink.

Run after adding one: python -m scripts.pin_interface
"""

import inspect
from collections.abc import Iterator
from pathlib import Path

import typer.main
from fastapi import FastAPI

import spookshow
from spookshow.cli import build_app
from spookshow.engine.command import Command
from spookshow.games import GAME_IDS, load_game
from spookshow.table.rulebook import rulebook
from spookshow.table.store import Store
from spookshow.web.app import create_app

PINS = Path(__file__).parents[1] / "tests" / "fixtures" / "interface.txt"
TABLE_METHODS = ("__init__", "submit", "answer", "view", "log", "offers", "add_seat")


def routes_of(app: FastAPI) -> dict[str, object]:
    return {
        f"{method} {route.path}": route
        for route in app.routes
        if hasattr(route, "dependant")
        for method in getattr(route, "methods", ["WS"])
    }


def interface() -> Iterator[str]:
    for name, route in routes_of(create_app(Store(), "unused")).items():
        yield f"route {name}"
        yield from (f"route {name} ?{each.alias}" for each in route.dependant.query_params)
    for name, command in typer.main.get_command(build_app()).commands.items():
        yield f"cli {name}"
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("-"))
        yield from (f"cli {name} {flag}" for flag in flags)
    yield from (f"python {name}" for name in spookshow.__all__)
    for method in TABLE_METHODS:
        parameters = inspect.signature(getattr(spookshow.Table, method)).parameters.values()
        for place, each in enumerate(parameters):
            where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
            yield f"python Table.{method} {each.name} {where}"
    for game in map(load_game, GAME_IDS):
        for name, rule in rulebook(game).items():
            yield f"command {game.id} {name}"
            yield from (f"command {game.id} {name} {each}" for each in own_fields(rule.model))


def own_fields(model) -> dict[str, object]:
    """A command's fields by their public names, but for those that every command has."""
    fields = model.model_fields.items()
    return {info.alias or name: info for name, info in fields if name not in Command.model_fields}


def pinned() -> set[str]:
    return set(PINS.read_text(encoding="utf-8").splitlines()) if PINS.exists() else set()


if __name__ == "__main__":
    lines = sorted(pinned() | set(interface()))
    PINS.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
