"""A game's commands, together with those that play its adventures."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, wraps
from typing import Any

from spookshow.adventures.running import choosing, commands, rounds
from spookshow.adventures.running.scene_runner import SceneRunner
from spookshow.engine.command import Rule, Rules
from spookshow.engine.game import Game
from spookshow.engine.play import Play


@cache
def rules_with_story(game: Game[Any]) -> Rules[Any]:
    directing, own = game.directing, dict(game.rules)
    own |= {name: rounds.as_move(own[name]) for name in directing.moves}
    own |= {name: _held_back(own[name], why) for name, why in directing.held_back.items()}
    own |= {name: _followed(own[name], second) for name, second in directing.follow_ups.items()}
    return Rules(own, commands.rules, choosing.rules, rounds.rules if directing.moves else {})


def _held_back(rule: Rule[Any], why_not: Callable[[Any], str]) -> Rule[Any]:
    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        if play.state.directed and not play.seat.is_gm and (why := why_not(play.state)):
            play.bar(why)
        return rule.run(play, command)

    return replace(rule, run=run)


def _followed(rule: Rule[Any], second: str) -> Rule[Any]:
    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        outcome = rule.run(play, command)
        if outcome == "success" and play.state.directed:
            SceneRunner(play).attempt({"do": second, "who": command.who})
        return outcome

    return replace(rule, run=run)
