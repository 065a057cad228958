"""Checks of an adventure's map: that its links lead somewhere, and that the Director can follow."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from pydantic import ValidationError

from spookshow.adventures.format.model import Adventure, Aside, Choice, Needs, Scene
from spookshow.engine.faults import Fault, Place, Worded
from spookshow.engine.game_support.adventures import AdventureSupport
from spookshow.engine.names import did_you_mean

# What the Director needs, and a GM can do without.
Need = Literal["ending", "reached", "left", "finished", "possible"]
NEEDS: dict[Need, str] = {
    "ending": "The story has an ending",
    "reached": "Something leads to every scene and ending",
    "left": "Every scene has a way on",
    "finished": "An ending can be reached from every scene",
    "possible": "Whatever a choice asks for can be had",
}
# For a file, by a scene's id; and for a form, by its title.
_UNMET: dict[Need, tuple[str, str]] = {
    "reached": (
        '"{0}" cannot be reached. Add "go: {0}" to a choice, or take it out.',
        "Nothing leads to “{0}” yet.",
    ),
    "left": (
        '"{0}" cannot always be left. '
        'Give it a "go", or a choice that needs nothing and always leads somewhere.',
        "“{0}” needs a next scene, or a choice that is always open and always leads somewhere.",
    ),
    "finished": (
        'No ending can be reached from "{0}". Let it, or a scene after it, go to one.',
        "No ending can be reached from “{0}”. Lead it, or a scene after it, to one.",
    ),
}


def link_faults(adventure: Adventure, *, whole: bool) -> Iterator[Fault]:
    scenes, endings = adventure.scenes, adventure.endings
    for name in scenes.keys() & {*endings, adventure.wipeout_id}:
        yield Fault(("scenes", name), f'"{name}" is also an ending. Rename the scene.')
    if adventure.wipeout and adventure.wipeout not in endings:
        said = (
            f'There is no ending "{adventure.wipeout}".{did_you_mean(adventure.wipeout, endings)}'
        )
        plain = "The ending for when everyone is down is gone. Pick another."
        yield Fault(("wipeout",), Worded(said, plain))
    for place, target in adventure.links:
        if target not in scenes and target not in endings:
            hint = did_you_mean(target, [*scenes, *endings])
            plain = "This leads to a scene that is not there. Pick where it goes."
            yield Fault(place, Worded(f'There is no scene or ending "{target}".{hint}', plain))
    if whole:
        yield from _flag_faults(adventure)


def way_faults(
    adventure: Adventure, support: AdventureSupport[Any, Any]
) -> Iterator[tuple[Need, Fault]]:
    scenes, endings = adventure.scenes, adventure.endings

    def about(name: str, need: Need) -> tuple[Need, Fault]:
        section, part = ("scenes", scenes[name]) if name in scenes else ("endings", endings[name])
        said, plain = _UNMET[need]
        return need, Fault((section, name), Worded(said.format(name), plain.format(part.title)))

    if not endings:
        said = 'There is no ending. Add one under "endings", and let a scene go to it.'
        yield "ending", Fault(("endings",), Worded(said, "Add an ending, and lead a scene to it."))
    leads: dict[str, set[str]] = {name: set() for name in scenes}
    astray = set()
    for place, target in adventure.links:
        if target in scenes or target in endings:
            leads[str(place[1])].add(target)
        else:
            astray.add(str(place[1]))

    reached = _spread({adventure.opening, adventure.wipeout_id}, leads)
    for name in (*scenes, *endings):
        if name not in reached:
            yield about(name, "reached")

    stuck = {name for name, scene in scenes.items() if not _has_way_out(scene, support)}
    came_from: dict[str, set[str]] = {}
    for name, targets in leads.items():
        for target in targets:
            came_from.setdefault(target, set()).add(name)
    # What is already reported counts as an end, so that one fault is told once.
    ends = _spread({*endings, *stuck, *astray}, came_from)
    for name in scenes:
        if name in stuck:
            yield about(name, "left")
        elif name not in ends:
            yield about(name, "finished")


def _spread(starts: Iterable[str], leads: Mapping[str, set[str]]) -> set[str]:
    reached, waiting = set(starts), list(starts)
    while waiting:
        fresh = leads.get(waiting.pop(), set()) - reached
        reached |= fresh
        waiting += fresh
    return reached


def _has_way_out(scene: Scene, support: AdventureSupport[Any, Any]) -> bool:
    return bool(scene.way_on) or any(
        choice.needs == Needs()
        and not choice.once
        and not _is_closed(choice, support)
        and all(choice.leads_to)
        for choice in scene.choices
    )


def _is_closed(choice: Choice, support: AdventureSupport[Any, Any]) -> bool:
    try:
        return bool(choice.roll and support.is_closed(choice.roll))
    except ValidationError:
        # A roll that is unfinished is told as that.
        return False


def _flag_faults(adventure: Adventure) -> Iterator[Fault]:
    flags = {flag for _, passage in adventure.passages for flag in passage.set}
    for place, passage in adventure.passages:
        asked: dict[Place, list[str]] = {("clear",): passage.clear}
        if isinstance(passage, Aside | Choice):
            needs = passage.needs
            asked |= {("needs", "flag"): needs.flag, ("needs", "no_flag"): needs.no_flag}
        for key, names in asked.items():
            for flag in names:
                if flag not in flags:
                    hint = did_you_mean(flag, flags) or f' Add "set: {flag}" where it comes true.'
                    said = f'Nothing sets the flag "{flag}".{hint}'
                    plain = f"Nothing in the story makes “{flag.replace('_', ' ')}” come true yet."
                    yield Fault((*place, *key), Worded(said, plain))
