"""The `roll` command of every game."""

from collections.abc import Iterator

from spookshow.dice.live import LiveDice
from spookshow.dice.notation import BadNotation, Throw, odds_of, parse, roll
from spookshow.dice.notation.rolling import ROLL
from spookshow.dice.odds import ForeseeingDice, Foreseen
from spookshow.engine.command import Command, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Flag, Line
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State

rules = Rules[State]()


class FreeRoll(Command):
    expression: Line
    secret: Flag = False


@rules.command("roll", players=("expression", "secret"), own_rolls=(ROLL,), has_outcome=True)
def free_roll(play: Play[State], command: FreeRoll) -> None:
    """Roll any dice, such as 2d6+3. Only the roller and the GM see a `secret` roll."""
    try:
        expression = parse(command.expression)
        if isinstance(play.dice, ForeseeingDice):
            raise Foreseen(odds_of(expression) if command.odds else None)
    except BadNotation as error:
        raise Refusal("bad_command", str(error)) from None
    dice, play.rolling = play.dice, ("", str(expression), "")
    if command.secret or expression.secret:
        dice, play.result_to = dice.secret, (play.seat.id,)
    play.total, throws = roll(expression, dice)
    play.tell(
        "rolled",
        None,
        None,
        *_sums(play, throws),
        to=play.result_to,
        roller=play.seat.name,
        expression=str(expression),
        total=play.total,
    )


def _sums(play: Play[State], throws: list[Throw]) -> Iterator[Sum]:
    rolls = play.dice.rolls if isinstance(play.dice, LiveDice) else []
    # Typed faces are used up first, so a group was rolled by hand if they reach it.
    typed = sum(len(each.faces) for each in rolls if each.typed)
    for throw in throws:
        yield Sum(
            label=str(throw.group),
            faces=throw.faces,
            sides=throw.group.sides,
            total=throw.total,
            reading=throw.reading,
            by_hand=typed > 0,
        )
        typed -= len(throw.faces)
