"""A table that is open on the server, with its seats and the screens that watch it.

Everything here runs on the event loop without awaiting, so a table does one thing at a time.
"""

import logging
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Protocol, TypeVar

from spookshow.engine.names import fold, named, quoted
from spookshow.engine.play import must_be_visible
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, STAGE, Seat
from spookshow.engine.views import EventView, Result, View
from spookshow.hosting import limits
from spookshow.hosting.campaign import Campaign
from spookshow.hosting.director_loop import DirectorLoop
from spookshow.hosting.knocks import Knocks
from spookshow.hosting.online.relay import Relay
from spookshow.hosting.online.tunnel import Tunnel
from spookshow.hosting.refusals import BadKey, TooMuch
from spookshow.hosting.rehearsals import Rehearsal
from spookshow.hosting.standing_in import StandingIn
from spookshow.hosting.turns import Turns
from spookshow.table.table import Table
from spookshow.table.tokens import Tokens, digest, new_token

T = TypeVar("T")

log = logging.getLogger(__name__)


_NOT_A_PLAYER = ("gm", "g.m.", "game master", "gamemaster", "director", "stage")


def must_be_a_players_name(name: str) -> None:
    must_be_visible(name)
    if fold(name).removeprefix("the ") in _NOT_A_PLAYER:
        raise Refusal("name_taken", f'"{name}" would pass for whoever runs the game. Pick another.')


class Watcher(Protocol):
    seat: Seat
    presence: dict[str, bool]

    def wake(self) -> None: ...


class Room:
    def __init__(
        self, table: Table, *, runs_director: bool = False, tunnel: Tunnel | None = None
    ) -> None:
        self.table, self.tunnel = table, tunnel or Tunnel()
        self.code = table.journal.code
        self.tokens = Tokens(table.journal)
        self.locked = table.journal.locked()
        self.is_tryout = table.journal.store.is_tryout(self.code)
        self.watchers: list[Watcher] = []
        # Rises whenever a token may have stopped working, so that open sockets look again.
        self.revocations = 0
        # Rises with every change but a command that only adds to the story, such as talk or a roll.
        self.redraws = 0
        self.rehearsal: Rehearsal | None = None
        self.standing_in = StandingIn(self)
        self.knocks = Knocks(self)
        self.relay = Relay(self)
        self.turns = Turns()
        self.campaign = Campaign(self)
        # Why the Director cannot go on, if it cannot.
        self.trouble = ""
        self._runs_director, self._telling_director = runs_director, False
        self._shared: dict[Hashable, Any] = {}
        self._passes: dict[str, tuple[bytes, float]] = {}
        self._player_pace = limits.Throttle(limits.PLAYER_COMMANDS)
        self._gm_pace = limits.Throttle(limits.GM_COMMANDS)

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.table.seats if seat.host), None)

    @property
    def directed(self) -> bool:
        """Whether the Director has the GM's place, so that nobody may have the GM's secrets."""
        story = self.table.state.story
        # A host could undo the adventure's start, and must not become the GM by that.
        return story.directed if story else self.host is not None

    @property
    def online(self) -> set[str]:
        """The ids of the seats that have a screen open."""
        return {watcher.seat.id for watcher in self.watchers}

    def submit(self, command: object, seat: Seat = GM, *, key: str | None = None) -> Result:
        """As `Table.answer`; then every screen is told."""
        with self.playing():
            return self.table.answer(command, self.standing_in.sender(command, seat), key=key)

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Tell every screen of the commands that the table takes within."""
        version, standing = self.table.version, self._standing()
        try:
            yield
        finally:
            if self.table.version != version:
                self.changed(redraw=self._standing() != standing)

    @cached_property
    def director(self) -> DirectorLoop:
        return DirectorLoop(self)

    def _standing(self) -> Hashable:
        """All that a command can change of a screen, but for its story and its undo buttons."""
        last = self.table.last
        return self.table.frozen, last.paused

    def pace(self, seat: Seat) -> None:
        if not (self._gm_pace if seat.is_gm else self._player_pace).allows(seat.id):
            raise TooMuch("This seat is sending too fast. Wait a moment and try again.")

    def shared(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, made once for all screens and kept until the next change."""
        if key not in self._shared:
            self._shared[key] = make()
        made: T = self._shared[key]
        return made

    def view(self, seat: Seat) -> View:
        """As `Table.view`, for reading only: its parts are shared with other screens."""
        # Outside an adventure, ordinary players' views differ only in whose they are.
        state = self.table.state
        alike = not (seat.is_gm or seat.host or state.story or state.gallery.has_one_for(seat))
        whose = ("view of", None if alike else seat.id)
        return {**self.shared(whose, lambda: self.table.view(seat)), "seat": seat.id}

    def news(self, seat: Seat, first: int) -> list[EventView]:
        """As `Table.log`, for reading only. Seats to which nothing was addressed share one."""
        table = self.table
        logged = self.shared(("logged", first), lambda: table.journal.logged(first, table.version))
        is_addressed = any(seat.id in (e.to or ()) for each in logged for e in each.events)
        whose = seat.id if seat.is_gm or is_addressed else None
        return self.shared(("news", first, whose), lambda: table.told(seat, logged))

    def changed(self, *, redraw: bool = True) -> None:
        self.redraws += redraw
        self._shared.clear()
        for watcher in self.watchers:
            watcher.wake()
        self.relay.changed()
        self._tell_director()

    def tell_keepers(self) -> None:
        """Of something that no other screen shows."""
        for watcher in self.watchers:
            if watcher.seat.is_gm or watcher.seat.host:
                watcher.wake()

    def came_or_went(self, seat: Seat) -> None:
        """Wake only the screens that show it. In a pause, anyone may stand in for the host."""
        self._shared.pop("online", None)
        self.campaign.someone_came()
        for watcher in self.watchers:
            if seat.id in watcher.presence or (seat.host and self.table.last.paused):
                watcher.wake()
        self._tell_director()

    def _tell_director(self) -> None:
        if self._telling_director or not (self._runs_director and self.directed):
            return
        self._telling_director = True
        try:
            self.standing_in.changed()
            self.director.changed()
        except Exception:
            # The change is saved, and its sender must hear so whatever follows.
            log.exception("The Director failed.")
        finally:
            self._telling_director = False

    def seat(self, seat_id: str) -> Seat:
        for seat in self.table.seats:
            if seat.id == seat_id:
                return seat
        raise Refusal("unknown_name", f"This table has no seat {quoted(seat_id)}.")

    def seat_for(self, token: str) -> Seat:
        seat_id = self.tokens.seat_id(token)
        if seat_id is None:
            raise BadKey(
                "This device has no seat at this table any more. Join again, or ask the GM."
            )
        if seat_id == GM.id and self.directed:
            raise Refusal(
                "not_allowed", "The Director runs this table, and keeps its secrets from everyone."
            )
        return GM if seat_id == GM.id else STAGE if seat_id == STAGE.id else self.seat(seat_id)

    def join(self, name: str, *, host: bool = False) -> tuple[Seat, str]:
        """A new seat and its token."""
        if self.knocks.required and not self.locked:
            raise Refusal(
                "not_allowed", "This table is shared online: knock for a seat.", knock=True
            )
        seat = self._new_seat(name, host=host)
        with self.table.journal.store.writing():
            self.table.journal.add_seat(seat)
            token = self.tokens.issue(seat.id)
        self.table.seats.append(seat)
        self.changed()
        return seat, token

    def add_seat(self, name: str) -> Seat:
        """A new seat, for someone to claim."""
        seat = self.table.add_seat(self._new_seat(name).name)
        self.changed()
        return seat

    def _new_seat(self, name: str, *, host: bool = False) -> Seat:
        seats = self.table.seats
        keeper = "the host" if self.directed else "the GM"
        if self.locked:
            raise Refusal("not_allowed", f"This table is locked. Ask {keeper} to unlock it.")
        must_be_a_players_name(name)
        if named(name, seats):
            advice = f"Pick another name or, if that is you, knock for {keeper} to let you in."
            raise Refusal("name_taken", f'"{name}" already has a seat. {advice}', knock=True)
        if len(seats) >= limits.MOST_SEATS:
            raise Refusal("bad_command", f"A table has at most {limits.MOST_SEATS} seats.")
        return Seat(self.table.journal.new_seat_id(), name, host=host)

    def lock(self, locked: bool) -> None:
        self.table.journal.lock(locked)
        self.locked = locked
        self.changed()

    def remove(self, seat: Seat) -> None:
        """Its characters go to the GM or, where there is none, to the host."""
        if seat.host:
            raise Refusal("not_allowed", "The host's seat cannot be removed.")
        heir = self.host.id if self.directed and self.host else None
        for name in [each.name for each in self.table.state.cast if each.seat == seat.id]:
            self.submit({"do": "assign", "who": name, "seat": heir})
        self.table.journal.remove_seat(seat)
        self.table.seats.remove(seat)
        self._passes.pop(seat.id, None)
        self._revoked()

    def issue_pass(self, seat: Seat) -> str:
        """A secret that moves this seat to the device that claims it, once."""
        secret = new_token()
        self.honour(digest(secret), seat)
        return secret

    def honour(self, pass_digest: bytes, seat: Seat) -> None:
        self._passes[seat.id] = (pass_digest, time.monotonic() + limits.SECONDS_TO_USE_A_PASS)

    def claim(self, secret: str) -> tuple[Seat, str]:
        shown = digest(secret)
        for seat_id, (expected, expires) in self._passes.items():
            if shown == expected and time.monotonic() < expires:
                token = self.tokens.issue(seat_id, alone=True)
                del self._passes[seat_id]
                self._revoked()
                return self.seat(seat_id), token
        if self.knocks.holds(secret):
            raise Refusal("not_allowed", "Nobody has answered that knock yet.", waiting=True)
        raise BadKey("That pass has been used or turned away, or is too old. Ask for a new one.")

    def close(self) -> None:
        self.table.journal.closed = True
        self._runs_director = False
        self.relay.close()
        self._revoked()

    def _revoked(self) -> None:
        self.revocations += 1
        self.changed()
