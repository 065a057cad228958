"""What someone might do now. The rules themselves sift the list."""

from collections.abc import Iterator

from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.difficulty import tags_of
from spookshow.games.pumpkin.rules.obstacles import why_no_try
from spookshow.games.pumpkin.rules.road import next_ordeal
from spookshow.games.pumpkin.state import Monster, Town

GROUPS = {"care": "Look after someone", **dict.fromkeys(("attack", "road", "clock", "scene"), "")}
MISSILE_SKILL_TAG = "missile"


def offers(town: Town, who: Monster | None) -> Iterator[Offer]:
    if who is None:
        yield from _for_the_table(town)
        return
    about = {"who": who.name}
    if call := town.oldest_call(who):
        yield from _tries(who, "answer", "call")
        label = "Sit this one out" if why_no_try(who, call) else "Waive the test"
        yield Offer(label, {"do": "waive", **about}, "call")
    elif next_ordeal(who):
        yield from _tries(who, "ordeal", "road")
    if who.hidden:
        yield Offer("Reveal", {"do": "reveal", **about}, "care")
    elif who.standing:
        yield from _attacks(town, who)
    if who.bleeding:
        yield Offer("Stabilise", {"do": "stabilise", **about}, "care")
    if who.engaged:
        yield Offer("Disengage", {"do": "disengage", **about}, "care")
    if not who.in_town:
        yield Offer("Move on", {"do": "journey", **about}, "road")


def _tries(who: Monster, do: str, group: str) -> Iterator[Offer]:
    """One talent at a time: which of them fit together is for the table to say."""
    ways: list[tuple[str, dict[str, object]]] = [("Just try", {})]
    ways += [(f"Be {name}", {"traits": [name]}) for name, bonus in who.traits.items() if bonus > 0]
    ways += [(f"Use {name}", {"skill": name}) for name, bonus in who.skills.items() if bonus > 0]
    for label, talents in ways:
        yield Offer(
            label, {"do": do, "who": who.name, **talents}, group, ("success",), "to succeed"
        )


def _attacks(town: Town, who: Monster) -> Iterator[Offer]:
    missiles = dict.fromkeys(item.name for item in who.items if item.fits("missile"))
    aims = [skill for skill in who.skills if MISSILE_SKILL_TAG in tags_of(who, skill)]
    aim = {"skill": max(aims, key=who.skills.__getitem__)} if aims else {}
    for rival in town.monsters:
        opposed = rival.role != who.role or rival.name in who.engaged
        if rival.hidden or not (opposed and rival.standing):
            continue
        sides = {"who": who.name, "opponent": {"who": rival.name}}
        label = f"Fight {rival.name} ({usual_weapon(who).name})"
        yield Offer(label, {"do": "melee", **sides}, "attack", ("win",), "to win")
        for weapon in missiles:
            shot = {"do": "missile", **sides, **aim, "weapon": weapon}
            yield Offer(f"Let fly at {rival.name} ({weapon})", shot, "attack", ("hit",), "to hit")


def _for_the_table(town: Town) -> Iterator[Offer]:
    yield Offer("A minute passes", {"do": "pass_minutes", "minutes": 1}, "clock")
    shift = "Night falls" if town.shift == "dusk" else "Dusk returns"
    yield Offer(shift, {"do": "next_shift"}, "clock")
    yield Offer("The Pumpkinus lands", {"do": "pumpkinus"}, "clock")
    yield Offer("Next scene", {"do": "next_scene"}, "scene")
