"""Attacks, by people and by clowns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from spookshow.engine.command import About, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Bonus, Name, Names
from spookshow.engine.names import listed
from spookshow.engine.play import Play, veil_for
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.combat.blows import (
    MISS,
    Aim,
    Blow,
    Mark,
    roll_attack,
    roll_blow,
)
from spookshow.games.clowns.rules.combat.damage_chart import apply_row
from spookshow.games.clowns.rules.combat.weapons import (
    ABILITY_BY_USE,
    HITS_SEVERAL,
    bare_hands,
    choose_weapon,
    weapon_at_hand,
)
from spookshow.games.clowns.rules.health import hurt
from spookshow.games.clowns.rules.infection import infect
from spookshow.games.clowns.rules.pack import DamageDice
from spookshow.games.clowns.state import Ability, Clown, Feature, Item, Person, Swing

rules = Rules[Feature]()

MOST_XP = 2
# For each reading of a clown's attack: its dice, and whether it adds Speed.
CLOWN_ATTACKS = {"2d6+speed": (2, True), "2d6": (2, False), "1d6+speed": (1, True)}

Fighter = Person | Clown


class Attack(About):
    target: Name | None = None
    targets: Annotated[Names, Field(min_length=1)] | None = None
    weapon: Name | None = None
    modifier: Bonus = 0
    ability: Ability | None = None
    damage_dice: DamageDice | None = None


class Stunt(NamedTuple):
    """What an improvised attack changes."""

    bonuses: Mapping[str, int]
    telling: bool
    # Tells of the attack roll, and whether it hit.
    tell: Callable[[Sum | None, bool], None]


def _resolve(
    play: Play[Feature],
    attacker: Fighter,
    targets: Sequence[Fighter],
    weapon: Item,
    modifier: int = 0,
    ability: str | None = None,
    damage_dice: int | None = None,
    engaging: bool = True,
    stunt: Stunt | None = None,
) -> str:
    """Roll and resolve an attack that is already allowed. Its outcome is the first target's."""
    feature = play.state
    target, others = targets[0], targets[1:]
    if type(attacker) is Person:
        talent = ability or ABILITY_BY_USE[weapon.use or "melee"]
        attack_dice, bonus = 2, attacker.abilities[talent]
    else:
        attack_dice, adds_speed = CLOWN_ATTACKS[feature.rulings["clown_attack"]]
        talent, bonus = "speed", attacker.speed if adds_speed else 0
    helped = acting.lent(attacker) if attacker.conditions else 0
    extra, telling = helped, helped > 0
    if stunt:
        extra, telling = extra + sum(stunt.bonuses.values()), telling or stunt.telling
    mark = _mark(feature, attacker, target, weapon, telling)
    if mark.least_to_hit is None and not (others and _any_can_dodge(feature, others)):
        attack_dice = 0
    aim = Aim(
        attack_dice,
        bonus + modifier + extra,
        damage_dice or weapon.damage_dice or 1,
        weapon.use == "explosive",
        feature.rulings["infection"] == "any_die",
    )
    play.rolling = (attacker.name, "attack", target.name)
    if feature.settings.hide_foe_numbers:
        play.face(attacker, *targets)
    outcome, blow, total, six = play.dice.decide(roll_attack, aim, mark)

    if play.telling:
        bonuses = {talent.title(): bonus, "help": helped, "modifier": modifier}
        if stunt:
            stunt.tell(
                _working(play, attacker, targets, {**bonuses, **stunt.bonuses}), blow is not MISS
            )
        else:
            _tell_attack(play, attacker, targets, weapon, bonuses)
    if helped:
        attacker.lose("helped")
    for each in targets:
        _close_in(attacker, each, engaging and weapon.use == "melee")
    kills: int = _land(play, attacker, target, weapon, blow)
    for other in others:
        play.rolling = (attacker.name, "attack", other.name)
        mark = _mark(feature, attacker, other, weapon, telling)
        blow = roll_blow(play.dice, aim, mark, total, six)
        kills += _land(play, attacker, other, weapon, blow)
    if type(attacker) is Person:
        if kills:
            attacker.kills += kills
            attacker.xp += min(kills, MOST_XP)
        if not weapon.held and weapon in attacker.items:
            gear.hold(attacker, weapon)
    if weapon.uses is not None:
        gear.use_up(play, attacker, weapon)
    return outcome


def plain_attack(
    play: Play[Feature], clown: Clown, person: Person, *, engaging: bool = True
) -> str:
    return _resolve(play, clown, (person,), bare_hands(clown), engaging=engaging)


def stunt_attack(
    play: Play[Feature], person: Person, target: Fighter, trap: Item, ability: str, stunt: Stunt
) -> str:
    return _resolve(play, person, (target,), trap, ability=ability, stunt=stunt)


def _is_sitting_duck(feature: Feature, target: Fighter) -> bool:
    return target.helpless and feature.rulings["helpless_targets"] == "hit"


def _any_can_dodge(feature: Feature, targets: Sequence[Fighter]) -> bool:
    return not all(_is_sitting_duck(feature, each) for each in targets)


def _mark(
    feature: Feature, attacker: Fighter, target: Fighter, weapon: Item, telling: bool
) -> Mark:
    conditions = target.conditions
    sitting_duck = conditions and _is_sitting_duck(feature, target)
    least = None if sitting_duck else feature.least_over(target.df)
    if type(target) is Clown:
        wide_open = telling or "hindered" in conditions
        return Mark(least, target.body, target.hp, None, False, wide_open)
    awake = "out_cold" not in conditions
    return Mark(
        least,
        None,
        None if weapon.temporary else target.hp,
        target.hp - target.temporary_damage if awake else None,
        type(attacker) is Clown and target.infection is None,
    )


def _close_in(one: Fighter, other: Fighter, engaging: bool) -> None:
    if type(one) is Clown:
        one.reaction = "attack"
    elif "hiding" in one.conditions:
        one.lose("hiding")
    if type(other) is Clown:
        other.reaction = "attack"
    elif "hiding" in other.conditions:
        other.lose("hiding")
    if engaging and other.name not in one.engaged and type(one) is not type(other):
        acting.engage(one, other)


def _land(
    play: Play[Feature], attacker: Fighter, target: Fighter, weapon: Item, blow: Blow
) -> bool:
    """Apply one blow, and say whether it finished a clown."""
    if blow is MISS:
        if play.telling:
            play.tell("miss", attacker, target, outcome="miss")
        return False
    working = play.show("damage", "Damage") if play.telling and blow.damage else None
    if type(target) is Person:
        hurt(play, target, blow.damage, "blow", working, temporary=weapon.temporary)
        if blow.infects:
            infect(play, target, "blow")
        return False
    was_alive = target.status == "alive"
    if "prone" in target.conditions:
        target.gain("prone", play.state.turn + 1)
    if target.body is None:
        hurt(play, target, blow.damage, "blow", working)
    else:
        if play.telling:
            _tell_body_hit(play, attacker, target, blow)
        for row in blow.rows:
            apply_row(play, attacker, target, row, blow.telling)
    return was_alive and target.status != "alive"


def _seen(targets: Sequence[Fighter]) -> Sequence[Fighter]:
    return [each for each in targets if not each.hidden] or targets


def _working(
    play: Play[Feature], attacker: Fighter, targets: Sequence[Fighter], bonuses: dict[str, int]
) -> Sum | None:
    seen = _seen(targets)
    against = play.state.over(f"DF {listed(str(each.df) for each in seen)}")
    veil = veil_for(attacker, next((each for each in seen if each.is_foe), None))
    return play.show("attack", "Attack", bonuses, against=against, veil=veil)


def _tell_attack(
    play: Play[Feature],
    attacker: Fighter,
    targets: Sequence[Fighter],
    weapon: Item,
    bonuses: dict[str, int],
) -> None:
    seen, working = _seen(targets), _working(play, attacker, targets, bonuses)
    style = weapon.use or "melee"
    if weapon.name == "punch":
        style = "clown" if isinstance(attacker, Clown) else "punch"
    names = listed(each.name for each in seen)
    play.tell(f"attack_{style}", attacker, seen[0], working, item=weapon.name, names=names)
    if working is None:
        play.tell("sitting_duck", attacker, seen[0], names=names)


def _tell_body_hit(play: Play[Feature], attacker: Fighter, clown: Clown, blow: Blow) -> None:
    working = play.show(
        "damage",
        "Damage",
        reading="the best die counts",
        against=f"needs Body {clown.body}",
        veil=veil_for(None, clown),
    )
    play.tell("solid_hit" if blow.rows else "no_effect", attacker, clown, working)


def _targets(play: Play[Feature], command: Attack) -> list[Fighter]:
    if (command.target is None) == (command.targets is None):
        raise Refusal("bad_command", 'An attack needs a "target" or "targets", and not both.')
    targets = [acting.find_anyone(play, name) for name in command.targets or [command.target or ""]]
    if len(set(targets)) < len(targets):
        raise Refusal("bad_command", 'Name each of the "targets" once.')
    if command.odds and len(targets) > 1:
        raise Refusal("bad_command", "Odds are for an attack on one target. Ask for each in turn.")
    return targets


@rules.command(
    "attack",
    players=("who", "target", "targets", "weapon"),
    own_rolls=("attack", "damage", "chart"),
    has_outcome=True,
)
def attack(play: Play[Feature], command: Attack) -> str:
    """Attack with the named weapon, the one in hand, or a punch."""
    attacker, targets = acting.find_anyone(play, command.who), _targets(play, command)
    changes = (command.modifier, command.ability, command.damage_dice)
    weapon = command.weapon or weapon_at_hand(attacker).name
    outcome = take_attack(play, attacker, targets, command.weapon, *changes)
    if isinstance(attacker, Person):
        attacker.this_scene.swing = Swing(targets[0].name, weapon) if len(targets) == 1 else None
    return outcome


def take_attack(
    play: Play[Feature],
    attacker: Fighter,
    targets: Sequence[Fighter],
    weapon: Item | str | None,
    modifier: int = 0,
    ability: str | None = None,
    damage_dice: int | None = None,
) -> str:
    """An attack as someone's action, whoever chose it: a person, a clown's wits or a rehearsal."""
    if attacker in targets:
        raise Refusal("against_rules", "Nobody attacks themselves.")
    acting.must_have_action(play, attacker)
    for target in targets:
        if not target.in_scene():
            acting.must_be_in_scene(play, target)
    if not isinstance(weapon, Item):
        weapon = choose_weapon(play, attacker, weapon)
    if ability or len(targets) > 1 or type(attacker) is type(target):
        _must_suit(play, attacker, targets, weapon, ability)
    outcome = _resolve(play, attacker, targets, weapon, modifier, ability, damage_dice)
    acting.spend_action(play.state, attacker)
    return outcome


def _must_suit(
    play: Play[Feature],
    attacker: Fighter,
    targets: Sequence[Fighter],
    weapon: Item,
    ability: str | None,
) -> None:
    if isinstance(attacker, Clown):
        if ability:
            raise Refusal("bad_command", 'Clowns have no "ability". Use a "modifier".')
        if len(targets) > 1 or isinstance(targets[0], Clown):
            play.bar("A clown attacks one person.")
    elif len(targets) > 1 and weapon.use not in HITS_SEVERAL:
        play.bar("Only explosives and traps take several targets.")
