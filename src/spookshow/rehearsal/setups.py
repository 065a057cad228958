"""Sets a fight up on a copy of a table's state: other foes, another weapon, another option."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.recasting import Lineup, recasting
from spookshow.dice.seeded import SeededDice
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.names import one_of
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, read
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.engine.state import State
from spookshow.rehearsal.fight import FightTrial

WEAPON = "weapon"


def state_of(fight: FightTrial) -> State:
    state: State = fight.game.thaw(fight.frozen)
    return state


def after(fight: FightTrial, commands: Iterable[Json]) -> FightTrial:
    game, state, dice = fight.game, state_of(fight), SeededDice(fight.seed)
    for sent in commands:
        rule, command = read(game.rules, sent, GM)
        carry_out(Play(state, dice, force=command.force), rule, command)
    return replace(fight, frozen=game.freeze(state))


def ready(fight: FightTrial) -> FightTrial:
    """With every foe in the open. Refused unless there are two sides, standing or not."""
    state = state_of(fight)
    if all(each.is_foe for each in state.cast):
        raise Refusal("against_rules", "There is no fight to rehearse: no PC is here.")
    foes = fight.game.tactics.foes(state)
    if not (foes or any(each.is_foe for each in state.cast)):
        raise Refusal("against_rules", "There is no fight to rehearse: bring on or name some foes.")
    return after(fight, ({"do": "reveal", "who": foe.name} for foe in foes if foe.hidden))


def against(fight: FightTrial, lineup: Lineup, *, instead: bool = True) -> FightTrial:
    """With those foes. Unless it is `instead` of them all, anyone in particular stays."""
    return after(fight, recasting(fight.game, state_of(fight), lineup, instead=instead))


def without(fight: FightTrial, bystanders: Iterable[str]) -> FightTrial:
    play = Play(state_of(fight), SeededDice(0))
    names = dict.fromkeys(play.find(name, play.state.cast).name for name in bystanders)
    return after(fight, ({"do": "remove", "who": name} for name in names))


def in_scene(fight: FightTrial, foes: Iterable[Any]) -> FightTrial:
    """The party walks into the next scene, which has these foes of an adventure's."""
    arrivals = fight.game.adventures.arrivals
    entrances = [command for entry in foes for command in arrivals(entry, foe=True)]
    return after(against(fight, {}), [{"do": "next_scene"}, *entrances])


def varied(fight: FightTrial, what: str, value: str) -> FightTrial:
    """With every PC armed with one weapon, or with one table option changed."""
    game, state = fight.game, state_of(fight)
    what = one_of(what, [WEAPON, *game.rulings.model_fields], "weapon or table option called")
    if what != WEAPON:
        return replace(fight, frozen=game.freeze(_ruled(game, state, {what: value})))
    tactics = game.tactics
    weapon = one_of(value, tactics.weapons(state), WEAPON)
    arming = (step for who in tactics.party(state) for step in tactics.arm(state, who, weapon))
    return after(fight, arming)


def rulings_of(game: Game[Any], state: State) -> dict[str, str]:
    return dict(game.view(state, GM)["rulings"])


def _ruled(game: Game[Any], state: State, change: Mapping[str, str]) -> State:
    """Each game keeps its options in its own way: in whatever fields they change in a new table."""
    rulings = rulings_of(game, state)
    old, new = game.new_state(rulings), game.new_state({**rulings, **change})
    for name in new.__struct_fields__:
        if msgspec.to_builtins(getattr(old, name)) != msgspec.to_builtins(getattr(new, name)):
            setattr(state, name, getattr(new, name))
    return state


def empty_stage(game: Game[Any], adventure: Adventure) -> FightTrial:
    """A new table with the adventure's homebrew, and nobody in the cast."""
    fight = FightTrial(game.id, game.freeze(game.new_state()))
    return after(fight, [{**adventure.homebrew, "do": "homebrew"}]) if adventure.homebrew else fight
