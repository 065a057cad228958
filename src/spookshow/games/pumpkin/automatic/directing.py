"""How to run Pumpkin Town with no GM, and how to play it. See `KnowHow` in adventures/."""

from collections.abc import Sequence
from random import Random

from spookshow.engine.command import Json
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.automatic.adventures import SHAPES as SHAPES
from spookshow.games.pumpkin.automatic.adventures import arrivals as arrivals
from spookshow.games.pumpkin.automatic.adventures import describe as describe
from spookshow.games.pumpkin.automatic.adventures import is_closed as is_closed
from spookshow.games.pumpkin.automatic.adventures import roll_for as roll_for
from spookshow.games.pumpkin.presentation.offers import offers as all_offers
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


def _no_own_way_home(town: Town) -> str:
    in_town = any(who.in_town for who in _pcs(town))
    return "" if in_town else "The whole party is below, and the story will lead the way back."


HELD_BACK = {"ordeal": _no_own_way_home}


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
