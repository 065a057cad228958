import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option


def command(
    file: Annotated[Path, typer.Argument(help="The file to write, such as tonight.yaml.")],
    seed: Annotated[int | None, Option(help="Names the feature.  [default: any]")] = None,
    players: Annotated[int | None, Option(help="The size of the party.  [default: 4]")] = None,
    length: Annotated[
        str | None, Option(metavar="short|evening", help="[default: evening]")
    ] = None,
    danger: Annotated[
        str | None,
        Option(
            metavar="LABEL", help="Gentle, Dangerous, Deadly or Massacre.  [default: Dangerous]"
        ),
    ] = None,
    pack: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Shuffle in a pack's cards. May be repeated."),
    ] = None,
) -> None:
    """Write a new adventure, dealt from cards and fitted to the party by rehearsal.

    The same flags give the same file.
    """
    from concurrent.futures import BrokenExecutor

    from spookshow.adventures.dealing.deck import games_with_decks
    from spookshow.adventures.dealing.packs import cards_for
    from spookshow.director.autoplay import USUAL_PLAYERS
    from spookshow.engine.faults import checked
    from spookshow.engine.refusal import Refusal
    from spookshow.files.document import read_file
    from spookshow.generator.generate import generate
    from spookshow.generator.order import Order
    from spookshow.rehearsal.workers import Workers, cores

    asked = {"seed": seed, "players": players, "length": length, "danger": danger}
    try:
        given = {name: each for name, each in asked.items() if each is not None}
        order = checked(Order, {"players": USUAL_PLAYERS, **given})
        game = next(games_with_decks())
        packs = [cards_for(game, read_file(each)) for each in pack or ()]
        with Workers(min(cores(), 8), may_fork=True) as workers:
            made = generate(game.id, order, packs, workers=workers)
        write(file, made.text.encode())
    except FileExistsError:
        trouble = f"{file} is already there, and was left alone. Pick another name."
    except OSError as error:
        trouble = f"{file} cannot be written: {error.strerror}."
    except (Refusal, BrokenExecutor) as refusal:
        trouble = str(refusal)
    else:
        print(f"{made.poster['title']}\n{made.poster['pitch']}\n{made.poster['author']}.\n")
        print(f"Wrote {file}. To play it:\n    spookshow play {file}")
        return
    print(trouble, file=sys.stderr)
    raise typer.Exit(2)


def write(file: Path, content: bytes) -> None:
    """What is there may have been edited, so it is never replaced by something else."""
    if file.is_file() and file.read_bytes() not in (b"", content):
        raise FileExistsError
    file.write_bytes(content)
