"""An idea of one's own, with the traits that fit."""

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Amount, Line, Name
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.state import Call, Monster, Town
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.bonuses import Prospects, TownSide
from spookshow.games.pumpkin.town.commands.settling import at_hand, conclude, helped, settler
from spookshow.games.pumpkin.town.commands.visiting import person_here
from spookshow.games.pumpkin.town.deeds import OWN_TALENTS, Trying, as_sent, roll_test
from spookshow.games.pumpkin.town.format.model import SETTLE, Aim, Trouble
from spookshow.games.pumpkin.town.format.parts import TARGET, Condition, Happening
from spookshow.games.pumpkin.town.goes import actor, afterwards, once_an_evening
from spookshow.games.pumpkin.town.happenings import befall, one_of, touch
from spookshow.games.pumpkin.town.telling import Occasion, say, worded
from spookshow.games.pumpkin.town.where import gazetteer, id_of, look_up, place_of
from spookshow.games.pumpkin.town.wondering import press

rules = Rules[Town]()

# For a trouble that says nothing of it.
WELL_DONE = Happening.model_construct(regard={TARGET: 1})


class Improvise(Trying, About):
    aim: Name
    by: Name | None = None
    target: Name | None = None
    how: Line = ""
    difficulty: Amount | None = None


def settling_difficulty(trouble: Trouble) -> int:
    hardest = max((way.difficulty for way in trouble.ways if way.by), default=0)
    return max(hardest + numbers.IMPROVISING, numbers.EASIEST_IMPROVISING)


def flustered(approach: str) -> Happening:
    """What a failed idea costs, over and above walking away."""
    condition = Condition.model_construct(name="Flustered", bonus={approach: numbers.FLUSTERED})
    return Happening.model_construct(condition=condition)


def is_pointless(town: Town, aim: Aim, person: str) -> bool:
    """Whether all that it could win is a secret that is out."""
    return person in town.life.secrets and all(TARGET in each.reveal for each in aim.win)


def improvising_side(town: Town, who: Monster, approaches: list[str], person: str) -> TownSide:
    return Prospects(town, who).improvising(approaches, person)


def _side(
    play: Play[Town], who: Monster, command: Improvise, fit: list[str], person: str
) -> TownSide:
    town = play.state
    if command.by:
        key, approach = look_up(command.by, gazetteer(town).approaches, "approach")
        if fit and key not in fit:
            play.bar(f"{approach.name} would be no help with that.")
        fit = [key]
    return as_sent(play, improvising_side(town, who, fit, person), command, improvised=True)


def _settle(play: Play[Town], command: Improvise) -> str:
    town, who, trouble = play.state, settler(play, command.who), at_hand(play)[1]
    chief = trouble.chief
    side = helped(town, _side(play, who, command, [], chief))
    approach = gazetteer(town).approaches[side.approach]
    play.tell("improvised", who, how=command.how or f"Something with {approach.name}")
    difficulty = command.difficulty or settling_difficulty(trouble)
    outcome = roll_test(play, side, Call(who.name, difficulty))
    won = outcome == "success"
    say(play, approach.win if won else approach.lose, Occasion(who, chief or None))
    if not won:
        touch(play, who, flustered(side.approach))
    conclude(play, who, (trouble.improvised or WELL_DONE) if won else trouble.ignored, won=won)
    return outcome


@rules.command(
    "improvise",
    players=(*OWN_TALENTS, "aim", "by", "target", "how"),
    own_rolls=("roll",),
    has_outcome=True,
)
def improvise(play: Play[Town], command: Improvise) -> str:
    """House rule: try for an `aim`, `by` an approach. `settle` is aimed at the trouble at hand."""
    town, aims = play.state, gazetteer(play.state).aims
    key = id_of(command.aim, {name: name for name in (SETTLE, *aims)}, "aim")
    if key == SETTLE:
        return _settle(play, command)
    who, aim, person = actor(play, command.who), aims[key], ""
    if aim.target == "person":
        if not command.target:
            raise Refusal("bad_command", 'Say at whom it is aimed: a "target" who is here.')
        person, them = person_here(play, who, command.target)
        if is_pointless(town, aim, person):
            play.bar(f"{them.name}'s secret is out already.")
    once_an_evening(play, who, done := f"aim:{key}:{person}")
    side, place = _side(play, who, command, aim.by, person), place_of(town, who)
    label = worded(town, aim.label, Occasion(who, person or None))
    play.tell("improvised", who, how=command.how or label)
    outcome = roll_test(play, side, Call(who.name, command.difficulty or aim.difficulty))
    who.live().done.append(done)
    befall(play, who, one_of(play, aim.win if outcome == "success" else aim.lose), person or None)
    press(play, who, aim.shows)
    afterwards(play, who, place, ends_go=True)
    return outcome
