"""The `oracle` of every game (House): a yes or a no, and now and then a twist."""

from typing import Annotated, Literal

from spookshow.dice.source import Dice
from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import AnyCase, Flag, Line
from spookshow.engine.offer import Offer
from spookshow.engine.play import Play
from spookshow.engine.state import State

rules = Rules[State]()

Likelihood = Literal["very_unlikely", "unlikely", "even", "likely", "very_likely"]
ANSWER_DIE = 10
# The least face that is a yes.
YES_FROM: dict[Likelihood, int] = {
    "very_unlikely": 10,
    "unlikely": 8,
    "even": 6,
    "likely": 4,
    "very_likely": 2,
}
TWIST_FROM = 5
YESES = ("yes", "yes_twist")
HOPE = "of a yes"


class Ask(Command):
    question: Line = ""
    likelihood: Annotated[Likelihood, AnyCase] = "even"
    secret: Flag = False


def roll_oracle(dice: Dice, yes_from: int) -> str:
    answer = "yes" if dice.total("answer", 1, ANSWER_DIE) >= yes_from else "no"
    return f"{answer}_twist" if dice.total("twist") >= TWIST_FROM else answer


@rules.command(
    "oracle", players=("question", "likelihood"), own_rolls=("answer", "twist"), has_outcome=True
)
def oracle(play: Play[State], command: Ask) -> str:
    """Ask a yes-or-no question of the dice. Players may ask only at a table with no GM."""
    if not play.state.directed:
        play.gm_only("At this table the GM is the oracle. Ask them.")
    dice, play.rolling = play.dice, ("", "The oracle", "")
    if command.secret:
        dice, play.result_to = dice.secret, (play.seat.id,)
    yes_from = YES_FROM[command.likelihood]
    outcome = dice.decide(roll_oracle, yes_from)
    to, question = play.result_to, command.question.strip()
    if question:
        play.tell("oracle_asked", to=to, speaker=play.seat.name, text=question)
    answer = play.show("answer", "Answer", against=f"yes from {yes_from}")
    twist = play.show("twist", "Twist", against=f"a twist from {TWIST_FROM}")
    play.tell("oracle_yes" if outcome in YESES else "oracle_no", None, None, answer, twist, to=to)
    if outcome.endswith("_twist"):
        play.tell("oracle_twist", to=to)
    return outcome


def ways_to_ask(question: str) -> list[Offer]:
    """That question at each likelihood, the evens first."""
    asked = {"do": "oracle", "question": question}
    return [
        Offer(
            each.replace("_", " ").capitalize(), asked | {"likelihood": each}, "table", YESES, HOPE
        )
        for each in sorted(YES_FROM, key=lambda each: each != "even")
    ]
