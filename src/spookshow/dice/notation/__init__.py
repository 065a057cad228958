"""Free rolls as people type them, such as `4d6kh3 + 2`."""

from spookshow.dice.notation.exact import odds_of
from spookshow.dice.notation.parser import parse
from spookshow.dice.notation.rolling import Throw, roll
from spookshow.dice.notation.terms import BadNotation, Expression

__all__ = ["BadNotation", "Expression", "Throw", "odds_of", "parse", "roll"]
