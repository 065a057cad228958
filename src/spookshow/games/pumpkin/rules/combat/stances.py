"""House rule: how someone usually fights and dodges."""

from collections.abc import Mapping

from msgspec.structs import replace

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Flag, Model, Name
from spookshow.engine.names import fold, listed, named, spelling
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat import knacks
from spookshow.games.pumpkin.rules.combat.weapons import FIST, UNARMED, Bar, at_hand, wield
from spookshow.games.pumpkin.rules.difficulty import tags_of
from spookshow.games.pumpkin.rules.sides import Talents, talents_of
from spookshow.games.pumpkin.state import Item, Monster, Stance, Town, find

rules = Rules[Town]()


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


def _is_weapon_skill(who: Monster, skill: str | None) -> bool:
    """Skills are free names: a weapon skill is one tagged so, or named after their weapon."""
    if skill is None:
        return False
    weapons = {fold(item.name) for item in who.items if item.size}
    return knacks.WEAPON_SKILL_TAG in tags_of(who, skill) or fold(skill) in weapons


def must_be_a_dodge(who: Monster, skill: str | None, bar: Bar) -> None:
    if _is_weapon_skill(who, skill):
        bar(f"{skill} is a weapon skill, and a missile is never dodged with one.")


def take_stances(who: Monster, sent: Stances, bar: Bar) -> None:
    if melee := sent.melee:
        traits, skill = talents_of(who, melee)
        weapon = melee.weapon and wield(who, melee.weapon, "melee", bar).name
        who.melee = Stance(traits, skill, weapon, melee.parry)
    if sent.dodge:
        who.dodge = Stance(*talents_of(who, sent.dodge))
        must_be_a_dodge(who, who.dodge.skill, bar)


def fit_stances(who: Monster, wished: Stances | None, renamed: Mapping[str, str]) -> None:
    """As wished, as far as the sheet allows, and otherwise with whatever suits."""

    def as_wished(talents: Talents, suits: Stance) -> Stance:
        kept = following(who, Stance(tuple(talents.traits), talents.skill), renamed)
        return replace(suits, traits=kept.traits or suits.traits, skill=kept.skill or suits.skill)

    melee = (wished and wished.melee) or MeleeStance()
    arms = [item for item in who.items if item.fits("melee")]
    suits = {item: knacks.for_attack(who, item, "melee") for item in (*arms, *UNARMED)}
    # Fists are what a stance with no weapon reads as, so they give way to something better.
    weapon = named(melee.weapon or "", (item for item in suits if item != FIST)) or max(
        suits, key=lambda item: item.damage + who.skills.get(suits[item].skill or "", 0)
    )
    who.melee = replace(as_wished(melee, suits[weapon]), parry=melee.parry)
    who.dodge = as_wished((wished and wished.dodge) or Talents(), knacks.for_dodge(who))
    if _is_weapon_skill(who, who.dodge.skill):
        who.dodge = replace(who.dodge, skill=None)


def following(who: Monster, stance: Stance, renamed: Mapping[str, str]) -> Stance:
    """With its traits and skill as the sheet now calls them, and without any that have gone."""

    def now(name: str, known: Mapping[str, int]) -> str | None:
        old = spelling(name, renamed)
        return (old and spelling(renamed[old], known)) or spelling(name, known)

    traits = dict.fromkeys(filter(None, (now(name, who.traits) for name in stance.traits)))
    skill = stance.skill and now(stance.skill, who.skills)
    return replace(stance, traits=tuple(traits), skill=skill)


def in_words(stance: Stance) -> str:
    return listed([*stance.traits, *filter(None, [stance.skill])]) or "no trait or skill"


@rules.command("stance", players=("who", "melee", "dodge"))
def stance(play: Play[Town], command: TakeStance) -> None:
    """House rule: store how someone usually fights or dodges. Each part replaces the old one."""
    who = find(play, command.who)
    if not (command.melee or command.dodge):
        raise Refusal("bad_command", 'A stance needs a "melee" part, a "dodge" part or both.')
    take_stances(who, command, play.bar)
    play.tell("stance_taken", who)
