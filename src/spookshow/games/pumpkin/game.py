"""Pumpkin Town, as the table sees it."""

from typing import Annotated, Literal

from pydantic import Field

from spookshow.engine.command import Rules
from spookshow.engine.fields import AnyCase, Model
from spookshow.engine.game import Game
from spookshow.games.pumpkin.presentation.offers import offers
from spookshow.games.pumpkin.presentation.view import view
from spookshow.games.pumpkin.rules import (
    belongings,
    calls,
    characters,
    clock,
    editing,
    health,
    obstacles,
    pack,
    road,
)
from spookshow.games.pumpkin.rules.combat import ganging_up, melee, missiles, stances
from spookshow.games.pumpkin.state import Town


class Rulings(Model):
    ties: Annotated[Literal["fail", "succeed"], AnyCase] = Field(
        default="fail",
        title="Ties on a test",
        description="Whether a total that only meets the difficulty fails or succeeds.",
    )


_CHAPTERS = (
    characters,
    obstacles,
    calls,
    melee,
    ganging_up,
    missiles,
    stances,
    health,
    road,
    clock,
    belongings,
    editing,
    pack,
)

GAME = Game(
    id="pumpkin",
    title="Pumpkin Town",
    pitch="Monsters with rent to pay, in a town where it is always Halloween and death is a chore.",
    package="spookshow.games.pumpkin",
    state_type=Town,
    rulings=Rulings,
    begin=lambda rulings: Town(ties=rulings.ties),
    rules=Rules[Town](*(chapter.rules for chapter in _CHAPTERS)),
    view=view,
    offers=offers,
)
