"""How to run Clown'pocalypse with no GM. See `KnowHow` in adventures/."""

from collections.abc import Callable
from random import Random

from spookshow.engine.command import Json
from spookshow.engine.fields import Bonus, Model, Number
from spookshow.games.clowns.automatic.players import pick as pick
from spookshow.games.clowns.rules.foes.reactions import HOSTILE
from spookshow.games.clowns.rules.foes.spawning import Spawn
from spookshow.games.clowns.rules.pack import Sheet
from spookshow.games.clowns.rules.scenes import most_kept
from spookshow.games.clowns.rules.turns import chance_of_company
from spookshow.games.clowns.state import ENDS_BY_TURN, Ability, Clown, Feature, Person

MOVES = ()
ESCAPE = None
STRAGGLER = "mime"
STARTING_GEAR = ("bat",)
PRESSING = ("level", "care", "gear")
HELD_BACK: dict[str, Callable[[Feature], str]] = {}
# House: with one action a turn, whoever broke away would only be grabbed again.
FOLLOW_UPS = {"break_away": "flee"}

OUT_FOR_SCENES = frozenset({"collapsed", "fever", "away"})
# None of these wears off in a fight unless someone else does something.
DOWN = OUT_FOR_SCENES | {"out_cold", "gut_busted"}
# How often a clown that can give orders sets the rest on the weakest.
CUNNING = 0.25


class ChoiceCheck(Model):
    ability: Ability
    difficulty: Number
    modifier: Bonus = 0


SHAPES = {"foe": Spawn, "npc": Sheet, "check": ChoiceCheck}


def arrivals(entry: str | Json, *, foe: bool) -> list[Json]:
    if isinstance(entry, str):
        return [
            {"do": "spawn", "kind": entry} if foe else {"do": "add_ready_made", "template": entry}
        ]
    return [entry | ({"do": "spawn"} if foe else {"do": "add_character", "role": "npc"})]


def roll_for(who: Person, roll: Json) -> Json:
    return roll | {"who": who.name}


def describe(roll: Json) -> str:
    return f"{roll['ability'].title()} {roll['difficulty']}"


def is_closed(roll: Json, who: Person | None = None) -> bool:
    return False


def is_lost(who: Person) -> bool:
    return not who.alive


def is_out(who: Person) -> bool:
    return not OUT_FOR_SCENES.isdisjoint(who.conditions)


may_be_replaced = is_out


def weakness(who: Person | Clown) -> tuple[str, Json] | None:
    if not (isinstance(who, Person) and who.role == "pc" and who.weakness and who.can_act):
        return None
    return None if who.this_scene.awarded else (who.weakness, {"do": "award", "who": who.name})


def _living_pcs(feature: Feature) -> list[Person]:
    return [each for each in feature.people.values() if each.role == "pc" and each.alive]


def foes(feature: Feature) -> list[Clown]:
    return [each for each in feature.clowns.values() if each.alive]


def called(feature: Feature) -> list[Person]:
    return [feature.people[name] for name in dict.fromkeys(call.who for call in feature.calls)]


def to_act(feature: Feature) -> list[Person]:
    return [each for each in _living_pcs(feature) if each.can_act and each.acted_in != feature.turn]


def turn(feature: Feature) -> int:
    return feature.turn


def more_coming(feature: Feature) -> bool:
    return feature.clowns_coming


def _yet_to_strike(feature: Feature) -> list[Clown]:
    if all("hiding" in each.conditions for each in feature.witnesses()):
        return []
    return [
        each
        for each in feature.present_clowns()
        if each.reaction in HOSTILE and each.can_act and each.acted_in != feature.turn
    ]


def fight_end(feature: Feature) -> str | None:
    living = _living_pcs(feature)
    here = [each for each in living if each.in_scene]
    if not here:
        return "fled" if living else "lost"
    # Those who are left behind helpless suffer one more round before the others come back for them.
    abandoned = len(here) < len(living) and all(DOWN & each.conditions.keys() for each in here)
    if abandoned and not _yet_to_strike(feature):
        return "fled"
    ignored = feature.turn > 1 and all(each.reaction == "distracted" for each in foes(feature))
    unseen = all("hiding" in each.conditions and each.acted_in != feature.turn for each in here)
    return "fled" if ignored or unseen else None


def open_turn(feature: Feature, chance: Random) -> Json | None:
    present = feature.present_clowns()
    lurking = [each for each in foes(feature) if each.hidden]
    if lurking and (feature.turn > 1 or not present):
        # It goes for whoever is least likely to see it coming, as a rule.
        here = [each for each in _living_pcs(feature) if each.in_scene]
        prey = min(here, key=lambda each: each.abilities["brains"] + 3 * chance.random())
        return {"do": "ambush", "who": lurking[0].name, "target": prey.name}
    if new := [each.name for each in present if each.reaction is None]:
        return {"do": "react", "who": new}
    return None


def close_turn(feature: Feature, chance: Random) -> Json:
    waiting = _yet_to_strike(feature)
    if not waiting:
        return {"do": "end_turn"}
    leaders = [each for each in waiting if "direct" in each.specials and not each.directed_at]
    if leaders and len(waiting) > 2 and chance.random() < CUNNING:
        seen = [each for each in feature.witnesses() if "hiding" not in each.conditions]
        weakest = min(seen, key=lambda each: (not each.helpless, each.hp))
        return {"do": "direct", "who": leaders[0].name, "target": weakest.name}
    return {"do": "clowns_act"}


def upkeep(feature: Feature, *, ambush_waits: bool) -> Json | None:
    """Let a turn pass if noise may draw someone, or if all that anyone needs is a moment."""
    living = _living_pcs(feature)
    reeling = [each for each in living if ENDS_BY_TURN & each.conditions.keys()]
    nobody_fit = reeling and not any(each.can_act for each in living if each not in reeling)
    overheard = ambush_waits and feature.turn == 1 and chance_of_company(feature)
    return {"do": "end_turn"} if nobody_fit or overheard else None


def after_fight(feature: Feature) -> list[Json]:
    lifted = [
        {"do": "lift_condition", "who": person.name, "condition": condition}
        for person in feature.people.values()
        for condition in person.conditions
        if condition in ("fled", "hiding", *ENDS_BY_TURN)
    ]
    return [*({"do": "remove", "who": each.name} for each in foes(feature)), *lifted]


def sequel(feature: Feature) -> list[Json]:
    """Everyone keeps their best weapons."""
    keep = {}
    for person in _living_pcs(feature):
        best = sorted(person.items, key=lambda item: (item.uses is not None, -item.damage_dice))
        keep[person.name] = [item.name for item in best[: most_kept(person)]]
    return [{"do": "sequel", "keep": keep}]
