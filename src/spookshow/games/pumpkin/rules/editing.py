"""The GM's pencil: any number, trait, skill, tag or condition."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec.structs import replace

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Amount, AnyCase, Bonus, Count, Line, Name, Number
from spookshow.engine.names import did_you_mean, listed, spelling
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.stances import follow_renames
from spookshow.games.pumpkin.rules.combat.weapons import Tags
from spookshow.games.pumpkin.rules.health import collapse, knock_out, move_to, wake
from spookshow.games.pumpkin.rules.sheets import ByName
from spookshow.games.pumpkin.rules.sides import MOST_TALENTS
from spookshow.games.pumpkin.state import STABLE, UNCONSCIOUS, Monster, Stance, Status, Town, find

T = TypeVar("T")

rules = Rules[Town]()

MOST_CONDITIONS = 30


class Edit(About):
    kind: Line | None = None
    blurb: Line | None = None
    hp: Number | None = None
    max_hp: Amount | None = None
    candy: Count | None = None
    status: Annotated[Status, AnyCase] | None = None
    traits: ByName[Bonus | None] | None = None
    skills: ByName[Bonus | None] | None = None
    tags: ByName[Tags | None] | None = None
    renamed: ByName[Name] | None = None


class ChangeCondition(About):
    condition: Name


@rules.command("edit")
def edit(play: Play[Town], command: Edit) -> None:
    """Set anything on a sheet. Traits, skills and tags change by name, and null removes one.

    Stances follow those that are `renamed`.
    """
    who = find(play, command.who)
    fields = [name for name in Edit.model_fields if name not in About.model_fields]
    given = [name for name in fields if getattr(command, name) is not None]
    if not given:
        raise Refusal("bad_command", f"Say what to change: {listed(fields, 'or')}.")
    for name in {"kind", "blurb", "candy"}.intersection(given):
        setattr(who, name, getattr(command, name))
    _amend(who.traits, command.traits)
    _amend(who.skills, command.skills)
    _amend(who.tags, command.tags)
    follow_renames(who, command.renamed or {})
    who.melee, who.dodge = _still_known(who, who.melee), _still_known(who, who.dodge)
    play.tell("edited", who)
    if command.status and command.status != who.status:
        move_to(play.state, who, command.status)
    if command.max_hp:
        who.max_hp = command.max_hp
        who.hp = min(who.hp, who.max_hp) if who.in_town else who.max_hp
    if command.hp is not None:
        _set_hp(play, who, command.hp)


def _amend(entries: dict[str, T], changes: Mapping[str, T | None] | None) -> None:
    # Removals first, so that a name can be removed and given again in another spelling.
    for name, value in sorted((changes or {}).items(), key=lambda each: each[1] is not None):
        key = spelling(name, entries) or name
        if value is None:
            entries.pop(key, None)
        else:
            entries[key] = value
    if len(entries) > MOST_TALENTS:
        raise Refusal("bad_command", f"A sheet holds at most {MOST_TALENTS} of each.")


def _still_known(who: Monster, stance: Stance) -> Stance:
    traits = tuple(filter(None, (spelling(trait, who.traits) for trait in stance.traits)))
    return replace(stance, traits=traits, skill=spelling(stance.skill or "", who.skills))


def _set_hp(play: Play[Town], who: Monster, hp: int) -> None:
    if hp > who.max_hp:
        raise Refusal("bad_command", f"{who.name}'s most is {who.max_hp}. Raise max_hp as well.")
    if hp != who.hp:
        who.hp = hp
        (wake if hp > 0 else collapse)(play, who)


@rules.command("add_condition")
def add_condition(play: Play[Town], command: ChangeCondition) -> None:
    """Add `unconscious`, `stable`, or any other name as a reminder with no rule behind it."""
    who = find(play, command.who)
    condition = spelling(command.condition, (UNCONSCIOUS, STABLE)) or command.condition
    if spelling(condition, who.conditions):
        raise Refusal("against_rules", f"{who.name} is already {condition}.")
    if len(who.conditions) >= MOST_CONDITIONS:
        raise Refusal("bad_command", f"A sheet holds at most {MOST_CONDITIONS} conditions.")
    if condition == UNCONSCIOUS:
        knock_out(play, who)
    else:
        who.conditions.append(condition)
        play.tell("condition_added", who, condition=condition)


@rules.command("lift_condition")
def lift_condition(play: Play[Town], command: ChangeCondition) -> None:
    """Lift a condition."""
    who = find(play, command.who)
    condition = spelling(command.condition, who.conditions)
    if condition is None:
        hint = did_you_mean(command.condition, who.conditions)
        raise Refusal("against_rules", f"{who.name} is not {command.condition}.{hint}")
    if condition == UNCONSCIOUS:
        wake(play, who)
    else:
        who.conditions.remove(condition)
        play.tell("condition_lifted", who, condition=condition)
