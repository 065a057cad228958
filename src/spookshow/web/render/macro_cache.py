"""Most of a screen is the same as its neighbours' and as a moment ago, so it is drawn once."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from markupsafe import Markup

Macro = Callable[..., str]
Key = tuple[Macro, bytes, bytes]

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
        self._turn_over(version)
        return self._draw((macro, b"", _key(values)), values)

    def draw_each(self, version: int, macro: Macro, things: Iterable[Any], *values: Any) -> Markup:
        self._turn_over(version)
        same = _key(values)
        drawn = [self._draw((macro, same, _key(each)), (each, *values)) for each in things]
        return Markup("\n".join(drawn))

    def _turn_over(self, version: int) -> None:
        if version != self._version or len(self._now) >= MOST_KEPT:
            self._version, self._before, self._now = version, self._now, {}

    def _draw(self, key: Key, values: tuple[Any, ...]) -> str:
        if (drawn := self._now.get(key)) is None:
            drawn = self._now[key] = self._before.get(key) or key[0](*values)
        return drawn
