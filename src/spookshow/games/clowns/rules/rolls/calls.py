"""Calls: rolls that are demanded of someone, and wait for their player."""

from collections.abc import Iterable
from typing import Annotated, Literal

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import LARGEST_NUMBER, AnyCase, Bonus, Count, Line, Names, Number
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.state import ABILITIES, Call, Feature, Person

rules = Rules[Feature]()

MOST_CALLS = 1000
_CHECKS = ("freak_out", "laughter", "bile", *ABILITIES)


class CallFor(Command):
    who: Names | None = None
    check: Annotated[
        Literal["freak_out", "laughter", "bile", "cool", "run", "shoot", "brawl", "brains"], AnyCase
    ]
    modifier: Bonus = 0
    difficulty: Number | None = None
    reason: Line = ""


class AtCall(About):
    call: Count | None = None


def _next_id(person: Person, check: str, modifier: int, difficulty: int | None) -> int:
    """Ids rise. Undo winds the count back, so the call's terms go into its id too."""
    person.calls_had += 1
    terms = person.calls_had * 8 + (modifier + (difficulty or 0)) % 8
    return (terms * len(_CHECKS) + _CHECKS.index(check)) % LARGEST_NUMBER


def open_call(play: Play[Feature], call: Call) -> None:
    person = play.state.people[call.who]
    call.id = _next_id(person, call.check, call.modifier, call.difficulty)
    play.state.calls.append(call)
    play.tell("called", names=call.who, term=call.check)


def call_on(
    play: Play[Feature],
    people: Iterable[Person],
    check: str,
    modifier: int = 0,
    difficulty: int | None = None,
    reason: str = "",
) -> None:
    names = []
    for person in people:
        if not (check == "laughter" and person.laughter_immune):
            names.append(person.name)
            number = _next_id(person, check, modifier, difficulty)
            call = Call(person.name, check, modifier, difficulty, reason, False, number)
            play.state.calls.append(call)
    if names and play.telling:
        kind = "called_because" if reason else "called"
        play.tell(kind, names=listed(names), term=check, reason=reason)


def oldest_call(feature: Feature, person: Person, meant: int | None) -> Call:
    call = next((each for each in feature.calls if each.who == person.name), None)
    if meant is not None and (call is None or call.id != meant):
        raise Refusal("against_rules", f"That call on {person.name} has gone: it is dealt with.")
    if call is None:
        raise Refusal("against_rules", f"{person.name} has no open call.")
    return call


@rules.command("call")
def call(play: Play[Feature], command: CallFor) -> None:
    """Demand a roll of some people, or of every witness."""
    if command.check in ABILITIES and command.difficulty is None:
        raise Refusal("bad_command", f'A call for {command.check} needs a "difficulty".')
    if len(play.state.calls) >= MOST_CALLS:
        raise Refusal("bad_command", f"At most {MOST_CALLS} calls can be open. End the turn.")
    if command.who is None:
        people = play.state.witnesses()
    else:
        people = list(dict.fromkeys(acting.find_person(play, name) for name in command.who))
    for person in people:
        acting.must_live(play, person)
    before = len(play.state.calls)
    difficulty = command.difficulty if command.check in ABILITIES else None
    call_on(play, people, command.check, command.modifier, difficulty, command.reason)
    if len(play.state.calls) == before:
        play.tell("called_nobody", term=command.check)


@rules.command("waive")
def waive(play: Play[Feature], command: AtCall) -> None:
    """Drop someone's oldest call; if its id is given as `call`, only that one."""
    person = acting.find_person(play, command.who)
    waived = oldest_call(play.state, person, command.call)
    play.state.calls.remove(waived)
    play.tell("waived", person, term=waived.check)
