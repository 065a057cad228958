"""House rule: rounds for a directed fight in a game with no turns, so that each side gets a go."""

from dataclasses import replace
from functools import wraps
from typing import Any

from spookshow.engine.command import About, Command, Rule, Rules
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State
from spookshow.engine.story import Story

rules = Rules[State]()


def _fight(play: Play[State]) -> Story:
    story = play.state.story
    if not (story and story.directed and story.fighting):
        raise Refusal("against_rules", "There is no fight going on that the Director runs.")
    return story


def as_move(rule: Rule[Any]) -> Rule[Any]:
    """That command, spending the round of whoever sends it in a directed fight."""

    @wraps(rule.run)
    def run(play: Play[State], command: Any) -> str | None:
        story = play.state.story
        if not (story and story.directed):
            return rule.run(play, command)
        who = play.find(command.who, play.state.cast)
        if not play.seat.is_gm and who.name in _fight(play).acted:
            play.bar(f"{who.name} has had a go this round.")
        outcome = rule.run(play, command)
        story.acted.append(who.name)
        return outcome

    return replace(rule, run=run)


@rules.command("hold", players=("who",))
def hold(play: Play[State], command: About) -> None:
    """Do nothing in this round of a fight that the Director runs."""
    story, who = _fight(play), play.find(command.who, play.state.cast)
    if who.name in story.acted:
        raise Refusal("against_rules", f"{who.name} has had a go this round.")
    story.acted.append(who.name)
    play.tell("story_held", who)


@rules.command("end_round")
def end_round(play: Play[State], command: Command) -> None:
    """End a round of a fight that the Director runs, so that everyone may go again."""
    story = _fight(play)
    story.round, story.acted = story.round + 1, []
    play.tell("story_round", round=story.round)
