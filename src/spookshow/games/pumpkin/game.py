"""Pumpkin Town, as the table sees it."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field
from typing_extensions import override

from spookshow.engine.command import Rules
from spookshow.engine.fields import AnyCase, Model
from spookshow.engine.game import Game
from spookshow.engine.game_support.commands import CoreCommands
from spookshow.games.pumpkin.presentation.offers import GROUPS, offers
from spookshow.games.pumpkin.presentation.view import CastView, TownView, view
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
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.commands import (
    evening,
    improvising,
    magic,
    questions,
    running,
    settling,
    shopping,
    visiting,
)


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
    visiting,
    settling,
    improvising,
    magic,
    shopping,
    questions,
    running,
    evening,
)

if TYPE_CHECKING:
    from spookshow.engine.game_support.adventures import AdventureSupport
    from spookshow.engine.game_support.campaigns import Campaigns
    from spookshow.engine.game_support.directing import Directing
    from spookshow.engine.game_support.odds_tables import OddsTables
    from spookshow.engine.game_support.paper import Paper
    from spookshow.engine.game_support.players import AutoPlayer
    from spookshow.engine.game_support.reference import Figures
    from spookshow.engine.game_support.screens import Screens
    from spookshow.engine.game_support.tactics import Tactics
    from spookshow.games.pumpkin.campaigns import Traveller


class PumpkinTown(Game[Town]):
    @cached_property
    @override
    def adventures(self) -> "AdventureSupport[Town, Monster]":
        from spookshow.games.pumpkin.automatic.adventures import ADVENTURES

        return ADVENTURES

    @cached_property
    @override
    def directing(self) -> "Directing[Town, Monster]":
        from spookshow.games.pumpkin.automatic.directing import DIRECTING

        return DIRECTING

    @cached_property
    @override
    def auto_player(self) -> "AutoPlayer[TownView]":
        from spookshow.games.pumpkin.automatic.players import PLAYER

        return PLAYER

    @cached_property
    @override
    def tactics(self) -> "Tactics[Town, Monster, Monster]":
        from spookshow.games.pumpkin.automatic.tactics import TACTICS

        return TACTICS

    @cached_property
    @override
    def figures(self) -> "Figures":
        from spookshow.games.pumpkin.presentation.reference import FIGURES

        return FIGURES

    @cached_property
    @override
    def paper(self) -> "Paper[CastView]":
        from spookshow.games.pumpkin.presentation.paper import PAPER

        return PAPER

    @cached_property
    @override
    def odds_tables(self) -> "OddsTables":
        from spookshow.games.pumpkin.presentation.odds_tables import TABLES

        return TABLES

    @cached_property
    @override
    def screens(self) -> "Screens[Town]":
        from spookshow.games.pumpkin.presentation.screens import SCREENS

        return SCREENS

    @cached_property
    @override
    def campaigns(self) -> "Campaigns[Town, Monster, Traveller]":
        from spookshow.games.pumpkin.campaigns import CAMPAIGNS

        return CAMPAIGNS


GAME = PumpkinTown(
    id="pumpkin",
    title="Pumpkin Town",
    pitch="Monsters with rent to pay, in a town where it is always Halloween and death is a chore.",
    state_type=Town,
    rulings=Rulings,
    begin=lambda rulings: Town(ties=rulings.ties),
    rules=Rules[Town](*(chapter.rules for chapter in _CHAPTERS)),
    core=CoreCommands(
        add_character=characters.add_character,
        add_ready_made=characters.add_ready_made,
        call=calls.call_test,
        give=belongings.give,
        homebrew=pack.homebrew,
        next_scene=clock.next_scene,
        remove=characters.remove,
        reveal=characters.reveal,
    ),
    view=view,
    offers=offers,
    offer_groups=GROUPS,
)
