"""Commands of every game that change no rule: notes, talk, seating and settings."""

from typing import Annotated

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Filled, Flag, Name, Text
from spookshow.engine.names import did_you_mean, named
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Settings, State

rules = Rules[State]()


class Say(Command):
    text: Annotated[Text, Filled]


class Whisper(Say):
    to: Name | None = None


class Assign(About):
    seat: Name | None


class ChangeSettings(Command):
    real_dice: Flag | None = None
    hide_foe_numbers: Flag | None = None
    mild_wording: Flag | None = None


@rules.command("note")
def note(play: Play[State], command: Say) -> None:
    """A note that only the GM sees."""
    play.tell("note", to=GM_ONLY, text=command.text)


@rules.command("say", players=("text",))
def say(play: Play[State], command: Say) -> None:
    """Narrate, or speak, to everyone."""
    if play.seat.is_gm:
        play.tell("narrated", text=command.text)
    else:
        play.tell("said", speaker=play.seat.name, text=command.text)


@rules.command("whisper", players=("text",))
def whisper(play: Play[State], command: Whisper) -> None:
    """The GM whispers `to` a seat or a character's player; a player whispers to the GM."""
    if not play.seat.is_gm:
        audience, listener = play.seat.id, "the GM"
    elif command.to is None:
        raise Refusal("bad_command", 'Say whom to whisper "to": a seat or a character.')
    else:
        audience, listener = listener_called(play, command.to)
    play.tell(
        "whispered", to=(audience,), speaker=play.seat.name, listener=listener, text=command.text
    )


def listener_called(play: Play[State], name: str) -> tuple[str, str]:
    seat, character = _seat_called(play, name), named(name, play.state.cast)
    if character is None or (seat and name == seat.id):
        seat = _find_seat(play, name)
    elif seat is None:
        return character.audience_id, "you" if character.hidden else character.name
    elif character.seat not in (None, seat.id):
        both = f'"{name}" is one player, and also another player\'s character'
        raise Refusal("bad_command", f'{both}. Whisper to "{seat.id}" or to "{character.seat}".')
    return seat.id, seat.name


@rules.command("assign", host=True)
def assign(play: Play[State], command: Assign) -> None:
    """Give a character to a seat, by its id or name; null hands them back to the GM."""
    character = play.find(command.who, play.state.cast)
    if character.role != "pc":
        play.gm_only("Only the GM may hand out someone who is not a PC.")
    seat = GM if command.seat is None else _find_seat(play, command.seat)
    play.give_to_seat(character, None if seat.is_gm else seat.id)
    play.tell("assigned", character, player=seat.name)


@rules.command("settings", host=True)
def change_settings(play: Play[State], command: ChangeSettings) -> None:
    """Switch table settings on or off."""
    for setting in Settings.__struct_fields__:
        wanted = getattr(command, setting)
        if wanted is not None and wanted != getattr(play.state.settings, setting):
            setattr(play.state.settings, setting, wanted)
            play.tell("setting_on" if wanted else "setting_off", term=setting)


def _seat_called(play: Play[State], name: str) -> Seat | None:
    players = [seat for seat in play.seats if seat.role == "player"]
    return next((seat for seat in players if seat.id == name), None) or named(name, players)


def _find_seat(play: Play[State], name: str) -> Seat:
    if seat := _seat_called(play, name):
        return seat
    hint = did_you_mean(name, (seat.name for seat in play.seats))
    raise Refusal("unknown_name", f'No player here is called "{name}".{hint}')
