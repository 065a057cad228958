"""A game's commands, together with those that play its adventures."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial, update_wrapper, wraps
from typing import Any, get_type_hints

from spookshow.adventures.know_how import know_how
from spookshow.adventures.running import choosing, rounds
from spookshow.adventures.running.commands import COMMANDS
from spookshow.adventures.running.scene_runner import SceneRunner
from spookshow.engine.command import Rule, Rules
from spookshow.engine.game import Game
from spookshow.engine.play import Play


@cache
def rules_with_story(game: Game[Any]) -> Rules[Any]:
    moves, held_back = know_how(game).MOVES, know_how(game).HELD_BACK
    own = dict(game.rules)
    own |= {name: rounds.as_move(own[name]) for name in moves}
    own |= {name: _held_back(own[name], why) for name, why in held_back.items()}
    for name, second in know_how(game).FOLLOW_UPS.items():
        own[name] = _followed(game, own[name], second)
    story = {}
    for run, doors in (*COMMANDS.entries, *choosing.COMMANDS.entries):
        bound = update_wrapper(partial(run, game), run)
        story[run.__name__] = Rule(run.__name__, get_type_hints(run)["command"], bound, **doors)
    return Rules(own, story, rounds.rules if moves else {})


def _held_back(rule: Rule[Any], why_not: Callable[[Any], str]) -> Rule[Any]:
    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        story = play.state.story
        if story and story.directed and not play.seat.is_gm and (why := why_not(play.state)):
            play.bar(why)
        return rule.run(play, command)

    return replace(rule, run=run)


def _followed(game: Game[Any], rule: Rule[Any], second: str) -> Rule[Any]:
    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        outcome = rule.run(play, command)
        if outcome == "success" and play.state.story and play.state.story.directed:
            SceneRunner(game, play).attempt({"do": second, "who": command.who})
        return outcome

    return replace(rule, run=run)
