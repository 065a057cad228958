"""How the Director plays a game, and the house rules of a table with no GM."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal

from spookshow.engine.command import Json, S
from spookshow.engine.game_support.adventures import Pc
from spookshow.engine.offer import Offer
from spookshow.engine.state import Character

FightEnd = Literal["won", "fled", "survived", "lost"]
# Whether the scene is given over to open play, in which the game says whose go it is.
OpenPlay = Literal["", "on", "over"]


@dataclass(frozen=True, kw_only=True)
class Directing(ABC, Generic[S, Pc]):
    """Nothing here changes the state."""

    # In a game with no turns, the commands that spend someone's round.
    moves: tuple[str, ...] = ()
    # In a game with no rule for fleeing, the choice that every fight offers in its place.
    escape: Json | None = None
    # The foe that noise draws when a scene has no reinforcements left.
    straggler: str | None = None
    # What a PC of a player's own making is given, where gear is the GM's to give.
    starting_gear: tuple[str, ...] = ()
    # The party that a lone player is led to.
    party_size: int = 1
    # Commands that players sometimes may not send, each with what says why not.
    held_back: Mapping[str, Callable[[S], str]] = field(default_factory=dict)
    # The second action that a GM would allow, by the command whose success earns it.
    follow_ups: Mapping[str, str] = field(default_factory=dict)
    # In open play, the groups of offers that a short menu folds away, each with its label.
    submenus: Mapping[str, str] = field(default_factory=dict)

    @abstractmethod
    def to_act(self, state: S) -> Sequence[Character]:
        """The PCs whose actions this turn of a fight still waits for."""

    @abstractmethod
    def fight_end(self, state: S) -> FightEnd | None:
        """`fled` or `lost`, if the fight is over although foes remain."""

    @abstractmethod
    def close_turn(self, state: S, chance: Random) -> Json:
        """What the GM does next once the PCs have acted. In the end, it ends the turn."""

    def open_turn(self, state: S, chance: Random) -> Json | None:
        """What the GM does next in a fight, before the PCs act."""
        return None

    def upkeep(self, state: S, *, ambush_waits: bool) -> Json | None:
        """What the GM sees to next in a quiet moment."""
        return None

    def open_play(self, state: S) -> OpenPlay:
        return ""

    def awaited_in_open_play(self, state: S) -> Sequence[Character]:
        return []

    def open_step(self, state: S, chance: Random) -> Json:
        """What the GM does next in open play, when nobody is awaited."""
        raise NotImplementedError

    def briefing(self, state: S) -> list[str]:
        """How open play stands, in lines that anyone may read."""
        return []

    def prominence(self, offer: Offer) -> int:
        """In a short menu: above 0 it leads and is never folded away, and below 0 it comes last."""
        return 0

    def chore(self, state: S) -> Json | None:
        """What players have left to be done for them next, with a GM or without."""
        return None

    def readings(self, state: S, who: Pc, words: str) -> list[Offer]:
        """What a player might mean who says that they do this, the likeliest first."""
        return []

    def turn(self, state: S) -> int:
        return state.story.round if state.story else 1

    def more_coming(self, state: S) -> bool:
        """Whether reinforcements have been drawn."""
        return False

    def may_be_replaced(self, who: Pc) -> bool:
        """Whether they are out in a way that leaves their player nothing to do."""
        return False

    def is_offered(self, state: S, offer: Offer) -> bool:
        """Whether one of the game's offers has any point with no GM to make something of it."""
        return True
