"""Turns files and bundled adventures into documents for the shelf, and documents into tables'."""

from contextlib import suppress

from spookshow.adventures.dealing.packs import pack_shape, read_any_pack
from spookshow.adventures.format.examining import examine, is_adventure
from spookshow.adventures.format.shapes import effect_rules
from spookshow.engine.command import Json
from spookshow.engine.faults import MOST_FAULTS_TOLD, Fault
from spookshow.engine.refusal import Refusal
from spookshow.files.document import LATER_FORMATS, Document
from spookshow.files.problems import Unreadable
from spookshow.games.packs import game_of
from spookshow.shelf.reviewing import opened, plainly, type_of


def from_file(document: Document) -> Json:
    """Its values in their proper types and spelling. It may be unfinished, but needs a game."""
    if is_adventure(document):
        kind, data = "adventure", examine(document).data
    elif document.word("type") == "pack":
        game = game_of(document)
        kind, data = "pack", document.tidy(pack_shape(game), effect_rules(game))
    else:
        said = 'This is no adventure or pack: it has no "scenes", and no line "type: pack".'
        document.fail(Fault(("type",), said))
    # The second of two entries of one name would be lost.
    if repeats := document.repeats:
        raise Unreadable(repeats)
    return {"format": LATER_FORMATS[kind], "type": kind} | data


def command_for(document: object, text: bytes, *, directed: bool) -> Json:
    """What starts that adventure at a table, or adds that pack. A refusal is in plain words."""
    read = opened(text)
    with suppress(Unreadable):
        if type_of(document) == "pack":
            return read_any_pack(read).command
        adventure = examine(read, directed=directed, assumed=True).finish(read)
        written = adventure.model_dump(mode="json", exclude_unset=True)
        return {"do": "start_adventure", "document": written, "directed": directed}
    raise not_yet(
        "The Director cannot run it yet." if directed else "It is not ready.", read.faults
    )


def not_yet(lead: str, found: list[Fault]) -> Refusal:
    said = list(dict.fromkeys(plainly(each.message) for each in found))
    return Refusal("bad_command", " ".join([lead, *said[:MOST_FAULTS_TOLD]]), problems=said)
