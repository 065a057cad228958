"""Tables of odds. Each cell is what a real command answers in a scene set up for it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from spookshow.dice.live import LiveDice
from spookshow.dice.odds import Odds
from spookshow.engine.foresight import Foresight
from spookshow.engine.game import Game
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, read
from spookshow.engine.seat import GM


class OddsTable(NamedTuple):
    title: str
    # What the rows stand for.
    side: str
    rows: dict[str, dict[str, Fraction]]


class Bench:
    """A scratch game. Any die that setting it up leaves to chance shows 1."""

    def __init__(self, game: Game[Any], rulings: Mapping[str, str], bonus: int) -> None:
        self.game = game
        # For a table that has no room to vary the roller's bonus.
        self.bonus = bonus
        self._state = game.new_state(rulings)

    def do(self, name: str, /, **fields: object) -> None:
        rule, command = read(self.game.rules, {"do": name, **fields}, GM)
        dice = LiveDice(lambda _: 0, typed=command.dice)
        carry_out(Play(self._state, dice, force=command.force), rule, command)

    def odds(self, name: str, /, **fields: object) -> Odds:
        foresight = Foresight(self.game, self.game.rules, self._state, GM)
        return foresight.forecast(*read(self.game.rules, {"do": name, **fields}, GM)).odds


OddsTables = Mapping[str, Callable[[Bench], OddsTable]]


def chance(odds: Odds, *outcomes: str) -> Fraction:
    return sum((odds.get(each, Fraction(0)) for each in outcomes), Fraction(0))
