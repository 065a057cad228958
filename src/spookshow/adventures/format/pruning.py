"""Cuts the faulty parts out of an unfinished adventure, so that the rest can be used."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from spookshow.adventures.format.model import Adventure
from spookshow.engine.command import Json
from spookshow.engine.faults import Place

# For the fields that cannot be left out.
_STAND_INS: Json = {
    **dict.fromkeys(("title", "label", "name", "text"), "Untitled"),
    "aim": "hurt",
    "turns": 1,
    "foes": [],
}
# A part may be cut, then found missing, then found to lack its own fields.
_PASSES = 5
_PROSE = {"title", "label", "text", "again", "notes", "objective", "pitch", "author"}


class Pruned(NamedTuple):
    adventure: Adventure
    # Whether all its links and flags are still there.
    is_whole: bool
    # What held a misspelt field, and so now seems to lack it.
    misspelt: set[Place]


def pruned(model: type[Adventure], data: Json) -> Pruned | None:
    """No entry is taken out of a list, so places stay as they were."""
    data, is_whole, misspelt = deepcopy(data), True, set[Place]()
    for _ in range(_PASSES):
        try:
            return Pruned(model.model_validate(data), is_whole, misspelt)
        except ValidationError as error:
            for each in error.errors():
                is_whole &= bool(each["loc"]) and each["loc"][-1] in _PROSE
                if each["type"] == "extra_forbidden":
                    misspelt.add(each["loc"][:-1])
                _mend(data, each)
    return None


def _mend(data: Json, error: ErrorDetails) -> None:
    place, kind = error["loc"], error["type"]
    trail = _trail(data, place)
    found = trail[-1][0][trail[-1][1]] if trail else data
    if kind == "missing" and place[-1] in _STAND_INS and isinstance(found, dict):
        found[place[-1]] = _STAND_INS[str(place[-1])]
    elif kind == "model_type" and len(trail) == len(place):
        trail[-1][0][trail[-1][1]] = {}
    # Unless it has gone already, for another fault.
    elif found is error["input"] or "[key]" in place or not isinstance(found, dict):
        for holder, key in [each for each in trail if isinstance(each[0], dict)][-1:]:
            del holder[key]


def without(data: Json, places: Iterable[Place]) -> Json:
    """With whatever is at each place taken out: the whole entry, where it is inside a list's."""
    data, cuts = deepcopy(data), {}
    for place in places:
        trail = _trail(data, place)
        in_lists = [each for each in trail if isinstance(each[0], list)]
        for holder, key in (in_lists or trail)[-1:]:
            cuts[id(holder), key] = holder, key
    for holder, key in sorted(cuts.values(), key=lambda cut: _last_first(cut[1])):
        del holder[key]
    return data


def _last_first(key: str | int) -> int:
    return -key if isinstance(key, int) else 0


def _trail(data: Json, place: Place) -> list[tuple[Any, Any]]:
    """Each holder on the way there, with its key. A step that leads nowhere is passed over."""
    trail: list[tuple[Any, Any]] = []
    at: Any = data
    for step in place:
        is_item = isinstance(at, list) and isinstance(step, int) and step < len(at)
        if is_item or (isinstance(at, dict) and step in at):
            trail.append((at, step))
            at = at[step]
    return trail
