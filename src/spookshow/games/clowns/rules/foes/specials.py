"""The tricks that only some clowns have."""

from typing import Annotated, Literal

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import AnyCase, Name
from spookshow.engine.play import Play
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.rolls.calls import call_on, open_call
from spookshow.games.clowns.state import Call, Clown, Feature, Person

rules = Rules[Feature]()

TAUNTS = {"taunt": -4, "evil_taunt": -7}
EVIL_TAUNT_DIFFICULTY = 7
CLOWNS_FOR_A_DIN = 3
FUNNY_BALLOON = 3


class AtTarget(About):
    target: Name


class Din(Command):
    check: Annotated[Literal["freak_out", "laughter"], AnyCase]


def can_taunt(clown: Clown) -> bool:
    return not TAUNTS.keys().isdisjoint(clown.specials)


def _perform(play: Play[Feature], clown: Clown, able: bool, trick: str) -> None:
    acting.must_have_action(play, clown)
    if not able:
        play.bar(f"{clown.name} cannot {trick}.")
    acting.spend_action(play.state, clown)


def jeer(play: Play[Feature], clown: Clown, person: Person) -> None:
    acting.must_be_in_scene(play, person)
    _perform(play, clown, can_taunt(clown), "taunt: that takes an Auguste or an Evil Clown")
    if person.name not in clown.taunted:
        clown.taunted.append(person.name)
    play.tell("taunted", clown, person)
    special = "evil_taunt" if "evil_taunt" in clown.specials else "taunt"
    if special == "evil_taunt" and play.state.rulings["evil_taunt"] == "ds_7":
        open_call(play, Call(person.name, "cool", 0, EVIL_TAUNT_DIFFICULTY, or_freak_out=True))
    else:
        open_call(play, Call(person.name, "freak_out", TAUNTS[special]))


def point_out(play: Play[Feature], clown: Clown, person: Person) -> None:
    acting.must_be_in_scene(play, person)
    _perform(play, clown, "direct" in clown.specials, "direct: that takes an Evil or Famous Clown")
    for each in play.state.present_clowns():
        each.reaction, each.directed_at = "attack", person.name
    play.tell("directed", clown, person)


def do_the_act(play: Play[Feature], clown: Clown) -> None:
    able = "cause_laughter" in clown.specials
    _perform(play, clown, able, "cause laughter: that takes a Famous Clown")
    play.tell("caused_laughter", clown)
    call_on(play, play.state.witnesses(), "laughter")


def twist_balloon(play: Play[Feature], clown: Clown) -> None:
    able = "disembowelled" in clown.conditions
    _perform(play, clown, able, "make a balloon animal while its insides are inside")
    witnesses = play.state.witnesses()
    amused = []
    for each in witnesses:
        play.rolling = (each.name, "balloon", "")
        if play.dice.total("balloon") <= FUNNY_BALLOON:
            amused.append(each)
    against = f"funny on 1 to {FUNNY_BALLOON}"
    workings = [play.show("balloon", each.name, against=against) for each in witnesses]
    play.tell("balloon_animal", clown, None, *workings)
    call_on(play, amused, "laughter")


def why_no_din(feature: Feature) -> str:
    if sum("din" in clown.specials for clown in feature.present_clowns()) < CLOWNS_FOR_A_DIN:
        return f"A din takes {CLOWNS_FOR_A_DIN} or more White Faces."
    return "There is only one din a scene." if feature.din_made else ""


def raise_din(play: Play[Feature], check: str) -> None:
    if rule := why_no_din(play.state):
        play.bar(rule)
    play.state.din_made = True
    play.tell("din")
    call_on(play, play.state.witnesses(), check)


@rules.command("taunt", players=("who", "target"))
def taunt(play: Play[Feature], command: AtTarget) -> None:
    """An Auguste or Evil Clown opens a Freak Out call on one person."""
    jeer(play, acting.find_clown(play, command.who), acting.find_person(play, command.target))


@rules.command("direct", players=("who", "target"))
def direct(play: Play[Feature], command: AtTarget) -> None:
    """An Evil or Famous Clown sets every clown on one person for this turn."""
    point_out(play, acting.find_clown(play, command.who), acting.find_person(play, command.target))


@rules.command("cause_laughter", players=("who",))
def cause_laughter(play: Play[Feature], command: About) -> None:
    """A Famous Clown opens a Laughter call on every witness."""
    do_the_act(play, acting.find_clown(play, command.who))


@rules.command("balloon_animal", players=("who",))
def balloon_animal(play: Play[Feature], command: About) -> None:
    """A disembowelled clown makes the best of it. Some witnesses find that funny."""
    twist_balloon(play, acting.find_clown(play, command.who))


@rules.command("din")
def din(play: Play[Feature], command: Din) -> None:
    """Three or more White Faces open that call on every witness, once a scene."""
    raise_din(play, command.check)
