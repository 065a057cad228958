"""Things thrown and shot, and what there is to hide behind."""

from typing import Annotated

from pydantic import Field

from spookshow.dice.source import Dice
from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import Flag, Model, Name, Whole
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.combat.ganging_up import outnumbered
from spookshow.games.pumpkin.rules.combat.melee import strike
from spookshow.games.pumpkin.rules.combat.stances import must_be_a_dodge
from spookshow.games.pumpkin.rules.combat.weapons import wield
from spookshow.games.pumpkin.rules.pack import listed_items
from spookshow.games.pumpkin.rules.sides import (
    OWN_SIDE,
    Side,
    SideFields,
    dice_for,
    find_rivals,
    must_be_able,
    opposed,
    show_total,
    side_of,
)
from spookshow.games.pumpkin.state import Town

rules = Rules[Town]()

WHOLLY = 4
# The attacker's penalty by quarters covered. Whole hard cover bars the shot, and costs its -4
# only when the GM overrules that.
COVER = {"light": (0, 0, -1, -1, -2), "hard": (0, -1, -2, -3, -4)}

Quarters = Annotated[Whole, Field(ge=0, le=WHOLLY)]


class Cover(Model):
    light: Quarters = 0
    hard: Quarters = 0


class Missile(SideFields, Command):
    weapon: Name
    opponent: SideFields
    cover: Cover | None = None
    known: Flag = False


def aim(dice: Dice, edge: int) -> tuple[str, int]:
    outcome, difference = opposed(dice, edge)
    return "hit" if outcome == "win" else "miss", difference


def cover_penalty(play: Play[Town], cover: Cover, *, known: bool) -> int:
    if cover.hard == WHOLLY:
        play.bar("No missile reaches someone wholly behind hard cover.")
    if cover.light == WHOLLY and not known:
        play.bar("Someone wholly behind light cover can be shot at only if their place is known.")
    return min(COVER["light"][cover.light], COVER["hard"][cover.hard])


def shoot(play: Play[Town], attack: Side, dodge: Side, cover: int = 0) -> str:
    town, who, target = play.state, attack.who, dodge.who
    must_be_able(play, who, target)
    crowded, target_crowded = outnumbered(town, who), outnumbered(town, target)
    play.bonus = attack.bonus + crowded + cover
    edge = play.bonus - dodge.bonus - target_crowded
    play.face(target)
    play.rolling = (who.name, "Missile", target.name)
    outcome, difference = dice_for(play, who, target).decide(aim, edge)
    if play.telling:
        play.tell(
            f"missile_{outcome}",
            who,
            target,
            show_total(play, "roll", attack, outnumbered=crowded, cover=cover),
            show_total(play, "opposing", dodge, outnumbered=target_crowded),
            weapon=attack.weapon.name,
            outcome=outcome,
        )
    if outcome == "hit":
        strike(play, attack, target, difference)
    return outcome


@rules.command(
    "missile", players=(*OWN_SIDE, "weapon", "opponent.who"), own_rolls=("roll",), has_outcome=True
)
def missile(play: Play[Town], command: Missile) -> str:
    """Throw or shoot at someone. What the defender leaves out comes from their dodge stance."""
    who, target = find_rivals(play, command.who, command.opponent.who)
    attack, dodge = side_of(who, command), side_of(target, command.opponent, target.dodge)
    attack.weapon = wield(who, command.weapon, "missile", play.bar, listed_items(play.state))
    if command.opponent.skill:
        must_be_a_dodge(target, dodge.skill, play.bar)
    cover = cover_penalty(play, command.cover, known=command.known) if command.cover else 0
    return shoot(play, attack, dodge, cover)
