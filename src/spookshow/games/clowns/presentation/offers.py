"""What someone might do now. The rules themselves then sift the list and put odds to it."""

from collections.abc import Iterator
from typing import Any

from spookshow.engine.offer import MOST_WEAPONS_OFFERED, Offer
from spookshow.games.clowns.presentation import improvising
from spookshow.games.clowns.presentation.improvising import hope_against
from spookshow.games.clowns.rules import chores, gear
from spookshow.games.clowns.rules.combat.weapons import HITS_SEVERAL, bare_hands
from spookshow.games.clowns.rules.foes import specials
from spookshow.games.clowns.rules.recovery import first_aid_kit, may_level, xp_needed
from spookshow.games.clowns.rules.scenes import why_no_swap
from spookshow.games.clowns.state import ABILITIES, Call, Clown, Feature, Item, Member, Person

GROUPS = {
    "special": "Tricks",
    "improvise": "",
    "repeat": "",
    "idea": "",
    "care": "Look after someone",
    "escape": "Get away",
    "gear": "Scavenge",
    "luggage": "What comes into the sequel",
    **dict.fromkeys(("level", "attack", "blast", "check", "pass", "clowns", "calling", "time"), ""),
}
USUAL_DIFFICULTY = 7
SUCCESS = ("success",)
_CALLS = {
    "freak_out": ("Freak Out", ("cool", "offset", "scream", "stagger", "drop"), "to keep going"),
    "laughter": ("Laughter", ("deadpan", "giggle", "chortle", "wet_pants"), "to stay upright"),
    "bile": ("to dodge the bile", SUCCESS, "to dodge"),
}


def offers(feature: Feature, member: Person | Clown | None) -> Iterator[Offer]:
    if member is None:
        return _for_the_gm(feature)
    if not member.alive:
        return iter(())
    if isinstance(member, Clown):
        return _for_clown(feature, member)
    listed, warning = _for_person(feature, member), cost_of_acting(feature, member)
    return _warned(listed, warning) if warning else listed


def _offer(
    who: Member,
    label: str,
    do: str,
    group: str,
    hoped: tuple[str, ...] = (),
    hope: str = "",
    **fields: Any,
) -> Offer:
    return Offer(label, {"do": do, "who": who.name, **fields}, group, hoped, hope)


def _for_the_gm(feature: Feature) -> Iterator[Offer]:
    if feature.any_clown_present():
        yield Offer("Clowns act", {"do": "clowns_act"}, "clowns")
        yield Offer("Roll reaction", {"do": "react"}, "clowns", ("attack", "frenzy"), "to attack")
    if not specials.why_no_din(feature):
        yield Offer("A horrid din", {"do": "din", "check": "freak_out"}, "clowns")
        yield Offer("A funny din", {"do": "din", "check": "laughter"}, "clowns")
    for name in feature.turned:
        command = {"do": "return_as_clown", "name": name}
        yield Offer(f"Bring {name} back as a clown", command, "clowns")
    yield Offer("Call Freak Out", {"do": "call", "check": "freak_out"}, "calling")
    yield Offer("Call Laughter", {"do": "call", "check": "laughter"}, "calling")
    yield from _at_once(feature.calls)
    yield Offer("End turn", {"do": "end_turn"}, "time")


def _answers(person: Person, call: Call) -> Iterator[Offer]:
    name, hoped, hope = _CALLS.get(call.check, (call.check.title(), SUCCESS, "to succeed"))
    yield _offer(person, f"Roll {name}", "answer", "call", hoped, hope, call=call.id)
    if call.check == "freak_out":
        for charm in dict.fromkeys(item.name for item in person.items if item.steadying):
            yield _offer(
                person,
                f"Roll, clutching the {charm}",
                "answer",
                "call",
                hoped,
                hope,
                use=charm,
                call=call.id,
            )


def _all_answers(feature: Feature, person: Person) -> Iterator[Offer]:
    """Offered once to a seat, with whoever was called first."""
    calls = chores.calls_on(feature, person.seat) if person.seat else []
    return _at_once(calls if calls and calls[0].who == person.name else [])


def _at_once(calls: list[Call]) -> Iterator[Offer]:
    if len(calls) > 1:
        command = {"do": "answer_all", "up_to": {each.who: each.id for each in calls}}
        yield Offer(f"Roll them all ({len(calls)})", command, "call")


def _repeats(feature: Feature, person: Person) -> Iterator[Offer]:
    swing = person.this_scene.swing
    if swing and swing.while_so:
        yield _offer(person, "Stop keeping at it", "ease_off", "repeat")
    elif swing and not chores.why_no_repeat(feature, person):
        hoped, hope = hope_against(feature.clowns[swing.target])
        yield _offer(person, f"Keep at it ({swing.target})", "keep_at_it", "repeat", hoped, hope)


def _weapons(fighter: Person | Clown) -> list[Item]:
    armed = isinstance(fighter, Person) or "uses_weapons" in fighter.specials
    carried = sorted(fighter.items, key=lambda item: not item.held) if armed else []
    weapons = [*{item.name: item for item in carried if item.use}.values()][:MOST_WEAPONS_OFFERED]
    return list({item.name: item for item in (*weapons, bare_hands(fighter))}.values())


def cost_of_acting(feature: Feature, person: Person) -> str:
    if may_level(feature, person):
        return f"{person.name} can level up first. After this, that waits for the next scene."
    if "resting" in person.conditions:
        return f"This ends {person.name}’s rest, and the hit point that it would bring."
    return ""


def _warned(offers: Iterator[Offer], warning: str) -> Iterator[Offer]:
    for offer in offers:
        if offer.group not in ("call", "level", "luggage", "idea"):
            offer.warning = warning
        yield offer


def _attacks(
    fighter: Person | Clown, weapons: list[Item], targets: list[Person] | list[Clown]
) -> Iterator[Offer]:
    for weapon in weapons:
        for target in targets:
            label = f"Attack {target.name} with the {weapon.name}"
            if weapon.name == "punch":
                label = f"{'Punch' if isinstance(fighter, Person) else 'Attack'} {target.name}"
            aimed = {
                "do": "attack",
                "who": fighter.name,
                "target": target.name,
                "weapon": weapon.name,
            }
            yield Offer(label, aimed, "attack", *hope_against(target))


def _for_person(feature: Feature, person: Person) -> Iterator[Offer]:
    if call := next((each for each in feature.calls if each.who == person.name), None):
        yield from _answers(person, call)
        yield from _all_answers(feature, person)
    # The rules sift it from a player's offers once the moment has passed, but the GM may overrule.
    if person.role == "pc" and person.xp >= xp_needed(person):
        for ability in ABILITIES:
            yield _offer(person, f"Raise {ability.title()}", "level_up", "level", ability=ability)
    if person.left_behind and not why_no_swap(feature):
        for name in dict.fromkeys(each.name for each in person.left_behind):
            yield _offer(person, f"Bring the {name} instead", "repack", "luggage", item=name)
    clowns = feature.present_clowns()
    others = [each for each in feature.people.values() if each.in_scene() and each is not person]
    weapons = _weapons(person) if clowns else []
    yield from _attacks(person, weapons, clowns)
    for weapon in weapons:
        if weapon.use in HITS_SEVERAL and len(clowns) > 1:
            blast = {"targets": [each.name for each in clowns], "weapon": weapon.name}
            label = f"Use the {weapon.name} on every clown"
            hoped, hope = hope_against(clowns[0])
            yield _offer(person, label, "attack", "blast", hoped, f"{hope} the first", **blast)
    yield from _repeats(feature, person)
    yield from improvising.offers(feature, person)
    yield from _ways_out(feature, person, others, bool(clowns))
    yield from _care(person, others, bool(clowns))
    # With no GM, nobody would say what a bare check was for.
    for ability in () if feature.directed else ABILITIES:
        asked = {"ability": ability, "difficulty": USUAL_DIFFICULTY}
        yield _offer(person, ability.title(), "check", "check", SUCCESS, "to succeed", **asked)
    lying = dict.fromkeys(item.name for pile in gear.lying_about(feature) for item in pile)
    for name in lying:
        yield _offer(person, f"Pick up the {name}", "pick_up", "gear", item=name)
    if clowns and not call:
        yield _offer(person, "Pass", "pass", "pass")


def _ways_out(
    feature: Feature, person: Person, others: list[Person], threatened: bool
) -> Iterator[Offer]:
    if person.engaged:
        yield _offer(person, "Break away", "break_away", "escape", SUCCESS, "to do it unhurt")
        return
    if threatened:
        yield _offer(person, "Flee", "flee", "escape", SUCCESS, "to escape")
        for other in others:
            if other.helpless:
                label = f"Flee, dragging {other.name}"
                yield _offer(
                    person, label, "flee", "escape", SUCCESS, "to escape", dragging=other.name
                )
    if threatened or "panicked" in person.conditions:
        yield _offer(person, "Back off", "retreat", "escape")
    if "hiding" not in person.conditions and (threatened or not feature.directed):
        yield _offer(person, "Hide", "hide", "escape", SUCCESS, "to hide")


def _care(person: Person, others: list[Person], threatened: bool) -> Iterator[Offer]:
    for other in others:
        if "gut_busted" in other.conditions:
            yield _offer(person, f"Shake {other.name}", "shake", "care", target=other.name)
    for patient in (person, *others) if first_aid_kit(person) else ():
        if patient.this_scene.hurt_before and not patient.this_scene.tried_first_aid:
            label = f"First aid for {patient.name}"
            yield _offer(
                person, label, "first_aid", "care", SUCCESS, "to heal", target=patient.name
            )
    if "wet_pants" in person.conditions:
        yield _offer(person, "Clean up", "clean_up", "care")
    if gear.carried(person, "booze"):
        yield _offer(person, "Take a drink", "drink", "care")
    if person.hp < person.max_hp and not threatened:
        yield _offer(person, "Rest for the scene", "rest", "care")


def _for_clown(feature: Feature, clown: Clown) -> Iterator[Offer]:
    people = [each for each in feature.people.values() if each.in_scene()]
    if clown.hidden:
        yield _offer(clown, "Reveal", "reveal", "special")
        for person in people:
            label, hoped = f"Ambush {person.name}", ("surprised",)
            yield _offer(clown, label, "ambush", "attack", hoped, "to surprise", target=person.name)
        return
    yield from _attacks(clown, _weapons(clown), people)
    for person in people:
        if specials.can_taunt(clown):
            yield _offer(clown, f"Taunt {person.name}", "taunt", "special", target=person.name)
        if "direct" in clown.specials:
            label = f"Set them all on {person.name}"
            yield _offer(clown, label, "direct", "special", target=person.name)
    if "cause_laughter" in clown.specials:
        yield _offer(clown, "Cause laughter", "cause_laughter", "special")
    if "disembowelled" in clown.conditions:
        yield _offer(clown, "Make a balloon animal", "balloon_animal", "special")
    yield _offer(clown, "Pass", "pass", "pass")
