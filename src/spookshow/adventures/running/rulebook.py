"""A game's commands, together with those that play its adventures."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, wraps
from typing import Any

from spookshow.adventures.running import choosing, commands, recasting, rounds
from spookshow.adventures.running.scene_runner import SceneRunner, send
from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.command import Json, Rule, Rules
from spookshow.engine.game import Game
from spookshow.engine.play import Play


@cache
def rules_with_story(game: Game[Any]) -> Rules[Any]:
    directing, own = game.directing, dict(game.rules)
    own |= {name: rounds.as_move(own[name]) for name in directing.moves}
    own |= {name: _held_back(own[name], why) for name, why in directing.held_back.items()}
    own |= {name: _followed(own[name], second) for name, second in directing.follow_ups.items()}
    own["next_scene"] = _interrupting(own["next_scene"])
    shared = (commands.rules, choosing.rules, recasting.rules)
    every = Rules[Any](own, *shared, rounds.rules if directing.moves else {})
    return Rules({name: _followed_up(rule, directing.chore) for name, rule in every.items()})


def _interrupting(rule: Rule[Any]) -> Rule[Any]:
    """A scene of the GM's own, for which the script waits."""

    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        if (story := play.state.story) and story.at and not story.directed:
            story.waits = True
        return rule.run(play, command)

    return replace(rule, run=run)


def _followed_up(rule: Rule[Any], next_chore: Callable[[Any], Json | None]) -> Rule[Any]:
    """With the chores that any command may bring due, and what the story makes of it."""

    @wraps(rule.run)
    def run(play: Play[Any], command: Any) -> str | None:
        outcome = rule.run(play, command)
        if isinstance(play.dice, ForeseeingDice):
            return outcome
        while chore := next_chore(play.state):
            send(play, chore)
        if story := play.state.story:
            if rule.players is not None and not play.seat.is_gm:
                story.unattended = []
            if story.at and not story.waits:
                who = command.__dict__.get("who")
                SceneRunner(play).take_stock(who if isinstance(who, str) else "")
        return outcome

    return replace(rule, run=run)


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
