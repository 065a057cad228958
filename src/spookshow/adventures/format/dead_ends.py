"""Finds an adventure that can be played but never finished, for want of an item or a flag."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from spookshow.adventures.format.model import Adventure, Aside, Choice, Needs, Outcome, Passage
from spookshow.engine.faults import Fault, Worded
from spookshow.engine.game import Game
from spookshow.engine.names import fold, listed


def dead_ends(game: Game[Any], adventure: Adventure) -> Iterator[Fault]:
    """Playing allows such a file, as it always has. Only `validate` refuses it."""
    reached, flags = {adventure.opening}, set[str]()
    # Ready-mades come with gear, and a homebrewed one may too.
    items = _gear_in([adventure.cast, _stock_gear(game), _carried(adventure.homebrew)])
    items |= _gear_in(list(game.directing.starting_gear))
    leads: dict[str, set[str]] = {}

    def lacks(needs: Needs) -> list[str]:
        missing = [f'the flag "{flag}"' for flag in needs.flag if flag not in flags]
        return missing + (
            [f'"{needs.item}"'] if needs.item and fold(needs.item) not in items else []
        )

    known = 0
    while known < (known := len(reached) + len(flags) + len(items)):
        for name in [each for each in reached if each in adventure.scenes]:
            scene = adventure.scenes[name]
            passages = [each for each in _passages(adventure, name) if not lacks(each[0])]
            leads[name] = {p.go for _, p in passages if isinstance(p, Outcome) and p.go}
            leads[name] |= {scene.go} if scene.go else set()
            reached |= leads[name]
            flags |= {flag for _, passage in passages for flag in passage.set}
            effects = [scene.effects, *(passage.effects for _, passage in passages)]
            waves = [wave.foes for wave in scene.reinforcements]
            hidden = [piece.find for piece in scene.scenery]
            items |= _gear_in([scene.finds, hidden, scene.npcs, scene.foes, waves, effects])

    finishing = set(adventure.endings)
    while more := {name for name, to in leads.items() if to & finishing} - finishing:
        finishing |= more
    for name in leads.keys() - finishing:
        for index, choice in enumerate(adventure.scenes[name].choices):
            if missing := lacks(choice.needs):
                cause = f"This choice needs {listed(missing)}, which nothing before it gives"
                advice = "Give it out earlier, or add another way on."
                place = ("scenes", name, "choices", index)
                said, title = f"is a dead end. {cause}. {advice}", adventure.scenes[name].title
                yield Fault(place, Worded(f'"{name}" {said}', f"“{title}” {_plain(said)}"))


def _plain(said: str) -> str:
    return said.replace("the flag ", "").replace("_", " ")


@cache
def _stock_gear(game: Game[Any]) -> list[object]:
    from ruamel.yaml import YAML

    return _carried(YAML(typ="safe").load((game.data / "pack.yaml").read_text(encoding="utf-8")))


def _passages(adventure: Adventure, name: str) -> Iterator[tuple[Needs, Passage]]:
    """A scene's passages, each with the needs of the choice or aside that it belongs to."""
    owner: tuple[tuple[str | int, ...], Needs] = ((), Needs())
    for place, passage in adventure.passages:
        if place[:2] == ("scenes", name):
            if isinstance(passage, Aside | Choice):
                owner = place, passage.needs
            is_owned = owner[0] and place[: len(owner[0])] == owner[0]
            yield owner[1] if is_owned else Needs(), passage


def _carried(sections: Mapping[str, object]) -> list[object]:
    entries = (each for part in sections.values() if isinstance(part, list) for each in part)
    return [each.get("items") for each in entries if isinstance(each, dict)]


def _gear_in(written: object) -> set[str]:
    """Every name that is written there, which is generous: any of them might be an item."""
    return set(map(fold, _words_in(written)))


def _words_in(written: object) -> Iterator[str]:
    if isinstance(written, str):
        yield written
    elif isinstance(written, dict) and written.get("do") != "take":
        yield from _words_in(list(written.values()))
    elif isinstance(written, list):
        for each in written:
            yield from _words_in(each)
