"""Checks of an adventure's map: that every scene can be reached, and left."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from spookshow.adventures.format.model import Adventure, Aside, Choice, Needs, Outcome, Scene
from spookshow.engine.faults import Fault, Place
from spookshow.engine.game_support.adventures import AdventureSupport
from spookshow.engine.names import did_you_mean


def reachability_faults(
    adventure: Adventure, support: AdventureSupport[Any, Any], *, whole: bool
) -> Iterator[Fault]:
    scenes, endings = adventure.scenes, adventure.endings
    for name in scenes.keys() & {*endings, adventure.wipeout_id}:
        yield Fault(("scenes", name), f'"{name}" is also an ending. Rename the scene.')
    if adventure.wipeout and adventure.wipeout not in endings:
        hint = did_you_mean(adventure.wipeout, endings)
        yield Fault(("wipeout",), f'There is no ending "{adventure.wipeout}".{hint}')

    leads: dict[str, set[str]] = {name: set() for name in scenes}
    astray = set()
    for place, target in _links(adventure):
        if target in scenes or target in endings:
            leads[str(place[1])].add(target)
        else:
            astray.add(str(place[1]))
            hint = did_you_mean(target, [*scenes, *endings])
            yield Fault(place, f'There is no scene or ending "{target}".{hint}')
    if not whole:
        return

    reached = _spread({adventure.opening, adventure.wipeout_id}, leads)
    for section, names in (("scenes", scenes), ("endings", endings)):
        for name in names:
            if name not in reached:
                advice = f'Add "go: {name}" to a choice, or take it out.'
                yield Fault((section, name), f'"{name}" cannot be reached. {advice}')

    stuck = {name for name, scene in scenes.items() if not _has_way_out(scene, support)}
    came_from: dict[str, set[str]] = {}
    for name, targets in leads.items():
        for target in targets:
            came_from.setdefault(target, set()).add(name)
    # What is already reported counts as an end, so that one fault is told once.
    ends = _spread({*endings, *stuck, *astray}, came_from)
    for name in scenes:
        if name in stuck:
            advice = 'Give it a "go", or a choice that needs nothing and always leads somewhere.'
            yield Fault(("scenes", name), f'"{name}" cannot always be left. {advice}')
        elif name not in ends:
            advice = "Let it, or a scene after it, go to one."
            yield Fault(("scenes", name), f'No ending can be reached from "{name}". {advice}')
    yield from _flag_faults(adventure)


def _links(adventure: Adventure) -> Iterator[tuple[Place, str]]:
    for name, scene in adventure.scenes.items():
        if scene.go:
            yield ("scenes", name, "go"), scene.go
    for place, passage in adventure.passages:
        if isinstance(passage, Outcome) and passage.go:
            yield (*place, "go"), passage.go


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
        and not (choice.roll and support.is_closed(choice.roll))
        and all(choice.leads_to)
        for choice in scene.choices
    )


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
                    yield Fault((*place, *key), f'Nothing sets the flag "{flag}".{hint}')
