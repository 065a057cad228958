import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from spookshow.files.typed import as_typed


def command(
    file: Annotated[Path, typer.Argument(help="A script, in YAML or JSON.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one result a line.")] = False,
    seed: Annotated[int | None, typer.Option(help="Make the dice repeatable.")] = None,
    name: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="Print what this character's player would get."),
    ] = None,
) -> None:
    """Play a script as the GM, in memory.

    Exits with 0 if every step was accepted, 1 if one was refused, and 2 for an unreadable file.
    """
    from spookshow.cli.script_story import ScriptStory
    from spookshow.engine.names import did_you_mean, named, quoted
    from spookshow.engine.seat import GM, Seat
    from spookshow.engine.state import Character
    from spookshow.files.problems import Unreadable
    from spookshow.table.script import load_script

    def player_of(who: str) -> Seat:
        # A script's table has no seats, so a character's audience id is known before they arrive.
        return Seat(Character(name=who, role="pc").audience_id, who)

    try:
        script = load_script(file)
    except Unreadable as unreadable:
        print(unreadable, file=sys.stderr)
        raise typer.Exit(2) from None
    if name is not None:
        name = as_typed(name)
    table = script.table(seed)
    viewer = GM if name is None else player_of(name)
    story = ScriptStory(script, table.game, viewer)
    met: list[str] = []
    refused = False
    if not as_json:
        story.open()
    for index, step in enumerate(script.steps):
        result = table.answer(step, viewer=viewer)
        for event in result.get("events", ()) if name is not None else ():
            if event["kind"] == "renamed" and named(str(event["facts"]["old"]), [viewer]):
                viewer = player_of(str(event["who"]))
        refused |= not result["ok"]
        if name is not None:
            met += [each.name for each in table.state.cast_for(viewer) if each.name not in met]
        if as_json:
            print(json.dumps(result))
        else:
            story.tell(index, result)
    if not as_json:
        story.close(table.view(viewer))
    if name is not None and not named(name, (Seat("", each) for each in met)):
        warning = f"Nobody called {quoted(name)} appeared, so this is what an onlooker gets."
        print(warning + did_you_mean(name, met), file=sys.stderr)
    raise typer.Exit(int(refused))
