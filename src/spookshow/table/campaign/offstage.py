"""Those who have left the cast, kept with their sheets so that they can come back.

Each sheet is one of the table's documents, and so is the list of them. A state has only the list's
key, so undo, the X-card and exports treat them as the rest of play, and no command carries them.
"""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from spookshow.engine.command import About, Rules
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, fold, named
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character, State
from spookshow.engine.story import document_key

rules = Rules[State]()

MOST_KEPT = 500


class Leaver(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    role: str
    kind: str = ""
    face: str = ""
    status: str = "alive"
    hidden: bool = False
    # The key of their sheet.
    sheet: str


def _kept(state: State, documents: Mapping[str, str]) -> list[Leaver]:
    try:
        return msgspec.json.decode(documents[state.offstage], type=list[Leaver])
    except (KeyError, ValueError):
        # Nobody has left, or the list was lost in a repair.
        return []


def leavers(state: State, documents: Mapping[str, str], seat: Seat) -> list[Leaver]:
    """Those whom that seat knows of, the last to leave first."""
    here = {fold(each.name) for each in state.cast_for(seat)}
    latest = {
        fold(each.name): each for each in _kept(state, documents) if seat.is_gm or not each.hidden
    }
    return [each for name, each in reversed(latest.items()) if name not in here]


def sheet_of(game: Game[Any], leaver: Leaver, documents: Mapping[str, str]) -> Character:
    try:
        who: Character = game.campaigns.thaw(documents[leaver.sheet], leaver.role)
    except (KeyError, ValueError):
        raise Refusal("bad_command", f"The sheet of {leaver.name} was lost to damage.") from None
    return who


def _file(play: Play[State], value: object) -> str:
    body = msgspec.json.encode(value).decode()
    play.new_documents[key := document_key(body)] = body
    return key


def keep_leavers(play: Play[State], before: Sequence[Character]) -> None:
    """Whoever was in the cast before a command and is not now, however they went."""
    state = play.state
    gone = set(before).difference(state.cast)
    if not gone:
        return
    support = play.game.campaigns
    new = [
        Leaver(
            name=who.name,
            role=who.role,
            kind=support.kind_of(who),
            face=who.face,
            status=who.status,
            hidden=who.hidden,
            sheet=_file(play, who),
        )
        for who in before
        if who in gone and support.is_somebody(who) and not _is_second_thought(who, state)
    ]
    if new:
        # A hidden namesake takes the place of nobody whom the players remember.
        replaced = {(fold(each.name), True) for each in new}
        replaced |= {(fold(each.name), each.hidden) for each in new}
        earlier = _kept(state, _documents(play))
        kept = [each for each in earlier if (fold(each.name), each.hidden) not in replaced]
        state.offstage = _file(play, [*kept, *new][-MOST_KEPT:])


def _is_second_thought(who: Character, state: State) -> bool:
    """Whether their sheet was only mended, or was withdrawn as soon as it was made."""
    successor = state.called(who.name)
    is_mended = successor is not None and successor.hidden == who.hidden
    return is_mended or (who.new_in == state.scene and not who.is_gone)


def _documents(play: Play[State]) -> Mapping[str, str]:
    return ChainMap(play.new_documents, play.documents)  # type: ignore[arg-type]


@rules.command("bring_on")
def bring_on(play: Play[State], command: About) -> None:
    """Bring back someone who has left the cast, with their sheet and on their feet."""
    state, support = play.state, play.game.campaigns
    play.make_room_for(command.who)
    known = leavers(state, play.documents, play.seat)
    leaver = named(command.who, known)
    if leaver is None:
        hint = did_you_mean(command.who, (each.name for each in known))
        raise Refusal("unknown_name", f'Nobody called "{command.who}" has left the cast.{hint}')
    who = sheet_of(play.game, leaver, play.documents)
    is_seated = who.role == "pc" and any(each.id == who.seat for each in play.seats)
    seat, who.seat, who.new_in = who.seat if is_seated else None, None, 0
    play.give_to_seat(who, seat)
    support.enter(state, who)
    state.offstage = _file(play, [each for each in _kept(state, play.documents) if each != leaver])
    if not who.hidden:
        state.departed = [each for each in state.departed if each.name != who.name]
    play.tell("came_back" if leaver.status == "alive" else "came_back_anyway", who)
    support.entered(play, who)
