import sys
from typing import TYPE_CHECKING, Annotated

import typer

from spookshow.files.typed import as_typed

if TYPE_CHECKING:
    from spookshow.files.document import Document


def command(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files, or bundled adventures' ids.")
    ],
) -> None:
    """Check scripts, adventures, homebrew packs and characters.

    Lists every problem with its line. Exits with 0 if there is none, and otherwise with 2.
    """
    from spookshow.files.problems import Unreadable

    failed = False
    for file in files:
        try:
            print(f"{as_typed(file)}: a sound {_check(file)}")
        except Unreadable as unreadable:
            print(unreadable, file=sys.stderr)
            failed = True
    raise typer.Exit(2 if failed else 0)


def _check(file: str) -> str:
    """Check a file as whatever it is, and say what that is."""
    from spookshow.adventures.dealing.packs import read_any_pack
    from spookshow.adventures.format.loading import check_adventure, document_of
    from spookshow.engine.faults import Fault
    from spookshow.engine.names import did_you_mean, listed, quoted
    from spookshow.table.campaign import characters
    from spookshow.table.script import check_script

    checks = {
        "script": check_script,
        "pack": read_any_pack,
        "adventure": check_adventure,
        "character": characters.read,
    }
    document = document_of(file)
    kind = document.word("type") or _kind_by_keys(document.keys())
    if kind not in checks:
        hint = did_you_mean(kind, checks)
        message = f'"type" must be {listed(checks, "or")}, not {quoted(kind)}.{hint}'
        document.fail(Fault(("type",), message))
    found = checks[kind](document)
    return kind + (_further_needs(document) if getattr(found, "is_for_a_gm", False) else ".")


def _further_needs(document: "Document") -> str:
    """What stands between an adventure for a GM and one that runs itself."""
    from spookshow.adventures.format.examining import examine
    from spookshow.files.problems import Unreadable

    document.note(fault for _, fault in examine(document).unmet_needs())
    needs = "".join(f"\n{each}" for each in Unreadable(document.problems).problems)
    return f" for a GM. To run it with none, the Director would further need this:{needs}"


def _kind_by_keys(keys: list[str]) -> str:
    from spookshow.games import GAME_IDS, load_game

    if "scenes" in keys:
        return "adventure"
    sections = (name for game in map(load_game, GAME_IDS) for name in game.pack_sections)
    return "pack" if "steps" not in keys and any(name in keys for name in sections) else "script"
