"""What a seat may know of the town."""

from spookshow.engine.command import Json
from spookshow.engine.seat import Seat
from spookshow.games.pumpkin.rules.calls import what_fits
from spookshow.games.pumpkin.rules.combat.ganging_up import outnumbered
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.difficulty import band_of
from spookshow.games.pumpkin.rules.obstacles import why_no_try
from spookshow.games.pumpkin.rules.road import next_ordeal
from spookshow.games.pumpkin.state import Call, Item, Monster, Shelf, Town


def view(town: Town, seat: Seat) -> Json:
    seen = {who.name: who for who in town.monsters if seat.is_gm or not who.hidden}
    homebrew = town.homebrew if seat.is_gm else Shelf(monsters=town.homebrew.monsters)
    return {
        "rulings": {"ties": town.ties},
        "shift": town.shift,
        "day": town.day,
        "minutes": town.minutes,
        "calls": [_call(call, seen[call.who]) for call in town.calls if call.who in seen],
        "cast": [_member(town, who, seat) for who in seen.values()],
        "homebrew": shelf_view(homebrew),
    }


def shelf_view(shelf: Shelf) -> Json:
    return {
        "monsters": [sheet_view(each) for each in shelf.monsters],
        "people": [sheet_view(each) for each in shelf.people],
        "items": [item_view(each) for each in shelf.items],
    }


def item_view(item: Item) -> Json:
    shown: Json = {"name": item.name, "tags": list(item.tags)}
    if item.size:
        shown |= {"size": item.size, "use": item.use, "damage": item.damage}
    return shown


def sheet_view(who: Monster) -> Json:
    """A whole sheet, be it of someone in town or of a ready-made."""
    melee, dodge = who.melee, who.dodge
    return {
        "name": who.name,
        "kind": who.kind,
        "blurb": who.blurb,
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


def _member(town: Town, who: Monster, seat: Seat) -> Json:
    ordeal = next_ordeal(who)
    shown = {
        "name": who.name,
        "role": who.role,
        "kind": who.kind,
        "status": who.status,
        "seat": who.seat,
        "conditions": [{"name": each} for each in who.conditions],
        "items": [{"name": item.name} for item in who.items],
        "engaged": list(who.engaged),
        "outnumbered": outnumbered(town, who),
        "standing": who.standing,
        "bleeding": who.bleeding,
        "ordeal": ordeal and _call(ordeal, who),
        "knocking": who.knocking,
    }
    if not town.veils(who, seat):
        shown |= sheet_view(who)
    if seat.is_gm:
        shown["hidden"] = who.hidden
    return shown


def _call(call: Call, who: Monster) -> Json:
    fits = what_fits(who, call) if who.role == "pc" else None
    return {
        "who": call.who,
        "check": "test",
        "difficulty": call.difficulty,
        "band": band_of(call.difficulty).name,
        "requires": list(call.requires),
        "reason": call.reason,
        "barred": why_no_try(who, call),
        "fits": fits and {"traits": fits[0], "skills": fits[1]},
    }
