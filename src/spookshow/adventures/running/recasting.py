"""Changing a scene's foes, as a rehearsal proposes."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import Field

from spookshow.adventures.running.scene_runner import SceneRunner, send
from spookshow.engine.command import Command, Json, Rules
from spookshow.engine.fields import LARGEST_CAST, Name, Names, Whole
from spookshow.engine.game import Game
from spookshow.engine.names import one_of
from spookshow.engine.play import Play
from spookshow.engine.state import State

rules = Rules[State]()
# How many there are of each kind of foe.
Lineup = Mapping[str, int]
Foes = Annotated[
    dict[Name, Annotated[Whole, Field(ge=0, le=LARGEST_CAST)]], Field(max_length=LARGEST_CAST)
]


class Recast(Command):
    foes: Foes
    bystanders: Names = []


def recasting(
    game: Game[Any],
    state: State,
    lineup: Lineup,
    *,
    bystanders: Collection[str] = (),
    instead: bool = False,
) -> list[Json]:
    """The commands that make these the scene's foes, keeping whoever is here and fits.

    Anyone in particular stays besides, unless these are to be fought `instead` of them all.
    Newcomers are hidden if all the foes so far are, as in a scene that is still being planned.
    """
    tactics, wanted = game.tactics, Counter[str]()
    for name, count in lineup.items():
        wanted[one_of(name, tactics.kinds(state), "kind of foe")] += count
    # Someone in particular counts only towards a kind that has nobody else.
    particular = wanted.keys() - set(tactics.stock_kinds(state))
    foes = [foe for foe in tactics.foes(state) if foe.name not in bystanders]
    commands = []
    for foe in foes:
        kind = tactics.kind_of(state, foe)
        if not (instead or kind in particular or tactics.is_stock(state, foe)):
            continue
        if kind and wanted[kind]:
            wanted[kind] -= 1
        else:
            commands.append({"do": "remove", "who": foe.name})
    hidden = bool(foes) and all(foe.hidden for foe in foes)
    for kind, count in (+wanted).items():
        commands += tactics.bring_on(kind, count, hidden=hidden)
    return commands


@rules.command("recast")
def recast(play: Play[State], command: Recast) -> None:
    """Make these counts by kind the scene's stock foes. Anyone in particular stays."""
    state, before = play.state, list(play.state.cast)
    bystanders = [play.find(name, before).name for name in command.bystanders]
    for step in recasting(play.game, state, command.foes, bystanders=bystanders):
        send(play, step)
    if state.story and state.story.at and not state.story.waits:
        SceneRunner(play).note_arrivals(before, foes=True)
