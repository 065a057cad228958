"""What a game's `tactics` part gives a rehearsal. Tactics only choose: the rules do the rest."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from spookshow.dice.live import LiveDice
from spookshow.engine.command import Json
from spookshow.engine.event import Fact, Sum
from spookshow.engine.play import Play, S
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


class Bout(Play[S]):
    """One run of a fight, on a state of its own."""

    party: Sequence[Character]
    # What the party has suffered so far, by the keys of `HARMS`.
    harm: dict[str, int]
    # The kinds of event that its story leaves out.
    untold: tuple[str, ...] = ()

    def begin(self, plan: Plan) -> None:
        raise NotImplementedError

    def take_turn(self) -> Outcome | None:
        """Play both sides' moves, and say how the fight ended if it has."""
        raise NotImplementedError

    def fates(self, who: Any) -> tuple[str, ...]:
        """The keys of `FATES` that have befallen one of the party."""
        raise NotImplementedError

    def count_harm(self, kind: str, who: Any, facts: dict[str, Fact]) -> None:
        """Hear of something that happened to one of the party."""
        raise NotImplementedError

    def tell(
        self,
        kind: str,
        who: Character | None = None,
        target: Character | None = None,
        *sums: Sum | None,
        to: tuple[str, ...] | None = None,
        **facts: Fact,
    ) -> None:
        if facts and who in self.party:
            self.count_harm(kind, who, facts)
        if self.telling and kind not in self.untold:
            super().tell(kind, who, target, *sums, to=to, **facts)

    def forget(self) -> None:
        """Drop the events and rolls that have been told, as the end of a command would."""
        self.events.clear()
        self._shown.clear()
        if isinstance(self.dice, LiveDice):
            self.dice.rolls.clear()


class Tactics(Protocol):
    # Labels by key. The first is what it means to fall.
    FATES: Mapping[str, str]
    HARMS: Mapping[str, Harm]
    Fight: type[Bout[Any]]

    def party(self, state: Any) -> Sequence[Character]:
        """The PCs who would be in a fight now."""

    def foes(self, state: Any) -> Sequence[Character]:
        """Whom they would be up against, the hidden too."""

    def kinds(self, state: Any) -> dict[str, str]:
        """The kinds of foe that can be brought on, the weakest first, with their labels."""

    def kind_of(self, state: Any, foe: Any) -> str | None: ...

    def bring_on(self, kind: str, count: int, *, hidden: bool) -> list[Json]: ...

    def weapons(self, state: Any) -> list[str]: ...

    def arm(self, state: Any, who: Any, weapon: str) -> list[Json]:
        """The commands after which they fight with that weapon."""
