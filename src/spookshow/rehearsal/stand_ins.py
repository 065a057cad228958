"""A party to rehearse with before the players have come."""

from collections.abc import Iterator, Sequence
from typing import Any

from spookshow.adventures.format.checks import entrance
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.names import named
from spookshow.engine.state import State
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.setups import after, state_of

USUAL_PARTY = 4


def with_stand_ins(fight: FightTrial, size: int, cast: Sequence[Json] = ()) -> FightTrial:
    """The party made up to that size: from an adventure's cast, and then from ready-mades."""
    state = state_of(fight)
    parts = [entrance(each) for each in cast if not named(each["name"], state.cast)]
    short_by = max(0, size - len(fight.game.tactics.party(state)))
    fight = after(fight, parts[:short_by])
    here = [each.name for each in state_of(fight).cast]
    fight = after(fight, [{"do": "add_ready_made"}] * (short_by - len(parts)))
    return after(fight, list(arming(fight.game, state_of(fight), but=here)))


def arming(game: Game[Any], state: State, *, but: Sequence[str]) -> Iterator[Json]:
    """The commands that give the empty-handed what the Director would."""
    for who in state.pcs:
        if who.name not in but and not game.adventures.carried(who):
            for item in game.directing.starting_gear:
                yield {"do": "give", "who": who.name, "item": item}
