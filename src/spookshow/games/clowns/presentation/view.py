"""What a seat may know, built up field by field."""

from typing import NotRequired

from typing_extensions import TypedDict

from spookshow.engine.seat import Seat
from spookshow.engine.views import CallView, GameView, MemberView, NamedView
from spookshow.games.clowns.automatic.fight import yet_to_act
from spookshow.games.clowns.presentation.improvising import described
from spookshow.games.clowns.presentation.reminders import Reminder, reminders
from spookshow.games.clowns.rules.acting import why_idle
from spookshow.games.clowns.rules.chores import is_rolled_for
from spookshow.games.clowns.rules.recovery import may_level, xp_needed
from spookshow.games.clowns.rules.rolls.freak_out import MOST_OFFSETS
from spookshow.games.clowns.rules.scenes import most_kept
from spookshow.games.clowns.state import (
    ENDS_BY_TURN,
    Call,
    Clown,
    Feature,
    Idea,
    Item,
    Member,
    Person,
    Task,
)

_ENDINGS = {
    "fever": "never",
    "infected": "never",
    "disembowelled": "never",
    "gut_busted": "when someone shakes them",
    "wet_pants": "when they clean up",
    "away": "when the GM brings them back",
    "helped": "when it is used, or with the scene",
    "hiding": "when they fight or make a noise",
}


class ItemView(NamedView):
    use: str | None
    damage_dice: int | None
    temporary: bool
    steadying: bool
    uses: int | None


class ConditionView(NamedView):
    ends: str


class RollCallView(CallView):
    modifier: int
    difficulty: int | None
    reason: str


class InfectionView(TypedDict):
    fever_in: int
    clown_in: int


class GutBusterView(TypedDict):
    who: str
    due: int


class PieceView(NamedView):
    aim: str


class TaskView(TypedDict):
    text: str
    successes: int
    progress: int
    ability: str | None
    difficulty: int


class IdeaView(TypedDict):
    who: str
    id: int
    label: str
    # For the GM alone, until it is granted.
    text: NotRequired[str]


class PersonFields(TypedDict, total=False):
    weakness: str
    blurb: str
    holding: str | None
    laughter_immune: bool
    tried_to_flee: bool
    abilities: dict[str, int]
    temporary_damage: int
    level: int
    xp: int
    xp_needed: int
    can_level_up: bool
    kills: int
    drinks: int
    offsets: int
    offsets_left: int
    deaths_seen: int
    awarded: bool
    may_keep: int
    # For the GM alone.
    infection: InfectionView | None


class ClownFields(TypedDict, total=False):
    kind_name: str
    specials: list[str]
    reaction: str | None
    body: int | None
    speed: int
    react: int
    damage_dice: int


class CastView(MemberView, PersonFields, ClownFields):
    conditions: list[ConditionView]
    items: list[ItemView]
    kind: NotRequired[str]
    acted: bool
    helpless: bool
    idle: str
    df: NotRequired[int]


class FeatureView(GameView):
    cast: list[CastView]
    calls: list[RollCallView]
    turn: int
    floor: list[ItemView]
    gut_busters: list[GutBusterView]
    scenery: list[PieceView]
    task: TaskView | None
    ideas: list[IdeaView]
    # The ids of the seats whose calls are rolled as they come.
    rolled_for: list[str]
    # For the GM alone.
    noise: NotRequired[int]
    clowns_coming: NotRequired[bool]
    clowns_to_act: NotRequired[bool]
    reminders: NotRequired[list[Reminder]]


def view(feature: Feature, seat: Seat) -> FeatureView:
    shown: FeatureView = {
        "rulings": dict(feature.rulings),
        "turn": feature.turn,
        "floor": [item_view(item) for item in feature.floor],
        "calls": [_call(call) for call in feature.calls],
        "gut_busters": [{"who": each.who, "due": each.due} for each in feature.gut_busters],
        "scenery": [{"name": each.name, "aim": each.aim} for each in feature.scenery],
        "task": _task(feature.task) if feature.task else None,
        "ideas": [_idea(feature, each, seat) for each in feature.ideas],
        "rolled_for": [each for each in _seats(feature) if is_rolled_for(feature, each)],
        "cast": [
            _member(feature, member, seat)
            for member in feature.cast
            if seat.is_gm or not member.hidden
        ],
    }
    if seat.is_gm:
        shown["noise"] = feature.noise
        shown["clowns_coming"] = feature.clowns_coming
        shown["clowns_to_act"] = any(yet_to_act(feature, each) for each in feature.clowns.values())
        shown["reminders"] = reminders(feature)
    return shown


def item_view(item: Item) -> ItemView:
    return {
        "name": item.name,
        "use": item.use,
        "damage_dice": item.damage_dice if item.use else None,
        "temporary": item.temporary,
        "steadying": item.steadying,
        "uses": item.uses,
    }


def _seats(feature: Feature) -> list[str]:
    playing = (each.seat for each in feature.people.values() if each.seat)
    return list(dict.fromkeys([*playing, *feature.rolled_for]))


def _task(task: Task) -> TaskView:
    return {
        "text": task.text,
        "successes": task.successes,
        "progress": task.progress,
        "ability": task.ability,
        "difficulty": task.difficulty,
    }


def _idea(feature: Feature, idea: Idea, seat: Seat) -> IdeaView:
    shown: IdeaView = {"who": idea.who, "id": idea.id, "label": described(feature, idea)}
    if seat.is_gm:
        shown["text"] = idea.text
    return shown


def _call(call: Call) -> RollCallView:
    return {
        "who": call.who,
        "check": call.check,
        "id": call.id,
        "modifier": call.modifier,
        "difficulty": call.difficulty,
        "reason": call.reason,
    }


def _ending(feature: Feature, condition: str, until: int) -> str:
    if condition in ENDS_BY_TURN:
        return "at the end of " + ("this turn" if until <= feature.turn else f"turn {until}")
    if condition == "collapsed" and until > feature.scene:
        return f"at the end of scene {until}"
    return _ENDINGS.get(condition, "at the end of this scene")


def _engaged(feature: Feature, member: Member, seat: Seat) -> list[str]:
    if not member.engaged or seat.is_gm or isinstance(member, Clown):
        return list(member.engaged)
    return [name for name in member.engaged if not feature.clowns[name].hidden]


def _member(feature: Feature, member: Person | Clown, seat: Seat) -> CastView:
    shown: CastView = {
        "name": member.name,
        "role": member.role,
        "status": member.status,
        "seat": member.seat,
        "face": member.face,
        "new": feature.is_new(member),
        "conditions": [
            {"name": name, "ends": _ending(feature, name, until)}
            for name, until in member.conditions.items()
        ],
        "items": [*map(item_view, member.items)],
        "engaged": _engaged(feature, member, seat),
        "acted": feature.has_acted(member),
        "helpless": member.helpless,
        "idle": why_idle(member),
    }
    veiled = feature.veils(member, seat)
    if not veiled:
        shown["df"] = member.df
    if isinstance(member, Person):
        _add_person(shown, feature, member, veiled)
        if seat.is_gm:
            clock = member.infection
            shown["infection"] = (
                {"fever_in": clock.fever_in, "clown_in": clock.clown_in} if clock else None
            )
    else:
        _add_clown(shown, member, veiled)
        if seat.is_gm:
            shown["hidden"] = member.hidden
    return shown


def _add_person(shown: CastView, feature: Feature, person: Person, veiled: bool) -> None:
    held = person.holding
    shown |= {
        "weakness": person.weakness,
        "blurb": person.blurb,
        "holding": held.name if held else None,
        "laughter_immune": person.laughter_immune,
        "tried_to_flee": person.this_scene.tried_to_flee,
    }
    if not veiled:
        shown |= {
            "abilities": dict(person.abilities),
            "hp": person.hp,
            "max_hp": person.max_hp,
            "temporary_damage": person.temporary_damage,
            "level": person.level,
            "xp": person.xp,
            "xp_needed": xp_needed(person),
            "can_level_up": may_level(feature, person),
            "kills": person.kills,
            "drinks": person.this_feature.drinks,
            "offsets": person.this_feature.offsets,
            "deaths_seen": person.this_feature.deaths_seen,
            "offsets_left": max(0, MOST_OFFSETS - person.this_feature.offsets),
            "awarded": person.this_scene.awarded,
            "may_keep": most_kept(person),
        }


def _add_clown(shown: CastView, clown: Clown, veiled: bool) -> None:
    shown |= {
        "kind": clown.kind,
        "kind_name": clown.kind_name,
        "specials": list(clown.specials),
        "reaction": clown.reaction,
    }
    if not veiled:
        shown |= {
            "body": clown.body,
            "speed": clown.speed,
            "react": clown.react,
            "damage_dice": clown.damage_dice,
        }
        if clown.body is None:
            shown |= {"hp": clown.hp, "max_hp": clown.max_hp}
