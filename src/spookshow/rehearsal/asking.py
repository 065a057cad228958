"""What a GM may ask of a rehearsal, from the command line or the browser."""

import secrets
from typing import Annotated, Any

from pydantic import Field, model_validator

from spookshow.adventures.format.model import Adventure
from spookshow.adventures.format.reachability import way_faults
from spookshow.adventures.running.recasting import Foes
from spookshow.engine.faults import plainly
from spookshow.engine.fields import AnyCase, Flag, Model, Name, Names, Whole
from spookshow.engine.game import Game
from spookshow.engine.game_support.tactics import Plan
from spookshow.engine.names import listed, one_of
from spookshow.engine.refusal import Refusal
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.fitting import Level, fitting
from spookshow.rehearsal.jobs import Job, comparison, one_fight
from spookshow.rehearsal.setups import against, in_scene, rulings_of, state_of, without
from spookshow.rehearsal.stand_ins import USUAL_PARTY, with_stand_ins

MOST_RUNS = 1_000_000
USUAL_RUNS = {"fight": 5000, "fit": 1000, "adventure": 200}
MOST_PLAYERS = 12
_FOR_FIGHTS = ("foes", "bystanders", "scene", "tactics", "fit", "compare", "stand_ins")


class Comparing(Model):
    """`what` is "weapon" or the name of a table option."""

    what: Name
    values: Annotated[list[Name], Field(min_length=2, max_length=2)]


class Asking(Model):
    """With no fields: the scene at hand, fought to the finish."""

    runs: Annotated[Whole, Field(ge=1, le=MOST_RUNS)] | None = None
    seed: Annotated[Whole, Field(ge=-(2**53), le=2**53)] | None = None
    tactics: Annotated[Plan, AnyCase] = "finish"
    foes: Foes | None = Field(None, description="Counts by kind, in place of those here.")
    bystanders: Names = Field([], description="Those here who would keep out of the fight.")
    scene: Name | None = Field(None, description="A scene of the adventure, by its id.")
    fit: Annotated[Level, AnyCase] | None = None
    compare: Comparing | None = None
    adventure: Flag = Field(False, description="Play the whole adventure, from its start.")
    players: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)] = USUAL_PARTY
    stand_ins: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)] | None = Field(
        None, description="Make the party up to this size with ready-mades."
    )

    @model_validator(mode="after")
    def _one_question(self) -> "Asking":
        given = [name for name in _FOR_FIGHTS if name in self.model_fields_set]
        if self.adventure and given:
            raise ValueError(f"is a whole adventure, so it takes no {listed(given, 'or')}")
        if not self.adventure and "players" in self.model_fields_set:
            raise ValueError('is a fight, so it takes no "players"')
        if self.fit and self.compare:
            raise ValueError("can fit or compare, but not both at once")
        if self.scene and self.foes is not None:
            raise ValueError('takes a "scene" or "foes", but not both')
        return self


def any_seed() -> int:
    return secrets.randbelow(1_000_000)


def job(asking: Asking, game: Game[Any], frozen: bytes, adventure: Adventure | None = None) -> Job:
    """What to play for that question about that state, or a `Refusal` that says why not."""
    seed = any_seed() if asking.seed is None else asking.seed
    fight = FightTrial(game.id, frozen, asking.tactics, seed)
    if (asking.adventure or asking.scene) and not adventure:
        raise Refusal("against_rules", "There is no adventure here to rehearse.")
    if adventure and asking.adventure:
        # Only a whole adventure needs the Director.
        from spookshow.rehearsal.adventure import whole_adventure

        if unmet := next(way_faults(adventure, game.adventures), None):
            cause = f"The Director cannot run it yet. {plainly(unmet[1].message)}"
            raise Refusal("against_rules", cause)
        runs, rulings = asking.runs or USUAL_RUNS["adventure"], rulings_of(game, state_of(fight))
        return whole_adventure(adventure, runs, players=asking.players, seed=seed, rulings=rulings)
    if asking.stand_ins:
        fight = with_stand_ins(fight, asking.stand_ins, adventure.cast if adventure else ())
    if asking.bystanders:
        fight = without(fight, asking.bystanders)
    if adventure and asking.scene:
        scene = adventure.scenes[one_of(asking.scene, adventure.scenes, "scene")]
        fight = in_scene(fight, scene.foes)
    if asking.fit:
        return fitting(fight, asking.fit, asking.runs or USUAL_RUNS["fit"], asking.foes)
    if asking.foes is not None:
        fight = against(fight, asking.foes)
    runs = asking.runs or USUAL_RUNS["fight"]
    if asking.compare:
        return comparison(fight, asking.compare.what, asking.compare.values, runs)
    return one_fight(fight, runs)
