"""What is on offer to a seat. Phones, the terminal and automatic players all choose from this."""

from collections.abc import Callable, Iterable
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
    if who is not None:
        named = next((each for each in characters if each.name == who), None)
        return character_offers(game, state, run, foresight, named) if named else []
    offers = [
        offer
        for each in characters
        for offer in character_offers(game, state, run, foresight, each)
    ]
    return offers + (_for_the_seat(run, seat) if run else [])


def character_offers(
    game: Game[Any],
    state: State,
    run: AdventureRun | None,
    foresight: Foresight[Any],
    who: Character,
) -> list[Offer]:
    if not (run and run.story.directed):
        return foresight.sift_for(who.name, lambda *asked: _grouped(game, game.offers(*asked)))
    listed, from_the_story = with_no_gm(run, who)
    sifted = foresight.sift(_grouped(game, listed))
    return sifted + [offer for make in from_the_story.values() for offer in make()]


def with_no_gm(
    run: AdventureRun, who: Character
) -> tuple[list[Offer], dict[str, Callable[[], list[Offer]]]]:
    """The game's offers, yet to be sifted, and what makes those of each of the story's commands."""
    listed: list[Offer] = []
    for offer in run.game.offers(run.state, who):
        # A game lists the answers to a call first, and they are all that is offered.
        if listed and listed[0].group == "call" != offer.group:
            break
        listed.append(offer)
    if listed and listed[0].group == "call":
        return listed, {}
    offered = [each for each in listed if run.directing.is_offered(run.state, each)]
    in_the_story = _goes_on(run) and who.role == "pc" and not run.support.is_lost(who)
    return offered, story_offers.moves(run, who) if in_the_story else {}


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
