"""What a seat can do about the story now. These come sifted, and with their odds."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from spookshow.adventures.format.model import Choice
from spookshow.adventures.running.run import HOPED, AdventureRun
from spookshow.engine.names import listed
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character


def moves(run: AdventureRun, who: Character) -> dict[str, Callable[[], list[Offer]]]:
    """What the story adds to one PC's actions at a table with no GM, by command."""
    giving_in = partial(_giving_in, run, who)
    if not run.fighting:
        return {"play_up": giving_in}
    if who not in run.directing.to_act(run.state):
        return {}
    holding = [Offer("Hang back", {"do": "hold", "who": who.name}, "story")]
    return {
        "choose": partial(_schemes, run, who),
        "hold": lambda: holding if run.directing.moves else [],
        "play_up": giving_in,
    }


def _schemes(run: AdventureRun, who: Character) -> list[Offer]:
    found = [
        _offer(run, "choose", choice, attempt)
        for _, choice in run.options()
        if choice.roll
        for attempt in run.attempts(choice, [who])
    ]
    for offer in found:
        offer.warning = run.support.warning(run.state, who)
    return found


def _giving_in(run: AdventureRun, who: Character) -> list[Offer]:
    chance = run.temptation
    weakness = chance and run.support.weakness(who)
    if not (chance and weakness) or run.is_spent(run.weakness_key(who)):
        return []
    effects = [*chance.effects, *(chance.then.effects if chance.then else ())]
    costs = listed(dict.fromkeys(filter(None, map(run.support.price, effects))))
    label = f"{who.name} plays up a weakness: {weakness.text}"
    price = f"Earns a point, and costs {costs}." if costs else "Earns a point."
    return [Offer(label, {"do": "play_up", "who": who.name}, "story", price=price)]


def votes(run: AdventureRun, seat: Seat) -> list[Offer]:
    """One for each choice, putting forward the seat's best character for it, or the party's."""
    if run.fighting or not run.party:
        return []
    return [vote(run, seat, choice) for _, choice in run.options()]


def vote(run: AdventureRun, seat: Seat, choice: Choice) -> Offer:
    active = run.active
    own = [each for each in active if each.seat == seat.id]
    offer = Offer(choice.label, {"do": "vote", "choice": choice.label}, "story")
    if choice.roll and (mine := run.attempts(choice, own)):
        offer = _offer(run, "vote", choice, mine[0])
    elif choice.roll and (others := run.attempts(choice, active)):
        offer = _offer(run, "vote", choice, others[0])
        del offer.command["who"]
    elif not choice.roll and (who := run.best_for(choice, own)):
        offer.command["who"] = who.name
    return offer


def parts(run: AdventureRun, seat: Seat) -> list[Offer]:
    """The parts left for a seat that has none yet, or company for one that has them all."""
    if run.short_by and {each.seat for each in run.party} == {seat.id}:
        size = run.directing.party_size
        danger = f"{run.danger(size)}." if run.adventure.difficulty_by_size else ""
        return [Offer(f"Make it a party of {size}", {"do": "fill_party"}, "table", price=danger)]
    if any(each.seat == seat.id for each in (run.pcs if run.story.at else run.party)):
        return []
    names = [each["name"] for each in run.free_parts]
    offers = [Offer(f"Play {name}", {"do": "take_part", "name": name}, "table") for name in names]
    return offers or [Offer("Play a ready-made", {"do": "take_part"}, "table")]


def choices(run: AdventureRun) -> Iterator[Offer]:
    """For the GM: each choice, for each of the party who may roll it, and each priced weakness."""
    for _, choice in run.options():
        attempts = run.attempts(choice, run.party) if choice.roll else []
        yield from (_offer(run, "choose", choice, each) for each in attempts)
        if not attempts:
            yield Offer(choice.label, {"do": "choose", "choice": choice.label}, "story")
    if run.temptation and (run.temptation.effects or run.temptation.then) and not run.story.next:
        yield from (offer for who in run.party for offer in _giving_in(run, who))


def _offer(run: AdventureRun, do: str, choice: Choice, attempt: Offer) -> Offer:
    command = {"do": do, "choice": choice.label, "who": attempt.label}
    offer = Offer(choice.label, command, "story", HOPED[:1], "to succeed")
    veiled = run.story.directed and run.state.settings.hide_foe_numbers
    if attempt.odds and not (veiled and choice.contest):
        success = next((attempt.odds[each] for each in HOPED if each in attempt.odds), Fraction(0))
        failure = attempt.odds["failure"] if "failure" in attempt.odds else 1 - success
        odds = {"success": success, "failure": failure}
        offer.odds = {outcome: chance for outcome, chance in odds.items() if chance}
    return offer
