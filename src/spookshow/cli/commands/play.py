import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    adventure: Annotated[
        str | None, typer.Argument(help="A bundled id or a file. Without one, pick from a list.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let the cast play itself.")] = False,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, not from a save.")] = False,
    seed: Annotated[int | None, typer.Option(help="Make the dice repeatable.")] = None,
    data: Annotated[Path | None, typer.Option(help="The folder for saved games.")] = None,
) -> None:
    """Play an adventure in the terminal, run by the Director. Every move is saved."""
    from spookshow.adventures.format.loading import load_adventure
    from spookshow.cli.terminal import menu
    from spookshow.engine.refusal import Refusal
    from spookshow.table.store import Unusable

    try:
        loaded = None if adventure is None else load_adventure(adventure)
        if not auto:
            menu.play(loaded, seed, data, new=new)
        elif loaded:
            menu.watch(loaded, seed)
        else:
            raise typer.BadParameter("--auto needs an adventure. See `spookshow adventures`.")
    except (Refusal, Unusable) as trouble:
        print(trouble, file=sys.stderr)
        raise typer.Exit(2) from None
