"""What a game's `tactics` part gives a rehearsal. Tactics only choose: the rules do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from typing_extensions import override

from spookshow.dice.live import LiveDice
from spookshow.engine.command import Json, S
from spookshow.engine.event import Fact, Sum
from spookshow.engine.game_support.adventures import Pc
from spookshow.engine.play import Play
from spookshow.engine.state import Character

Plan = Literal["finish", "cautious", "run"]
PLANS: dict[Plan, str] = {
    "finish": "Fight to the finish",
    "cautious": "Run when it goes badly",
    "run": "Run at once",
}
Outcome = Literal["win", "escape", "loss", "cut_off"]


class Harm(NamedTuple):
    label: str
    # What is counted, such as "hit points".
    unit: str


class Bout(Play[S], ABC):
    """One run of a fight, on a state of its own."""

    party: Sequence[Character]
    # What the party has suffered so far, by the keys of `Tactics.harms`.
    harm: dict[str, int]
    # The kinds of event that its story leaves out.
    untold: tuple[str, ...] = ()
    # Those that `count_harm` hears of.
    counted: frozenset[str] = frozenset()

    @abstractmethod
    def begin(self, plan: Plan) -> None: ...

    @abstractmethod
    def take_turn(self) -> Outcome | None:
        """Play both sides' moves, and say how the fight ended if it has."""

    @abstractmethod
    def fates(self, who: Any) -> tuple[str, ...]:
        """The keys of `Tactics.fates` that have befallen one of the party."""

    @abstractmethod
    def count_harm(self, kind: str, who: Any, facts: dict[str, Fact]) -> None:
        """Hear of something that happened to one of the party."""

    @override
    def tell(
        self,
        kind: str,
        who: Character | None = None,
        target: Character | None = None,
        *sums: Sum | None,
        to: tuple[str, ...] | None = None,
        **facts: Fact,
    ) -> None:
        if kind in self.counted and who in self.party:
            self.count_harm(kind, who, facts)
        if self.telling and kind not in self.untold:
            super().tell(kind, who, target, *sums, to=to, **facts)

    def forget(self) -> None:
        """Drop the events and rolls that have been told, as the end of a command would."""
        self.events.clear()
        self._shown.clear()
        if isinstance(self.dice, LiveDice):
            self.dice.rolls.clear()


Foe = TypeVar("Foe", bound=Character)


@dataclass(frozen=True, kw_only=True)
class Tactics(ABC, Generic[S, Pc, Foe]):
    bout: type[Bout[S]]
    # Labels by key. The first is what it means to fall.
    fates: Mapping[str, str]
    harms: Mapping[str, Harm]

    @abstractmethod
    def party(self, state: S) -> Sequence[Pc]:
        """The PCs who would be in a fight now."""

    @abstractmethod
    def foes(self, state: S) -> Sequence[Foe]:
        """Whom they would be up against, the hidden too."""

    @abstractmethod
    def kinds(self, state: S) -> dict[str, str]:
        """The kinds of foe that can be brought on, the weakest first, with their labels."""

    @abstractmethod
    def kind_of(self, state: S, foe: Foe) -> str | None: ...

    def stock_kinds(self, state: S) -> list[str]:
        """The kinds of which there can be any number, the weakest first."""
        return list(self.kinds(state))

    @abstractmethod
    def is_stock(self, state: S, foe: Foe) -> bool:
        """Whether they are one of many, whom nobody would miss from a fight."""

    @abstractmethod
    def bring_on(self, kind: str, count: int, *, hidden: bool) -> list[Json]: ...

    @abstractmethod
    def weapons(self, state: S) -> list[str]: ...

    @abstractmethod
    def arm(self, state: S, who: Pc, weapon: str) -> list[Json]:
        """The commands after which they fight with that weapon."""
