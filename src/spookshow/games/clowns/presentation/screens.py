"""What builders and the GM's forms have to choose from."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import get_args

from msgspec.structs import asdict
from typing_extensions import override

from spookshow.engine.game_support.adventures import MOST_SUCCESSES
from spookshow.engine.game_support.screens import Screens
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat
from spookshow.games.clowns.presentation.view import item_view
from spookshow.games.clowns.rules.editing import CLOWN_CONDITIONS, ConditionName, editable
from spookshow.games.clowns.rules.improvising.scenery import TASK_DIFFICULTY
from spookshow.games.clowns.rules.pack import listed_items, listed_kinds, listed_people
from spookshow.games.clowns.rules.people import WEAKNESSES, fitted, least_score
from spookshow.games.clowns.state import ABILITIES, POINTS, Feature

BACKDROPS = (
    "circus_ring",
    "ferry",
    "hospital",
    "megastore",
    "museum",
    "polar_station",
    "village_show",
)
FACES = (
    *[
        "biker",
        "camper",
        "chef",
        "coach",
        "courier",
        "diva",
        "farmer",
        "goth",
        "granny",
        "jock",
        "medic",
        "nerd",
    ],
    *[
        "nurse",
        "professor",
        "punk",
        "reporter",
        "rocker",
        "scout",
        "sheriff",
        "sitter",
        "skater",
        "trucker",
        "vicar",
        "waitress",
    ],
)


def _starting_gear(feature: Feature) -> dict[str, str | None]:
    """The PCs who have yet to be given any, each with the first item of their ready-made."""
    usual = {
        each.name: each.items[0].name for each in listed_people(feature).values() if each.items
    }
    bare = (
        who
        for who in feature.living_pcs()
        if not (who.items or who.kills) and (feature.story or feature.scene in (1, who.new_in))
    )
    return {who.name: usual.get(who.name) for who in bare}


@cache
def suggestions() -> dict[str, object]:
    text = files("spookshow.games.clowns").joinpath("data", "suggestions.toml").read_text("utf-8")
    return tomllib.loads(text) | {"most_successes": MOST_SUCCESSES, "difficulty": TASK_DIFFICULTY}


class ClownScreens(Screens[Feature]):
    @override
    def faces(self) -> Sequence[str]:
        return FACES

    @override
    def backdrops(self) -> Sequence[str]:
        return sorted((*BACKDROPS, *super().backdrops()))

    @override
    def catalogue(self, state: Feature, seat: Seat) -> dict[str, object]:
        shown: dict[str, object] = {
            "abilities": list(ABILITIES),
            "points": POINTS,
            "least_score": least_score(state),
            "weaknesses": list(WEAKNESSES),
            "people": [
                {
                    "name": each.name,
                    "role": each.role,
                    "abilities": fitted(state, each),
                    "weakness": each.weakness,
                    "blurb": each.blurb,
                    "face": each.face,
                    "items": [item_view(item) for item in each.items],
                }
                for each in listed_people(state).values()
                if seat.is_gm or each.role == "pc"
            ],
        }
        if seat.is_gm:
            shown |= {
                "kinds": [asdict(kind) for kind in listed_kinds(state).values()],
                "items": [
                    item_view(each) for each in listed_items(state).values() if each.name != "punch"
                ],
                "conditions": list(get_args(ConditionName)),
                "clown_conditions": list(CLOWN_CONDITIONS),
                "editable": {each.name: editable(each) for each in state.cast},
                "suggested": suggestions(),
                "starting_gear": _starting_gear(state),
            }
        return shown

    @override
    def drawn(self, offers: Iterable[Offer], ui: Mapping[str, str]) -> Iterator[Offer]:
        """One attack is enough for another weapon's chip, and one trick for Improvise."""
        picked, in_hand, seen = ui.get("weapon", ""), "", set[str]()
        for offer in offers:
            command, kind = offer.command, ""
            if offer.group == "attack" and (weapon := command.get("weapon")):
                in_hand = in_hand or weapon
                kind = "" if weapon == in_hand or picked.endswith(weapon) else f"with {weapon}"
            elif offer.group == "improvise" and "scenery" not in command:
                kind = "" if command["aim"] == "objective" else "trick"
            if not kind or kind not in seen:
                seen.add(kind)
                yield offer


SCREENS = ClownScreens()
