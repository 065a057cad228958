"""The story's part of a seat's view. Only the GM's holds the script."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from spookshow.adventures.format.loading import poster
from spookshow.adventures.format.model import FIGHT_ENDS, THE_END, Adventure, Choice, Needs, Outcome
from spookshow.adventures.running.ballot import count_votes
from spookshow.adventures.running.run import AdventureRun
from spookshow.adventures.running.scene_runner import worded
from spookshow.engine.game import Game
from spookshow.engine.seat import Seat
from spookshow.engine.state import State
from spookshow.engine.story import Told
from spookshow.engine.views import (
    BallotChoiceView,
    BallotView,
    OutcomeView,
    PartView,
    Phase,
    PlaceView,
    ScriptView,
    StoryView,
)


def story_view(
    game: Game[Any], state: State, seat: Seat, seats: Sequence[Seat], documents: Mapping[str, str]
) -> StoryView:
    run = AdventureRun(game, state, documents)
    story, scene, ending = run.story, run.scene, run.ending
    again = story.visits.count(story.at) > 1 and scene.again
    view: StoryView = {
        **poster(run.adventure),  # type: ignore[typeddict-item]
        "difficulty": run.danger(len(run.party)),
        "directed": story.directed,
        "phase": _phase(run, seat),
        "lead_in": _passages(run, story.lead_in),
        "text": worded(ending.text if ending else again or scene.text, ""),
        "told": _passages(run, story.told),
        "result": ending.result if ending else None,
        "parts": [] if ending else [cast(PartView, each) for each in run.free_parts],
        "luggage": [
            {"who": each.who, "kept": list(each.kept), "left": list(each.left)}
            for each in (() if story.at else story.luggage)
        ],
    }
    if story.waits and not seat.is_gm:
        view["phase"], view["result"] = "scene", None
        view["text"], view["lead_in"], view["told"] = "", [], []
    if story.directed:
        view = {**view, **_ballot(run, seats)}
    if run.in_open_play:
        view["in_open_play"] = True
    if seat.is_gm:
        view["script"] = _script(run)
    return view


def _phase(run: AdventureRun, seat: Seat) -> Phase:
    if not run.story.at:
        return "casting"
    if run.ending:
        return "ended"
    if not (run.story.directed or seat.is_gm):
        # Whether a fight is on, or the scene over, is for the GM to let on.
        return "scene"
    return "moving" if run.story.next else "fight" if run.fighting else "scene"


def _passages(run: AdventureRun, told: Iterable[Told]) -> list[str]:
    passages = run.adventure.passage_at
    return [worded(passages[each.place].text, each.chooser) for each in told]


def _ballot(run: AdventureRun, seats: Sequence[Seat]) -> BallotView:
    votes, weakness = run.story.votes, run.temptation
    count = count_votes(run, seats)
    choices: list[BallotChoiceView] = [
        {
            "label": choice.label,
            "roll": _roll(run, choice),
            "votes": [
                each.id
                for each in seats
                if each.id in votes and votes[each.id].choice == choice.label
            ],
        }
        for _, choice in run.options()
    ]
    pending = run.pending()
    voting = choices and not (pending or run.fighting)
    awaited: Sequence[str | None] = (
        [each.id for each in count.awaited] if voting else [each.seat for each in pending]
    )
    return {
        "choices": choices,
        "waiting_for": [seat for seat in dict.fromkeys(awaited) if seat],
        "to_act": [each.name for each in pending if not each.hidden],
        "round": run.story.round if run.fighting and run.directing.moves else None,
        "foes": [each.name for each in run.support.foes(run.state) if not each.hidden],
        "tied": count.tied,
        "settled": bool(voting and votes and not awaited),
        "weakness": worded(weakness.text, "") if weakness else "",
    }


def _roll(run: AdventureRun, choice: Choice) -> str:
    return run.support.describe(roll) if (roll := run.roll_of(choice)) else ""


def _script(run: AdventureRun) -> ScriptView:
    adventure, story, scene = run.adventure, run.story, run.scene
    titles = {name: each.title for name, each in adventure.scenes.items()}
    titles |= {name: each.title for name, each in adventure.endings.items()}
    upcoming = story.next or (None if story.at else adventure.opening)
    if not (upcoming or run.fighting or any(run.written_options())):
        upcoming = adventure.way_on(story.at)
    before = next((name for name, to in adventure.in_order.items() if to == story.at), None)

    def place(name: str | None) -> PlaceView | None:
        unwritten = "The End" if name == THE_END else "The wipe-out"
        return {"id": name, "title": titles.get(name, unwritten)} if name else None

    def outcome(result: Outcome, otherwise: str | None = None) -> OutcomeView:
        return {"text": result.text, "go": titles.get(result.go or otherwise or "")}

    return {
        "at": story.at,
        "title": (run.ending or scene).title,
        "waits": story.waits,
        "notes": (run.ending or scene).notes,
        "next": place(upcoming),
        "unarmed": run.unarmed_for(upcoming),
        "go": place(scene.go or adventure.in_order.get(story.at)),
        "previous": place(before),
        "weakness": scene.weakness.text if scene.weakness else "",
        "flags": list(story.flags),
        "finds": [_name(find) for _, find in run.finds],
        "waves": [
            {"wave": number, "turn": wave.turn, "foes": _foes(run, wave.foes)}
            for number, wave in run.waves.items()
        ],
        "fight_ends": [
            {"how": how, "turns": getattr(end, "turns", None), **outcome(end or Outcome())}
            for how in (FIGHT_ENDS if run.fighting else ())
            if (end := getattr(scene.fight, how)) or how == "lost"
        ],
        "choices": [
            {
                "label": choice.label,
                "open": run.is_open(choice),
                "needs": needs_in_words(run.game, adventure, choice.needs),
                "roll": _roll(run, choice),
                **outcome(choice),
                "success": outcome(choice.success, choice.go),
                "failure": outcome(choice.failure, choice.go),
            }
            for _, choice in (() if story.next else run.written_options())
        ],
        "scenes": [
            {"id": name, "title": title, "ending": name in adventure.endings}
            for name, title in titles.items()
        ],
    }


def _name(find: object) -> str:
    return str(find["name"] if isinstance(find, dict) else find)


def _foes(run: AdventureRun, entries: Iterable[Any]) -> list[str]:
    def counted(entry: Any) -> str:
        count = entry.get("count", 1) if isinstance(entry, dict) else 1
        return run.support.name_of(run.state, entry) + (f" × {count}" if count > 1 else "")

    return [counted(each) for each in entries]


def needs_in_words(game: Game[Any], adventure: Adventure, needs: Needs) -> list[str]:
    label = game.wording.label
    return [
        *(_cause(adventure, flag) for flag in needs.flag),
        *(f"not {_cause(adventure, flag)}" for flag in needs.no_flag),
        *(f"“{flag.replace('_', ' ')}” in an earlier feature" for flag in needs.earlier),
        *(f"no “{flag.replace('_', ' ')}” in an earlier feature" for flag in needs.not_earlier),
        *([f"the {needs.item}"] if needs.item else []),
        *([f"someone {label(needs.status).lower()}"] if needs.status else []),
        *(f"{least} {label(name)}" for name, least in needs.at_least.items()),
    ]


def _cause(adventure: Adventure, flag: str) -> str:
    """A flag in words, with the scene where it is first set."""
    places = (place for place, passage in adventure.passages if flag in passage.set)
    scene = adventure.scenes.get(str(next(places, ("", ""))[1]))
    return f"“{flag.replace('_', ' ')}”" + (f" (from {scene.title})" if scene else "")
