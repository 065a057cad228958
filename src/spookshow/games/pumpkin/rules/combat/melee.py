"""Exchanges of blows, in which either side can be hurt."""

from typing import Annotated

from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Flag, Name, Names
from spookshow.engine.names import named
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.combat.ganging_up import join, outnumbered
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.combat.weapons import FIST, at_hand, is_unarmed, wield
from spookshow.games.pumpkin.rules.health import hurt
from spookshow.games.pumpkin.rules.pack import listed_items
from spookshow.games.pumpkin.rules.sides import (
    OWN_SIDE,
    Side,
    SideFields,
    dice_for,
    find_rivals,
    must_be_able,
    must_differ,
    opposed,
    show_total,
    side_of,
)
from spookshow.games.pumpkin.state import Item, Monster, Town, find, find_all

rules = Rules[Town]()


class Fighter(SideFields):
    weapon: Name | None = None


class Defender(Fighter):
    parry: Flag = False


class Melee(Fighter, Command):
    opponent: Defender


class GangAttack(Command):
    attackers: Annotated[Names, Field(min_length=1)]
    opponent: Defender


def in_stance(who: Monster) -> Side:
    """Their side of an exchange when nothing else is said."""
    stance = who.melee
    return Side(who, stance.traits, stance.skill, 0, usual_weapon(who), stance.parry)


def may_parry(attack: Side, defence: Side) -> bool:
    return not is_unarmed(defence.weapon) or is_unarmed(attack.weapon)


def exchange(play: Play[Town], attack: Side, defence: Side) -> str:
    """One exchange. The defender's `parry` counts as far as they may parry, or the GM insists."""
    town, who, rival = play.state, attack.who, defence.who
    must_be_able(play, who, rival)
    join(who, rival)
    return trade_blows(play, attack, defence, outnumbered(town, who), outnumbered(town, rival))


def trade_blows(
    play: Play[Town], attack: Side, defence: Side, crowded: int = 0, rival_crowded: int = 0
) -> str:
    who, rival = attack.who, defence.who
    play.bonus = attack.bonus + crowded
    edge = play.bonus - defence.bonus - rival_crowded
    play.face(rival)
    play.rolling = (who.name, "Melee", rival.name)
    outcome, difference = dice_for(play, who, rival).decide(opposed, edge)
    parrying = defence.parry and may_parry(attack, defence)
    if play.telling:
        if defence.parry and not parrying:
            play.tell("cannot_parry", rival, who, weapon=attack.weapon.name)
        play.tell(
            "melee_parried" if parrying and outcome == "loss" else f"melee_{outcome}",
            who,
            rival,
            show_total(play, "roll", attack, outnumbered=crowded),
            show_total(play, "opposing", defence, outnumbered=rival_crowded),
            weapon=attack.weapon.name,
            other_weapon=defence.weapon.name,
            outcome=outcome,
        )
    if outcome == "win":
        turned_aside = max(0, defence.weapon.damage + defence.talent) if parrying else 0
        strike(play, attack, rival, difference, turned_aside)
    elif outcome == "loss" and not parrying:
        strike(play, defence, who, difference)
    return outcome


def strike(play: Play[Town], winner: Side, loser: Monster, difference: int, parry: int = 0) -> None:
    """The loser loses the difference and the winner's weapon bonus, less any parry."""
    weapon = winner.weapon
    damage = difference + weapon.damage - parry
    working = None
    if play.telling and not winner.who.hidden:
        terms = (("difference", difference), (weapon.name, weapon.damage), ("parry", -parry))
        working = Sum(
            label="Damage",
            bonuses=tuple(term for term in terms if term[1]),
            total=damage,
            veil="all" if winner.who.is_foe or loser.is_foe else "",
        )
    if damage > 0:
        hurt(play, loser, damage, "hurt", working)
    else:
        play.tell("unhurt", loser, None, working)


def _armed(play: Play[Town], who: Monster, sent: Fighter) -> Side:
    side = side_of(who, sent, who.melee)
    if sent.weapon:
        side.weapon = wield(who, sent.weapon, "melee", play.bar, listed_items(play.state))
    else:
        side.weapon = FIST if "weapon" in sent.model_fields_set else usual_weapon(who)
    return side


def _defending(play: Play[Town], who: Monster, sent: Defender, attack: Side) -> Side:
    # Anything with a size will do to parry with, even what could only be shot or thrown.
    sized = (item for item in who.items if item.size)
    if (
        sent.parry
        and sent.weapon
        and not at_hand(who, sent.weapon, "melee")
        and (shield := named(sent.weapon, sized))
    ):
        side = side_of(who, sent, who.melee)
        side.weapon = shield
    else:
        side = _armed(play, who, sent)
    if "parry" not in sent.model_fields_set:
        side.parry = who.melee.parry
    elif sent.parry:
        side.parry = True
        if not may_parry(attack, side):
            play.bar(f"{who.name} cannot parry unarmed unless the attacker is unarmed too.")
            # Overruled, their bare hands count as something to parry with.
            side.weapon = Item(f"bare {side.weapon.name}")
    return side


@rules.command(
    "melee", players=(*OWN_SIDE, "weapon", "opponent.who"), own_rolls=("roll",), has_outcome=True
)
def melee(play: Play[Town], command: Melee) -> str:
    """One exchange of blows. What a side leaves out comes from its stance."""
    who, rival = find_rivals(play, command.who, command.opponent.who)
    attack = _armed(play, who, command)
    return exchange(play, attack, _defending(play, rival, command.opponent, attack))


@rules.command("gang_attack", has_outcome=True)
def gang_attack(play: Play[Town], command: GangAttack) -> str:
    """All engage one opponent, then each fights in their stance. The outcome is the first's."""
    gang, rival = find_all(play, command.attackers), find(play, command.opponent.who)
    must_be_able(play, rival, *gang)
    for who in gang:
        must_differ(who, rival)
        join(who, rival)
    if len(gang) > 1 and not any(who.hidden for who in gang):
        play.tell("ganged_up", None, rival, count=len(gang))
    outcomes = []
    for who in gang:
        attack = in_stance(who)
        outcomes.append(exchange(play, attack, _defending(play, rival, command.opponent, attack)))
        if not rival.standing:
            break
    return outcomes[0]
