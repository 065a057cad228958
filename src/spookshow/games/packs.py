"""Homebrew packs: a file that holds the sections of one `homebrew` command."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, create_model

from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.command import Json
from spookshow.engine.faults import Fault, faults_in
from spookshow.engine.fields import Line, Model, Name
from spookshow.engine.game import Game
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.referee import foresee
from spookshow.engine.refusal import Refusal
from spookshow.files.document import Document
from spookshow.games import GAME_IDS, load_game


class _Heading(Model):
    format: Literal[1, 2] = 2
    type: Literal["pack"]
    game: Name
    title: Line = ""


@dataclass(frozen=True)
class Pack:
    game: str
    title: str
    # Submit this to copy the pack into a table.
    command: Json


def game_of(document: Document) -> Game[Any]:
    """The game that a file names. Without one nothing else can be checked, so this raises."""
    if not document.word("game"):
        lines = listed((f'"game: {each}"' for each in GAME_IDS), "or")
        document.fail(Fault(("game",), f"The file names no game. Add the line {lines}."))
    try:
        return load_game(document.word("game"))
    except Refusal as refusal:
        document.fail(Fault(("game",), refusal.message))


@cache
def pack_model(game: Game[Any]) -> type[BaseModel]:
    homebrew = game.rules["homebrew"].model
    homebrew.model_rebuild()
    fields: dict[str, Any] = {
        name: (homebrew.model_fields[name].annotation, homebrew.model_fields[name])
        for name in game.pack_sections
    }
    return create_model("Pack", __base__=_Heading, **fields)


def read_pack(document: Document) -> Pack:
    """Check a pack against its game, or raise `Unreadable`."""
    game = game_of(document)
    return pack_from(document, game, document.tidy(pack_model(game)))


def pack_from(document: Document, game: Game[Any], data: Json) -> Pack:
    """`data` is the document tidied, with only its heading and the game's own sections."""
    document.attempt(pack_model(game), data)
    document.finish()
    command = {"do": "homebrew"} | {name: data[name] for name in game.pack_sections if name in data}
    rule = game.rules["homebrew"]
    if checked := document.attempt(rule.model, command):
        try:
            foresee(Play(game.new_state(), ForeseeingDice()), rule, checked)
        except Refusal as refusal:
            document.note(faults_in(refusal))
    document.finish()
    return Pack(game.id, data.get("title", ""), command)
