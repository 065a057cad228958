"""What a game gives the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Generic

import msgspec

from spookshow.engine.command import Command, Rule, S
from spookshow.engine.faults import checked
from spookshow.engine.fields import Model
from spookshow.engine.game_support.campaigns import Campaigns
from spookshow.engine.game_support.commands import CoreCommands
from spookshow.engine.offer import Offer
from spookshow.engine.seat import Seat
from spookshow.engine.telling.wording import Wording
from spookshow.engine.views import GameView

if TYPE_CHECKING:
    from spookshow.engine.game_support.adventures import AdventureSupport
    from spookshow.engine.game_support.directing import Directing
    from spookshow.engine.game_support.odds_tables import OddsTables
    from spookshow.engine.game_support.paper import Paper
    from spookshow.engine.game_support.players import AutoPlayer
    from spookshow.engine.game_support.reference import Figures
    from spookshow.engine.game_support.screens import Screens
    from spookshow.engine.game_support.tactics import Tactics


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(ABC, Generic[S]):
    """A game's subclass imports each part as it is asked for, since most commands need few."""

    id: str
    title: str
    pitch: str
    state_type: type[S]
    # The table options. Each field's title and description are shown to the GM.
    rulings: type[Model]
    begin: Callable[[Any], S]
    rules: Mapping[str, Rule[S]] = field(repr=False)
    core: CoreCommands[S] = field(repr=False)
    # The game's fields of a view. It may depend on the seat only through `is_gm`.
    view: Callable[[S, Seat], GameView]
    # What that character might do now; with None, what the GM might do for the whole table.
    # The answers to a call come first.
    offers: Callable[[S, Any], Iterable[Offer]]
    # Every group of its offers. One with a heading gets a row of buttons on a player's screen,
    # and the game's own templates place the rest.
    offer_groups: Mapping[str, str]
    # Commands that always roll, and change nothing until they have. Trying one needs no copy.
    rolls_first: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        self.core.check(self.rules)

    @property
    @abstractmethod
    def adventures(self) -> "AdventureSupport[S, Any]": ...

    @property
    @abstractmethod
    def directing(self) -> "Directing[S, Any]": ...

    @property
    @abstractmethod
    def auto_player(self) -> "AutoPlayer[Any]": ...

    @property
    @abstractmethod
    def tactics(self) -> "Tactics[S, Any, Any]": ...

    @property
    @abstractmethod
    def figures(self) -> "Figures": ...

    @property
    @abstractmethod
    def paper(self) -> "Paper[Any]": ...

    @property
    @abstractmethod
    def odds_tables(self) -> "OddsTables": ...

    @property
    @abstractmethod
    def screens(self) -> "Screens[S]": ...

    @property
    def campaigns(self) -> "Campaigns[S, Any, Any]":
        return Campaigns()

    def new_state(self, rulings: object = None) -> S:
        return self.begin(checked(self.rulings, {} if rulings is None else rulings))

    @property
    def data(self) -> Traversable:
        """The folder of its wording, reference, pack and starter adventure."""
        return files(type(self).__module__.rpartition(".")[0]) / "data"

    @property
    def pack_sections(self) -> list[str]:
        fields = self.rules["homebrew"].model.model_fields
        return [name for name in fields if name not in Command.model_fields]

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
