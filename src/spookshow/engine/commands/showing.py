"""Commands of every game that put a picture in front of the players, or take it away."""

from typing import Any

from spookshow.engine.command import Command, Rules
from spookshow.engine.commands.table_talk import listener_called
from spookshow.engine.fields import Line, Name
from spookshow.engine.gallery import MOST_HANDOUTS, Shown
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, listed, quoted
from spookshow.engine.picture_ids import Backdrop, is_picture
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.state import State

rules = Rules[State]()

UNTITLED = "a picture"


class OfPicture(Command):
    picture: Name


class Show(OfPicture):
    to: Name | None = None
    title: Line = ""


class SetBackdrop(Command):
    backdrop: Backdrop


class SetFloorPlan(Command):
    picture: Name | None


def must_hold(play: Play[State], picture: str) -> None:
    """A player may name only what they uploaded, and learns nothing of the rest."""
    held, seat = play.pictures, play.seat
    if held is None or not (picture in held if seat.is_gm else held.is_from(picture, seat.id)):
        raise no_picture(picture)


def no_picture(picture: str) -> Refusal:
    return Refusal("unknown_name", f"There is no picture {quoted(picture)} here.")


@rules.command("show")
def show(play: Play[State], command: Show) -> None:
    """Show an uploaded `picture` to everyone, or `to` a seat or a character's player."""
    must_hold(play, command.picture)
    hand_over(play, command.picture, command.title, command.to)


def hand_over(play: Play[State], picture: str, title: str, to: str | None = None) -> None:
    gallery = play.state.gallery
    audience, listener = listener_called(play, to) if to else (None, "")
    if audience and all(seat.id != audience for seat in play.seats):
        raise Refusal("against_rules", f"Nobody plays {quoted(to)}, so nobody would see it.")
    same = [each for each in gallery.handouts if each.picture == picture]
    # A title that was for one seat's eyes is not passed on to the rest.
    title = title or next((each.title for each in same if each.to in (None, audience)), "")
    others = [each for each in gallery.handouts if (each.picture, each.to) != (picture, audience)]
    if len(others) >= MOST_HANDOUTS:
        raise Refusal("bad_command", f"At most {MOST_HANDOUTS:,} handouts are out. Take one back.")
    gallery.handouts = [*others, Shown(picture, title, audience)]
    title = title or UNTITLED
    if audience:
        play.tell("picture_passed", to=(audience,), picture=picture, title=title, listener=listener)
    else:
        gallery.up, gallery.up_in = picture, play.state.scene
        play.tell("picture_shown", picture=picture, title=title)


@rules.command("put_away", host=True)
def put_away(play: Play[State], command: Command) -> None:
    """Take the handout off the stage. Players can still find it."""
    gallery = play.state.gallery
    if not gallery.up or gallery.up_in != play.state.scene:
        raise Refusal("against_rules", "No picture is being held up.")
    gallery.up = ""
    play.tell("picture_put_away")


@rules.command("take_down", host=True)
def take_down(play: Play[State], command: OfPicture) -> None:
    """Take a `picture` off every screen, whatever it serves as. No script shows it again."""
    state, picture = play.state, command.picture
    gallery = state.gallery
    wearers = [each for each in state.cast if each.face == picture]
    given = [each for each in gallery.handouts if each.picture == picture]
    is_open = (
        picture in (gallery.backdrop, gallery.floor_plan, *(each.face for each in state.departed))
        or any(each.to is None for each in given)
        or any(not each.hidden for each in wearers)
    )
    if not (is_picture(picture) and (is_open or (play.seat.is_gm and (given or wearers)))):
        raise Refusal("against_rules", "That picture is not on show.")
    state.take_down(picture)
    play.tell("picture_taken_down", to=None if is_open else tuple(e.to for e in given if e.to))


@rules.command("set_backdrop")
def set_backdrop(play: Play[State], command: SetBackdrop) -> None:
    """Play in front of a picture or one of the game's drawings, or with null the usual one."""
    name = command.backdrop
    if name and is_picture(name):
        must_hold(play, name)
    elif name and (fault := backdrop_fault(play.game, name)):
        raise Refusal("bad_command", fault)
    play.state.gallery.backdrop = name or ""
    play.tell("backdrop_set")


def backdrop_fault(game: Game[Any], name: str) -> str | None:
    drawings = game.screens.backdrops()
    if is_picture(name) or name in drawings:
        return None
    hint = did_you_mean(name, drawings) or f" The drawings are {listed(drawings)}."
    return f"There is no backdrop {quoted(name)}.{hint}"


@rules.command("set_floor_plan")
def set_floor_plan(play: Play[State], command: SetFloorPlan) -> None:
    """Lay out a `picture` for everyone's faces to be moved on, or with null roll it up."""
    if command.picture:
        must_hold(play, command.picture)
        play.state.gallery.up = ""
    elif not play.state.gallery.floor_plan:
        raise Refusal("against_rules", "There is no floor plan out.")
    play.state.gallery.floor_plan = command.picture or ""
    play.tell("floor_plan_laid" if command.picture else "floor_plan_rolled_up")
