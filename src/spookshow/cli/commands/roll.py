import json
import sys

import typer

from spookshow.files.typed import as_typed

# The words are read with argparse: Typer loads pydantic to read any, which doubles the wait.
SETTINGS = {"ignore_unknown_options": True, "allow_extra_args": True, "help_option_names": []}


def command(context: typer.Context) -> None:
    """Roll dice, or work out their odds."""
    main(context.args)


def main(arguments: list[str]) -> None:
    from argparse import ArgumentParser
    from random import Random, SystemRandom

    from spookshow.cli.odds_chart import chart
    from spookshow.dice.live import LiveDice
    from spookshow.dice.notation import BadNotation, odds_of, parse, roll

    parser = ArgumentParser(
        "spookshow roll",
        usage="%(prog)s [options] EXPRESSION",
        description="Roll dice, such as 2d6+3 or 4d6kh3, or work out their odds.",
        allow_abbrev=False,
    )
    parser.add_argument("--odds", action="store_true", help="print exact odds instead")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--seed", type=int, help="make the dice repeatable")
    asked, words = parser.parse_known_args(arguments)
    if unknown := [word for word in words if word.startswith("--")]:
        parser.error(f"There is no option {unknown[0]!r}.")
    try:
        expression = parse(as_typed(" ".join(words)))
        chances = odds_of(expression) if asked.odds else None
    except BadNotation as error:
        if asked.json:
            refusal = {"code": "bad_command", "message": str(error)}
            print(json.dumps({"ok": False, "error": refusal}))
        else:
            print(error, file=sys.stderr)
        sys.exit(2)
    result: dict[str, object] = {"ok": True, "expression": str(expression)}
    if chances:
        result["odds"] = {total: str(chance) for total, chance in chances.items()}
        lines = [str(expression), *chart(chances)]
    else:
        luck = SystemRandom() if asked.seed is None else Random(asked.seed)
        total, throws = roll(expression, LiveDice(luck.randrange))
        result["total"] = total
        result["groups"] = [
            {"dice": str(each.group), "faces": each.faces, "total": each.total} for each in throws
        ]
        lines = [f"{expression}: {total}", *(f"    {each}" for each in throws)]
    print(json.dumps(result) if asked.json else "\n".join(lines))
