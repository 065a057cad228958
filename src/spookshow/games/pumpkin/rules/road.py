"""The way back from Hell: up through the Creepy Catacombs, and out of one's own grave."""

from typing import NamedTuple

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.health import move_to
from spookshow.games.pumpkin.rules.obstacles import attempt
from spookshow.games.pumpkin.rules.sides import OWN_SIDE, SideFields, side_of
from spookshow.games.pumpkin.state import Call, Monster, Status, Town, find

rules = Rules[Town]()


class Leg(NamedTuple):
    leads_to: Status
    # House rule: the difficulty of its first ordeal. Each failure makes the next one easier by 1.
    difficulty: int
    ordeals: tuple[str, ...]


ROAD = {
    "in_hell": Leg(
        "catacombs",
        8,
        (
            "The exit desk wants form 666-B, which is only issued outside",
            "The queue has moved, backwards, and someone has your place",
            "The three-headed doorman cannot agree on whether you may leave",
            "A junior devil will stamp anything to get to lunch",
        ),
    ),
    "catacombs": Leg(
        "grave",
        7,
        (
            "Every signpost in the Creepy Catacombs says This Way",
            "A wall of skulls offers directions, all at once",
            "A rat wants a toll, and has brought its union",
            "The stairs go up, but only when nobody is looking",
        ),
    ),
    "grave": Leg(
        "alive",
        6,
        (
            "Your coffin has a lifetime guarantee, and a very good lid",
            "Six feet of earth, and the worms want to catch up",
            "Somebody has parked a wheelbarrow on you",
        ),
    ),
}


class Ordeal(SideFields, Command):
    pass


def next_ordeal(who: Monster) -> Call | None:
    if who.in_town or who.knocking:
        return None
    leg = ROAD[who.status]
    reason = leg.ordeals[who.setbacks % len(leg.ordeals)]
    return Call(who.name, leg.difficulty - who.setbacks, reason=reason)


def legs_to_town(status: str) -> int:
    return 1 + legs_to_town(ROAD[status].leads_to) if status in ROAD else 0


def move_on(play: Play[Town], who: Monster) -> None:
    move_to(play.state, who, ROAD[who.status].leads_to)
    play.tell(f"reached_{who.status}", who)


def _traveller(play: Play[Town], name: str) -> Monster:
    who = find(play, name)
    if who.in_town:
        raise Refusal("against_rules", f"{who.name} is in town, not on the way back from Hell.")
    return who


@rules.command("journey")
def journey(play: Play[Town], command: About) -> None:
    """Move someone one leg along the way back from Hell."""
    move_on(play, _traveller(play, command.who))


@rules.command("ordeal", players=OWN_SIDE, own_rolls=("roll",), has_outcome=True)
def ordeal(play: Play[Town], command: Ordeal) -> str:
    """House rule: a test that wins a leg of the way back. The last step into town is the GM's."""
    who = _traveller(play, command.who)
    obstacle = next_ordeal(who)
    if obstacle is None:
        raise Refusal("against_rules", f"{who.name} has dug free, and waits only for the GM.")
    if play.state.oldest_call(who):
        play.bar(f"The GM has called a test of {who.name}, and that comes first.")
    outcome = attempt(play, side_of(who, command), obstacle)
    if outcome == "failure":
        who.setbacks += 1
    elif ROAD[who.status].leads_to == "alive":
        who.knocking = True
        play.tell("knocking", who)
    else:
        move_on(play, who)
    return outcome
