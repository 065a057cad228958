"""Tests against a mere obstacle, and contests against someone."""

from spookshow.dice.source import Dice
from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Flag
from spookshow.engine.play import GM_ONLY, Play, veil_for
from spookshow.games.pumpkin.rules.difficulty import BANDS, Obstacle, band_of, why_closed
from spookshow.games.pumpkin.rules.sides import (
    DIE,
    OWN_SIDE,
    Side,
    SideFields,
    dice_for,
    find_rivals,
    must_be_able,
    opposed,
    show_total,
    side_of,
    why_no_side,
)
from spookshow.games.pumpkin.state import Call, Monster, Town, find
from spookshow.games.pumpkin.town.bonuses import in_passing, wear_off

rules = Rules[Town]()


class MakeTest(Obstacle, SideFields, Command):
    secret: Flag = False


class Contest(SideFields, Command):
    opponent: SideFields


def reach(dice: Dice, needed: int) -> str:
    return "success" if dice.total("roll", 1, DIE) >= needed else "failure"


def face_needed(town: Town, side: Side, difficulty: int) -> int:
    return difficulty + (town.ties == "fail") - side.bonus


def as_call(who: Monster, obstacle: Obstacle) -> Call:
    requires = tuple(obstacle.requires)
    return Call(who.name, obstacle.difficulty, requires, obstacle.reason, obstacle.roll)


def lead_in(reason: str) -> str:
    """What a test is about, as the start of a line in the log."""
    reason = reason[:1].upper() + reason[1:]
    return f"{reason} " if reason.endswith(tuple(".!?:")) else reason and f"{reason}: "


def why_no_try(who: Monster, call: Call) -> str:
    return why_no_side(who, on_the_road=True) or why_closed(who, call.requires)


def attempt(
    play: Play[Town], side: Side, call: Call, *, secret: bool = False, written: bool = False
) -> str:
    """A `written` test is the town's: told plainly, and not rolled unless the die matters."""
    who = side.who
    if rule := why_no_try(who, call):
        play.bar(rule)
    if who.lived:
        side = in_passing(play.state, side)
    play.bonus, dice = side.bonus, dice_for(play, who)
    play.rolling = (who.name, call.reason or "Test", "")
    if secret:
        dice, play.result_to = play.dice.secret, GM_ONLY
    about = lead_in(call.reason)
    if band_of(call.difficulty) is BANDS[0] and not call.roll:
        play.tell("test_trivial", who, to=play.result_to, about=about, outcome="success")
        return "success"
    must_beat = play.state.ties == "fail"
    needed = face_needed(play.state, side, call.difficulty)
    if written and not 1 < needed <= DIE:
        outcome, total = "success" if needed <= 1 else "failure", None
        kind = f"foregone_{outcome}"
    else:
        outcome = dice.decide(reach, needed)
        against = f"to {'beat' if must_beat else 'reach'} {call.difficulty}"
        total = play.show("roll", "Test", side.terms(), against=against, veil=veil_for(who))
        kind = f"{'tried' if written else 'test'}_{outcome}"
    play.tell(kind, who, None, total, to=play.result_to, about=about, outcome=outcome)
    wear_off(play, side)
    return outcome


@rules.command(
    "test",
    players=(*OWN_SIDE, "difficulty", "requires", "roll", "reason"),
    own_rolls=("roll",),
    has_outcome=True,
)
def make_test(play: Play[Town], command: MakeTest) -> str:
    """Roll d10, any traits and one skill against a difficulty. Only the GM sees a `secret` one."""
    who = find(play, command.who)
    return attempt(play, side_of(who, command), as_call(who, command), secret=command.secret)


@rules.command(
    "contest", players=(*OWN_SIDE, "opponent.who"), own_rolls=("roll",), has_outcome=True
)
def contest(play: Play[Town], command: Contest) -> str:
    """Roll against someone, as in a race. The higher total wins."""
    who, rival = find_rivals(play, command.who, command.opponent.who)
    side, opposing = side_of(who, command), side_of(rival, command.opponent)
    must_be_able(play, who, rival)
    side, opposing = (
        in_passing(play.state, each) if each.who.lived else each for each in (side, opposing)
    )
    play.face(rival)
    play.bonus = side.bonus
    play.rolling = (who.name, "Contest", rival.name)
    outcome, _ = dice_for(play, who, rival).decide(opposed, side.bonus - opposing.bonus)
    totals = show_total(play, "roll", side), show_total(play, "opposing", opposing)
    play.tell(f"contest_{outcome}", who, rival, *totals, outcome=outcome)
    wear_off(play, side)
    wear_off(play, opposing)
    return outcome
