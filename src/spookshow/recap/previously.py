"""The last evening in a few lines, to be read aloud. It is made from one seat's view and events."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from spookshow.engine.game import Game
from spookshow.engine.game_support.campaigns import Retelling
from spookshow.engine.game_support.paper import Paper
from spookshow.engine.names import listed, shortened
from spookshow.engine.seat import Seat
from spookshow.engine.views import EventView, MemberView, View
from spookshow.recap.search import scene_begun
from spookshow.table.table import Table

SECONDS_OF_A_BREAK = 3 * 3600
MOST_MOMENTS = 5
# Once this many characters are told, no more moments are added than the fewest.
_ENOUGH_TOLD = 600
_MOST_SECRETS = 2
_LONGEST_MOMENT, _LONGEST_PASSAGE = 170, 130
_MOST_VERSIONS = 1500
_VERSIONS_AT_A_TIME = 25
# An evening with fewer moments than this is told together with the one before.
_FEWEST_MOMENTS = 3

# How well each kind of event bears retelling.
_WORTH = {
    "story_ended": 9,
    "narrated": 5,
    "story_text": 4,
    "story_decided": 3,
    "story_played_up": 3,
    "came_back": 2,
    "came_back_anyway": 4,
    "guest_star": 2,
}
_FAREWELL, _GREAT_MOMENT, _WORTH_TELLING, _ONES_OWN = 10, 5, 1, 2
_OFF_SCREEN = ("paused", "story_began")
_OPENINGS = ("story_opened", "scene_titled")
_SECRETS = ("note", "whispered")
_SENTENCE_END = re.compile(r"""[.!?…]["”'’]?(?=\s+["“'\u2018]?[^\Wa-z]|$)""")

_FOR_THE_HURT = (
    "Can {hurt} take much more of this?",
    "How much of {hurt} will be left by morning?",
    "Is this the end for {hurt}? And who gets the shoes?",
)
_FOR_THE_REST = (
    "Has {star} thought this through? Has anyone?",
    "What does {star} think is going to happen now?",
    "Will {star} finally listen to reason? Do not count on it.",
)
_AFTER_AN_ENDING = "It was over. Everybody said that it was over."


class Moment(NamedTuple):
    # Empty where it is that of the moment before.
    scene: str
    card: str
    text: str


@dataclass
class Previously:
    starring: str
    moments: list[Moment]
    now: str
    question: str
    # What this seat alone was told, which is not to be read out.
    secrets: list[str]


def last_evening(table: Table, seat: Seat, upto: int) -> Iterator[list[EventView]]:
    """That seat's standing events, back to a break in play: a few at a time, backwards."""
    later = told = 0
    for last in range(upto, max(0, upto - _MOST_VERSIONS), -_VERSIONS_AT_A_TIME):
        first = max(1, last - _VERSIONS_AT_A_TIME + 1)
        for logged in reversed(table.journal.logged(first, last)):
            if later - logged.at > SECONDS_OF_A_BREAK and told >= _FEWEST_MOMENTS:
                return
            later = logged.at
            events = [each for each in table.told(seat, [logged]) if not each["undone"]]
            told += sum(_worth(table.game.paper, each) > _WORTH_TELLING for each in events)
            yield events[::-1]


def previously(game: Game[Any], view: View, events: list[EventView]) -> Previously:
    """From events that are oldest first."""
    stars = [each for each in view["cast"] if each["role"] == "pc"]
    own = {each["name"] for each in view["cast"] if each["seat"] == view["seat"]}
    secrets = [each["line"] for each in events if each["kind"] in _SECRETS]
    story = view.get("story")
    # An evening of open play only stops.
    is_over = story is not None and story["phase"] == "ended" and not story["open_play"]
    return Previously(
        starring=listed(each["name"] for each in stars),
        moments=_moments(events, _retellings(game, view, events), own),
        now="" if story and story["phase"] == "ended" else _now(view),
        question=_AFTER_AN_ENDING if is_over else _question(game, view, stars),
        secrets=[_brief(each) for each in secrets[-_MOST_SECRETS:]],
    )


def _worth(paper: Paper[Any], event: EventView) -> int:
    kind = event["kind"]
    if event["secret"] or kind in _OFF_SCREEN or kind in paper.new_feature:
        return 0
    if kind in paper.farewells:
        return _FAREWELL
    if event["card"] and event["who"]:
        return _GREAT_MOMENT
    return _WORTH.get(kind, _WORTH_TELLING if kind in paper.worth_telling else 0)


def _retellings(game: Game[Any], view: View, events: list[EventView]) -> dict[int, Retelling]:
    """By their index. Of written prose, only what opens a scene makes sense alone."""
    story, told = view.get("story"), {}
    last_end = max((at for at, e in enumerate(events) if e["kind"] == "story_ended"), default=None)
    for at, event in enumerate(events):
        kind, worth = event["kind"], _worth(game.paper, event)
        if at == last_end and story and story["phase"] == "ended":
            ending = Retelling(worth, [story["text"]], event["line"])
            told[at] = Retelling(0, []) if story["open_play"] else ending
        elif kind != "story_text" or (at and events[at - 1]["kind"] in _OPENINGS):
            told[at] = Retelling(worth, [event["line"]])
    # A game is shown nothing that is not to be read out.
    aloud = [at for at, event in enumerate(events) if not event["secret"]]
    told |= {aloud[n]: each for n, each in game.campaigns.retold([events[at] for at in aloud])}
    return {at: each for at, each in sorted(told.items()) if each.worth and any(each.passages)}


def _moments(events: list[EventView], told: dict[int, Retelling], own: set[str]) -> list[Moment]:
    """The best, spread over the scenes, and with no kind of thing told over and over."""
    scenes, scene = [], (0, "")
    for at, event in enumerate(events):
        if (title := scene_begun(event)) is not None:
            scene = (at, title)
        scenes.append(scene)
    worths: dict[int, float] = {}
    for at, each in told.items():
        is_own = not own.isdisjoint((events[at]["who"], events[at]["target"]))
        # The later, the more it still matters.
        worths[at] = each.worth + _ONES_OWN * is_own + at / len(events)
    # The first words of the evening say what it was all about.
    opening = next((at for at in worths if events[at]["kind"] in ("story_text", "narrated")), None)
    if opening is not None:
        worths[opening] += _FAREWELL
    picked: list[int] = []
    had: Counter[object] = Counter()

    def freshness(at: int) -> float:
        return worths[at] - 2 * had[scenes[at]] - 1.5 * had[events[at]["kind"]]

    def has_room() -> bool:
        is_short = sum(len(_text(told[at])) for at in picked) < _ENOUGH_TOLD
        return len(picked) < (MOST_MOMENTS if is_short else _FEWEST_MOMENTS)

    while worths and has_room():
        picked.append(best := max(worths, key=freshness))
        had.update((scenes[best], events[best]["kind"]))
        worths = {at: w for at, w in worths.items() if told[at].passages != told[best].passages}
    moments, last = [], ""
    for at in sorted(picked):
        event, heading = events[at], told[at].heading or scenes[at][1]
        is_said = told[at].heading or event["line"].startswith(event["card"]) or not event["who"]
        card = "" if is_said else event["card"]
        moments.append(Moment("" if heading == last else heading, card, _text(told[at])))
        last = heading
    return moments


def _text(told: Retelling) -> str:
    room = _LONGEST_MOMENT if len(told.passages) == 1 else _LONGEST_PASSAGE
    return " ".join(_brief(each, room) for each in told.passages)


def _brief(text: str, room: int = _LONGEST_MOMENT) -> str:
    """As many whole sentences as fit, and not stopping in the middle of someone's speech."""
    text = " ".join(text.split())
    if len(text) <= room:
        return text
    starts = (text[: each.end()] for each in _SENTENCE_END.finditer(text))
    fitting = [each for each in starts if len(each) <= room and _is_closed(each)]
    cut = shortened(text, room)
    return fitting[-1] if fitting else f"{cut.rpartition(' ')[0] or cut}…"


def _is_closed(text: str) -> bool:
    is_title = text.rpartition(" ")[2] in ("Mr.", "Mrs.", "Ms.", "Dr.", "St.")
    return not (is_title or text.count('"') % 2 or text.count("“") > text.count("”"))


def _now(view: View) -> str:
    title = view["title"]
    stop = "" if not title or title[-1] in ".!?…" else "."
    return f"{title}{stop} {view['objective']}".strip()


def _question(game: Game[Any], view: View, stars: list[MemberView]) -> str:
    """Picked by the scene's number, so that every seat and the stage ask the same."""
    living = [each for each in stars if each["status"] == "alive"]
    if not living:
        return ""
    worst, turn = min(living, key=_health), view["scene"]
    if _health(worst) <= 0.5:
        return _FOR_THE_HURT[turn % len(_FOR_THE_HURT)].format(hurt=worst["name"])
    star = living[turn % len(living)]["name"]
    usual = _FOR_THE_REST[turn % len(_FOR_THE_REST)].format(star=star)
    return game.campaigns.cliffhanger(view, star) or usual


def _health(who: MemberView) -> float:
    return who.get("hp", 1) / max(who.get("max_hp", 1), 1)
