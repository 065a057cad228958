"""Who can act, and who can be a target."""

from typing import cast

from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.games.clowns.state import CANNOT_ACT, OUT_OF_SCENE, Clown, Feature, Member, Person

HELP = 2

_STATES = {
    "fever": "is down with the fever",
    "fled": "has fled the scene",
    "away": "is away from the scene",
    "gut_busted": "is gut-busted",
    "busy": "is busy for the rest of the scene",
}


def find_anyone(play: Play[Feature], name: str) -> Person | Clown:
    return cast("Person | Clown", play.find_anyone(name))


def find_person(play: Play[Feature], name: str) -> Person:
    found = find_anyone(play, name)
    if not isinstance(found, Person):
        raise Refusal("against_rules", f"{found.name} is a clown, and this needs a person.")
    return found


def find_clown(play: Play[Feature], name: str) -> Clown:
    found = find_anyone(play, name)
    if not isinstance(found, Clown):
        raise Refusal("against_rules", f"{found.name} is a person, and this needs a clown.")
    return found


def _gone(member: Member, conditions: frozenset[str]) -> str:
    if not member.alive:
        return "is dead" if member.status == "dead" else "has turned into a clown"
    if member.hidden:
        return "is still hidden"
    name = next(each for each in member.conditions if each in conditions)
    return _STATES.get(name, f"is {name.replace('_', ' ')}")


def why_idle(member: Member) -> str:
    """Why they can do nothing at all, or "" if they can."""
    return "" if member.can_act() else f"{member.name} {_gone(member, CANNOT_ACT)}, and cannot act."


def must_live(play: Play[Feature], member: Member) -> None:
    if not member.alive:
        play.bar(f"{member.name} {_gone(member, OUT_OF_SCENE)}.")


def must_be_in_scene(play: Play[Feature], target: Member) -> None:
    if not target.in_scene():
        play.bar(f"{target.name} {_gone(target, OUT_OF_SCENE)}, and cannot be a target.")


def must_be_able(play: Play[Feature], member: Member, *, getting_away: bool = False) -> None:
    if not member.can_act():
        play.bar(why_idle(member))
    if "panicked" in member.conditions and not getting_away:
        play.bar(f"{member.name} is panicked, and may only flee, break away or retreat.")


def must_have_action(play: Play[Feature], member: Member, *, getting_away: bool = False) -> None:
    """Every action starts here, which is also where it ends a rest."""
    # Rehearsals pass here for every action, and most are by the GM's seat for someone unharmed.
    if member.conditions or member.hidden or member.status != "alive":
        must_be_able(play, member, getting_away=getting_away)
        end_rest(play, member)
    if play.seat is not GM:
        must_not_have_acted(play, member)
        must_have_no_call(play, member)


def must_have_no_call(play: Play[Feature], member: Member) -> None:
    feature = play.state
    called = feature.calls and any(call.who == member.name for call in feature.calls)
    if called and not play.seat.is_gm and feature.any_clown_present():
        play.bar(f"{member.name} has a roll to make first. With clowns about, a call comes first.")


def end_rest(play: Play[Feature], member: Member) -> None:
    # Looking at the odds ends no rest.
    if "resting" in member.conditions and not isinstance(play.dice, ForeseeingDice):
        member.lose("resting")
        play.tell("rest_ended", member)


def must_not_have_acted(play: Play[Feature], member: Member) -> None:
    feature = play.state
    if feature.has_acted(member) and not play.seat.is_gm and feature.any_clown_present():
        play.bar(f"{member.name} has acted. With clowns about, it is one action a turn.")


def lent(member: Member) -> int:
    """What a friend's help adds to their next attack, trick or escape."""
    return HELP if "helped" in member.conditions else 0


def spend_action(feature: Feature, member: Member) -> None:
    member.acted_in = feature.turn
    if "resting" in member.conditions:
        member.lose("resting")
    if feature.ideas:
        drop_ideas(feature, member)


def drop_ideas(feature: Feature, member: Member) -> None:
    feature.ideas = [each for each in feature.ideas if each.who != member.name]


def engage(one: Member, other: Member) -> None:
    """A person and a clown, in either order."""
    if one.name not in other.engaged and one.status == other.status == "alive":
        other.engaged.append(one.name)
        one.engaged.append(other.name)


def disengage(feature: Feature, member: Member) -> None:
    others = feature.clowns if isinstance(member, Person) else feature.people
    for name in member.engaged:
        others[name].engaged.remove(member.name)
    member.engaged = []
