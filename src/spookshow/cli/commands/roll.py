import json
import sys
from typing import Annotated

import typer

# So that `spookshow roll d6 -1` takes -1 for a part of the roll.
SETTINGS = {"ignore_unknown_options": True}


def command(
    words: Annotated[list[str], typer.Argument(metavar="EXPRESSION", help="Such as 2d6+3.")],
    odds: Annotated[bool, typer.Option("--odds", help="Print exact odds instead.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    seed: Annotated[int | None, typer.Option(help="Make the dice repeatable.")] = None,
) -> None:
    """Roll dice, or work out their odds."""
    from random import Random, SystemRandom

    from spookshow.cli.odds_chart import chart
    from spookshow.dice.live import LiveDice
    from spookshow.dice.notation import BadNotation, odds_of, parse, roll

    try:
        if options := [word for word in words if word.startswith("--")]:
            raise BadNotation(f"There is no option {options[0]!r}. Try --help.")
        expression = parse(" ".join(words))
        chances = odds_of(expression) if odds else None
    except BadNotation as error:
        if as_json:
            refusal = {"code": "bad_command", "message": str(error)}
            print(json.dumps({"ok": False, "error": refusal}))
        else:
            print(error, file=sys.stderr)
        raise typer.Exit(2) from None
    result: dict[str, object] = {"ok": True, "expression": str(expression)}
    if chances:
        result["odds"] = {total: str(chance) for total, chance in chances.items()}
        lines = [str(expression), *chart(chances)]
    else:
        luck = SystemRandom() if seed is None else Random(seed)
        total, throws = roll(expression, LiveDice(luck.randrange))
        result["total"] = total
        result["groups"] = [
            {"dice": str(each.group), "faces": each.faces, "total": each.total} for each in throws
        ]
        lines = [f"{expression}: {total}", *(f"    {each}" for each in throws)]
    print(json.dumps(result) if as_json else "\n".join(lines))
