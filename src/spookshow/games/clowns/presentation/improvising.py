"""Offers to improvise: one for each aim and each piece of scenery, at its likeliest target."""

from collections.abc import Iterator

from spookshow.engine.offer import Offer
from spookshow.games.clowns.rules.improvising import tricks
from spookshow.games.clowns.rules.improvising.ideas import idea_of
from spookshow.games.clowns.rules.improvising.scenery import open_task
from spookshow.games.clowns.state import Clown, Feature, Idea, Person

ADJUSTMENTS = {"Grant it": 0, "Easier, +2": 2, "Harder, −2": -2}
HARMFUL = ("wounded", "knocked_out", "infected", "killed")
_HOPES = {"hinder": "to hinder", "help": "to help", "search": "to find", "objective": "to succeed"}


def hope_against(target: Person | Clown) -> tuple[tuple[str, ...], str]:
    """Nothing but its destruction is the end of a clown with a Body."""
    has_body = isinstance(target, Clown) and target.body is not None
    return (("destroyed",), "to destroy") if has_body else (HARMFUL, "to hurt")


def _hope(feature: Feature, idea: Idea) -> tuple[tuple[str, ...], str]:
    if idea.aim != "hurt":
        return ("success",), _HOPES[idea.aim]
    target = feature.clowns.get(idea.target or "")
    return hope_against(target) if target else (HARMFUL, "to hurt")


def described(feature: Feature, idea: Idea) -> str:
    """What it is meant to do, in a few words."""
    means = f" with {idea.scenery}" if idea.scenery else ""
    if idea.aim == "search":
        return f"Search {idea.scenery or 'the place'}"
    if idea.aim == "objective":
        return f"{feature.task.text.rstrip('.') if feature.task else 'Work at the task'}{means}"
    if idea.aim == "hurt":
        means = means or " with a trick"
    return f"{idea.aim.title()} {idea.target or 'everyone'}{means}"


def ideas(feature: Feature, person: Person) -> Iterator[Idea]:
    threatened, task = feature.any_clown_present(), open_task(feature)
    ailing = any(each.conditions for each in feature.people.values())
    plain = ["objective"] * bool(task) + ["hurt", "hinder"] * threatened
    plain += ["help"] * bool(threatened or task or ailing) + ["search"]
    targets: dict[str, Person | Clown | None] = {}
    for aim, piece in [*((e.aim, e.name) for e in feature.scenery), *((e, None) for e in plain)]:
        if aim not in targets:
            targets[aim] = tricks.usual_target(feature, person, aim)
        target = targets[aim]
        has_point: object = target
        if aim == "help":
            shaken = target and not tricks.SHAKEN_OFF.isdisjoint(target.conditions)
            has_point = (threatened or shaken or task) and (piece or target)
        elif aim in ("objective", "search"):
            has_point = task if aim == "objective" else piece or not feature.picked_clean
        if has_point:
            aimed = target.name if target and not (piece and aim == "help") else None
            yield Idea(person.name, aim, aimed, piece)


def offer_of(feature: Feature, person: Person, idea: Idea, price: str = "") -> Offer:
    fields = {"aim": idea.aim, "target": idea.target, "scenery": idea.scenery, "text": idea.text}
    command = {"do": "improvise", "who": person.name} | {k: v for k, v in fields.items() if v}
    hoped, hope = _hope(feature, idea)
    price = price or tricks.price(feature, person)
    return Offer(described(feature, idea), command, "improvise", hoped, hope, price=price)


def offers(feature: Feature, person: Person) -> Iterator[Offer]:
    if idea := idea_of(feature, person):
        about = {"who": person.name, "idea": idea.id}
        for label, modifier in ADJUSTMENTS.items():
            command = {"do": "grant_idea", **about, "target": idea.target, "modifier": modifier}
            yield Offer(label, command, "idea", *_hope(feature, idea))
        yield Offer("Never mind", {"do": "drop_idea", **about}, "idea")
    if person.can_act():
        price = tricks.price(feature, person)
        for each in ideas(feature, person):
            yield offer_of(feature, person, each, price)
