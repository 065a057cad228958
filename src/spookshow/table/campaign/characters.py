"""A PC as a file, to be brought to another table."""

import base64
import binascii
from functools import cache
from io import StringIO
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import AfterValidator, StringConstraints, create_model

from spookshow.dice.seeded import SeededDice
from spookshow.engine.command import Command, Json, Rules
from spookshow.engine.commands.cast import give_face
from spookshow.engine.faults import Fault, checked
from spookshow.engine.fields import AnyCase, Model, Name
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, listed, quoted
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import Character, State
from spookshow.files.document import Document
from spookshow.games import GAME_IDS, is_game, load_game

rules = Rules[State]()

FORMAT = 1


def _picture(text: str) -> str:
    try:
        base64.b64decode(text := "".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise ValueError(
            "is not a picture in base64. Take it out, or save the file again"
        ) from None
    return text


class _Heading(Model):
    format: Literal[1]
    type: Annotated[Literal["character"], AnyCase]
    game: Annotated[Name, AnyCase]
    # One of the game's own drawings, or else an uploaded picture.
    face: Annotated[Name, AnyCase] | None = None
    portrait: Annotated[str, StringConstraints(strict=True), AfterValidator(_picture)] = ""


class CharacterFile(NamedTuple):
    game: Game[Any]
    sheet: Json
    face: str | None
    portrait: bytes


class BringCharacter(Command):
    sheet: Json
    face: Annotated[Name, AnyCase] | None = None
    seat: Name | None = None


def _sheet_model(game: Game[Any]) -> type[Model]:
    model: type[Model] | None = game.campaigns.file
    if model is None:
        raise Refusal("bad_command", f"{game.title} has no character files.")
    return model


@cache
def _file_model(game: Game[Any]) -> type[_Heading]:
    bases: Any = (_Heading, _sheet_model(game))
    return cast(type[_Heading], create_model("Character", __base__=bases))


def write(game: Game[Any], who: Character, portrait: bytes = b"") -> str:
    from ruamel.yaml import YAML

    _sheet_model(game)
    file: Json = {"format": FORMAT, "type": "character", "game": game.id}
    file |= game.campaigns.to_file(who).model_dump(mode="json", exclude_defaults=True)
    if who.face in game.screens.faces():
        file["face"] = who.face
    if portrait:
        file["portrait"] = base64.b64encode(portrait).decode()
    yaml, text = YAML(), StringIO()
    yaml.width = 2**30
    yaml.dump(file, text)
    return text.getvalue()


def read(document: Document) -> CharacterFile:
    """Raises `Unreadable` with every problem that the file has."""
    if document.word("type") != "character":
        said = 'This is no character\'s file: those say "type: character".'
        document.fail(Fault(("type",), said))
    if not is_game(game_id := document.word("game")):
        hint = did_you_mean(game_id, GAME_IDS) or f" Use {listed(GAME_IDS, 'or')}."
        document.fail(Fault(("game",), f"There is no game {quoted(game_id)}.{hint}"))
    game = load_game(game_id)
    file = document.check(_file_model(game))
    if file.face and file.face not in (faces := game.screens.faces()):
        hint = did_you_mean(file.face, faces) or " Take the line out."
        document.fail(Fault(("face",), f'There is no face "{file.face}".{hint}'))
    sheet = file.model_dump(mode="json", exclude_unset=True, exclude={*_Heading.model_fields})
    return CharacterFile(game, sheet, file.face, base64.b64decode(file.portrait))


def tried_out(game: Game[Any], state: State, file: CharacterFile) -> Character:
    """Whom the file would make at a table in that state, which is only read."""
    play = Play(state, SeededDice(0), game=game)
    who: Character = game.campaigns.from_file(play, checked(_sheet_model(game), file.sheet))
    return who


@rules.command("bring_character")
def bring_character(play: Play[State], command: BringCharacter) -> None:
    """Add a PC from the `sheet` in a character's file, as they stand, for the `seat` of that id."""
    support = play.game.campaigns
    if command.seat and command.seat not in (each.id for each in play.seats):
        raise Refusal("unknown_name", f'No seat here has the id "{command.seat}".')
    who = support.from_file(play, checked(_sheet_model(play.game), command.sheet))
    play.make_room_for(who.name)
    give_face(play, who, command.face)
    play.give_to_seat(who, command.seat)
    support.enter(play.state, who)
    play.tell("guest_star", who)
