"""The story so far, as closing credits. It is made from one seat's view and events alone."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spookshow.engine.game import Game
from spookshow.engine.game_support.paper import Paper
from spookshow.engine.views import DepartedView, EventView, MemberView, View

_NARRATION = ("narrated", "story_text")
_STORY = ("story_chosen", "story_decided", "story_ended")
_SECRETS = ("note", "whispered", "rolled")
# The table's own business, which is no part of the story.
_OFF_SCREEN = ("paused", "story_began")
_BEST_OF_A_KIND = 3


class Beat(NamedTuple):
    text: str
    # A great moment's title card.
    card: str = ""
    narration: bool = False
    secret: bool = False


@dataclass
class Scene:
    heading: str
    beats: list[Beat] = field(default_factory=list)


class Credit(NamedTuple):
    name: str
    player: str
    fate: str
    notes: list[str]
    member: MemberView | DepartedView


@dataclass
class Recap:
    title: str
    game_title: str
    has_secrets: bool
    scenes: list[Scene]
    stars: list[Credit]
    others: list[Credit]
    # Those who did not make it, each with the line that saw them off.
    farewells: dict[str, str]
    moments: list[Beat]
    ending: str


def recap_of(game: Game[Any], view: View, log: list[EventView], *, secrets: bool) -> Recap:
    paper = game.paper
    events = [each for each in log if not each["undone"] and (secrets or not each["secret"])]
    events = _under_present_names(events)
    titles = [str(each["facts"]["title"]) for each in events if each["kind"] == "story_began"]
    endings = [each for each in events if each["kind"] in ("story_ended", "story_began")]
    players = {seat["id"]: seat["name"] for seat in view["seats"]}
    mild = view["settings"]["mild_wording"]

    def fate(gone: DepartedView) -> str:
        status = gone["status"]
        return "Left the story" if status == "alive" else game.wording.label(status, mild=mild)

    credits = [
        Credit(
            member["name"],
            players.get(member["seat"] or "", ""),
            game.wording.label(member["status"], mild=mild),
            paper.billing(member, events),
            member,
        )
        for member in view["cast"]
    ]
    here = {each.name for each in credits}
    gone = [
        Credit(each["name"], "", fate(each), [each["kind"]] if each["kind"] else [], each)
        for each in view["departed"]
        if each["name"] not in here
    ]
    scenes = _scenes(paper, events)
    has_ended = endings and endings[-1]["kind"] == "story_ended"
    return Recap(
        title=" & ".join(dict.fromkeys(titles)) or game.title,
        game_title=game.title,
        has_secrets=secrets,
        scenes=scenes,
        stars=[each for each in credits if each.member["role"] == "pc"],
        others=[each for each in credits if each.member["role"] != "pc"] + gone,
        farewells={
            str(each["who"]): each["line"] for each in events if each["kind"] in paper.farewells
        },
        moments=_moments(paper, events),
        ending=str(endings[-1]["facts"]["title"]) if has_ended else "",
    )


def _under_present_names(events: list[EventView]) -> list[EventView]:
    """So that what someone did is still theirs after a change of name. The words stay."""
    now: dict[str | None, str | None] = {}
    followed: list[EventView] = []
    for event in reversed(events):
        who, target = (now.get(name, name) for name in (event["who"], event["target"]))
        followed.append({**event, "who": who, "target": target})
        if event["kind"] == "renamed":
            now[str(event["facts"]["old"])] = who
    return followed[::-1]


def _scenes(paper: Paper[Any], events: list[EventView]) -> list[Scene]:
    scenes, feature = [Scene("Scene 1")], 1
    for event in events:
        kind, facts = event["kind"], event["facts"]
        is_new = kind in paper.new_feature or kind in paper.new_scene
        # Any other event with a scene and a title names the scene that the table is already in.
        if is_new or {"scene", "title"} <= facts.keys():
            feature += kind in paper.new_feature
            heading = f"Scene {facts.get('scene', 1)}"
            heading = f"Part {feature}, {heading.lower()}" if feature > 1 else heading
            if is_new:
                scenes.append(Scene(heading))
            scenes[-1].heading = f"{heading}: {facts['title']}" if facts.get("title") else heading
        elif _is_told(paper, event):
            card = "" if event["line"].startswith(event["card"]) else event["card"]
            beat = Beat(event["line"], card, kind in _NARRATION, event["secret"])
            scenes[-1].beats.append(beat)
    return [each for each in scenes if each.beats or ":" in each.heading]


def _is_told(paper: Paper[Any], event: EventView) -> bool:
    kind = event["kind"]
    if kind in _OFF_SCREEN:
        return False
    is_story = kind in _NARRATION or kind in _STORY or kind in paper.worth_telling
    return bool(is_story or event["card"] or (event["secret"] and kind in _SECRETS))


def _moments(paper: Paper[Any], events: list[EventView]) -> list[Beat]:
    """The last few of each kind of great moment that befell someone."""
    by_card: dict[str, list[Beat]] = {}
    for event in events:
        if event["card"] and event["who"] and event["kind"] not in paper.farewells:
            beat = Beat(event["line"], event["card"], secret=event["secret"])
            by_card.setdefault(beat.card, []).append(beat)
    return [beat for beats in by_card.values() for beat in beats[-_BEST_OF_A_KIND:]]
