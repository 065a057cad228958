"""What bears retelling of an evening in town: its troubles, and whatever lasts."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from spookshow.engine.game_support.campaigns import Retelling
from spookshow.engine.views import EventView
from spookshow.games.pumpkin.presentation.view import TownView

# How well each bears retelling, and its heading.
_LASTING = {
    "question_answered": (9, "Know thyself"),
    "to_be_continued": (8, "Unfinished business"),
    "secret_out": (5, "The talk of the town"),
    "friend_made": (5, "A new friend"),
    "enemy_made": (5, "A new enemy"),
    "spell_learnt": (3, "A new spell"),
}
# They make no sense without the prose around them.
_FLEETING = (
    *("went", "all_went", "way_taken", "improvised", "walked_away", "test_success", "test_failure"),
    *("cast_success", "cast_failure", "cast_fumbled", "hex_sprang", "question_posed"),
    *("contest_win", "contest_tie", "contest_loss"),
)
_DEEDS = ("way_taken", "improvised", "walked_away", "cast_success", "cast_failure", "cast_fumbled")
_TROUBLE_IS_OVER = ("trouble_came", "trouble_dropped", "go_began", "scene_began", "scene_titled")
_A_TROUBLE, _A_DEED = 6, 1


def retold(events: Sequence[EventView]) -> Iterator[tuple[int, Retelling]]:
    in_trouble = False
    for at, event in enumerate(events):
        kind = event["kind"]
        if kind in _TROUBLE_IS_OVER:
            in_trouble = kind == "trouble_came"
        if kind == "trouble_came":
            yield at, Retelling(_A_TROUBLE, _trouble(events[at + 1 :]))
        elif kind in _LASTING:
            worth, heading = _LASTING[kind]
            yield at, Retelling(worth, [event["line"]], heading)
        elif kind in _DEEDS and not in_trouble and (what := _came_of(event, events[at + 1 :])):
            yield at, Retelling(_A_DEED, what, "About town")
        elif kind in _FLEETING:
            yield at, Retelling(0, [])


def _trouble(later: Sequence[EventView]) -> list[str]:
    """What was the matter, and what came of the first thing that was done about it."""
    during = list(takewhile(lambda each: each["kind"] not in _TROUBLE_IS_OVER, later))
    matter = [each["line"] for each in during[:1] if each["kind"] == "story_text"]
    deeds = (_came_of(e, during[at + 1 :]) for at, e in enumerate(during) if e["kind"] in _DEEDS)
    return matter + next(deeds, [])


def _came_of(deed: EventView, later: Sequence[EventView]) -> list[str]:
    at_once = takewhile(lambda each: each["version"] == deed["version"], later)
    prose = next((each["line"] for each in at_once if each["kind"] == "story_text"), None)
    plan = deed["facts"].get("label") or deed["facts"].get("how")
    line = f"{deed['who']}’s plan: {plan}" if plan else deed["line"]
    return [line if line[-1] in ".!?…" else f"{line}.", prose] if prose else []


def cliffhanger(view: TownView, star: str) -> str:
    standing = view["town"]["monsters"].get(star) if "town" in view else None
    question = standing["question"] if standing else None
    return f"{star} still wonders: {question['text']}" if question else ""
