"""What a game's `directing.py` knows, so that adventures and the Director need name no game."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, Protocol, cast

from pydantic import BaseModel

from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.state import Character


class KnowHow(Protocol):
    """`state` and `who` are the game's own types. Nothing here changes them."""

    # The fields of a "foe", an "npc", and each of "check", "test" and "contest" that it has.
    SHAPES: Mapping[str, type[BaseModel]]
    # In a game with no turns, the commands that spend someone's round. Otherwise none.
    MOVES: tuple[str, ...]
    # In a game with no rule for fleeing, the choice that every fight offers in its place.
    ESCAPE: Json | None
    # The foe that noise draws when a scene has no reinforcements left.
    STRAGGLER: str | None
    # What the Director gives a PC of a player's own making, where gear is the GM's to give.
    STARTING_GEAR: tuple[str, ...]
    # The groups of offers that a short menu shows beside the story's own, outside a fight.
    PRESSING: tuple[str, ...]
    # Commands that players sometimes may not send with no GM, each with what says why not.
    HELD_BACK: Mapping[str, Callable[[Any], str]]
    # With no GM, the second action that a GM would allow, by the command whose success earns it.
    FOLLOW_UPS: Mapping[str, str]

    def arrivals(self, entry: Any, *, foe: bool) -> list[Json]:
        """The commands that bring on one entry of a scene's `foes` or `npcs`."""

    def roll_for(self, who: Any, roll: Json) -> Json:
        """A choice's roll, as that character would send it."""

    def describe(self, roll: Json) -> str:
        """A choice's roll in a few words."""

    def is_closed(self, roll: Json, who: Any = None) -> bool:
        """Whether it is closed to that character; with none, to anyone."""

    def is_lost(self, who: Any) -> bool:
        """Whether they are gone for good."""

    def is_out(self, who: Any) -> bool:
        """Whether they are out of action until some later scene."""

    def may_be_replaced(self, who: Any) -> bool:
        """Whether they are out in a way that leaves their player nothing to do."""

    def weakness(self, who: Any) -> tuple[str, Json] | None:
        """A weakness that they could play up now, and the command that rewards it."""

    def foes(self, state: Any) -> Sequence[Character]:
        """Those still to be beaten, hidden or not."""

    def called(self, state: Any) -> Sequence[Character]:
        """Those who have a roll to make before the story goes on."""

    def to_act(self, state: Any) -> Sequence[Character]:
        """The PCs whose actions this turn of a fight still waits for."""

    def turn(self, state: Any) -> int: ...

    def more_coming(self, state: Any) -> bool:
        """Whether reinforcements have been drawn."""

    def fight_end(self, state: Any) -> str | None:
        """`fled` or `lost`, if the fight is over although foes remain."""

    def open_turn(self, state: Any, chance: Random) -> Json | None:
        """What the GM does next in a fight, before the PCs act."""

    def close_turn(self, state: Any, chance: Random) -> Json:
        """What the GM does next once the PCs have acted. In the end, it ends the turn."""

    def upkeep(self, state: Any, *, ambush_waits: bool) -> Json | None:
        """What the GM sees to next in a quiet moment."""

    def after_fight(self, state: Any) -> list[Json]:
        """The commands that leave the party together in this scene, its foes gone."""

    def sequel(self, state: Any) -> list[Json]:
        """The commands that take the survivors into a new feature."""

    def pick(self, state: Any, who: Any, offers: Sequence[Offer], chance: Random) -> Offer | None:
        """What an automatic player does with that character now, if anything."""


@cache
def know_how(game: Game[Any]) -> KnowHow:
    return cast(KnowHow, game.part("directing"))
