"""A state to try commands on, with only those fields that tries have been seen to read.

It is small whatever the state's size. The characters whom a command names are lent to it whole, and
its `key` and their sheets are all that a try can depend on: any other field raises
`AttributeError`, from which the next outline learns.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from operator import attrgetter, call
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from spookshow.engine.command import S
from spookshow.engine.names import fold
from spookshow.engine.state import Character, State

T = TypeVar("T")
# Characters' whole sheets, frozen, by name.
Sheets = dict[str, bytes]

_encode = msgspec.json.Encoder().encode
_PLAIN = {str, int, bool, type(None)}
# For each use of an outline, by the type of a state or a character. These only grow, and soon stop.
_fields_read: dict[str, dict[type, tuple[str, ...]]] = defaultdict(lambda: defaultdict(tuple))


class Outline(Generic[S]):
    """Of a state that stays as it is for as long as this is used."""

    def __init__(self, state: S, use: str) -> None:
        self._state, self._read = state, _fields_read[use]
        self._cast = {each.name: each for each in state.cast}
        self._spellings = {fold(name): name for name in self._cast}
        self._sheets: Sheets = {}
        self._draw()

    def _draw(self) -> None:
        self._fields = self._read.copy()
        # Where each character stands in the scratch state, and their outline.
        self._places: dict[str, tuple[Any, Any, Character]] = {}
        self._others: list[str] = []
        # For each outline, what reads all its fields; and the fields that were left out of any.
        self._readers: list[Callable[[], object]] = []
        self._left_out: list[tuple[str, str]] = []
        self._scratch: S = self._bare(self._state)
        for name in self._fields[type(self._state)]:
            placed = len(self._places)
            setattr(self._scratch, name, self._copy(getattr(self._state, name)))
            if placed == len(self._places):
                self._others.append(name)
        self.key, self._spoiled = self._key(), False

    def _key(self) -> bytes:
        others = {name: getattr(self._scratch, name) for name in self._others}
        return _encode((others, [*self._places], [*map(call, self._readers)], self._left_out))

    def _bare(self, whole: Any) -> Any:
        outline = whole.__copy__()
        for name in _unread(whole.__class__, self._fields[type(whole)]):
            delattr(outline, name)
        return outline

    def _copy(self, value: Any) -> Any:
        kind = value.__class__
        if kind is list or kind is dict:
            copied = value.copy()
            for at, each in enumerate(value) if kind is list else value.items():
                if isinstance(each, Character):
                    copied[at] = self._glance(each)
                    self._places[each.name] = (copied, at, copied[at])
                elif type(each) not in _PLAIN:
                    copied[at] = self._copy(each)
            return copied
        if isinstance(value, Struct) and not value.__struct_config__.frozen:
            return _decoder(kind)(_encode(value))
        return value

    def _glance(self, whole: Character) -> Any:
        outline, kept = self._bare(whole), list(self._fields[type(whole)])
        for name in self._fields[type(whole)]:
            if type(value := getattr(whole, name)) in _PLAIN:
                continue
            # Belongings are most of a large state, so whoever has some is lent when they are read.
            if value and type(value) is list and isinstance(value[0], Struct):
                delattr(outline, name)
                kept.remove(name)
                self._left_out.append((whole.name, name))
            else:
                setattr(outline, name, self._copy(value))
        self._readers.append(partial(attrgetter("__class__.__name__", *kept), outline))
        return outline

    def named_in(self, values: Iterable[object]) -> list[str]:
        """Those of the cast whom a command's values name."""
        found = []
        for each in values:
            if type(each) is str:
                if name := each if each in self._cast else self._spellings.get(fold(each)):
                    found.append(name)
            elif isinstance(each, dict | list):
                found += self.named_in(each.values() if isinstance(each, dict) else each)
        return found

    def sheet(self, name: str) -> bytes:
        if name not in self._sheets:
            self._sheets[name] = _encode(self._cast.get(name))
        return self._sheets[name]

    def has(self, sheets: Mapping[str, bytes]) -> bool:
        return sheets.items() <= self._sheets.items() or all(
            self.sheet(name) == sheet for name, sheet in sheets.items()
        )

    def lend(self, names: list[str], use: Callable[[S], tuple[T, bool]]) -> tuple[T, Sheets] | None:
        """What `use` gives, and the sheets that it needed; None if it needs the whole state.

        `use` also says whether it stopped short of where a rule changes the state.
        """
        sheets = {name: self.sheet(name) for name in names}
        while True:
            try:
                return self._lend(sheets, use), sheets
            except AttributeError as unread:
                owner, field = unread.obj, unread.name
            if not isinstance(owner, State | Character) or field not in owner.__struct_fields__:
                return None
            if field not in self._read[type(owner)]:
                self._read[type(owner)] += (field,)
            elif field in self._fields[type(owner)]:
                name = next(name for name, at in self._places.items() if at[2] is owner)
                sheets[name] = self.sheet(name)

    def _lend(self, sheets: Sheets, use: Callable[[S], tuple[T, bool]]) -> T:
        if self._spoiled:
            self._draw()
        lent = [(*self._places[name], sheets[name]) for name in sheets if name in self._places]
        self._spoiled = True
        for holder, at, outline, sheet in lent:
            holder[at] = _decoder(type(outline))(sheet)
        answer, stopped = use(self._scratch)
        if stopped:
            for holder, at, outline, _ in lent:
                holder[at] = outline
            self._spoiled = self._key() != self.key
        return answer


@cache
def _unread(kind: Any, fields: tuple[str, ...]) -> list[str]:
    return [name for name in kind.__struct_fields__ if name not in fields]


@cache
def _decoder(kind: type[T]) -> Callable[[bytes], T]:
    return msgspec.json.Decoder(kind).decode
