"""Automatic players. They choose from the same offers as a phone, and see the same view."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from spookshow.adventures.running.ballot import count_votes
from spookshow.adventures.running.offers import with_no_gm
from spookshow.adventures.running.rulebook import rules_with_story
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.story_offers import vote
from spookshow.engine.command import Json
from spookshow.engine.foresight import Foresight
from spookshow.engine.game_support.players import AutoPlayer, Offered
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
    listed, from_the_story = with_no_gm(run, who)
    offers, look = Offered(listed, foresight.sift, from_the_story), partial(game.view, state, seat)
    offer = (player or game.auto_player).pick(look, who.name, offers, chance)
    return offer.command if offer else None


def vote_for(run: AdventureRun, seat: Seat, seats: list[Seat], chance: Random) -> Json:
    """Any choice may appeal, a likely one more so; but parties tend to agree."""
    options = run.options()
    choices = [choice for _, choice in options]
    count = count_votes(run, seats, options=options) if run.story.votes else None
    if count and (count.tied or chance.random() < AGREEABLE):
        choices = [each for each in choices if each.label in count.leaders]
    is_modest = chance.random() < MODEST
    if len(choices) == 1 and choices[0].roll and is_modest:
        return {"do": "vote", "choice": choices[0].label}
    offers = [vote(run, seat, each) for each in choices]
    weights = [0.5 + (0.6 if each.chance is None else each.chance) for each in offers]
    offer = chance.choices(offers, weights)[0]
    if offer.odds and is_modest:
        offer.command.pop("who", None)
    return offer.command


def own_move(
    run: AdventureRun,
    seat: Seat,
    among: Sequence[Character],
    chance: Random,
    player: AutoPlayer[Any] | None = None,
) -> Json | None:
    """The move of the first of those characters who is this seat's and has one."""
    for who in among if run.story.at else ():
        if who.seat == seat.id and (move := move_for(run, who, chance, player)):
            return move
    return None


def seat_move(
    run: AdventureRun,
    seat: Seat,
    seats: list[Seat],
    chance: Random,
    player: AutoPlayer[Any] | None = None,
    *,
    pending: Sequence[Character] = (),
) -> Json | None:
    """A seat's next command when it is waited for: a roll, an action or else a vote."""
    pending = pending or run.pending()
    move = own_move(run, seat, pending or run.party, chance, player)
    return move or (None if pending else vote_for(run, seat, seats, chance))
