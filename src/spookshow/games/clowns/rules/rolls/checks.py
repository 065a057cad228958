"""Checks: 2d6 and an ability, over a difficulty."""

from spookshow.dice.source import Dice
from spookshow.engine.command import About, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Bonus, Number
from spookshow.engine.play import Bonuses, Play, veil_for
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.state import Ability, Clown, Feature, Person

rules = Rules[Feature]()

# Each row of a chart: the highest total that it covers, and its outcome.
Chart = tuple[tuple[float, str], ...]


class Check(About):
    ability: Ability
    difficulty: Number
    modifier: Bonus = 0


def look_up(chart: Chart, total: int) -> str:
    for highest, outcome in chart:
        if total <= highest:
            return outcome
    raise ValueError("A chart's last row has no upper end.")


def roll_check(dice: Dice, bonus: int, least: int) -> str:
    return "success" if dice.total("roll", 2) + bonus >= least else "failure"


def make_check(
    play: Play[Feature],
    person: Person,
    ability: str,
    difficulty: int,
    modifier: int = 0,
    kind: str = "check",
) -> str:
    """Roll it, and tell of it as `kind` and the outcome."""
    play.rolling = (person.name, ability if kind == "check" else kind, "")
    outcome, working = roll_over(play, person, ability, difficulty, {"modifier": modifier})
    play.tell(f"{kind}_{outcome}", person, None, working, term=ability, outcome=outcome)
    return outcome


def roll_over(
    play: Play[Feature],
    person: Person,
    ability: str,
    difficulty: int,
    extras: Bonuses,
    set_by: Clown | None = None,
) -> tuple[str, Sum | None]:
    """A check's outcome and arithmetic. Its difficulty may be `set_by` a clown's numbers."""
    feature = play.state
    bonuses = {ability.title(): person.abilities[ability], **extras}
    play.face(person, set_by or person)
    outcome = play.dice.decide(roll_check, sum(bonuses.values()), feature.least_over(difficulty))
    against, veil = feature.over(difficulty), veil_for(person, set_by)
    return outcome, play.show("roll", ability.title(), bonuses, against=against, veil=veil)


@rules.command(
    "check", players=("who", "ability", "difficulty"), own_rolls=("roll",), has_outcome=True
)
def check(play: Play[Feature], command: Check) -> str:
    """Roll 2d6 and an ability over a difficulty."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    outcome = make_check(play, person, command.ability, command.difficulty, command.modifier)
    acting.spend_action(play.state, person)
    return outcome
