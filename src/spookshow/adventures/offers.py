"""What a seat can do about the story now. These come sifted, and with their odds."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from spookshow.adventures.feature import HOPED, Feature
from spookshow.adventures.format import Choice
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character, State


def story_offers(
    game: Game[Any], state: State, seat: Seat, who: str | None, documents: Mapping[str, str]
) -> list[Offer]:
    """For one character or, with no `who`, for the seat. Votes belong to the seat."""
    if state.story is None or seat.role == "stage":
        return []
    feature = Feature(game, state, documents)
    if not (feature.story.directed or seat.is_gm) or feature.story.next or feature.ending:
        return []
    own = feature.party if seat.is_gm else [each for each in feature.party if each.seat == seat.id]
    own = [each for each in own if who in (None, each.name)]
    if seat.is_gm:
        return list(_choices(feature, own)) if who is None and feature.story.at else []
    offers = [offer for each in own for offer in moves(feature, each)]
    return offers if who else offers + votes(feature, seat)


def moves(feature: Feature, who: Character) -> list[Offer]:
    """What the story adds to one PC's actions at a table with no GM."""
    know, about = feature.know, {"who": who.name}
    if not feature.fighting:
        weakness = feature.scene.weakness and know.weakness(who)
        if not weakness or feature.key("weakness", who.name) in feature.story.spent:
            return []
        label = f"{who.name} plays up a weakness: {weakness[0]}"
        return [Offer(label, {"do": "play_up", **about}, "story")]
    if who not in know.to_act(feature.state):
        return []
    found = [
        _offer(feature, "choose", choice, attempt)
        for _, choice in feature.options()
        for attempt in feature.attempts(choice, [who])
    ]
    return found + ([Offer("Hang back", {"do": "hold", **about}, "story")] if know.MOVES else [])


def votes(feature: Feature, seat: Seat) -> list[Offer]:
    """One for each choice, putting forward the seat's best character for it, or the party's."""
    if feature.fighting or not feature.party:
        return []
    own = [each for each in feature.active if each.seat == seat.id]
    found = []
    for _, choice in feature.options():
        vote = Offer(choice.label, {"do": "vote", "choice": choice.label}, "story")
        if choice.roll and (mine := feature.attempts(choice, own)):
            vote = _offer(feature, "vote", choice, mine[0])
        elif choice.roll and (others := feature.attempts(choice, feature.active)):
            vote = _offer(feature, "vote", choice, others[0])
            del vote.command["who"]
        elif not choice.roll and (who := feature.best_for(choice, own)):
            vote.command["who"] = who.name
        found.append(vote)
    return found


def _choices(feature: Feature, party: list[Character]) -> Iterator[Offer]:
    for _, choice in feature.options():
        attempts = feature.attempts(choice, party) if choice.roll else []
        yield from (_offer(feature, "choose", choice, each) for each in attempts)
        if not attempts:
            yield Offer(choice.label, {"do": "choose", "choice": choice.label}, "story")


def _offer(feature: Feature, do: str, choice: Choice, attempt: Offer) -> Offer:
    command = {"do": do, "choice": choice.label, "who": attempt.label}
    offer = Offer(choice.label, command, "story", HOPED[:1], "to succeed")
    veiled = feature.story.directed and feature.state.settings.hide_foe_numbers
    if attempt.odds and not (veiled and choice.contest):
        success = sum(attempt.odds.get(outcome, Fraction(0)) for outcome in HOPED)
        odds = {"success": Fraction(success), "failure": Fraction(1 - success)}
        offer.odds = {outcome: chance for outcome, chance in odds.items() if chance}
    return offer
