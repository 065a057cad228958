"""What all of one server's routes share."""

import hmac
from collections import Counter

from starlette.requests import HTTPConnection
from starlette.responses import Response

from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.hosting import limits
from spookshow.hosting.online.tunnel import Sharing
from spookshow.hosting.refusals import BadKey, TooMuch
from spookshow.hosting.registry import Registry
from spookshow.hosting.room import Room
from spookshow.table.tokens import digest, is_token, read_code
from spookshow.web.address import Address
from spookshow.web.senders import is_visitor, sender

_TOO_MANY = "Too many wrong codes or keys have come from here. Wait a few seconds, and check yours."
_SECONDS_STAMPED = 14 * 24 * 3600


class Site:
    def __init__(self, rooms: Registry, host_key: str, address: Address) -> None:
        self.rooms, self.address = rooms, address
        self.sockets = 0
        self.unseated_sockets: Counter[str] = Counter()
        # By join code, the address that a table's links carry, if not the likeliest.
        self.chosen_addresses: dict[str, str] = {}
        self._host_key = digest(host_key)
        self._guesses = limits.Throttle(limits.WRONG_GUESSES)
        rooms.tunnel.listeners.append(self._follow)

    def _follow(self, sharing: Sharing) -> None:
        self.address.tunnel = sharing.link

    def share(self) -> None:
        if public := self.address.public:
            raise Refusal("against_rules", f"This server is online already, at {public}.")
        self.rooms.tunnel.start(self.address.direct)

    def room(self, connection: HTTPConnection, code: str, token: str = "") -> Room:
        """Once an address has guessed too often, a right code is answered as a wrong one is.

        That is, unless it comes with one of the table's tokens, or with its stamp.
        """
        if self.is_guessing(connection) and not self._knows(connection, read_code(code), token):
            raise TooMuch(_TOO_MANY)
        if room := self.rooms.find(code):
            return room
        raise self._wrong(connection, _no_table(code))

    def hosted(self, code: str) -> Room:
        """For whoever has the host key, and so need not guess."""
        if room := self.rooms.find(code):
            return room
        raise _no_table(code)

    def saved(self, code: str) -> str:
        """As `hosted`, but only the code, of a table that may not open."""
        if not self.rooms.store.holds(read_code(code)):
            raise _no_table(code)
        return read_code(code)

    def links(self, room: Room, path: str) -> list[str]:
        """That path at each address that other devices might reach, the one to hand out first."""
        shared, chosen = self.address.shared(), self.chosen_addresses.get(room.code)
        first = shared.index(chosen) if chosen in shared else 0
        return [each + path for each in shared[first:] + shared[:first]]

    def switch_address(self, room: Room) -> None:
        current, *others = self.links(room, "")
        if not others:
            advice = (
                "Check that phones are on the same network, and that no firewall is in the way."
            )
            raise Refusal("against_rules", f"{current} is this server's only address. {advice}")
        self.chosen_addresses[room.code] = others[0]
        room.changed()

    def is_guessing(self, connection: HTTPConnection) -> bool:
        return self._guesses.is_spent(sender(connection))

    def stamp(self, page: Response, room: Room) -> None:
        """Mark a browser as one that knows the code, since it shows no token to load a page."""
        name, stamp = self._stamp_of(room.code)
        page.set_cookie(name, stamp, max_age=_SECONDS_STAMPED, httponly=True)

    def check_host_key(self, connection: HTTPConnection, key: str) -> None:
        # A key that its owner chose may be short, and the whole internet must not try it at will.
        if is_visitor(connection) and self.is_guessing(connection):
            raise TooMuch(_TOO_MANY)
        if not hmac.compare_digest(digest(key), self._host_key):
            message = "That needs the host key. Open the link that Spookshow printed at its start."
            raise self._wrong(connection, BadKey(message))

    def _knows(self, connection: HTTPConnection, code: str, token: str) -> bool:
        name, stamp = self._stamp_of(code)
        shown = digest(connection.cookies.get(name, ""))
        return hmac.compare_digest(shown, digest(stamp)) or is_token(self.rooms.store, code, token)

    def _stamp_of(self, code: str) -> tuple[str, str]:
        """A cookie's name and value."""
        return f"table-{code}", hmac.digest(self._host_key, code.encode(), "sha256").hex()[:32]

    def _wrong(self, connection: HTTPConnection, denied: Refusal) -> Refusal:
        return denied if self._guesses.allows(sender(connection)) else TooMuch(_TOO_MANY)


def _no_table(code: str) -> Refusal:
    return Refusal("unknown_name", f"No table has the code {quoted(code)}. Check it with your GM.")


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
