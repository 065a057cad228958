"""How to run Pumpkin Town with no GM, and how to play it. See `KnowHow` in adventures/."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from pydantic import Field, model_validator

from spookshow.engine.command import Json
from spookshow.engine.fields import Amount, Bonus, Flag, Model, Name, Names
from spookshow.engine.names import listed
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.difficulty import Obstacle, has_any, tags_of
from spookshow.games.pumpkin.offers import offers as all_offers
from spookshow.games.pumpkin.sheets import Sheet
from spookshow.games.pumpkin.sides import SideFields, spelling
from spookshow.games.pumpkin.state import Monster, Town

MOVES = ("melee", "missile")
ESCAPE: Json = {
    "label": "Run for it",
    "test": {"difficulty": 6, "traits": ["Nimble", "Fast"], "skills": ["Dodge", "Flying"]},
}
STRAGGLER = None
STARTING_GEAR = ()
FOLLOW_UPS: dict[str, str] = {}
PRESSING = ("road",)
# The round by which a brawl has been noticed.
NOTICED_IN = 3
WAKES_WITH = 3
# After this many scenes on the road from Hell, the Director hurries someone home.
LONGEST_ROAD = 2


class Helps(Model):
    traits: Names = []
    skills: Names = []
    modifier: Bonus = 0


class ChoiceTest(Obstacle, Helps):
    pass


class ChoiceContest(Helps):
    opponent: SideFields


class Extra(Sheet):
    """A ready-made by its `template`, or a whole sheet."""

    name: Name | None = None  # type: ignore[assignment]
    template: Name | None = None
    count: Annotated[Amount, Field(le=50)] = 1
    hidden: Flag = False

    @model_validator(mode="after")
    def _one_or_the_other(self) -> "Extra":
        changed = sorted(self.model_fields_set - {"name", "template", "count", "hidden"})
        if self.template and changed:
            raise ValueError(f"has a template, so it cannot also set {listed(changed)}")
        if not (self.template or self.name):
            raise ValueError('needs a "template" or a "name"')
        return self


SHAPES = {"foe": Extra, "npc": Extra, "test": ChoiceTest, "contest": ChoiceContest}


def _no_own_way_home(town: Town) -> str:
    in_town = any(who.in_town for who in _pcs(town))
    return "" if in_town else "The whole party is below, and the story will lead the way back."


HELD_BACK = {"ordeal": _no_own_way_home}


def arrivals(entry: str | Json, *, foe: bool) -> list[Json]:
    fields: Json = {"template": entry} if isinstance(entry, str) else dict(entry)
    count, name = fields.pop("count", 1), fields.get("name")
    fields |= {"do": "add_ready_made" if "template" in fields else "add_character", "role": "npc"}
    numbered = name and count > 1
    return [fields | {"name": f"{name} {n + 1}"} if numbered else fields for n in range(count)]


def roll_for(who: Monster, roll: Json) -> Json:
    """Each helpful trait that they have, and their best skill that helps or opens the test."""
    helpful = [*roll.get("skills", ()), *_requires(roll)]
    skills = [
        name
        for name in who.skills
        if any(spelling(each, (name, *tags_of(who, name))) for each in helpful)
    ]
    traits = (spelling(name, who.traits) for name in roll.get("traits", ()))
    return {key: value for key, value in roll.items() if key != "skills"} | {
        "who": who.name,
        "traits": [name for name in traits if name],
        "skill": max(skills, key=who.skills.__getitem__, default=None),
    }


def _requires(roll: Json) -> list[str]:
    return _obstacle(roll).requires if roll["do"] == "test" else []


def _obstacle(roll: Json) -> Obstacle:
    return Obstacle.model_validate({key: roll[key] for key in roll.keys() & Obstacle.model_fields})


def describe(roll: Json) -> str:
    helps = ", ".join([*roll.get("traits", ()), *roll.get("skills", ())])
    if roll["do"] == "contest":
        what = f"Contest with {roll['opponent']['who']}"
    else:
        obstacle = _obstacle(roll)
        needs = f", needs {listed(obstacle.requires, 'or')}" if obstacle.requires else ""
        what = f"Test {obstacle.difficulty}{needs}"
    return f"{what}: {helps}" if helps else what


def is_closed(roll: Json, who: Monster | None = None) -> bool:
    requires = _requires(roll)
    return bool(requires) and not (who and has_any(who, requires))


def is_lost(who: Monster) -> bool:
    """Nobody is: death is a nuisance."""
    return False


def is_out(who: Monster) -> bool:
    return not who.standing


def may_be_replaced(who: Monster) -> bool:
    """Nobody need be: the fallen are brought round, and those in Hell have ordeals."""
    return False


def weakness(who: Monster) -> None:
    """The game has none."""


def _pcs(town: Town) -> list[Monster]:
    return [who for who in town.monsters if who.role == "pc"]


def _acted(town: Town) -> list[str]:
    return town.story.acted if town.story else []


def foes(town: Town) -> list[Monster]:
    names = town.story.foes if town.story else ()
    return [who for who in town.monsters if who.name in names and who.standing]


def called(town: Town) -> list[Monster]:
    return [who for who in town.monsters if town.oldest_call(who)] if town.calls else []


def to_act(town: Town) -> list[Monster]:
    return [who for who in _pcs(town) if who.standing and who.name not in _acted(town)]


def turn(town: Town) -> int:
    return town.story.round if town.story else 1


def more_coming(town: Town) -> bool:
    return turn(town) >= NOTICED_IN


def fight_end(town: Town) -> str | None:
    return None if any(who.standing for who in _pcs(town)) else "lost"


def open_turn(town: Town, chance: Random) -> Json | None:
    lurking = [who for who in foes(town) if who.hidden]
    if lurking and (turn(town) > 1 or len(lurking) == len(foes(town))):
        return {"do": "reveal", "who": lurking[0].name}
    return _let_in(town)


def close_turn(town: Town, chance: Random) -> Json:
    for foe in foes(town):
        if not (foe.hidden or foe.name in _acted(town)):
            return _attack(town, foe, chance)
    # A minute goes by in each round, so those who are down had better be seen to soon.
    if town.minutes < turn(town) and any(who.bleeding for who in _pcs(town)):
        return {"do": "pass_minutes", "minutes": 1}
    return {"do": "end_round"}


def _attack(town: Town, foe: Monster, chance: Random) -> Json:
    """Stay on whoever is at hand; else pick on the weakest, mostly, and from afar if armed to."""
    standing = [who for who in _pcs(town) if who.standing]
    at_hand = [who for who in standing if who.name in foe.engaged]
    weakest = min(at_hand or standing, key=lambda who: who.hp)
    target = weakest if chance.random() < 0.5 else chance.choice(at_hand or standing)
    sides = {"who": foe.name, "opponent": {"who": target.name}}
    shots = [
        offer.command
        for offer in all_offers(town, foe)
        if offer.command["do"] == "missile" and offer.command["opponent"] == sides["opponent"]
    ]
    return chance.choice(shots) if shots and not at_hand else {"do": "melee", **sides}


def _let_in(town: Town) -> Json | None:
    if _no_own_way_home(town):
        return None
    scenes_out = town.story.out if town.story else {}
    for who in _pcs(town):
        if not who.in_town and (who.knocking or scenes_out.get(who.name, 0) >= LONGEST_ROAD):
            return {"do": "journey", "who": who.name}
    return None


def upkeep(town: Town, *, ambush_waits: bool) -> Json | None:
    for who in _pcs(town):
        if who.in_town and not who.standing:
            return {"do": "heal", "who": who.name, "amount": max(1, WAKES_WITH - who.hp)}
    return _let_in(town)


def after_fight(town: Town) -> list[Json]:
    names = town.story.foes if town.story else ()
    return [{"do": "remove", "who": name} for name in names]


def sequel(town: Town) -> list[Json]:
    legs = {"in_hell": 3, "catacombs": 2, "grave": 1}
    home = [
        {"do": "journey", "who": who.name}
        for who in _pcs(town)
        for _ in range(legs.get(who.status, 0))
    ]
    return [*home, *([{"do": "next_shift"}] if town.shift == "night" else []), {"do": "pumpkinus"}]


def pick(town: Town, who: Monster, offers: Sequence[Offer], chance: Random) -> Offer | None:
    def among(*names: str) -> list[Offer]:
        return [each for each in offers if each.command["do"] in names]

    def best(some: list[Offer]) -> Offer:
        return max(some, key=lambda each: (each.chance or 0) + chance.random() / 5)

    if tries := among("answer", "ordeal") or among("waive"):
        return best(tries)
    if who not in to_act(town) or not foes(town):
        return None
    party = _pcs(town)
    going_badly = 3 * sum(max(each.hp, 0) for each in party if each.in_town) < sum(
        each.max_hp for each in party
    )
    schemes = among("choose")
    if schemes and chance.random() < (0.8 if going_badly else 0.15):
        return chance.choice(schemes)
    names = [foe.name for foe in foes(town)]
    attacks = [each for each in among(*MOVES) if each.command["opponent"]["who"] in names]
    return best(attacks or among("hold"))
