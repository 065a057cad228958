"""Turns files and bundled adventures into documents for the shelf, and documents into tables'."""

from contextlib import suppress

import msgspec

from spookshow.adventures.dealing.packs import pack_shape, read_any_pack
from spookshow.adventures.format.examining import examine, is_adventure
from spookshow.adventures.format.shapes import effect_rules
from spookshow.adventures.running.commands import starting
from spookshow.engine.command import Json
from spookshow.engine.faults import MOST_FAULTS_TOLD, Fault, plainly
from spookshow.engine.names import keyword, quoted
from spookshow.engine.refusal import Refusal
from spookshow.files.document import LARGEST_FILE, LATER_FORMATS, Document
from spookshow.files.problems import Unreadable
from spookshow.games.packs import game_of
from spookshow.shelf.reviewing import opened, type_of


def from_file(document: Document) -> Json:
    """Its values in their proper types and spelling. It may be unfinished, but needs a game."""
    if is_adventure(document):
        kind, data = "adventure", examine(document).data
    elif document.word("type") == "pack":
        game = game_of(document)
        kind, data = "pack", document.tidy(pack_shape(game), effect_rules(game))
    else:
        said = 'This is no adventure or pack: it has no "scenes", and no line "type: pack".'
        if kind := document.word("type"):
            said = f'This is no adventure or pack: its "type" is {quoted(kind)}.'
        advice = " Open it with Import a table." if kind == "table" else ""
        document.fail(Fault(("type",), said + advice))
    # The second of two entries of one name would be lost.
    if repeats := document.repeats:
        raise Unreadable(repeats)
    return {"format": LATER_FORMATS[kind], "type": kind} | data


def as_text(document: object) -> str:
    """A file that reads back as that document."""
    # Imported here, since the server has no other need of PyYAML.
    from spookshow.generator.writing import as_yaml

    if not isinstance(document, dict):
        raise Refusal("bad_command", "That is neither an adventure nor a pack, so it has no file.")
    kind = type_of(document)
    heading = {"format": LATER_FORMATS[kind], "type": kind}
    written = {k: v for k, v in heading.items() if k not in map(keyword, document)} | document
    text = as_yaml(written)
    # JSON is YAML too, and takes no room for indentation.
    return text if len(text.encode()) <= LARGEST_FILE else msgspec.json.encode(written).decode()


def command_for(text: bytes, directed: bool) -> Json:
    """What starts that adventure at a table, or adds that pack. A refusal is in plain words."""
    read = opened(text)
    with suppress(Unreadable):
        if read.word("type") == "pack":
            return read_any_pack(read).command
        adventure = examine(read, directed=directed, assumed=True).finish(read)
        return starting(adventure, directed=directed)
    lead = "The Director cannot run it yet." if directed else "It is not ready."
    raise not_yet(lead, read.faults)


def not_yet(lead: str, found: list[Fault]) -> Refusal:
    said = list(dict.fromkeys(plainly(each.message) for each in found))
    return Refusal("bad_command", " ".join([lead, *said[:MOST_FAULTS_TOLD]]), problems=said)
