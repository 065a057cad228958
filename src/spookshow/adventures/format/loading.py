"""Reads adventures: the bundled ones, people's files, and a table's own copy."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from spookshow.adventures.format.checks import review
from spookshow.adventures.format.dead_ends import dead_ends
from spookshow.adventures.format.model import Adventure, Ending, Poster, Scene
from spookshow.adventures.format.shapes import effect_rules, model_for, shape, without_idle_sections
from spookshow.engine.command import Json
from spookshow.engine.faults import Fault, checked
from spookshow.engine.fields import Model
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.refusal import Refusal
from spookshow.engine.views import PosterView
from spookshow.files.document import Document, read_bytes, read_file
from spookshow.files.problems import Problem, Unreadable
from spookshow.games import GAME_IDS, is_game, load_game

_BUNDLED = files("spookshow.adventures") / "bundled"
_SECTIONS: dict[str, type[Model]] = {"scenes": Scene, "endings": Ending}


class Listing(PosterView):
    id: str


def bundled_ids() -> list[str]:
    names = (each.name for each in _BUNDLED.iterdir()) if _BUNDLED.is_dir() else ()
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def bundled_id(name: str) -> str | None:
    return next((each for each in bundled_ids() if keyword(each) == keyword(name[:200])), None)


def document_of(name: str | Path) -> Document:
    """A file or, if there is none of that name, the bundled adventure with that id."""
    path = Path(name)
    if not _is_file(path):
        if found := bundled_id(str(name)):
            return _bundled_document(found)
        if not path.suffix and (hint := did_you_mean(str(name), bundled_ids())):
            raise Unreadable([Problem(str(name), 0, f"There is no such file or adventure.{hint}")])
    return read_file(path)


def load_adventure(name: str | Path) -> Adventure:
    """From a file or a bundled id. Any trouble is raised as `Unreadable`."""
    if not _is_file(Path(name)) and bundled_id(str(name)):
        return bundled(str(name))
    return read_adventure(document_of(name))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def bundled(name: str) -> Adventure:
    if found := bundled_id(name):
        return _bundled(found)
    hint = did_you_mean(name, bundled_ids()) or f" They are {listed(bundled_ids())}."
    raise Refusal("bad_command", f"There is no bundled adventure {quoted(name)}.{hint}")


@cache
def _bundled(found: str) -> Adventure:
    return read_adventure(_bundled_document(found))


def _bundled_document(found: str) -> Document:
    return read_bytes((_BUNDLED / f"{found}.yaml").read_bytes(), f"{found}.yaml")


@cache
def catalogue() -> list[Listing]:
    """The bundled adventures' posters, by game, each sequel after the others."""
    entries: list[Listing] = [{"id": name, **poster(_front_of(name))} for name in bundled_ids()]
    return sorted(entries, key=lambda each: (each["game"], bool(each["sequel_to"])))


def sequels(game: str, title: str) -> list[Listing]:
    """The bundled adventures that could follow that title: its sequel first, its prequel last."""
    ids = {each["id"] for each in catalogue() if each["title"] == title}
    others = [each for each in catalogue() if each["game"] == game and each["id"] not in ids]
    prequels = {each["sequel_to"] for each in catalogue() if each["id"] in ids}
    return sorted(others, key=lambda each: (each["id"] in prequels, each["sequel_to"] not in ids))


def _front_of(found: str) -> Poster:
    # Parsing the scenes too would make a mere list take seconds.
    blocks = re.split(r"(?m)^(?=\w+:)", (_BUNDLED / f"{found}.yaml").read_text(encoding="utf-8"))
    front = "".join(each for each in blocks if each.partition(":")[0] in Poster.model_fields)
    return read_bytes(front.encode(), f"{found}.yaml").check(Poster)


def poster(adventure: Poster) -> PosterView:
    return {
        "game": adventure.game,
        "title": adventure.title,
        "pitch": adventure.pitch,
        "content_notes": list(adventure.content_notes),
        "author": adventure.author,
        "difficulty": adventure.difficulty,
        "sequel_to": adventure.sequel_to,
        "backdrop": adventure.backdrop,
        "star": adventure.star,
    }


def check_adventure(document: Document) -> Adventure:
    """As `read_adventure`, but a dead end is a problem too."""
    return read_adventure(document, dead_ends)


def read_adventure(
    document: Document, *further: Callable[[Game[Any], Adventure], Iterable[Fault]]
) -> Adventure:
    """Raises `Unreadable` with every problem that the file has."""
    kind, game_id = document.word("type"), document.word("game")
    if kind != "adventure":
        document.finish([Fault(("type",), 'This is no adventure: those say "type: adventure".')])
    if not is_game(game_id):
        hint = did_you_mean(game_id, GAME_IDS) or f" Use {listed(GAME_IDS, 'or')}."
        document.finish([Fault(("game",), f"There is no game {quoted(game_id)}.{hint}")])
    game = load_game(game_id)
    data = without_idle_sections(game, document.tidy(shape(game), effect_rules(game)))
    written = _ids_as_written(data, document)
    adventure = document.attempt(model_for(game), data)
    sound = adventure or _sound_part(model_for(game), data)
    found = review(game, sound, whole=adventure is not None) if sound else []
    if adventure and not found:
        found = [fault for check in further for fault in check(game, adventure)]
    for place, message in found:
        document.note([Fault(written.get(place[:2], place[:2]) + place[2:], message)])
    document.finish()
    assert adventure is not None, "a failed attempt leaves a problem"
    return adventure


def _named_parts(data: Json) -> Iterator[tuple[str, str]]:
    for section in _SECTIONS:
        if isinstance(data.get(section), dict):
            yield from ((section, name) for name in data[section])


def _ids_as_written(data: Json, document: Document) -> dict[Any, Any]:
    written: dict[Any, Any] = {}
    for section, name in _named_parts(data):
        if written.setdefault((section, keyword(name)), (section, name)) != (section, name):
            document.note([Fault((section, name), f"{quoted(name)} is given twice. Rename one.")])
    return written


def _sound_part(model: type[Adventure], data: Json) -> Adventure | None:
    """A faulty file with its faulty scenes emptied, so that the rest is still checked."""
    sound = {key: value for key, value in data.items() if key in model.model_fields}
    sound |= {"format": 1 if data.get("format") == 1 else 2, "title": "?"}
    for section, name in _named_parts(data):
        try:
            checked(_SECTIONS[section], data[section][name])
        except Refusal:
            sound[section] = {**sound[section], name: {"title": "?"}}
    try:
        return checked(model, sound)
    except Refusal:
        return None


def as_document(adventure: Adventure) -> str:
    """The form in which a table keeps its own copy."""
    return adventure.document


@lru_cache(maxsize=64)
def from_document(body: str) -> Adventure:
    return Adventure.model_validate_json(body)
