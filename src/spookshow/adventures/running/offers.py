"""What a seat can do about the story now. These come sifted, and with their odds."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from spookshow.adventures.format.model import Choice
from spookshow.adventures.running.run import HOPED, AdventureRun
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
    run = AdventureRun(game, state, documents)
    if not (run.story.directed or seat.is_gm) or run.story.next or run.ending:
        return []
    own = run.party if seat.is_gm else [each for each in run.party if each.seat == seat.id]
    own = [each for each in own if who in (None, each.name)]
    if seat.is_gm:
        return list(_choices(run, own)) if who is None and run.story.at else []
    offers = [offer for each in own for offer in moves(run, each)]
    return offers if who else offers + votes(run, seat)


def moves(run: AdventureRun, who: Character) -> list[Offer]:
    """What the story adds to one PC's actions at a table with no GM."""
    know, about = run.know, {"who": who.name}
    if not run.fighting:
        weakness = run.scene.weakness and know.weakness(who)
        if not weakness or run.key("weakness", who.name) in run.story.spent:
            return []
        label = f"{who.name} plays up a weakness: {weakness[0]}"
        return [Offer(label, {"do": "play_up", **about}, "story")]
    if who not in know.to_act(run.state):
        return []
    found = [
        _offer(run, "choose", choice, attempt)
        for _, choice in run.options()
        for attempt in run.attempts(choice, [who])
    ]
    return found + ([Offer("Hang back", {"do": "hold", **about}, "story")] if know.MOVES else [])


def votes(run: AdventureRun, seat: Seat) -> list[Offer]:
    """One for each choice, putting forward the seat's best character for it, or the party's."""
    if run.fighting or not run.party:
        return []
    own = [each for each in run.active if each.seat == seat.id]
    found = []
    for _, choice in run.options():
        vote = Offer(choice.label, {"do": "vote", "choice": choice.label}, "story")
        if choice.roll and (mine := run.attempts(choice, own)):
            vote = _offer(run, "vote", choice, mine[0])
        elif choice.roll and (others := run.attempts(choice, run.active)):
            vote = _offer(run, "vote", choice, others[0])
            del vote.command["who"]
        elif not choice.roll and (who := run.best_for(choice, own)):
            vote.command["who"] = who.name
        found.append(vote)
    return found


def _choices(run: AdventureRun, party: list[Character]) -> Iterator[Offer]:
    for _, choice in run.options():
        attempts = run.attempts(choice, party) if choice.roll else []
        yield from (_offer(run, "choose", choice, each) for each in attempts)
        if not attempts:
            yield Offer(choice.label, {"do": "choose", "choice": choice.label}, "story")


def _offer(run: AdventureRun, do: str, choice: Choice, attempt: Offer) -> Offer:
    command = {"do": do, "choice": choice.label, "who": attempt.label}
    offer = Offer(choice.label, command, "story", HOPED[:1], "to succeed")
    veiled = run.story.directed and run.state.settings.hide_foe_numbers
    if attempt.odds and not (veiled and choice.contest):
        success = sum(attempt.odds.get(outcome, Fraction(0)) for outcome in HOPED)
        odds = {"success": Fraction(success), "failure": Fraction(1 - success)}
        offer.odds = {outcome: chance for outcome, chance in odds.items() if chance}
    return offer
