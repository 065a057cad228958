"""Clown'pocalypse, as the table sees it."""

from functools import cached_property
from typing import TYPE_CHECKING

from typing_extensions import override

from spookshow.engine.command import Rules
from spookshow.engine.game import Game
from spookshow.engine.game_support.commands import CoreCommands
from spookshow.games.clowns.automatic import clowns_act
from spookshow.games.clowns.presentation.offers import GROUPS, offers
from spookshow.games.clowns.presentation.view import CastView, FeatureView, view
from spookshow.games.clowns.rules import (
    chores,
    editing,
    gear,
    health,
    infection,
    pack,
    people,
    recovery,
    scenes,
    turns,
)
from spookshow.games.clowns.rules.combat import attacks, getting_away
from spookshow.games.clowns.rules.foes import reactions, spawning, specials
from spookshow.games.clowns.rules.improvising import ideas, scenery
from spookshow.games.clowns.rules.rolls import answers, calls, checks, freak_out, laughter
from spookshow.games.clowns.rules.rulings import Rulings
from spookshow.games.clowns.state import Clown, Feature, Person

_CHAPTERS = (
    people,
    spawning,
    gear,
    checks,
    calls,
    answers,
    freak_out,
    laughter,
    attacks,
    health,
    infection,
    getting_away,
    scenery,
    ideas,
    reactions,
    specials,
    clowns_act,
    recovery,
    chores,
    turns,
    scenes,
    editing,
    pack,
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
    from spookshow.games.clowns.campaigns import Traveller


class Clownpocalypse(Game[Feature]):
    @cached_property
    @override
    def adventures(self) -> "AdventureSupport[Feature, Person]":
        from spookshow.games.clowns.automatic.adventures import ADVENTURES

        return ADVENTURES

    @cached_property
    @override
    def directing(self) -> "Directing[Feature, Person]":
        from spookshow.games.clowns.automatic.directing import DIRECTING

        return DIRECTING

    @cached_property
    @override
    def auto_player(self) -> "AutoPlayer[FeatureView]":
        from spookshow.games.clowns.automatic.players import PLAYER

        return PLAYER

    @cached_property
    @override
    def tactics(self) -> "Tactics[Feature, Person, Clown]":
        from spookshow.games.clowns.automatic.tactics import TACTICS

        return TACTICS

    @cached_property
    @override
    def figures(self) -> "Figures":
        from spookshow.games.clowns.presentation.reference import FIGURES

        return FIGURES

    @cached_property
    @override
    def paper(self) -> "Paper[CastView]":
        from spookshow.games.clowns.presentation.paper import PAPER

        return PAPER

    @cached_property
    @override
    def odds_tables(self) -> "OddsTables":
        from spookshow.games.clowns.presentation.odds_tables import TABLES

        return TABLES

    @cached_property
    @override
    def screens(self) -> "Screens[Feature]":
        from spookshow.games.clowns.presentation.screens import SCREENS

        return SCREENS

    @cached_property
    @override
    def campaigns(self) -> "Campaigns[Feature, Person | Clown, Traveller]":
        from spookshow.games.clowns.campaigns import CAMPAIGNS

        return CAMPAIGNS


GAME = Clownpocalypse(
    id="clowns",
    title="Clown'pocalypse",
    pitch="Survivors against a plague of clowns. Quick, deadly, and you may die laughing.",
    state_type=Feature,
    rulings=Rulings,
    begin=lambda rulings: Feature(rulings=rulings.model_dump()),
    rules=Rules[Feature](*(chapter.rules for chapter in _CHAPTERS)),
    core=CoreCommands(
        add_character=people.add_character,
        add_ready_made=people.add_ready_made,
        call=calls.call,
        give=gear.give,
        homebrew=pack.homebrew,
        next_scene=scenes.next_scene,
        remove=people.remove,
        reveal=spawning.reveal,
    ),
    view=view,
    offers=offers,
    rolls_first=frozenset({"answer", "attack", "break_away", "check", "flee", "hide", "improvise"}),
    offer_groups=GROUPS,
)
