"""The GM's pencil: any number on a sheet, any condition, and the scene itself."""

from typing import Annotated, Any, Literal

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Amount, AnyCase, Count, Flag, Line, Number
from spookshow.engine.names import listed
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.health import die, take_stock
from spookshow.games.clowns.rules.infection import infect
from spookshow.games.clowns.rules.pack import DamageDice, Score
from spookshow.games.clowns.state import (
    ENDS_BY_TURN,
    OUT_OF_SCENE,
    Ability,
    Clown,
    Feature,
    Person,
)

rules = Rules[Feature]()

ConditionName = Literal[
    "collapsed",
    "fever",
    "gut_busted",
    "laughing",
    "prone",
    "out_cold",
    "stunned",
    "hesitating",
    "panicked",
    "fled",
    "away",
    "busy",
    "hiding",
    "resting",
    "wet_pants",
    "helped",
    "hindered",
    "infected",
    "disembowelled",
]
CLOWN_CONDITIONS = (
    "stunned",
    "prone",
    "hesitating",
    "laughing",
    "busy",
    "disembowelled",
    "hindered",
)

_PERSON = ("weakness", "hp", "max_hp", "temporary_damage", "level", "xp", "kills")
_TALLIES = ("drinks", "offsets", "deaths_seen")
_CLOCK = ("fever_in", "clown_in")
_CLOWN = ("df", "speed", "react", "damage_dice", "reaction")


class Edit(About):
    status: Annotated[Literal["alive", "dead"], AnyCase] | None = None
    hp: Count | None = None
    max_hp: Amount | None = None
    df: Number | None = None
    abilities: dict[Ability, Score] | None = None
    weakness: Line | None = None
    temporary_damage: Count | None = None
    level: Amount | None = None
    xp: Count | None = None
    kills: Count | None = None
    drinks: Count | None = None
    offsets: Count | None = None
    deaths_seen: Count | None = None
    fever_in: Count | None = None
    clown_in: Amount | None = None
    body: Score | None = None
    speed: Score | None = None
    react: Score | None = None
    damage_dice: DamageDice | None = None
    reaction: (
        Annotated[Literal["distracted", "confused", "gawking", "attack", "frenzy"], AnyCase] | None
    ) = None


class LiftCondition(About):
    condition: Annotated[ConditionName, AnyCase]


class AddCondition(LiftCondition):
    # For a timed condition: how many turns (for a collapse, scenes) after this one it holds.
    lasts: Count = 1


class EditScene(Command):
    title: Line | None = None
    objective: Line | None = None
    noise: Count | None = None
    clowns_coming: Flag | None = None


def _changes(command: Command) -> dict[str, Any]:
    changes = command.model_dump(exclude=set(About.model_fields), exclude_none=True)
    if not changes:
        raise Refusal("bad_command", "Name at least one field to change.")
    return changes


def _described(changes: dict[str, Any]) -> str:
    flat = {name: value for name, value in changes.items() if name != "abilities"}
    flat |= changes.get("abilities", {})
    return listed(f"{name.replace('_', ' ')} {value}" for name, value in flat.items())


def editable(member: Person | Clown) -> tuple[str, ...]:
    if isinstance(member, Clown):
        return ("status", *_CLOWN, *(("hp", "max_hp") if member.body is None else ("body",)))
    return ("status", "abilities", "df", *_PERSON, *_TALLIES, *(_CLOCK if member.infection else ()))


def _write(member: Person | Clown, field: str, value: Any) -> None:
    if isinstance(member, Clown) or field in _PERSON:
        setattr(member, field, value)
    elif field == "abilities":
        member.abilities |= value
    elif field == "df":
        member.df_bonus += value - member.df
    else:
        setattr(member.this_feature if field in _TALLIES else member.infection, field, value)


@rules.command("edit")
def edit(play: Play[Feature], command: Edit) -> None:
    """Set any numbers on a sheet, or someone's `status`."""
    member, changes = acting.find_anyone(play, command.who), _changes(command)
    for field in changes:
        if field not in editable(member):
            raise Refusal("bad_command", f'{member.name} has no "{field}" to set.')
    # DF last, so that it ends as asked whatever the abilities do to it.
    for field in sorted(changes.keys() - {"status"}, key=lambda field: field == "df"):
        _write(member, field, changes[field])
    if command.max_hp is None:
        member.max_hp = max(member.max_hp, member.hp)
    member.hp = min(member.hp, member.max_hp)

    told = {} if member.is_foe else {key: changes[key] for key in changes if key not in _CLOCK}
    kept_back = {key: value for key, value in changes.items() if key not in told}
    for part, to in ((told, None), (kept_back, GM_ONLY)):
        if part:
            play.tell("edited", member, to=to, changes=_described(part))
    _set_status(play, member, command)


def _set_status(play: Play[Feature], member: Person | Clown, command: Edit) -> None:
    has_hit_points = isinstance(member, Person) or member.body is None
    if command.status == "dead":
        member.hp = 0
        if member.alive and not has_hit_points:
            play.tell("clown_killed", member)
            die(play, member)
    elif not member.alive and (command.status == "alive" or command.hp):
        member.status = "alive"
        member.hp = max(member.hp, int(has_hit_points))
        play.tell("revived", member)
    if has_hit_points:
        take_stock(play, member)


@rules.command("add_condition")
def add_condition(play: Play[Feature], command: AddCondition) -> None:
    """Give someone a condition. A timed one holds for this turn and `lasts` more."""
    feature, member = play.state, acting.find_anyone(play, command.who)
    condition = command.condition
    acting.must_live(play, member)
    if isinstance(member, Clown) and condition not in CLOWN_CONDITIONS:
        raise Refusal("bad_command", f"A clown can be only {listed(CLOWN_CONDITIONS, 'or')}.")
    if isinstance(member, Person) and condition == "infected":
        infect(play, member, "harm")
    elif isinstance(member, Person) and condition == "out_cold":
        member.temporary_damage = max(member.temporary_damage, member.hp)
        take_stock(play, member)
    else:
        now = feature.scene if condition == "collapsed" else feature.turn
        timed = condition == "collapsed" or condition in ENDS_BY_TURN
        member.conditions[condition] = now + command.lasts if timed else 0
        if condition in OUT_OF_SCENE:
            acting.disengage(feature, member)
        play.tell("condition_added", member, term=condition)


@rules.command("lift_condition")
def lift_condition(play: Play[Feature], command: LiftCondition) -> None:
    """Take a condition away. Lifting `infected` is a cure, fever and all."""
    member, condition = acting.find_anyone(play, command.who), command.condition
    if condition not in member.conditions:
        raise Refusal("against_rules", f'{member.name} does not have "{condition}".')
    member.lose(condition)
    if isinstance(member, Person) and condition == "infected":
        member.infection = None
        member.lose("fever")
    elif isinstance(member, Person) and condition == "out_cold":
        member.temporary_damage = 0
    play.tell("condition_ended", member, term=condition)


@rules.command("edit_scene")
def edit_scene(play: Play[Feature], command: EditScene) -> None:
    """Set this scene's title, objective or noise, or whether clowns are coming."""
    feature, changes = play.state, _changes(command)
    for field, value in changes.items():
        setattr(feature, field, value)
    if command.title:
        play.tell("scene_retitled", scene=feature.scene, title=feature.title)
    play.tell("scene_edited", to=GM_ONLY, changes=_described(changes))
