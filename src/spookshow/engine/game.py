"""What a game gives the table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import ModuleType
from typing import Any, Generic

import msgspec

from spookshow.engine.command import Json, Rule, S
from spookshow.engine.faults import checked
from spookshow.engine.fields import Model
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat
from spookshow.engine.telling.wording import Wording


@dataclass(frozen=True, eq=False)
class Game(Generic[S]):
    id: str
    title: str
    pitch: str
    # The package that holds its rules, its `wording.toml` and its parts.
    package: str
    state_type: type[S]
    # The table options. Each field's title and description are shown to the GM.
    rulings: type[Model]
    begin: Callable[[Any], S]
    rules: Mapping[str, Rule[S]] = field(repr=False)
    # The game's fields of a view. It may depend on the seat only through `is_gm`.
    view: Callable[[S, Seat], Json]
    # What that character might do now; with None, what the GM might do for the whole table.
    offers: Callable[[S, Any], Iterable[Offer]]

    def new_state(self, rulings: object = None) -> S:
        return self.begin(checked(self.rulings, {} if rulings is None else rulings))

    @property
    def data(self) -> Traversable:
        """The folder of its wording, reference, pack and starter adventure."""
        return files(self.package) / "data"

    @cached_property
    def wording(self) -> Wording:
        return Wording(files("spookshow.engine.telling"), self.data)

    @cached_property
    def _decoder(self) -> "msgspec.json.Decoder[S]":
        return msgspec.json.Decoder(self.state_type)

    def freeze(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def thaw(self, frozen: bytes) -> S:
        return self._decoder.decode(frozen)

    def part(self, name: str) -> ModuleType:
        """One of the modules that every game has and only some commands need, such as `tactics`."""
        folder = "automatic" if name in ("tactics", "directing") else "presentation"
        return import_module(f"{self.package}.{folder}.{name}")
