import json
import textwrap
from typing import Annotated

import typer


def command(
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of an adventure file instead.")
    ] = False,
) -> None:
    """List the bundled adventures."""
    from spookshow.adventures.format.loading import catalogue
    from spookshow.adventures.format.schema import schema_text
    from spookshow.games import load_game

    if schema or as_json:
        print(schema_text() if schema else json.dumps(catalogue(), indent=1))
        return
    for each in catalogue():
        sequel = each["sequel_to"] and f"follows {each['sequel_to']}"
        labels = filter(None, (load_game(each["game"]).title, each["difficulty"], sequel))
        print(f"{each['id']}: {each['title']} ({', '.join(labels)})")
        print(textwrap.fill(each["pitch"], 88, initial_indent="    ", subsequent_indent="    "))
        print()
    print("Play one with: spookshow play ID")
