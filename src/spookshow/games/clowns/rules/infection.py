"""Infection: everyone sees the bite, and only the GM sees the clock."""

from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Name, with_suffix
from spookshow.engine.names import listed, spelling
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules.foes.spawning import end_rests, make_clown
from spookshow.games.clowns.rules.health import fall
from spookshow.games.clowns.rules.pack import find_kind
from spookshow.games.clowns.rules.people import unused_name
from spookshow.games.clowns.state import Clown, Feature, Infection, Person

rules = Rules[Feature]()


class ReturnAsClown(Command):
    name: Name | None = None


def infect(play: Play[Feature], person: Person, cause: str) -> None:
    if person.infection or not person.alive:
        return
    fever_in = play.dice.secret.total("fever")
    clown_in = fever_in + play.dice.secret.total("turning") - 1
    person.infection = Infection(fever_in, clown_in)
    person.gain("infected")
    play.tell("infected", person, cause=cause)
    if not play.telling:
        return
    play.tell(
        "clock_set",
        person,
        None,
        play.show("fever", "Fever"),
        play.show("turning", "Turning", {"to fever": fever_in, "": -1}),
        to=GM_ONLY,
        fever_in=fever_in,
        clown_in=clown_in,
    )


def _running_clock(person: Person) -> Infection | None:
    return None if "away" in person.conditions else person.infection


def turns_next(person: Person) -> bool:
    """As this scene ends."""
    clock = _running_clock(person)
    return clock is not None and clock.clown_in <= 1


def tick(play: Play[Feature], person: Person) -> None:
    """One scene passes."""
    clock = _running_clock(person)
    if clock is None:
        return
    clock.fever_in = max(0, clock.fever_in - 1)
    clock.clown_in -= 1
    if clock.clown_in <= 0:
        turn_clown(play, person)
    elif clock.fever_in == 0 and "fever" not in person.conditions:
        person.gain("fever")
        play.tell("fever", person)


def turn_clown(play: Play[Feature], person: Person) -> None:
    feature = play.state
    fall(feature, person, "turned")
    play.tell("turned", person, _clown_of(play, person.name))
    end_rests(play)


def _clown_of(play: Play[Feature], name: str) -> Clown:
    feature = play.state
    name = unused_name(feature, with_suffix(name, " the Clown"))
    clown = make_clown(play.dice, find_kind(feature, "hobo"), name)
    feature.arrive(clown)
    return clown


@rules.command("return_as_clown")
def return_as_clown(play: Play[Feature], command: ReturnAsClown) -> None:
    """Bring on, as a clown, a PC who turned in the last feature: that `name`, or the first."""
    feature = play.state
    if not feature.turned:
        raise Refusal("against_rules", "Nobody who turned in the last feature is yet to return.")
    name = spelling(command.name, feature.turned) if command.name else feature.turned[0]
    if name is None:
        who = f"{listed(feature.turned, 'or')} can"
        raise Refusal("unknown_name", f'"{command.name}" cannot return as a clown, but {who}.')
    feature.turned.remove(name)
    feature.returned_in = feature.scene
    play.tell("returned_as_clown", _clown_of(play, name), was=name)
    end_rests(play)
