"""What someone might do now. The rules themselves sift the list."""

from collections.abc import Iterator

from spookshow.engine.offer import MOST_WEAPONS_OFFERED, Offer
from spookshow.games.pumpkin.presentation.town_offers import TOWN_GROUPS, for_the_gm, town_offers
from spookshow.games.pumpkin.rules.combat import knacks
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.obstacles import why_no_try
from spookshow.games.pumpkin.rules.road import next_ordeal
from spookshow.games.pumpkin.rules.sides import why_no_side
from spookshow.games.pumpkin.state import Item, Monster, Town
from spookshow.games.pumpkin.town.where import outing

GROUPS = {"care": "Look after someone", **dict.fromkeys(("attack", "road", "clock", "scene"), "")}
GROUPS |= dict.fromkeys(TOWN_GROUPS, "")


def offers(town: Town, who: Monster | None) -> Iterator[Offer]:
    if who is None:
        yield from _for_the_table(town)
        yield from for_the_gm(town)
        return
    about = {"who": who.name}
    if call := town.oldest_call(who):
        yield from _tries(who, "answer", "call", call=call.id)
        label = "Sit this one out" if why_no_try(who, call) else "Waive the test"
        yield Offer(label, {"do": "waive", **about, "call": call.id}, "call")
    elif town.lived and town.directed and outing(town):
        yield from town_offers(town, who)
        return
    elif next_ordeal(who):
        yield from _tries(who, "ordeal", "road")
    if who.hidden:
        yield Offer("Reveal", {"do": "reveal", **about}, "care")
    elif who.standing:
        yield from _attacks(town, who)
        for friend in town.monsters:
            if friend.bleeding and not friend.hidden and friend.role == who.role:
                care = {"do": "patch_up", **about, "target": friend.name}
                yield Offer(f"Patch {friend.name} up", care, "care")
    if who.bleeding:
        yield Offer("Stabilise", {"do": "stabilise", **about}, "care")
    if who.engaged:
        yield Offer("Disengage", {"do": "disengage", **about}, "care")
    if not who.in_town:
        yield Offer("Move on", {"do": "journey", **about}, "road")
    if (who.spells or town.lived) and not why_no_side(who, on_the_road=True):
        yield from town_offers(town, who)


def _tries(who: Monster, do: str, group: str, **aim: int) -> Iterator[Offer]:
    """One talent at a time: which of them fit together is for the table to say."""
    ways: list[tuple[str, dict[str, object]]] = [("Just try", {})]
    ways += [(f"Be {name}", {"traits": [name]}) for name, bonus in who.traits.items() if bonus > 0]
    ways += [(f"Use {name}", {"skill": name}) for name, bonus in who.skills.items() if bonus > 0]
    for label, talents in ways:
        yield Offer(
            label, {"do": do, "who": who.name, **aim, **talents}, group, ("success",), "to succeed"
        )


def _attacks(town: Town, who: Monster) -> Iterator[Offer]:
    carried = [*{item.name: item for item in who.items if item.fits("missile")}.values()]
    missiles = {item.name: _aim(who, item) for item in carried[:MOST_WEAPONS_OFFERED]}
    in_hand = usual_weapon(who).name
    for rival in town.monsters:
        opposed = rival.role != who.role or rival.name in who.engaged
        if rival.hidden or not (opposed and rival.standing):
            continue
        sides = {"who": who.name, "opponent": {"who": rival.name}}
        label = f"Fight {rival.name} ({in_hand})"
        yield Offer(label, {"do": "melee", **sides}, "attack", ("win",), "to win")
        for weapon, aim in missiles.items():
            shot = {"do": "missile", **sides, **aim, "weapon": weapon}
            yield Offer(f"Let fly at {rival.name} ({weapon})", shot, "attack", ("hit",), "to hit")


def _aim(who: Monster, weapon: Item) -> dict[str, object]:
    suits = knacks.for_attack(who, weapon, "missile")
    talents = {"traits": list(suits.traits), "skill": suits.skill}
    return {name: value for name, value in talents.items() if value}


def _for_the_table(town: Town) -> Iterator[Offer]:
    yield Offer("A minute passes", {"do": "pass_minutes", "minutes": 1}, "clock")
    shift = "Night falls" if town.shift == "dusk" else "Dusk returns"
    yield Offer(shift, {"do": "next_shift"}, "clock")
    yield Offer("The Pumpkinus lands", {"do": "pumpkinus"}, "clock")
    yield Offer("Next scene", {"do": "next_scene"}, "scene")
