"""Answering a call, whatever it is for."""

from spookshow.engine.command import Rules
from spookshow.engine.fields import Name
from spookshow.engine.play import Play
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.infection import infect
from spookshow.games.clowns.rules.rolls.calls import AtCall, oldest_call, open_call
from spookshow.games.clowns.rules.rolls.checks import make_check
from spookshow.games.clowns.rules.rolls.freak_out import freak_out, steadying_item
from spookshow.games.clowns.rules.rolls.laughter import laugh
from spookshow.games.clowns.state import Call, Feature, Item

rules = Rules[Feature]()

BILE_DIFFICULTY = 6


class Answer(AtCall):
    use: Name | None = None


def answer_call(play: Play[Feature], call: Call, charm: Item | None = None) -> str:
    person = play.state.people[call.who]
    play.rolling = (call.who, call.check, "")
    if call.check == "laughter":
        outcome = laugh(play, person, call.modifier)
    elif call.check == "freak_out":
        outcome = freak_out(play, person, call.modifier, charm)
    elif call.check == "bile":
        outcome = make_check(play, person, "brains", BILE_DIFFICULTY, call.modifier, "bile")
        if outcome == "failure":
            infect(play, person, "bile")
    else:
        outcome = make_check(play, person, call.check, call.difficulty or 0, call.modifier)
        if outcome == "failure" and call.or_freak_out:
            open_call(play, Call(person.name, "freak_out"))
    play.state.calls.remove(call)
    return outcome


def answer_all(play: Play[Feature]) -> None:
    while play.state.calls:
        answer_call(play, play.state.calls[0])


@rules.command(
    "answer", players=("who", "use", "call"), own_rolls=("roll", "duration"), has_outcome=True
)
def answer(play: Play[Feature], command: Answer) -> str:
    """Roll someone's oldest call, or only `call`. `use` is an item that offsets a Freak Out."""
    person = acting.find_person(play, command.who)
    call = oldest_call(play.state, person, command.call)
    if command.use and call.check != "freak_out":
        play.bar("A steadying item helps only with a Freak Out.")
    play.face(person)
    return answer_call(
        play, call, steadying_item(play, person, command.use) if command.use else None
    )
