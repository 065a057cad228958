"""Automatic players. They choose from the same offers as a phone."""

from collections.abc import Sequence
from random import Random

from spookshow.adventures.running.ballot import count_votes
from spookshow.adventures.running.offers import moves, votes
from spookshow.adventures.running.rulebook import rules_with_story
from spookshow.adventures.running.run import AdventureRun
from spookshow.engine.command import Json
from spookshow.engine.foresight import Foresight
from spookshow.engine.offer import Offer
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Character

# How often a player goes along with a vote that is already cast.
AGREEABLE = 0.7
# How often they leave a roll to whoever is best at it, instead of volunteering.
MODEST = 0.85


def offers_for(run: AdventureRun, who: Character) -> list[Offer]:
    game, state = run.game, run.state
    seat = Seat(who.seat, who.name) if who.seat else GM
    sight = Foresight(
        game, rules_with_story(game), game.freeze(state), seat, documents=run.documents
    )
    # Sifting is most of a run's time, so leave out what would never be picked.
    listed = [each for each in game.offers(state, who) if each.group != "check"]
    listed = [each for each in listed if each.group == "call"] or listed
    allowed = [each for each in sight.sift(listed) if not each.barred]
    return allowed + (moves(run, who) if who.role == "pc" and not run.story.next else [])


def move_for(run: AdventureRun, who: Character, chance: Random) -> Json | None:
    """What a sensible player would have that character do now, if anything."""
    offer = run.know.pick(run.state, who, offers_for(run, who), chance)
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


def next_move(
    run: AdventureRun, seat: Seat, seats: list[Seat], waiting: Sequence[Character], chance: Random
) -> Json | None:
    """A seat's next command when it is waited for: for these characters or, with none, a vote."""
    for who in waiting or run.party:
        if who.seat == seat.id and run.story.at and (move := move_for(run, who, chance)):
            return move
    return None if waiting else vote_for(run, seat, seats, chance)
