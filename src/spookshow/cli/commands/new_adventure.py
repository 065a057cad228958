import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="The file to write, such as mine.yaml.")],
    game: Annotated[str | None, typer.Option(help="The id of the game that it is for.")] = None,
) -> None:
    """Write a small, playable adventure to edit into your own."""
    from spookshow.engine.refusal import Refusal
    from spookshow.games import GAME_IDS, load_game

    try:
        starter = load_game(game or GAME_IDS[0]).data / "starter.yaml"
        with file.open("x", encoding="utf-8") as written:
            written.write(starter.read_text(encoding="utf-8"))
    except FileExistsError:
        trouble = f"{file} is already there, and was left alone. Pick another name."
    except OSError as error:
        trouble = f"{file} cannot be written: {error.strerror}."
    except Refusal as refusal:
        trouble = refusal.message
    else:
        print(f"Wrote {file}. Edit it, then:")
        print(f"    spookshow validate {file}\n    spookshow play {file}")
        return
    print(trouble, file=sys.stderr)
    raise typer.Exit(2)
