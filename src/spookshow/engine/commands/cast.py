"""Commands of every game that mend someone in the cast."""

from typing import Annotated

from spookshow.engine.command import About, Rules
from spookshow.engine.commands.showing import must_hold
from spookshow.engine.fields import AnyCase, Name
from spookshow.engine.names import did_you_mean, listed
from spookshow.engine.picture_ids import is_picture
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import Character, State

rules = Rules[State]()


class Rename(About):
    name: Name


class ChooseFace(About):
    face: Annotated[Name, AnyCase] | None


@rules.command("rename", players=("who", "name"))
def rename(play: Play[State], command: Rename) -> None:
    """Change a character's name everywhere that it counts."""
    character = play.find(command.who, play.state.cast)
    play.must_be_free(command.name, but_for=character)
    old = character.name
    play.state.rename(character, command.name)
    play.tell("renamed", character, old=old)


@rules.command("choose_face", players=("who", "face"))
def choose_face(play: Play[State], command: ChooseFace) -> None:
    """Give someone one of the game's portraits or an uploaded one; with null, their usual one."""
    character = play.find(command.who, play.state.cast)
    give_face(play, character, command.face)
    play.tell("new_face", character)


def give_face(play: Play[State], character: Character, face: str | None) -> None:
    faces = play.game.screens.faces()
    if face and is_picture(face):
        must_hold(play, face)
    elif face and face not in faces:
        hint = did_you_mean(face, faces) or f" The faces are {listed(faces)}."
        raise Refusal("bad_command", f'There is no face "{face}".{hint}')
    character.face = face or ""


@rules.command("withdraw", players=("who",))
def withdraw(play: Play[State], command: About) -> None:
    """Take back a character that a player has just added, and that has not yet been in play."""
    character = play.find(command.who, play.state.cast)
    must_be_new(play, character)
    play.game.core.remove(play, About(do="remove", who=character.name))


def must_be_new(play: Play[State], character: Character) -> None:
    if play.seat.is_gm:
        return
    if character.seat != play.seat.id:
        raise Refusal("not_allowed", f"{character.name} is not yours to play.")
    if not play.state.is_new(character):
        play.bar(f"{character.name} has been in play, so only the GM can change that sheet now.")


def inherit(state: State, old: Character, new: Character) -> None:
    """A mended sheet takes the place of the old one."""
    new.seat, new.face, new.new_in = old.seat, new.face or old.face, old.new_in
    new.pin = old.pin
    if state.story:
        state.story.rename(old.name, new.name)
