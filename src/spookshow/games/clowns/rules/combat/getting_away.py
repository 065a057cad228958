"""Fleeing, breaking away, backing off and hiding, and the ambush that spoils them."""

from spookshow.dice.source import Dice
from spookshow.engine.command import About, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Name, Number
from spookshow.engine.play import Play, veil_for
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.combat.attacks import plain_attack
from spookshow.games.clowns.rules.foes.spawning import unveil
from spookshow.games.clowns.rules.rolls.checks import make_check
from spookshow.games.clowns.state import CANNOT_ACT, Clown, Feature, Person

rules = Rules[Feature]()

DRAGGING = -2
HIDING_DIFFICULTY = 7

Workings = tuple[Sum | None, ...]


class Flee(About):
    dragging: Name | None = None


class Hide(About):
    difficulty: Number = HIDING_DIFFICULTY


class Ambush(About):
    target: Name


def roll_against_clown(
    dice: Dice, bonus: int, clown_dice: int, least_over_speed: int, outcomes: tuple[str, str]
) -> str:
    total = dice.total("roll", 2) + bonus
    return outcomes[total < dice.total("opposing", clown_dice) + least_over_speed]


def _outdo(
    play: Play[Feature],
    person: Person,
    ability: str,
    clowns: list[Clown],
    clown_dice: int,
    *,
    dragging: int = 0,
    outcomes: tuple[str, str] = ("success", "failure"),
) -> tuple[str, Workings]:
    """The person's roll against the fastest of these clowns. With none, there is no roll."""
    if not clowns:
        return play.dice.decide(_certainly, outcomes[0]), ()
    fastest = max(clowns, key=lambda clown: clown.speed)
    bonuses = {ability.title(): person.abilities[ability], "dragging": dragging}
    is_escape = outcomes[0] == "success"
    if is_escape and person.conditions:
        bonuses["help"] = acting.lent(person)
    play.face(person, *clowns)
    play.rolling = (person.name, ability, fastest.name)
    least = play.state.least_over(fastest.speed)
    outcome = play.dice.decide(
        roll_against_clown, sum(bonuses.values()), clown_dice, least, outcomes
    )
    if "help" in bonuses:
        person.lose("helped")
    if not play.telling:
        return outcome, ()
    against = play.state.over("the clown's roll")
    return outcome, (
        play.show("roll", ability.title(), bonuses, against=against, veil=veil_for(person)),
        play.show("opposing", "Clown", {"Speed": fastest.speed}, veil="all"),
    )


def run_for_it(play: Play[Feature], person: Person, dragged: Person | None = None) -> str:
    feature = play.state
    acting.must_have_action(play, person, getting_away=True)
    if not feature.any_clown_present():
        play.bar("There is no clown here to flee from.")
    if person.engaged:
        play.bar(f"{person.name} is engaged with a clown, and must break away first.")
    if person.this_scene.tried_to_flee:
        play.bar(f"{person.name} has already tried to flee in this scene.")
    if dragged:
        acting.must_be_in_scene(play, dragged)
        if not dragged.helpless:
            play.bar(f"Only the helpless can be dragged, and {dragged.name} is not.")
    chasers = [clown for clown in feature.clowns.values() if clown.can_act()]
    outcome, workings = _outdo(play, person, "run", chasers, 1, dragging=DRAGGING if dragged else 0)
    acting.spend_action(feature, person)
    person.this_scene.tried_to_flee = True
    play.tell(f"flee_{outcome}", person, None, *workings, outcome=outcome)
    if outcome == "success":
        for each in (person, dragged) if dragged else (person,):
            each.gain("fled")
            acting.disengage(feature, each)
        if dragged:
            play.tell("dragged", person, dragged)
    return outcome


def tear_loose(play: Play[Feature], person: Person) -> str:
    feature = play.state
    acting.must_have_action(play, person, getting_away=True)
    if not person.engaged:
        play.bar(f"{person.name} is not engaged, so there is nothing to break away from.")
    holders = [feature.clowns[name] for name in person.engaged if feature.clowns[name].can_act()]
    holders.sort(key=lambda clown: clown.arrival)
    outcome, workings = _outdo(play, person, "brawl", holders, 2)
    acting.spend_action(feature, person)
    acting.disengage(feature, person)
    play.tell(f"break_away_{outcome}", person, None, *workings, outcome=outcome)
    for clown in holders:
        if outcome == "failure" and person.alive:
            plain_attack(play, clown, person, engaging=False)
    return outcome


def back_off(play: Play[Feature], person: Person) -> None:
    acting.must_have_action(play, person, getting_away=True)
    if person.engaged:
        play.bar(f"{person.name} is engaged with a clown, and must break away first.")
    acting.spend_action(play.state, person)
    play.tell("retreated", person)


@rules.command("flee", players=("who", "dragging"), own_rolls=("roll",), has_outcome=True)
def flee(play: Play[Feature], command: Flee) -> str:
    """Run from the scene, perhaps dragging someone helpless."""
    person = acting.find_person(play, command.who)
    dragged = acting.find_person(play, command.dragging) if command.dragging else None
    return run_for_it(play, person, dragged)


@rules.command("break_away", players=("who",), own_rolls=("roll",), has_outcome=True)
def break_away(play: Play[Feature], command: About) -> str:
    """End all of a person's engagements. On a failure each clown gets a parting blow."""
    return tear_loose(play, acting.find_person(play, command.who))


@rules.command("retreat", players=("who",))
def retreat(play: Play[Feature], command: About) -> None:
    """Spend the action backing off."""
    back_off(play, acting.find_person(play, command.who))


@rules.command("hide", players=("who",), own_rolls=("roll",), has_outcome=True)
def hide(play: Play[Feature], command: Hide) -> str:
    """Make a Brains check to get out of sight."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    if person.engaged:
        play.bar(f"{person.name} cannot hide while engaged with a clown.")
    if "wet_pants" in person.conditions:
        play.bar(f"{person.name} cannot hide before cleaning up.")
    outcome = make_check(play, person, "brains", command.difficulty, kind="hide")
    acting.spend_action(play.state, person)
    if outcome == "success":
        person.gain("hiding")
    else:
        person.lose("hiding")
    return outcome


def spring_ambush(play: Play[Feature], clown: Clown, person: Person) -> str:
    acting.must_live(play, clown)
    if not CANNOT_ACT.isdisjoint(clown.conditions):
        play.bar(f"{clown.name} is in no condition to ambush anyone.")
    acting.must_not_have_acted(play, clown)
    acting.must_be_in_scene(play, person)
    if clown.hidden:
        unveil(play, clown)
    outcome: str = "surprised"
    workings: Workings = ()
    if person.helpless:
        # Otherwise the attack's roll would be taken for the one that decides the ambush.
        play.dice.decide(_certainly, outcome)
    else:
        outcome, workings = _outdo(
            play, person, "brains", [clown], 1, outcomes=("avoided", "surprised")
        )
    acting.spend_action(play.state, clown)
    play.tell(f"ambush_{outcome}", clown, person, *workings, outcome=outcome)
    if outcome == "surprised":
        plain_attack(play, clown, person)
    return outcome


def _certainly(dice: Dice, outcome: str) -> str:
    return outcome


@rules.command(
    "ambush",
    players=("who", "target"),
    own_rolls=("opposing", "attack", "damage"),
    has_outcome=True,
)
def ambush(play: Play[Feature], command: Ambush) -> str:
    """A clown jumps out, and attacks at once unless its target notices."""
    clown = acting.find_clown(play, command.who)
    return spring_ambush(play, clown, acting.find_person(play, command.target))
