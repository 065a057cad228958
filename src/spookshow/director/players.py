"""Automatic players. They choose from the same offers as a phone, and see the same view."""

from random import Random
from typing import Any

from spookshow.adventures.running.ballot import count_votes
from spookshow.adventures.running.offers import character_offers
from spookshow.adventures.running.rulebook import rules_with_story
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.story_offers import votes
from spookshow.engine.command import Json
from spookshow.engine.foresight import Foresight
from spookshow.engine.game_support.players import AutoPlayer
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Character

# How often a player goes along with a vote that is already cast.
AGREEABLE = 0.7
# How often they leave a roll to whoever is best at it, instead of volunteering.
MODEST = 0.85


def move_for(
    run: AdventureRun, who: Character, chance: Random, player: AutoPlayer[Any] | None = None
) -> Json | None:
    """What a sensible player would have that character do now, if anything."""
    game, state = run.game, run.state
    seat = GM if who.is_foe else Seat(who.audience_id, who.name)
    foresight = Foresight(game, rules_with_story(game), state, seat, documents=run.documents)
    offers = [
        each for each in character_offers(game, state, run, foresight, who) if not each.barred
    ]
    offer = (player or game.auto_player).pick(game.view(state, seat), who.name, offers, chance)
    return offer.command if offer else None


def vote_for(run: AdventureRun, seat: Seat, seats: list[Seat], chance: Random) -> Json:
    """Any choice may appeal, a likely one more so; but parties tend to agree."""
    offers = votes(run, seat)
    count = count_votes(run, seats)
    if run.story.votes and (count.tied or chance.random() < AGREEABLE):
        offers = [each for each in offers if each.label in count.leaders]
    weights = [0.5 + (0.6 if each.chance is None else each.chance) for each in offers]
    offer = chance.choices(offers, weights)[0]
    if offer.odds and chance.random() < MODEST:
        offer.command.pop("who", None)
    return offer.command


def seat_move(
    run: AdventureRun,
    seat: Seat,
    seats: list[Seat],
    chance: Random,
    player: AutoPlayer[Any] | None = None,
) -> Json | None:
    """A seat's next command when it is waited for: a roll, an action or else a vote."""
    pending = run.pending()
    for who in pending or run.party:
        if who.seat == seat.id and run.story.at and (move := move_for(run, who, chance, player)):
            return move
    return None if pending else vote_for(run, seat, seats, chance)
