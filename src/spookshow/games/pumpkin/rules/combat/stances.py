"""House rule: how someone usually fights and dodges."""

from typing import TypeVar

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Flag, Model, Name
from spookshow.engine.names import fold
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.weapons import FIST, Bar, at_hand, wield
from spookshow.games.pumpkin.rules.difficulty import tags_of
from spookshow.games.pumpkin.rules.sides import Talents, spelling, talents_of
from spookshow.games.pumpkin.state import Item, Monster, Stance, Town, find

T = TypeVar("T", bound=Talents)
rules = Rules[Town]()

WEAPON_SKILL_TAG = "weapon"


class MeleeStance(Talents):
    weapon: Name | None = None
    parry: Flag = False


class Stances(Model):
    melee: MeleeStance | None = None
    dodge: Talents | None = None


class TakeStance(Stances, About):
    pass


def usual_weapon(who: Monster) -> Item:
    """The weapon of their stance, which gives way to fists if they have lost it."""
    name = who.melee.weapon
    return (name and at_hand(who, name, "melee")) or FIST


def must_be_a_dodge(who: Monster, skill: str | None, bar: Bar) -> None:
    """Skills are free names: a weapon skill is one tagged so, or named after their weapon."""
    if skill is None:
        return
    weapons = {fold(item.name) for item in who.items if item.size}
    if WEAPON_SKILL_TAG in tags_of(who, skill) or fold(skill) in weapons:
        bar(f"{skill} is a weapon skill, and a missile is never dodged with one.")


def take_stances(who: Monster, sent: Stances, bar: Bar) -> None:
    if melee := sent.melee:
        traits, skill = talents_of(who, melee)
        weapon = melee.weapon and wield(who, melee.weapon, "melee", bar).name
        who.melee = Stance(traits, skill, weapon, melee.parry)
    if sent.dodge:
        who.dodge = Stance(*talents_of(who, sent.dodge))
        must_be_a_dodge(who, who.dodge.skill, bar)


def fitted(who: Monster, wished: Stances) -> Stances:
    """Without whatever the sheet lacks, and with a weapon if they carry any."""
    melee, dodge = wished.melee or MeleeStance(), wished.dodge or Talents()
    arms = [item.name for item in who.items if item.fits("melee")]
    weapon = spelling(melee.weapon or "", arms) or next(iter(arms), None)
    return Stances(
        melee=_on_the_sheet(who, melee).model_copy(update={"weapon": weapon}),
        dodge=_on_the_sheet(who, dodge),
    )


def _on_the_sheet(who: Monster, talents: T) -> T:
    traits = [each for each in talents.traits if spelling(each, who.traits)]
    skill = spelling(talents.skill or "", who.skills)
    return talents.model_copy(update={"traits": traits, "skill": skill})


@rules.command("stance", players=("who", "melee", "dodge"))
def stance(play: Play[Town], command: TakeStance) -> None:
    """House rule: store how someone usually fights or dodges. Each part replaces the old one."""
    who = find(play, command.who)
    if not (command.melee or command.dodge):
        raise Refusal("bad_command", 'A stance needs a "melee" part, a "dodge" part or both.')
    take_stances(who, command, play.bar)
    play.tell("stance_taken", who)
