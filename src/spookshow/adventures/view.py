"""The story's part of a seat's view. Only the GM's holds the script."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from spookshow.adventures.ballot import count_votes
from spookshow.adventures.feature import Feature
from spookshow.adventures.format import FIGHT_ENDS, Choice, Needs, Outcome
from spookshow.adventures.loading import poster
from spookshow.adventures.stagehand import worded
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.seat import Seat
from spookshow.engine.state import State
from spookshow.engine.story import Told


def story_view(
    game: Game[Any], state: State, seat: Seat, seats: Sequence[Seat], documents: Mapping[str, str]
) -> Json:
    feature = Feature(game, state, documents)
    story, scene, ending = feature.story, feature.scene, feature.ending
    again = story.visits.count(story.at) > 1 and scene.again
    view = {
        **poster(feature.adventure),
        "directed": story.directed,
        "phase": _phase(feature, seat),
        "lead_in": _passages(feature, story.lead_in),
        "text": worded(ending.text if ending else again or scene.text, ""),
        "told": _passages(feature, story.told),
        "result": ending.result if ending else None,
        "parts": [] if ending else feature.free_parts,
        "luggage": [
            {"who": each.who, "kept": list(each.kept), "left": list(each.left)}
            for each in (() if story.at else story.luggage)
        ],
    }
    if story.directed:
        view |= _ballot(feature, seats)
    if seat.is_gm:
        view["script"] = _script(feature)
    return view


def _phase(feature: Feature, seat: Seat) -> str:
    if not feature.story.at:
        return "casting"
    if feature.ending:
        return "ended"
    if not (feature.story.directed or seat.is_gm):
        # Whether a fight is on, or the scene over, is for the GM to let on.
        return "scene"
    return "moving" if feature.story.next else "fight" if feature.fighting else "scene"


def _passages(feature: Feature, told: Iterable[Told]) -> list[str]:
    passages = feature.adventure.passage_at
    return [worded(passages[each.place].text, each.chooser) for each in told]


def _ballot(feature: Feature, seats: Sequence[Seat]) -> Json:
    votes, weakness = feature.story.votes, feature.scene.weakness
    count = count_votes(feature, seats)
    choices = [
        {
            "label": choice.label,
            "roll": _roll(feature, choice),
            "votes": [
                each.id
                for each in seats
                if each.id in votes and votes[each.id].choice == choice.label
            ],
        }
        for _, choice in feature.options()
    ]
    pending = feature.know.called(feature.state)
    if feature.fighting and not (pending or feature.story.next):
        pending = feature.know.to_act(feature.state)
    voting = choices and not (pending or feature.fighting)
    awaited = [each.id for each in count.awaited] if voting else [each.seat for each in pending]
    return {
        "choices": choices,
        "waiting_for": [seat for seat in dict.fromkeys(awaited) if seat],
        "to_act": [each.name for each in pending if not each.hidden],
        "round": feature.story.round if feature.fighting and feature.know.MOVES else None,
        "foes": [each.name for each in feature.know.foes(feature.state) if not each.hidden],
        "tied": count.tied,
        "settled": bool(voting and votes and not awaited),
        "weakness": worded(weakness.text, "") if weakness and not feature.fighting else "",
    }


def _roll(feature: Feature, choice: Choice) -> str:
    return feature.know.describe(choice.roll) if choice.roll else ""


def _script(feature: Feature) -> Json:
    adventure, story, scene = feature.adventure, feature.story, feature.scene
    titles = {name: each.title for name, each in adventure.scenes.items()}
    titles |= {name: each.title for name, each in adventure.endings.items()}
    upcoming = story.next or (None if story.at else adventure.opening)
    if not (upcoming or feature.fighting or any(feature.written_options())):
        upcoming = scene.way_on

    def outcome(result: Outcome, otherwise: str | None = None) -> Json:
        return {"text": result.text, "go": titles.get(result.go or otherwise or "")}

    return {
        "at": story.at,
        "notes": (feature.ending or scene).notes,
        "next": upcoming and {"id": upcoming, "title": titles.get(upcoming, "The wipe-out")},
        "go": scene.go and {"id": scene.go, "title": titles[scene.go]},
        "weakness": scene.weakness.text if scene.weakness else "",
        "flags": list(story.flags),
        "finds": [_name(find) for _, find in feature.finds],
        "waves": [
            {"wave": int(key.rpartition("/")[2]) + 1, "turn": wave.turn, "foes": _foes(wave.foes)}
            for key, wave in feature.waves
        ],
        "fight_ends": [
            {"how": how, "turns": getattr(end, "turns", None), **outcome(end or Outcome())}
            for how in (FIGHT_ENDS if feature.fighting else ())
            if (end := getattr(scene.fight, how)) or how == "lost"
        ],
        "choices": [
            {
                "label": choice.label,
                "open": feature.is_open(choice),
                "needs": _needs(choice.needs),
                "roll": _roll(feature, choice),
                **outcome(choice),
                "success": outcome(choice.success, choice.go),
                "failure": outcome(choice.failure, choice.go),
            }
            for _, choice in (() if story.next else feature.written_options())
        ],
        "scenes": [
            {"id": name, "title": title, "ending": name in adventure.endings}
            for name, title in titles.items()
        ],
    }


def _name(entry: Any) -> str:
    if not isinstance(entry, dict):
        return str(entry)
    return str(entry.get("name") or entry.get("template") or entry.get("kind"))


def _foes(entries: Iterable[Any]) -> list[str]:
    def counted(entry: Any) -> str:
        count = entry.get("count", 1) if isinstance(entry, dict) else 1
        return _name(entry).replace("_", " ") + (f" × {count}" if count > 1 else "")

    return [counted(each) for each in entries]


def _needs(needs: Needs) -> list[str]:
    return [
        *needs.flag,
        *(f"not {flag}" for flag in needs.no_flag),
        *(each for each in (needs.item, needs.status) if each),
        *(f"{least} {name}" for name, least in needs.at_least.items()),
    ]
