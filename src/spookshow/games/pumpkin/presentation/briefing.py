"""How open play stands, in a few lines, for a front end with no screens."""

from collections.abc import Iterator

from spookshow.engine.names import listed
from spookshow.games.pumpkin.presentation.town_view import LifeView, StandingView
from spookshow.games.pumpkin.town.where import in_a_sentence


def _standing(name: str, own: StandingView, place: str) -> Iterator[str]:
    yield f"{name} is at {place}."
    if question := own["question"]:
        pressed = f"{question['presses']} of {question['needed']} evenings"
        yield f"Wonders: {question['text']} ({pressed})"
    lists = {
        "Spells": [each["name"] for each in own["spells"]],
        "For now": [f"{each['name']} ({each['does']})" for each in own["effects"]],
        "Friends": own["friends"],
        "Enemies": own["enemies"],
    }
    yield from (f"{heading}: {listed(found)}." for heading, found in lists.items() if found)


def briefing(life: LifeView) -> list[str]:
    places = {each["id"]: in_a_sentence(each["name"]) for each in life["places"]}
    lines = [
        " ".join(_standing(name, own, places[own["place"]]))
        for name, own in life["monsters"].items()
    ]
    if trouble := life["trouble"]:
        lines.append(f"Trouble for {trouble['who']}: {trouble['text']}")
    return lines
