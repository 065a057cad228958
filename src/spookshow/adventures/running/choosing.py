"""Votes, and making a choice."""

from typing import Annotated

from spookshow.adventures.running.keys import Option
from spookshow.adventures.running.run import HOPED, AdventureRun
from spookshow.adventures.running.scene_runner import SceneRunner
from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Filled, Line, Name
from spookshow.engine.names import did_you_mean, fold
from spookshow.engine.play import Play
from spookshow.engine.referee import read
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.engine.state import Character, State
from spookshow.engine.story import Vote

rules = Rules[State]()


class Choose(Command):
    choice: Annotated[Line, Filled]
    who: Name | None = None


def _option(run: AdventureRun, play: Play[State], label: str) -> Option:
    options = run.options()
    for option in options:
        if fold(option.choice.label) == fold(label):
            return option
    if play.seat.is_gm:
        for option in run.written_options():
            if fold(option.choice.label) == fold(label):
                play.bar("That choice is not open to the party now.")
                return option
    hint = did_you_mean(label, (each.choice.label for each in options))
    raise Refusal("against_rules", f'"{label}" is not one of the choices now.{hint}')


def _must_be_directed(run: AdventureRun) -> None:
    if not run.story.directed:
        raise Refusal("not_allowed", "This table has a GM: tell them what you do.")


@rules.command("vote", players=("choice", "who"))
def vote(play: Play[State], command: Choose) -> None:
    """Vote for a choice by its label, and put `who` forward to make its roll."""
    run = SceneRunner(play)
    _must_be_directed(run)
    if play.seat.is_gm or run.fighting:
        raise Refusal("against_rules", "Only players vote, and not in the middle of a fight.")
    if not (run.story.at or run.party):
        raise Refusal("against_rules", "Somebody must take a part before the film can roll.")
    label = _option(run, play, command.choice).choice.label
    who = play.find_anyone(command.who).name if command.who else None
    run.story.votes[play.seat.id] = Vote(label, who)
    if len(play.seats) > 1:
        play.tell("story_voted", voter=play.seat.name, label=label)


@rules.command("choose", players=("choice", "who"), own_rolls=("roll",), has_outcome=True)
def choose(play: Play[State], command: Choose) -> str:
    """Make a choice by its label. A player may in a fight with no GM, as `who`'s action."""
    runner = SceneRunner(play)
    option = _option(runner, play, command.choice) if play.seat.is_gm else _own(runner, command)
    key, choice = option
    story = runner.story
    named = play.find(command.who, runner.state.cast) if command.who else None
    who = named or runner.best_for(choice, runner.active)
    holder = runner.holder(choice.needs, who)
    if not choice.roll and isinstance(play.dice, ForeseeingDice):
        return "done"
    if key.kind not in ("begin", "on"):
        story.latest = len(story.told)
        play.tell(
            "story_chosen" if who and choice.roll else "story_decided", who, label=choice.label
        )
    story.votes = {}
    if story.again or (story.unattended and len(runner.options()) > 1):
        # A real choice is a move, even one that the Director makes for absent players.
        story.again, story.unattended = "", []
    runner.tell(choice, who)
    outcome = _roll(runner, option, who)
    who = who or runner.anyone()
    runner.apply(choice, who, holder)
    if choice.roll:
        result = choice.success if outcome == "success" else choice.failure
        runner.tell(result, who)
        runner.apply(result, who, holder)
    _settle(runner, option, outcome)
    return outcome


def _own(runner: SceneRunner, command: Choose) -> Option:
    _must_be_directed(runner)
    if not (runner.fighting and command.who):
        raise Refusal("not_allowed", "The party decides together: vote for it.")
    who = runner.play.find(command.who, runner.state.cast)
    if who not in runner.directing.to_act(runner.state):
        raise Refusal("against_rules", f"{who.name} has no action left this turn.")
    return _option(runner, runner.play, command.choice)


def _roll(runner: SceneRunner, option: Option, who: Character | None) -> str:
    roll = runner.roll_of(option.choice)
    if roll is None:
        return "done"
    if who is None:
        runner.play.tell("story_unfit")
        return "failure"
    rule, command = read(runner.game.rules, runner.support.roll_for(who, roll), GM)
    outcome = rule.run(runner.play, command)
    if runner.fighting and runner.directing.moves:
        runner.story.acted.append(who.name)
    return "success" if outcome in HOPED else "failure"


def _settle(runner: SceneRunner, option: Option, outcome: str) -> None:
    story, (key, choice) = runner.story, option
    if key.kind == "escape":
        if outcome == "success":
            runner.end_fight("fled")
    elif key.kind == "move":
        if outcome == "success" or choice.once:
            runner.spend(key)
        if story.next:
            runner.clear_field()
    elif choice.once or not story.next:
        runner.spend(key)
