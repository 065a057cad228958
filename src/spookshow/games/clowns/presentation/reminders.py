"""What the GM might otherwise forget."""

from typing import TypedDict

from spookshow.engine.names import listed
from spookshow.games.clowns.rules.infection import turns_next
from spookshow.games.clowns.rules.recovery import why_no_level
from spookshow.games.clowns.state import Feature


class Reminder(TypedDict):
    kind: str
    text: str
    who: list[str]


def reminders(feature: Feature) -> list[Reminder]:
    due: list[Reminder] = []

    def remind(kind: str, text: str, who: list[str]) -> None:
        if who:
            due.append({"kind": kind, "text": text.format(listed(who)), "who": who})

    people = [each for each in feature.people.values() if each.in_scene()]
    pcs = [each for each in people if each.role == "pc"]
    if feature.clowns_coming:
        due.append({"kind": "clowns_coming", "text": "More clowns are coming.", "who": []})
    remind(
        "reaction",
        "No reaction yet for {}.",
        [each.name for each in feature.present_clowns() if each.reaction is None],
    )
    remind(
        "gut_buster",
        "Gut-Buster damage lands on {} as this turn ends.",
        list(dict.fromkeys(each.who for each in feature.gut_busters if each.due <= feature.turn)),
    )
    remind(
        "turning",
        "{} will turn as this scene ends.",
        [each.name for each in feature.people.values() if turns_next(each)],
    )
    remind(
        "level_up",
        "{} can level up now.",
        [each.name for each in pcs if not why_no_level(feature, each)],
    )
    remind(
        "weakness",
        "No weakness point this scene for {}.",
        [each.name for each in pcs if each.weakness and not each.this_scene.awarded],
    )
    return due
