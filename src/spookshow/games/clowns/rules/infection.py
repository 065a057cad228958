"""Infection: everyone sees the bite, and only the GM sees the clock."""

from spookshow.engine.fields import with_suffix
from spookshow.engine.play import GM_ONLY, Play
from spookshow.games.clowns.rules.foes.spawning import end_rests, make_clown
from spookshow.games.clowns.rules.health import fall
from spookshow.games.clowns.rules.pack import find_kind
from spookshow.games.clowns.rules.people import unused_name
from spookshow.games.clowns.state import Feature, Infection, Person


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
    name = unused_name(feature, with_suffix(person.name, " the Clown"))
    clown = make_clown(play.dice, find_kind(feature, "hobo"), name)
    feature.arrive(clown)
    play.tell("turned", person, clown)
    end_rests(play)
