"""The server's limits, each well above real use. docs/hosting.md lists them."""

import time
from dataclasses import dataclass
from typing import NamedTuple

LARGEST_REQUEST = 2 * 2**20
LARGEST_FRAME = 16 * 2**10
DEEPEST_NESTING = 32
MOST_VALUES = 50_000
LONGEST_KEY = 200
MOST_SEATS = 50
MOST_SOCKETS_A_SEAT = 20
MOST_SOCKETS = 5000
MOST_UNSEATED_SOCKETS_AN_ADDRESS = 200
SECONDS_TO_SEND_A_TOKEN = 10
SECONDS_STALLED = 25
LONGEST_LOG_PAGE = 1000
MOST_VERSIONS_A_FRAME = 50
SECONDS_TO_USE_A_PASS = 15 * 60
SECONDS_TO_GET_A_LINK = 45
# How long Discord may take before the GM is told, and how far behind it may fall.
SECONDS_FOR_DISCORD = 5
MOST_VERSIONS_UNRELAYED = 400
MOST_KNOCKS = 40
MOST_KNOCKS_AN_ADDRESS = 10


class Rate(NamedTuple):
    burst: int
    each_second: float


WRONG_GUESSES = Rate(20, 0.2)
KNOCKS_TURNED_AWAY = Rate(5, 1 / 120)
PLAYER_COMMANDS = Rate(2000, 50)
GM_COMMANDS = Rate(30_000, 500)
SOCKET_MESSAGES = Rate(200, 20)

_MOST_REMEMBERED = 10_000


@dataclass(slots=True)
class _Bucket:
    left: float
    at: float


class Throttle:
    """A token bucket for each sender."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, _Bucket] = {}

    def allows(self, sender: str = "") -> bool:
        """Spend one, if there is one left."""
        bucket = self._refilled(sender)
        if bucket.left < 1:
            return False
        bucket.left -= 1
        return True

    def is_spent(self, sender: str) -> bool:
        return sender in self._buckets and self._refilled(sender).left < 1

    def _refilled(self, sender: str) -> _Bucket:
        now, (burst, each_second) = time.monotonic(), self._rate
        bucket = self._buckets.pop(sender, None) or _Bucket(burst, now)
        self._buckets[sender] = bucket
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        bucket.left, bucket.at = min(burst, bucket.left + (now - bucket.at) * each_second), now
        return bucket
