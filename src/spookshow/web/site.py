"""What all of one server's routes share."""

import hmac
from collections import Counter

from starlette.requests import HTTPConnection

from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.hosting import limits
from spookshow.hosting.refusals import BadKey, TooMuch
from spookshow.hosting.registry import Registry
from spookshow.hosting.room import Room
from spookshow.table.tokens import digest
from spookshow.web.address import Address


class Site:
    def __init__(self, rooms: Registry, host_key: str, address: Address) -> None:
        self.rooms, self.address = rooms, address
        self.sockets = 0
        self.unseated_sockets: Counter[str] = Counter()
        self._host_key = digest(host_key)
        self._guesses = limits.Throttle(limits.WRONG_GUESSES)

    def room(self, connection: HTTPConnection, code: str) -> Room:
        if room := self.rooms.find(code):
            return room
        message = f"No table has the code {quoted(code)}. Check it with your GM."
        raise self._wrong(connection, Refusal("unknown_name", message))

    def check_host_key(self, connection: HTTPConnection, key: str) -> None:
        if not hmac.compare_digest(digest(key), self._host_key):
            message = "That needs the host key. Open the link that Spookshow printed at its start."
            raise self._wrong(connection, BadKey(message))

    def _wrong(self, connection: HTTPConnection, denied: Refusal) -> Refusal:
        if self._guesses.allows(sender(connection)):
            return denied
        return TooMuch("Too many wrong codes or keys. Wait a few seconds, and check yours.")


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def sender(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
