"""Turns the `rehearse` command's file and flags into a job."""

import sys
from typing import Any

from spookshow.adventures.format.examining import is_adventure
from spookshow.adventures.format.loading import document_of, for_a_gm, read_adventure
from spookshow.adventures.format.model import Adventure
from spookshow.engine.command import Json
from spookshow.engine.faults import checked
from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.files.problems import Unreadable
from spookshow.files.typed import as_typed
from spookshow.games import load_game
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.jobs import Job
from spookshow.rehearsal.setups import empty_stage
from spookshow.rehearsal.stand_ins import USUAL_PARTY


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


def prepare(file: str, **flags: Any) -> tuple[dict[str, Job], bool]:
    """The jobs, and whether a step of the script was refused on the way.

    Each fight of an adventure for a GM is under its scene's id. Any other job is alone, under "".
    """
    document = document_of(file)
    given = {name: value for name, value in flags.items() if value is not None}
    if is_adventure(document):
        try:
            adventure = read_adventure(document)
        except Unreadable:
            if not (written := for_a_gm(file)):
                raise
            return _fights_of(written, given), False
        asking, game = checked(Asking, given | {"adventure": True}), load_game(adventure.game)
        return {"": job(asking, game, game.freeze(game.new_state()), adventure)}, False
    asking = checked(Asking, given)
    from spookshow.table.script import load_script

    script = load_script(file)
    table, refused = script.table(asking.seed), False
    for index, step in enumerate(script.steps):
        if error := table.answer(step).get("error"):
            refused = True
            print(f"{file}:{script.line(index)}: Refused: {error['message']}", file=sys.stderr)
    return {"": job(asking, table.game, table.frozen)}, refused


def _fights_of(adventure: Adventure, given: Json) -> dict[str, Job]:
    game = load_game(adventure.game)
    party = checked(Asking, {"adventure": True, "players": given.pop("players", USUAL_PARTY)})
    stage = empty_stage(game, adventure).frozen
    given["stand_ins"] = party.players
    fights = [name for name, scene in adventure.scenes.items() if scene.foes]
    if not fights:
        raise Refusal("against_rules", "It is written for a GM, and has no fight to rehearse.")
    return {e: job(checked(Asking, given | {"scene": e}), game, stage, adventure) for e in fights}
