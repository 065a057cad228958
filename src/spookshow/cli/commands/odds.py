import json
import sys
from typing import Annotated

import typer


def command(
    game: Annotated[str | None, typer.Argument(help="One game, by its id.")] = None,
    table: Annotated[str | None, typer.Argument(help="One of its tables.")] = None,
    ruling: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=VALUE", help="A table option, such as ties=succeed."),
    ] = None,
    bonus: Annotated[
        int, typer.Option(min=0, max=20, help="The attacker's ability in the table of weapons.")
    ] = 2,
    as_json: Annotated[bool, typer.Option("--json", help="Print exact fractions.")] = False,
) -> None:
    """Print the usual tables of odds. For any other dice, see `roll --odds`."""
    from spookshow.cli.odds_grids import as_data, as_text, tables_of
    from spookshow.engine.refusal import Refusal

    try:
        found = tables_of(game, table, ruling or [], bonus)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        raise typer.Exit(2) from None
    if as_json:
        print(json.dumps([as_data(*each) for each in found]))
    else:
        print(*(as_text(*each) for each in found), sep="\n\n")
