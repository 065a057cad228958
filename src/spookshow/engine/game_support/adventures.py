"""What an adventure needs to know of its game, with a GM or without."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel

from spookshow.engine.command import Json, S
from spookshow.engine.state import Character

# The type of the game's PCs.
Pc = TypeVar("Pc", bound=Character)
RollName = Literal["check", "test", "contest"]
# What someone may improvise for.
Aim = Literal["hurt", "hinder", "help", "search", "objective"]
MOST_SUCCESSES = 12


class Weakness(NamedTuple):
    text: str
    reward: Json


class Creation(NamedTuple):
    """Something that a table has made, such as a "clown", with the sections of a pack of it."""

    kind: str
    name: str
    sections: Json
    # The one in the cast whom it is made from, if any.
    who: str = ""


@dataclass(frozen=True, kw_only=True)
class AdventureSupport(ABC, Generic[S, Pc]):
    """Nothing here changes the state. A `roll` is a choice's, as a command that lacks a roller."""

    # The fields of an entry of a scene's `foes`, of one of its `npcs`, and of a choice's rolls.
    foe: type[BaseModel]
    npc: type[BaseModel]
    rolls: Mapping[RollName, type[BaseModel]]
    # The game's own commands that a passage's effects may not send.
    not_effects: tuple[str, ...] = ()
    # Whether its scenes have things in them. Then it has the commands `add_scenery`,
    # `remove_scenery`, `set_task` and `drop_task`.
    has_scenery: bool = False

    @abstractmethod
    def arrivals(self, entry: str | Json, *, foe: bool) -> list[Json]:
        """The commands that bring on one entry of a scene's `foes` or `npcs`."""

    @abstractmethod
    def describe(self, roll: Json) -> str:
        """The roll in a few words."""

    @abstractmethod
    def foes(self, state: S) -> Sequence[Character]:
        """Those still to be beaten, hidden or not."""

    @abstractmethod
    def carried(self, who: Pc) -> Sequence[str]:
        """The names of their items."""

    def name_of(self, state: S, entry: str | Json) -> str:
        """What people call an entry of a scene's `foes`."""
        return entry if isinstance(entry, str) else str(entry.get("name") or entry.get("template"))

    def weakened(self, entry: Json, alone: S, share: float) -> Json:
        """That entry of `foes` with a share of its strength. One of it is `alone` in that state."""
        return entry

    def roll_for(self, who: Pc, roll: Json) -> Json:
        """The roll as that character would send it."""
        return roll | {"who": who.name}

    def is_closed(self, roll: Json, who: Pc | None = None) -> bool:
        """Whether it is closed to that character; with none, to some."""
        return False

    def is_lost(self, who: Pc) -> bool:
        """Whether they are gone for good."""
        return False

    def is_out(self, who: Pc) -> bool:
        """Whether they are out of action until some later scene."""
        return False

    def weakness(self, who: Pc) -> Weakness | None:
        """One that they could play up now."""
        return None

    def price(self, effect: Json) -> str:
        """What an effect costs whoever it befalls, in a few words, if it costs anything."""
        return ""

    def has_piece(self, state: S, name: str) -> bool:
        """Whether that scenery is here, and not used up."""
        return False

    def task_done(self, state: S, text: str) -> bool | None:
        """Whether the task with that text is done, if it is the scene's."""
        return None

    def warning(self, state: S, who: Pc) -> str:
        """What a roll of theirs would cost them now that they may not expect."""
        return ""

    def called(self, state: S) -> Sequence[Character]:
        """Those who have a roll to make before the story goes on."""
        return ()

    def after_fight(self, state: S) -> list[Json]:
        """The commands that leave the party together in this scene, its foes gone."""
        names = state.story.foes if state.story else ()
        return [{"do": "remove", "who": name} for name in names]

    def creations(self, state: S) -> Iterable[Creation]:
        """All that is the table's own. Of two of one kind and name, the first counts."""
        return ()

    def sequel(self, state: S) -> list[Json]:
        """The commands that take the survivors into a new feature."""
        return []
