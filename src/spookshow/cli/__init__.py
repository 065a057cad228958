"""The `spookshow` command."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from spookshow.cli import commands


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Run Clown'pocalypse and Pumpkin Town. With no command, serves the web table.",
        add_completion=False,
        pretty_exceptions_enable=False,
        # Plain help spares the import of Rich, which would double the time it takes.
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        found = import_module(f"{commands.__name__}.{module.name}")
        name = module.name.rstrip("_").replace("_", "-")
        app.command(name, context_settings=getattr(found, "SETTINGS", None))(found.command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names and dice must print the same under any locale, and into any pipe.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    if words[0] == "roll":
        # Typer loads pydantic to parse any subcommand, which would double the wait for a roll.
        import_module(f"{commands.__name__}.roll").main(words[1:])
    else:
        build_app()(words, prog_name="spookshow")
