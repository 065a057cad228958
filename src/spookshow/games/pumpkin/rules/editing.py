"""The GM's pencil: any number, trait, skill, tag or condition."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Amount, AnyCase, Bonus, Count, Line, Name, NewName, Number
from spookshow.engine.names import did_you_mean, listed, named, spelling
from spookshow.engine.play import Play, must_be_visible
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.stances import following
from spookshow.games.pumpkin.rules.combat.weapons import Tags
from spookshow.games.pumpkin.rules.health import collapse, knock_out, move_to, wake
from spookshow.games.pumpkin.rules.sheets import Entries, fault_in
from spookshow.games.pumpkin.rules.sides import MOST_TALENTS
from spookshow.games.pumpkin.state import STABLE, UNCONSCIOUS, Monster, Status, Town, find

T = TypeVar("T")

rules = Rules[Town]()

MOST_CONDITIONS = 30
# Room to remove every name and give as many.
Changes = Annotated[dict[Name, T | None], Field(max_length=2 * MOST_TALENTS)]


class Edit(About):
    kind: Line | None = None
    blurb: Line | None = None
    hp: Number | None = None
    max_hp: Amount | None = None
    candy: Count | None = None
    status: Annotated[Status, AnyCase] | None = None
    traits: Changes[Bonus] | None = None
    skills: Changes[Bonus] | None = None
    tags: Changes[Tags] | None = None
    renamed: Entries[NewName] | None = None


class ChangeCondition(About):
    condition: Name


@rules.command("edit")
def edit(play: Play[Town], command: Edit) -> None:
    """Set anything on a sheet. Traits, skills and tags change by name, and null removes one.

    `renamed` gives traits and skills new names by their old ones, and stances follow.
    """
    who = find(play, command.who)
    fields = [name for name in Edit.model_fields if name not in About.model_fields]
    given = [name for name in fields if getattr(command, name) is not None]
    if not given:
        raise Refusal("bad_command", f"Say what to change: {listed(fields, 'or')}.")
    for name in {"kind", "blurb", "candy"}.intersection(given):
        setattr(who, name, getattr(command, name))
    renamed = command.renamed or {}
    if unknown := [old for old in renamed if not spelling(old, (*who.traits, *who.skills))]:
        hint = did_you_mean(unknown[0], (*who.traits, *who.skills))
        raise Refusal("unknown_name", f'{who.name} has no trait or skill "{unknown[0]}".{hint}')
    who.traits = _amended("traits", who.traits, command.traits or {}, renamed)
    who.skills = _amended("skills", who.skills, command.skills or {}, renamed)
    who.tags = _amended("tags", who.tags, command.tags or {}, renamed)
    who.melee, who.dodge = (following(who, each, renamed) for each in (who.melee, who.dodge))
    play.tell("edited", who)
    if command.status and command.status != who.status:
        move_to(play.state, who, command.status)
    if command.max_hp:
        who.max_hp = command.max_hp
        who.hp = min(who.hp, who.max_hp) if who.in_town else who.max_hp
    if command.hp is not None:
        _set_hp(play, who, command.hp)


def _amended(
    what: str, entries: dict[str, T], changes: Mapping[str, T | None], renamed: Mapping[str, str]
) -> dict[str, T]:
    given = {name: value for name, value in changes.items() if value is not None}
    if fault := fault_in(given, already=entries):
        raise Refusal("bad_command", f'"{what}" {fault}.')
    # Removals first, so that a name can be removed and given again in another spelling.
    removed = {spelling(name, entries) for name in changes.keys() - given.keys()}
    kept = {name: value for name, value in entries.items() if name not in removed}
    changed = {spelling(name, kept) or name: value for name, value in given.items()}
    moving = {spelling(old, entries): new for old, new in renamed.items()}
    amended: dict[str, T] = {}
    for name, value in (kept | changed).items():
        now = name if name in changed else moving.get(name, name)
        if now != name and spelling(now, (kept | changed).keys() - moving.keys() | amended.keys()):
            raise Refusal("bad_command", f'"{what}" would have "{now}" twice.')
        amended[now] = value
    if len(amended) > MOST_TALENTS:
        raise Refusal("bad_command", f"A sheet holds at most {MOST_TALENTS} of each.")
    return amended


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
    must_be_visible(condition)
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
    if condition is None and (effect := named(command.condition, who.life.effects)):
        who.life.effects.remove(effect)
        play.tell("condition_lifted", who, condition=effect.name)
        return
    if condition is None:
        hint = did_you_mean(command.condition, who.conditions)
        raise Refusal("against_rules", f"{who.name} is not {command.condition}.{hint}")
    if condition == UNCONSCIOUS:
        wake(play, who)
    else:
        who.conditions.remove(condition)
        play.tell("condition_lifted", who, condition=condition)
