"""What builders and the GM's forms have to choose from."""

from typing import get_args

from msgspec.structs import asdict

from spookshow.engine.command import Json
from spookshow.engine.seat import Seat
from spookshow.games.clowns.presentation.view import item_view
from spookshow.games.clowns.rules.editing import CLOWN_CONDITIONS, ConditionName
from spookshow.games.clowns.rules.pack import listed_items, listed_kinds, listed_people
from spookshow.games.clowns.rules.people import WEAKNESSES, fitted, least_score
from spookshow.games.clowns.state import ABILITIES, POINTS, Feature


def catalogue(feature: Feature, seat: Seat) -> Json:
    shown: Json = {
        "abilities": list(ABILITIES),
        "points": POINTS,
        "least_score": least_score(feature),
        "weaknesses": list(WEAKNESSES),
        "people": [
            {
                "name": each.name,
                "role": each.role,
                "abilities": fitted(feature, each),
                "weakness": each.weakness,
                "blurb": each.blurb,
                "items": [item_view(item) for item in each.items],
            }
            for each in listed_people(feature).values()
            if seat.is_gm or each.role == "pc"
        ],
    }
    if seat.is_gm:
        shown |= {
            "kinds": [asdict(kind) for kind in listed_kinds(feature).values()],
            "items": [
                item_view(each) for each in listed_items(feature).values() if each.name != "punch"
            ],
            "conditions": list(get_args(ConditionName)),
            "clown_conditions": list(CLOWN_CONDITIONS),
        }
    return shown
