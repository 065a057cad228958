"""Clown'pocalypse, as the table sees it."""

from spookshow.engine.command import Rules
from spookshow.engine.game import Game
from spookshow.games.clowns import (
    answers,
    attacks,
    calls,
    checks,
    clowns_act,
    editing,
    freak_out,
    gear,
    getting_away,
    health,
    laughter,
    pack,
    people,
    reactions,
    recovery,
    scenes,
    spawning,
    specials,
    turns,
)
from spookshow.games.clowns.offers import offers
from spookshow.games.clowns.rulings import Rulings
from spookshow.games.clowns.state import Feature
from spookshow.games.clowns.view import view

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
