"""What is wrong with a document, told in plain words beside the part that it belongs to."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, TypedDict

import msgspec

from spookshow.adventures.dealing.packs import read_any_pack
from spookshow.adventures.format.checks import NEEDS_FORMAT_2, homebrew_faults
from spookshow.adventures.format.examining import examine
from spookshow.adventures.format.reachability import NEEDS, Need
from spookshow.engine.faults import Fault, Place, plainly
from spookshow.engine.fields import LONGEST_LINE
from spookshow.engine.names import keyword, shortened
from spookshow.engine.picture_ids import pictures_in
from spookshow.engine.refusal import Refusal
from spookshow.files.document import Document, read_bytes
from spookshow.files.problems import MOST_PROBLEMS_TOLD, Unreadable
from spookshow.games import is_game, load_game
from spookshow.games.packs import pack_model
from spookshow.shelf.entry import Contents, Label, Status
from spookshow.table.maintenance.checksums import packed

# Both leave room for the rest of a request that saves it.
LARGEST_DOCUMENT = 1_900_000
MOST_VALUES = 49_000

# A fault is told once, under the first need that it spoils.
_RESTS_ON: dict[Need, list[Need]] = {"finished": ["ending", "left", "finished"]}

log = logging.getLogger(__name__)


class ProblemView(TypedDict):
    path: list[str | int]
    message: str


class NeedView(TypedDict):
    need: str
    met: bool
    problems: list[ProblemView]


class Review(TypedDict):
    problems: list[ProblemView]
    director: list[NeedView]
    status: Status


class Reviewed(NamedTuple):
    contents: Contents
    review: Review


def reviewed(document: object) -> Reviewed:
    """Any JSON within the limits, ready to keep. This is slow work, for a thread."""
    try:
        text = msgspec.json.encode(document)
    except UnicodeError:
        raise Refusal("bad_command", "That has text which is not valid Unicode.") from None
    if len(text) > LARGEST_DOCUMENT or sum(map(text.count, b"[{,")) > MOST_VALUES:
        limit = f"{LARGEST_DOCUMENT / 10**6} MB and {MOST_VALUES:,} values"
        raise Refusal("bad_command", f"That is too large for the shelf: the limit is {limit}.")
    fields = _fields(document)
    scenes, title, game = fields.get("scenes"), fields.get("title"), _word(fields, "game")
    review = _review(document, text)
    label = Label(
        title=shortened(title.strip(), LONGEST_LINE) if isinstance(title, str) else "",
        type=type_of(document),
        game=game if is_game(game) else "",
        status=review["status"],
        scenes=len(scenes) if isinstance(scenes, dict | list) else 0,
        digest=sha256(text).hexdigest()[:24],
        pictures=tuple(pictures_in(document)),
    )
    return Reviewed(Contents(label, packed(text)), review)


def type_of(document: object) -> str:
    return "pack" if _word(_fields(document), "type") == "pack" else "adventure"


def opened(text: bytes) -> Document:
    return read_bytes(text, "shelf.json")


def _fields(document: object) -> dict[str, object]:
    pairs = document.items() if isinstance(document, dict) else ()
    return {keyword(key[:80]): value for key, value in pairs}


def _word(fields: dict[str, object], key: str) -> str:
    return keyword(word[:80]) if isinstance(word := fields.get(key), str) else ""


def _review(document: object, text: bytes) -> Review:
    is_pack = type_of(document) == "pack"
    unmet: list[tuple[Need, Fault]] | None = None
    try:
        if not isinstance(document, dict):
            found = [Fault((), "This is neither an adventure nor a pack.")]
        elif is_pack:
            found = _pack_faults(opened(text))
        else:
            found, unmet = _adventure_faults(opened(text))
    except Unreadable as unreadable:
        found = [Fault((), each.message) for each in unreadable.problems]
    except Exception:
        # Whatever a rule makes of half-written input, the work must be saved.
        log.exception("A document could not be checked.")
        found = [Fault((), "Spookshow could not check this. Its terminal has the details.")]
    director: list[NeedView] = []
    for need, words in () if is_pack else NEEDS.items():
        problems = _told((fault for each, fault in unmet or () if each == need), document)
        met = unmet is not None and not any(
            each in _RESTS_ON.get(need, [need]) for each, _ in unmet
        )
        director.append({"need": words, "met": met, "problems": problems})
    status: Status = "draft" if found else "gm" if unmet else "ready"
    return {"problems": _told(found, document), "director": director, "status": status}


def _adventure_faults(document: Document) -> tuple[list[Fault], list[tuple[Need, Fault]] | None]:
    with suppress(Unreadable):
        if (found := examine(document, assumed=True)).adventure:
            needs = found.unmet_needs()
            return document.faults, [
                (need, Fault(document.as_written(place), said)) for need, (place, said) in needs
            ]
        if not found.data.get("scenes"):
            others = [each for each in document.faults if each.place != ("scenes",)]
            return [*others, Fault(("scenes",), "Write the first scene.")], None
    return document.faults, None


def _pack_faults(document: Document) -> list[Fault]:
    with suppress(Unreadable):
        read_any_pack(document)
    found = list(document.faults)
    if found and is_game(document.word("game")):
        game = load_game(document.word("game"))
        data = document.tidy(pack_model(game))
        placed = homebrew_faults(game, {k: data[k] for k in game.pack_sections if k in data})
        said = {each.message for each in placed}
        found = [each for each in found if each.place or each.message not in said] + placed
    return found


def _told(found: Iterable[Fault], document: object) -> list[ProblemView]:
    told = dict.fromkeys(
        (("format",) if plainly(said) == NEEDS_FORMAT_2 else _path(document, place), plainly(said))
        for place, said in found
    )
    return [{"path": [*path], "message": said} for path, said in [*told][:MOST_PROBLEMS_TOLD]]


def _path(document: object, place: Place) -> Place:
    """As the document has it: its own spelling, and no step that only a validator takes."""
    path: list[str | int] = []
    at = document
    for number, step in enumerate(place, 1):
        if isinstance(at, list) and isinstance(step, int) and step < len(at):
            path, at = [*path, step], at[step]
        elif isinstance(at, dict) and isinstance(step, str):
            alike = (key for key in at if _bare(key) == _bare(step))
            if (key := step if step in at else next(alike, None)) is not None:
                path, at = [*path, key], at[key]
            elif number == len(place) and step.isidentifier():
                path.append(step)
    return tuple(path)


def _bare(key: str) -> str:
    return keyword(key[:200]).replace("_", "")
