"""What a seat may know of the town."""

from typing import NotRequired, Required

from typing_extensions import TypedDict

from spookshow.engine.seat import Seat
from spookshow.engine.views import CallView, GameView, MemberView, NamedView
from spookshow.games.pumpkin.presentation.town_view import (
    LifeView,
    SpellView,
    spell_view,
    town_view,
)
from spookshow.games.pumpkin.rules.calls import what_fits
from spookshow.games.pumpkin.rules.combat.ganging_up import outnumbered
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.difficulty import band_of
from spookshow.games.pumpkin.rules.obstacles import why_no_try
from spookshow.games.pumpkin.rules.road import next_ordeal
from spookshow.games.pumpkin.rules.sides import fitting
from spookshow.games.pumpkin.state import Call, Item, Monster, Shelf, Town
from spookshow.games.pumpkin.town.where import gazetteer
from spookshow.games.pumpkin.town.wondering import question_of


class ItemView(NamedView, total=False):
    tags: list[str]
    # For a weapon.
    size: str
    use: str
    damage: int


class StanceView(TypedDict):
    traits: list[str]
    skill: str | None
    # In a melee.
    weapon: NotRequired[str]
    parry: NotRequired[bool]


class SheetView(TypedDict, total=False):
    name: Required[str]
    kind: Required[str]
    items: Required[list[ItemView]]
    blurb: str
    face: str
    traits: dict[str, int]
    skills: dict[str, int]
    tags: dict[str, list[str]]
    hp: int
    max_hp: int
    candy: int
    # By id, if they know any.
    spells: list[str]
    stance: dict[str, StanceView]


class FitView(TypedDict):
    traits: list[str]
    skills: list[str]


class TestCallView(CallView):
    difficulty: int
    band: str
    requires: list[str]
    reason: str
    barred: str
    fits: FitView | None
    # Their skills that open it, if it is closed.
    opened_by: list[str]


class CastView(SheetView, MemberView):
    outnumbered: int
    standing: bool
    bleeding: bool
    ordeal: TestCallView | None
    knocking: bool
    # If they have any: the spells that they know, and their question about themselves.
    spellbook: NotRequired[list[SpellView]]
    wonders: NotRequired[str]


class ShelfView(TypedDict):
    monsters: list[SheetView]
    people: list[SheetView]
    items: list[ItemView]


class TownView(GameView):
    cast: list[CastView]
    calls: list[TestCallView]
    shift: str
    day: int
    minutes: int
    homebrew: ShelfView
    # Once the table has had anything to do with the town's places and people.
    town: NotRequired[LifeView]


def view(town: Town, seat: Seat) -> TownView:
    seen = {who.name: who for who in town.monsters if seat.is_gm or not who.hidden}
    homebrew = town.homebrew if seat.is_gm else Shelf(monsters=town.homebrew.monsters)
    shown: TownView = {
        "rulings": {"ties": town.ties},
        "shift": town.shift,
        "day": town.day,
        "minutes": town.minutes,
        "calls": [_call(call, seen[call.who]) for call in town.calls if call.who in seen],
        "cast": [_member(town, who, seat) for who in seen.values()],
        "homebrew": shelf_view(homebrew),
    }
    if town.lived:
        shown["town"] = town_view(town, seat)
    return shown


def shelf_view(shelf: Shelf) -> ShelfView:
    return {
        "monsters": [sheet_view(each) for each in shelf.monsters],
        "people": [sheet_view(each) for each in shelf.people],
        "items": [item_view(each) for each in shelf.items],
    }


def item_view(item: Item) -> ItemView:
    shown: ItemView = {"name": item.name, "tags": list(item.tags)}
    if item.size:
        shown |= {"size": item.size, "use": item.use, "damage": item.damage}
    return shown


def sheet_view(who: Monster) -> SheetView:
    """A whole sheet, be it of someone in town or of a ready-made."""
    melee, dodge = who.melee, who.dodge
    shown: SheetView = {
        "name": who.name,
        "kind": who.kind,
        "blurb": who.blurb,
        "face": who.face,
        "traits": dict(who.traits),
        "skills": dict(who.skills),
        "tags": {name: list(tags) for name, tags in who.tags.items()},
        "hp": who.hp,
        "max_hp": who.max_hp,
        "candy": who.candy,
        "items": [item_view(item) for item in who.items],
        "stance": {
            "melee": {
                "traits": list(melee.traits),
                "skill": melee.skill,
                "weapon": usual_weapon(who).name,
                "parry": melee.parry,
            },
            "dodge": {"traits": list(dodge.traits), "skill": dodge.skill},
        },
    }
    if who.spells:
        shown["spells"] = list(who.spells)
    return shown


def _member(town: Town, who: Monster, seat: Seat) -> CastView:
    ordeal = next_ordeal(who)
    effects = [each.name for each in who.lived.effects] if who.lived else []
    shown: CastView = {
        "name": who.name,
        "role": who.role,
        "kind": who.kind,
        "status": who.status,
        "seat": who.seat,
        "face": who.face,
        "new": town.is_new(who),
        "conditions": [{"name": each} for each in (*who.conditions, *effects)],
        "items": [{"name": item.name} for item in who.items],
        "engaged": list(who.engaged),
        "outnumbered": outnumbered(town, who),
        "standing": who.standing,
        "bleeding": who.bleeding,
        "ordeal": _call(ordeal, who) if ordeal else None,
        "knocking": who.knocking,
    }
    if not town.veils(who, seat):
        shown = {**shown, **sheet_view(who)}
        if who.spells:
            known = gazetteer(town).spells
            shown["spellbook"] = [spell_view(key, known[key]) for key in who.spells if key in known]
        if who.lived and (question := question_of(town, who)):
            shown["wonders"] = question.text
    if seat.is_gm:
        shown["hidden"] = who.hidden
    return shown


def _call(call: Call, who: Monster) -> TestCallView:
    fits = what_fits(who, call) if who.role == "pc" else None
    return {
        "who": call.who,
        "check": "test",
        "id": call.id,
        "difficulty": call.difficulty,
        "band": band_of(call.difficulty).name,
        "requires": list(call.requires),
        "reason": call.reason,
        "barred": why_no_try(who, call),
        "opened_by": fitting(who, (), call.requires)[1] if who.role == "pc" else [],
        "fits": {"traits": fits[0], "skills": fits[1]} if fits else None,
    }
