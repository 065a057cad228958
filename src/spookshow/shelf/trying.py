"""One scene of a draft, to rehearse or to play from, whatever is unfinished elsewhere."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from spookshow.adventures.format.checks import review
from spookshow.adventures.format.examining import examine
from spookshow.adventures.format.model import Adventure
from spookshow.adventures.format.pruning import pruned, without
from spookshow.adventures.format.shapes import model_for
from spookshow.engine.faults import Fault, Place
from spookshow.engine.game import Game
from spookshow.engine.names import keyword, quoted
from spookshow.engine.refusal import Refusal
from spookshow.files.document import Document
from spookshow.files.problems import Unreadable
from spookshow.games import load_game
from spookshow.rehearsal.balancing import Verdict, verdict
from spookshow.rehearsal.fitting import Level
from spookshow.shelf.documents import not_yet
from spookshow.shelf.reviewing import opened

# Cutting a part may orphan another, as a homebrew clown does the foes of its kind.
_PASSES = 6


def playable(text: bytes, scene: str, *fields: str) -> tuple[Adventure, str]:
    """The draft less its faulty parts, and the scene's id. It, or its `fields`, must be sound."""
    document, game, adventure = _examined(text)
    name = keyword(scene)
    if name not in adventure.scenes and name not in adventure.endings:
        raise Refusal("unknown_name", f"It has no scene {quoted(scene)}.")
    at = document.as_written(("scenes" if name in adventure.scenes else "endings", name))
    if own := _within(document.faults, [(*at, each) for each in fields] or [at]):
        raise not_yet("This scene is not ready.", own)
    return _sound_part(game, adventure), name


def finished_part(text: bytes) -> tuple[Adventure, bool]:
    """The draft less its faulty parts, and whether that is all of it."""
    document, game, adventure = _examined(text)
    return _sound_part(game, adventure), not document.faults


def _examined(text: bytes) -> tuple[Document, Game[Any], Adventure]:
    document = opened(text)
    if document.word("type") == "pack":
        raise Refusal("bad_command", "That is a pack, which has no scenes.")
    with suppress(Unreadable):
        if (found := examine(document, assumed=True)).adventure:
            return document, found.game, found.adventure
    raise not_yet("It is not ready.", document.faults)


def _within(found: Iterable[Fault], places: list[Place]) -> list[Fault]:
    return [each for each in found if any(each.place[: len(at)] == at for at in places)]


def _sound_part(game: Game[Any], adventure: Adventure) -> Adventure:
    found: list[Fault] = []
    for _ in range(_PASSES):
        if not (found := review(game, adventure, directed=False)):
            return adventure
        data = adventure.model_dump(mode="json", exclude_unset=True)
        if not (rest := pruned(model_for(game), without(data, (each.place for each in found)))):
            break
        adventure = rest.adventure
    raise not_yet("It is not ready.", found)


def fight_in(text: bytes, scene: str, players: int, fit: Level | None) -> Verdict:
    adventure, name = playable(text, scene, "foes")
    if name not in adventure.scenes or not (fit or adventure.scenes[name].foes):
        raise Refusal("against_rules", "There is no fight here: add some foes to the scene.")
    # All that the answer depends on, so that a change to the prose costs no rehearsal.
    needed = adventure.model_dump(mode="json", include={"game", "cast", *adventure.homebrew})
    alone = {"fight": {"title": "?", "foes": adventure.scenes[name].foes}}
    return _verdict(Adventure(**needed, title="?", scenes=alone).document, players, fit)


@lru_cache(maxsize=64)
def _verdict(document: str, players: int, fit: Level | None) -> Verdict:
    adventure = Adventure.model_validate_json(document)
    return verdict(load_game(adventure.game), adventure, "fight", players, fit)
