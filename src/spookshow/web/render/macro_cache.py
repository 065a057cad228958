"""Most of a screen is the same as its neighbours' and as a moment ago, so it is drawn once."""

from collections.abc import Callable
from typing import Any

import msgspec

from spookshow.engine.memory import KeptOffers

Macro = Callable[..., str]
Key = tuple[Macro, bytes]

MOST_KEPT = 1000

_key = msgspec.msgpack.Encoder(enc_hook=repr).encode


class MacroCache:
    """What macros drew for a room's last two versions.

    A macro that is imported without context sees only its arguments, and they are the whole key:
    so a seat is never handed anything that it would not have drawn itself.
    """

    def __init__(self) -> None:
        self._version = -1
        self._now: dict[Key, str] = {}
        self._before: dict[Key, str] = {}

    def draw(self, version: int, macro: Macro, *values: Any) -> str:
        if version != self._version or len(self._now) >= MOST_KEPT:
            self._version, self._before, self._now = version, self._now, {}
        key = (macro, _key([{"serial": e.serial} if type(e) is KeptOffers else e for e in values]))
        if (drawn := self._now.get(key)) is None:
            drawn = self._now[key] = self._before.get(key) or macro(*values)
        return drawn
