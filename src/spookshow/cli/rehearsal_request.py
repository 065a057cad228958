"""Turns the `rehearse` command's file and flags into a job."""

import sys
from typing import Any

from spookshow.adventures.format.examining import is_adventure
from spookshow.adventures.format.loading import document_of, read_adventure
from spookshow.engine.faults import checked
from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.files.typed import as_typed
from spookshow.games import load_game
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.jobs import Job


def foes_in(flags: list[str] | None) -> dict[str, int] | None:
    foes: dict[str, int] = {}
    for flag in flags or ():
        kind, equals, count = as_typed(flag).partition("=")
        if equals and not (count.isdecimal() and len(count) < 9):
            raise Refusal("bad_command", f"--foe takes KIND=COUNT, not {quoted(flag)}.")
        foes[kind] = foes.get(kind, 0) + int(count or 1)
    return foes or None


def comparing(flag: str | None) -> dict[str, object] | None:
    if flag is None:
        return None
    what, _, values = as_typed(flag).partition("=")
    if values.count(",") != 1:
        example = "weapon=bat,chainsaw or ties=fail,succeed"
        raise Refusal("bad_command", f"--compare takes two values, as in {example}.")
    return {"what": what, "values": values.split(",")}


def prepare(file: str, **flags: Any) -> tuple[Job, bool]:
    """The job, and whether a step of the script was refused on the way to it."""
    document = document_of(file)
    whole = is_adventure(document)
    given = {name: value for name, value in flags.items() if value is not None}
    asking = checked(Asking, given | {"adventure": whole})
    if whole:
        adventure = read_adventure(document)
        game = load_game(adventure.game)
        return job(asking, game, game.freeze(game.new_state()), adventure), False
    from spookshow.table.script import load_script

    script = load_script(file)
    table, refused = script.table(asking.seed), False
    for index, step in enumerate(script.steps):
        if error := table.answer(step).get("error"):
            refused = True
            print(f"{file}:{script.line(index)}: Refused: {error['message']}", file=sys.stderr)
    return job(asking, table.game, table.frozen), refused
