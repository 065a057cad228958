"""Reads adventures: the bundled ones, people's files, and a table's own copy."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from spookshow.adventures.format.examining import examine
from spookshow.adventures.format.model import Adventure, Poster
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.refusal import Refusal
from spookshow.engine.views import PosterView
from spookshow.files.document import Document, read_bytes, read_file
from spookshow.files.problems import Problem, Unreadable

_BUNDLED = files("spookshow.adventures") / "bundled"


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
            return bundled_document(found)
        if not path.suffix and (hint := did_you_mean(str(name), bundled_ids())):
            raise Unreadable([Problem(str(name), 0, f"There is no such file or adventure.{hint}")])
    return read_file(path)


def load_adventure(name: str | Path) -> Adventure:
    """From a file or a bundled id. Any trouble is raised as `Unreadable`."""
    if not _is_file(Path(name)) and bundled_id(str(name)):
        return bundled(str(name))
    try:
        return read_adventure(document_of(name))
    except Unreadable as unreadable:
        if not for_a_gm(name):
            raise
        said = "It is written for a GM: open it in the browser, and choose Run as GM."
        lead = Problem(str(name), 0, f"{said} The Director would further need this:")
        raise Unreadable([lead, *unreadable.problems]) from None


def for_a_gm(name: str | Path) -> Adventure | None:
    """That adventure, if it is sound but was never meant for the Director."""
    with suppress(Unreadable):
        if (adventure := read_adventure(document_of(name), directed=False)).is_for_a_gm:
            return adventure
    return None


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
    return read_adventure(bundled_document(found))


def bundled_document(found: str) -> Document:
    return read_bytes((_BUNDLED / f"{found}.yaml").read_bytes(), f"{found}.yaml")


@cache
def catalogue() -> list[Listing]:
    """The bundled adventures' posters, by game, each sequel after the others."""
    entries: list[Listing] = [{"id": name, **poster(_front_of(name))} for name in bundled_ids()]
    return sorted(
        entries, key=lambda each: (each["game"], each["open_play"], bool(each["sequel_to"]))
    )


def sequels(game: str, title: str) -> list[Listing]:
    """The bundled adventures that could follow that title: its sequel first, its prequel last."""
    ids = {each["id"] for each in catalogue() if each["title"] == title}
    over = ids - {each["id"] for each in catalogue() if each["open_play"]}
    others = [each for each in catalogue() if each["game"] == game and each["id"] not in over]
    prequels = {each["sequel_to"] for each in catalogue() if each["id"] in ids}
    return sorted(
        others, key=lambda each: (each["id"] in prequels, not ids & {each["sequel_to"], each["id"]})
    )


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
        "open_play": adventure.open_play,
        "backdrop": adventure.backdrop,
        "star": adventure.star,
    }


def check_adventure(document: Document) -> Adventure:
    """For `validate`. One that is written for the Director must meet all its needs."""
    found = examine(document)
    if found.adventure and found.is_whole and not found.adventure.is_for_a_gm:
        unmet = list(found.unmet_needs())
        document.note(fault for need, fault in unmet if need != "possible")
        # Any other problem may be what makes it seem a dead end.
        document.note(() if document.problems else (fault for _, fault in unmet))
    return found.finish(document)


def read_adventure(document: Document, *, directed: bool = True) -> Adventure:
    """Raises `Unreadable` with every problem that the file has, for the Director or for a GM."""
    return examine(document, directed=directed).finish(document)


def as_document(adventure: Adventure) -> str:
    """The form in which a table keeps its own copy."""
    return adventure.document


@lru_cache(maxsize=64)
def from_document(body: str) -> Adventure:
    return Adventure.model_validate_json(body)
