"""House: shortcuts through what needs no thought. Each rolls just what the long way would."""

from typing import Annotated

from pydantic import Field

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import LARGEST_CAST, Count, Flag, Name
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.combat.attacks import take_attack
from spookshow.games.clowns.rules.rolls.answers import answer_call
from spookshow.games.clowns.rules.rolls.freak_out import charm_for
from spookshow.games.clowns.state import Call, Feature, Person

rules = Rules[Feature]()

USUAL_PARTY = 3


class AnswerAll(Command):
    up_to: Annotated[dict[Name, Count], Field(max_length=LARGEST_CAST)] | None = None


class RollForMe(Command):
    on: Flag = True


def calls_on(feature: Feature, seat_id: str | None) -> list[Call]:
    return [each for each in feature.calls if feature.people[each.who].seat == seat_id]


@rules.command("answer_all", players=("up_to",), own_rolls=("roll", "duration"))
def answer_all(play: Play[Feature], command: AnswerAll) -> None:
    """Roll all of this seat's calls, or the GM everyone's; `up_to` is each person's last id."""
    feature = play.state
    calls = list(feature.calls) if play.seat.is_gm else calls_on(feature, play.seat.id)
    if command.up_to is not None:
        last = {acting.find_person(play, name).name: each for name, each in command.up_to.items()}
        calls = [each for each in calls if each.id <= last.get(each.who, 0)]
    if not calls:
        raise Refusal("against_rules", "No such call is open: they are dealt with.")
    for call in calls:
        answer_call(play, call, charm_for(feature.people[call.who], call.check))


def is_rolled_for(feature: Feature, seat_id: str | None) -> bool:
    """Until they say otherwise, it is so for someone who plays a whole party with no GM."""
    if seat_id is None or feature.settings.real_dice:
        return False
    if seat_id in feature.rolled_for:
        return feature.rolled_for[seat_id]
    played = 0
    for each in feature.people.values():
        if each.role == "pc" and each.seat != seat_id:
            return False
        played += each.role == "pc"
    return feature.directed and played >= USUAL_PARTY


@rules.command("roll_for_me", players=("on",))
def roll_for_me(play: Play[Feature], command: RollForMe) -> None:
    """Have this seat's calls rolled as they come, or with `on` false no longer."""
    if play.seat.is_gm:
        raise Refusal("against_rules", 'That is for a player. The GM has "answer_all".')
    if command.on and play.state.settings.real_dice:
        raise Refusal("against_rules", "At a table with real dice, everyone rolls their own.")
    play.state.rolled_for[play.seat.id] = command.on
    play.tell("rolled_for" if command.on else "rolls_own", player=play.seat.name)


def how_things_stand(feature: Feature, person: Person) -> str:
    """All that would make them look up from an attack."""
    fit = sum(each.can_act() for each in feature.people.values())
    hurt = (person.hp, person.temporary_damage, *sorted(person.conditions))
    return " ".join(map(str, (len(feature.present_clowns()), fit, *hurt)))


def why_no_repeat(feature: Feature, person: Person) -> str:
    swing = person.this_scene.swing
    clown = feature.clowns.get(swing.target) if swing else None
    if not (swing and clown and clown.in_scene()):
        return f"{person.name} has no attack on a clown to keep at."
    weapon = gear.carried(person, swing.weapon)
    if swing.weapon != "punch" and not (weapon and weapon.use):
        return f"{person.name} no longer has the {swing.weapon}."
    return "At a table with real dice, every attack is rolled." * feature.settings.real_dice


@rules.command("keep_at_it", players=("who",), has_outcome=True)
def keep_at_it(play: Play[Feature], command: About) -> str:
    """Repeat someone's last attack, now and in each turn until something changes."""
    feature, person = play.state, acting.find_person(play, command.who)
    swing = person.this_scene.swing
    if (why := why_no_repeat(feature, person)) or not swing:
        raise Refusal("against_rules", why)
    outcome = take_attack(play, person, (feature.clowns[swing.target],), swing.weapon)
    swing.while_so = "" if why_no_repeat(feature, person) else how_things_stand(feature, person)
    return outcome


@rules.command("ease_off", players=("who",))
def ease_off(play: Play[Feature], command: About) -> None:
    """Stop keeping at an attack."""
    person = acting.find_person(play, command.who)
    swing = person.this_scene.swing
    if not (swing and swing.while_so):
        raise Refusal("against_rules", f"{person.name} is not keeping at anything.")
    swing.while_so = ""
    if person.can_act() and play.state.any_clown_present():
        play.tell("eased_off", person)
