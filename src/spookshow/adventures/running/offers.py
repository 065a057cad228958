"""What is on offer to a seat. Phones, the terminal and automatic players all choose from this."""

from collections.abc import Iterable
from typing import Any

from spookshow.adventures.running import story_offers
from spookshow.adventures.running.run import AdventureRun
from spookshow.engine.foresight import BrokenOffer, Foresight
from spookshow.engine.game import Game
from spookshow.engine.offer import SHARED_GROUPS, Offer
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character, State


def seat_offers(
    game: Game[Any],
    state: State,
    run: AdventureRun | None,
    foresight: Foresight[Any],
    who: str | None = None,
) -> list[Offer]:
    """For one character of the foresight's seat.

    With no `who`: all that a player's characters can do and the seat's votes, or the GM's moves
    for the whole table.
    """
    seat = foresight.seat
    if seat.is_gm and who is None:
        offers = foresight.sift(_grouped(game, game.offers(state, None)))
        return offers + ([*story_offers.choices(run)] if run and run.story.at else [])
    characters = state.cast if seat.is_gm else state.played_by(seat)
    offers = [
        offer
        for each in characters
        if who in (None, each.name)
        for offer in character_offers(game, state, run, foresight, each)
    ]
    return offers + (_for_the_seat(run, seat) if run and who is None else [])


def character_offers(
    game: Game[Any],
    state: State,
    run: AdventureRun | None,
    foresight: Foresight[Any],
    who: Character,
) -> list[Offer]:
    listed = _grouped(game, game.offers(state, who))
    if not (run and run.story.directed):
        return foresight.sift(listed)
    if calls := [each for each in listed if each.group == "call"]:
        return foresight.sift(calls)
    offers = foresight.sift(each for each in listed if run.directing.is_offered(state, each))
    return offers + (story_offers.moves(run, who) if _goes_on(run) and who in run.party else [])


def _for_the_seat(run: AdventureRun, seat: Seat) -> list[Offer]:
    if seat.role != "player" or not (run.story.directed and _goes_on(run)):
        return []
    return story_offers.parts(run, seat) + story_offers.votes(run, seat)


def _goes_on(run: AdventureRun) -> bool:
    return not (run.story.next or run.ending)


def _grouped(game: Game[Any], offers: Iterable[Offer]) -> list[Offer]:
    listed = list(offers)
    for each in listed:
        if each.group not in game.offer_groups and each.group not in SHARED_GROUPS:
            raise BrokenOffer(f'{each.label}: "{each.group}" is not among the `offer_groups`.')
    return listed
