"""The rolls of an attack, as functions of numbers alone: play, odds and rehearsal share them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from spookshow.dice.source import Dice, Faces

DAMAGE_CHART = (
    "poked",
    "nose_beep",
    "falls_down",
    "foot_flattened",
    "disembowelled",
    "destroyed",
)


class Mark(Struct, frozen=True, gc=False):
    """What an attack is up against in one target."""

    # The least total that hits, or None if they are hit whatever it shows.
    least_to_hit: int | None
    body: int | None
    # The damage that would kill them, and that would newly knock them out, where any would.
    kills_at: int | None = None
    knocks_out_at: int | None = None
    can_be_infected: bool = False
    # House: the chart is rolled for each die that reaches the Body, and the best counts.
    wide_open: bool = False


class Aim(Struct, frozen=True, gc=False):
    """What the attacker brings."""

    # 0 when no attack roll is needed.
    attack_dice: int
    bonus: int
    damage_dice: int
    explosive: bool = False
    any_die_infects: bool = False


class Blow(NamedTuple):
    outcome: str
    damage: int = 0
    infects: bool = False
    rows: tuple[int, ...] = ()
    # Its row was the best of several.
    telling: bool = False


MISS, NO_EFFECT = Blow("miss"), Blow("no_effect")


def total_and_six(faces: Faces) -> tuple[int, bool]:
    return sum(faces), 6 in faces


@cache
def dice_reaching(body: int) -> Callable[[Faces], int]:
    return lambda faces: sum(face >= body for face in faces)


def roll_attack(dice: Dice, aim: Aim, first: Mark) -> tuple[str, Blow, int, bool]:
    """The one attack roll and the first target's blow, then that roll's total and any 6."""
    total, six = (
        dice.read("attack", aim.attack_dice, 6, total_and_six) if aim.attack_dice else (0, False)
    )
    total += aim.bonus
    blow = roll_blow(dice, aim, first, total, six)
    return blow.outcome, blow, total, six


def roll_blow(dice: Dice, aim: Aim, mark: Mark, total: int, six: bool) -> Blow:
    if mark.least_to_hit is not None and total < mark.least_to_hit:
        return MISS
    if mark.body is None:
        return dice.decide(_roll_wound, aim.damage_dice, mark, six and aim.any_die_infects)
    if mark.wide_open and not aim.explosive:
        return dice.decide(_roll_telling_blow, aim.damage_dice, mark.body)
    return dice.decide(_roll_against_body, aim.damage_dice, mark.body, aim.explosive)


def _roll_wound(dice: Dice, damage_dice: int, mark: Mark, tainted: bool) -> Blow:
    damage, six = dice.read("damage", damage_dice, 6, total_and_six)
    if mark.kills_at is not None and damage >= mark.kills_at:
        return Blow("killed", damage)
    if mark.can_be_infected and (six or tainted):
        return Blow("infected", damage, True)
    if mark.knocks_out_at is not None and damage >= mark.knocks_out_at:
        return Blow("knocked_out", damage)
    return Blow("wounded", damage)


def _roll_against_body(dice: Dice, damage_dice: int, body: int, explosive: bool) -> Blow:
    reaching = dice.read("damage", damage_dice, 6, dice_reaching(body))
    if not reaching:
        return NO_EFFECT
    return dice.decide(_roll_chart, reaching if explosive else 1)


def _roll_telling_blow(dice: Dice, damage_dice: int, body: int) -> Blow:
    reaching = dice.read("damage", damage_dice, 6, dice_reaching(body))
    if not reaching:
        return NO_EFFECT
    row = dice.highest("chart", reaching)
    return Blow(DAMAGE_CHART[row - 1], 0, False, (row,), reaching > 1)


def _roll_chart(dice: Dice, rolls: int) -> Blow:
    row = dice.total("chart")
    rows: tuple[int, ...] = (row,)
    if rolls > 1 and row < len(DAMAGE_CHART):
        rows += dice.decide(_roll_chart, rolls - 1).rows
    return Blow(DAMAGE_CHART[max(rows) - 1], 0, False, rows)
