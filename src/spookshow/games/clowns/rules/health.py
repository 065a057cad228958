"""Hit points, temporary damage and death."""

from spookshow.engine.command import About, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Amount, Flag
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.rolls.calls import open_call
from spookshow.games.clowns.state import (
    DEATHS_TO_STOP_LAUGHING,
    Call,
    Clown,
    Feature,
    Member,
    Person,
)

rules = Rules[Feature]()


class Heal(About):
    amount: Amount


class Harm(Heal):
    temporary: Flag = False


def hurt(
    play: Play[Feature],
    victim: Person | Clown,
    amount: int,
    cause: str,
    working: Sum | None = None,
    *,
    temporary: bool = False,
) -> None:
    """Deal damage, with all that follows. Temporary damage is real to clowns."""
    if temporary and type(victim) is Person:
        victim.temporary_damage += amount
        play.tell("dazed", victim, None, working, amount=amount, cause=cause)
    else:
        victim.hp = victim.hp - amount if amount < victim.hp else 0
        kind = "gut_damage" if cause == "gut_buster" else "hurt"
        play.tell(kind, victim, None, working, amount=amount, cause=cause)
        if type(victim) is Person:
            victim.this_scene.hurt = True
    if victim.conditions:
        acting.end_rest(play, victim)
    take_stock(play, victim)


def restore(play: Play[Feature], member: Person | Clown, amount: int, *working: Sum | None) -> None:
    gained = min(amount, member.max_hp - member.hp)
    member.hp += gained
    # What a foe really gained would give away its hit points.
    told = amount if member.is_foe else gained
    play.tell("healed" if told else "unhealed", member, None, *working, amount=told)
    take_stock(play, member)


def take_stock(play: Play[Feature], member: Person | Clown) -> None:
    """Apply what their hit points and temporary damage now mean."""
    if member.status != "alive":
        return
    if member.hp == 0:
        play.tell("died" if isinstance(member, Person) else "clown_killed", member)
        die(play, member)
    elif type(member) is Person and (member.temporary_damage or "out_cold" in member.conditions):
        out_cold = member.temporary_damage >= member.hp
        if out_cold and "out_cold" not in member.conditions:
            member.gain("out_cold")
            play.tell("knocked_out", member)
        elif not out_cold and "out_cold" in member.conditions:
            member.lose("out_cold")
            play.tell("came_round", member)


def die(play: Play[Feature], member: Person | Clown) -> None:
    feature = play.state
    sprayed = member.engaged if isinstance(member, Clown) and "bile" in member.specials else ()
    fall(feature, member, "dead")
    if sprayed:
        play.tell("bile_sprayed", member)
        for person in feature.people.values():
            if person.name in sprayed:
                open_call(play, Call(person.name, "bile"))
    if member.role == "pc":
        for witness in feature.witnesses():
            if witness.role == "pc":
                witness.this_feature.deaths_seen += 1
                if witness.this_feature.deaths_seen == DEATHS_TO_STOP_LAUGHING:
                    play.tell("past_laughing", witness)


def fall(feature: Feature, member: Member, status: str) -> None:
    member.status, member.fell_in = status, feature.scene
    member.conditions = {}
    if isinstance(member, Person):
        member.infection = None
    forget(feature, member)


def forget(feature: Feature, member: Member) -> None:
    """Drop all that ties someone to the scene: engagements, calls, ideas and damage still due."""
    acting.disengage(feature, member)
    if isinstance(member, Person):
        _drop_what_is_due(feature, member)


def _drop_what_is_due(feature: Feature, person: Person) -> None:
    if feature.calls:
        feature.calls = [call for call in feature.calls if call.who != person.name]
    if feature.gut_busters:
        feature.gut_busters = [each for each in feature.gut_busters if each.who != person.name]
    if feature.ideas:
        acting.drop_ideas(feature, person)


def _with_hit_points(play: Play[Feature], name: str) -> Person | Clown:
    member = acting.find_anyone(play, name)
    acting.must_live(play, member)
    if isinstance(member, Clown) and member.body is not None:
        message = f"{member.name} has a Body, not hit points. Attack it, or edit its status."
        raise Refusal("against_rules", message)
    return member


@rules.command("harm")
def harm(play: Play[Feature], command: Harm) -> None:
    """Take hit points, or deal `temporary` damage."""
    victim = _with_hit_points(play, command.who)
    hurt(play, victim, command.amount, "harm", temporary=command.temporary)


@rules.command("heal")
def heal(play: Play[Feature], command: Heal) -> None:
    """Give back hit points, up to the most. Forced, it raises the dead."""
    member = _with_hit_points(play, command.who)
    member.status = "alive"
    restore(play, member, command.amount)
