"""How clowns take to the people that they meet."""

from math import inf

from spookshow.dice.source import Dice
from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Names
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.rolls.calls import call_on
from spookshow.games.clowns.rules.rolls.checks import Chart, look_up
from spookshow.games.clowns.state import Clown, Feature

rules = Rules[Feature]()

CHART: Chart = ((2, "distracted"), (4, "confused"), (6, "gawking"), (11, "attack"), (inf, "frenzy"))
UNDECIDED = ("confused", "gawking")
HOSTILE = ("attack", "frenzy")


class React(Command):
    who: Names | None = None


def roll_reaction(dice: Dice, react: int) -> str:
    return look_up(CHART, dice.total("reaction", 2) + react)


def react_together(play: Play[Feature], clowns: list[Clown]) -> str:
    play.rolling = ("", "reaction", "")
    best = max(clown.react for clown in clowns)
    outcome = play.dice.decide(roll_reaction, best)
    for clown in clowns:
        clown.reaction = outcome
    if play.telling:
        seen = [clown for clown in clowns if not clown.hidden] or clowns
        working = play.show("reaction", "Reaction", {"React": best}, veil="all")
        names = listed(clown.name for clown in seen)
        play.tell(f"react_{outcome}", seen[0], None, working, names=names, outcome=outcome)
    if outcome == "frenzy":
        play.state.clowns_coming = True
    elif outcome == "distracted":
        funny = play.dice.total("funny") == 1
        working = play.show("funny", "Funny", against="on a 1")
        play.tell("distraction_funny" if funny else "distraction_dull", None, None, working)
        if funny:
            call_on(play, play.state.witnesses(), "laughter")
    return outcome


@rules.command("react", has_outcome=True)
def react(play: Play[Feature], command: React) -> str:
    """Roll one reaction for some clowns, or for all that are present."""
    if command.who is None:
        clowns = play.state.present_clowns()
    else:
        clowns = list(dict.fromkeys(acting.find_clown(play, name) for name in command.who))
    if not clowns:
        raise Refusal("against_rules", "There is no clown present to react.")
    for clown in clowns:
        acting.must_live(play, clown)
        if clown.hidden:
            play.bar(f"{clown.name} is still hidden, and does not react.")
    return react_together(play, clowns)
