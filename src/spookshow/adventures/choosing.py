"""Votes, and making a choice."""

from typing import Annotated, Any

from spookshow.adventures.commands import Commands
from spookshow.adventures.feature import HOPED, Feature, Option
from spookshow.adventures.stagehand import Stagehand
from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.command import Command
from spookshow.engine.fields import Filled, Line, Name
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, fold
from spookshow.engine.play import Play
from spookshow.engine.referee import read
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.engine.state import Character
from spookshow.engine.story import Vote

COMMANDS = Commands()


class Choose(Command):
    choice: Annotated[Line, Filled]
    who: Name | None = None


def _option(feature: Feature, play: Play[Any], label: str) -> Option:
    options = feature.options()
    for option in options:
        if fold(option.choice.label) == fold(label):
            return option
    if play.seat.is_gm:
        for option in feature.written_options():
            if fold(option.choice.label) == fold(label):
                play.bar("That choice is not open to the party now.")
                return option
    hint = did_you_mean(label, (each.choice.label for each in options))
    raise Refusal("against_rules", f'"{label}" is not one of the choices now.{hint}')


def _must_be_directed(feature: Feature) -> None:
    if not feature.story.directed:
        raise Refusal("not_allowed", "This table has a GM: tell them what you do.")


@COMMANDS.add(players=("choice", "who"))
def vote(game: Game[Any], play: Play[Any], command: Choose) -> None:
    """Vote for a choice by its label, and put `who` forward to make its roll."""
    feature = Feature(game, play.state, play.documents)
    _must_be_directed(feature)
    if play.seat.is_gm or feature.fighting:
        raise Refusal("against_rules", "Only players vote, and not in the middle of a fight.")
    if not (feature.story.at or feature.party):
        raise Refusal("against_rules", "Somebody must take a part before the film can roll.")
    label = _option(feature, play, command.choice).choice.label
    who = play.find(command.who, feature.state.cast).name if command.who else None
    feature.story.votes[play.seat.id] = Vote(label, who)
    if len(play.seats) > 1:
        play.tell("story_voted", voter=play.seat.name, label=label)


@COMMANDS.add(players=("choice", "who"), own_rolls=("roll",), has_outcome=True)
def choose(game: Game[Any], play: Play[Any], command: Choose) -> str:
    """Make a choice by its label. A player may in a fight with no GM, as `who`'s action."""
    hand = Stagehand(game, play)
    option = _option(hand, play, command.choice) if play.seat.is_gm else _own(hand, command)
    key, choice = option
    story = hand.story
    named = play.find(command.who, hand.state.cast) if command.who else None
    who = named or hand.best_for(choice, hand.active)
    holder = hand.holder(choice.needs, who)
    if not choice.roll and isinstance(play.dice, ForeseeingDice):
        return "done"
    if key not in ("begin", "on"):
        story.latest = len(story.told)
        play.tell(
            "story_chosen" if who and choice.roll else "story_decided", who, label=choice.label
        )
    story.votes = {}
    hand.tell(choice, who)
    outcome = _roll(hand, option, who)
    who = who or hand.anyone()
    hand.apply(choice, who, holder)
    if choice.roll:
        result = choice.success if outcome == "success" else choice.failure
        hand.tell(result, who)
        hand.apply(result, who, holder)
    _settle(hand, option, outcome)
    return outcome


def _own(hand: Stagehand, command: Choose) -> Option:
    _must_be_directed(hand)
    if not (hand.fighting and command.who):
        raise Refusal("not_allowed", "The party decides together: vote for it.")
    who = hand.play.find(command.who, hand.state.cast)
    if who not in hand.know.to_act(hand.state):
        raise Refusal("against_rules", f"{who.name} has no action left this turn.")
    return _option(hand, hand.play, command.choice)


def _roll(hand: Stagehand, option: Option, who: Character | None) -> str:
    roll = option.choice.roll
    if roll is None:
        return "done"
    if who is None:
        hand.play.tell("story_unfit")
        return "failure"
    rule, command = read(hand.game.rules, hand.know.roll_for(who, roll), GM)
    outcome = rule.run(hand.play, command)
    if hand.fighting and hand.know.MOVES:
        hand.story.acted.append(who.name)
    return "success" if outcome in HOPED else "failure"


def _settle(hand: Stagehand, option: Option, outcome: str) -> None:
    story, (key, choice) = hand.story, option
    if key == "escape":
        if outcome == "success":
            hand.end_fight("fled")
    elif key.startswith(hand.key("move", "")):
        if outcome == "success" or choice.once:
            story.spent.append(key)
        if story.next:
            hand.clear_field()
    elif choice.once or not story.next:
        story.spent.append(key)
