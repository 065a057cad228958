"""Clown'pocalypse, as the table sees it."""

from spookshow.engine.command import Rules
from spookshow.engine.game import Game
from spookshow.games.clowns.automatic import clowns_act
from spookshow.games.clowns.presentation.offers import offers
from spookshow.games.clowns.presentation.view import view
from spookshow.games.clowns.rules import (
    editing,
    gear,
    health,
    pack,
    people,
    recovery,
    scenes,
    turns,
)
from spookshow.games.clowns.rules.combat import attacks, getting_away
from spookshow.games.clowns.rules.foes import reactions, spawning, specials
from spookshow.games.clowns.rules.rolls import answers, calls, checks, freak_out, laughter
from spookshow.games.clowns.rules.rulings import Rulings
from spookshow.games.clowns.state import Feature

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
    getting_away,
    reactions,
    specials,
    clowns_act,
    recovery,
    turns,
    scenes,
    editing,
    pack,
)

GAME = Game(
    id="clowns",
    title="Clown'pocalypse",
    pitch="Survivors against a plague of clowns. Quick, deadly, and you may die laughing.",
    package="spookshow.games.clowns",
    state_type=Feature,
    rulings=Rulings,
    begin=lambda rulings: Feature(rulings=rulings.model_dump()),
    rules=Rules[Feature](*(chapter.rules for chapter in _CHAPTERS)),
    view=view,
    offers=offers,
)
