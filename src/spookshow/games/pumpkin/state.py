"""The town and its monsters."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace
from typing_extensions import override

from spookshow.engine.play import Play
from spookshow.engine.state import Character, State
from spookshow.games.pumpkin.town.life import Living, TownLife

Size = Literal["small", "medium", "large"]
Use = Literal["melee", "missile", "both"]
Status = Literal["alive", "in_hell", "catacombs", "grave"]

UNCONSCIOUS = "unconscious"
STABLE = "stable"
DAMAGE_BY_SIZE: dict[Size | None, int] = {None: 0, "small": 1, "medium": 2, "large": 3}


class Item(Struct, frozen=True, omit_defaults=True):
    """Anything with a size is a weapon."""

    name: str
    size: Size | None = None
    use: Use = "melee"
    tags: tuple[str, ...] = ()

    @property
    def damage(self) -> int:
        return DAMAGE_BY_SIZE[self.size]

    def fits(self, attack: Use) -> bool:
        return self.size is not None and self.use in (attack, "both")


class Stance(Struct, frozen=True, omit_defaults=True):
    """How someone usually fights or dodges. Its traits and skill are spelt as on the sheet."""

    traits: tuple[str, ...] = ()
    skill: str | None = None
    weapon: str | None = None
    parry: bool = False


class Monster(Character, kw_only=True, eq=False, omit_defaults=True):
    """Anyone in Pumpkin Town, PC or NPC."""

    kind: str = ""
    blurb: str = ""
    traits: dict[str, int] = {}
    skills: dict[str, int] = {}
    tags: dict[str, list[str]] = {}
    hp: int
    max_hp: int
    candy: int = 0
    items: list[Item] = []
    conditions: list[str] = []
    engaged: list[str] = []
    melee: Stance = Stance()
    dodge: Stance = Stance()
    # Ordeals failed on this leg of the road back from Hell.
    setbacks: int = 0
    # They have dug up to the surface, and wait for the GM to let them back in.
    knocking: bool = False
    # For a ready-made: one of many, rather than someone in particular.
    stock: bool = False
    # By their ids in the town's data.
    spells: list[str] = []
    lived: Living | None = None

    @property
    def life(self) -> Living:
        """Their standing in the town, to be read."""
        return self.lived or Living()

    def live(self) -> Living:
        """The same, to be changed."""
        self.lived = self.life
        return self.lived

    @property
    def in_town(self) -> bool:
        return self.status == "alive"

    @property
    def standing(self) -> bool:
        return self.status == "alive" and UNCONSCIOUS not in self.conditions

    @property
    def bleeding(self) -> bool:
        return self.hp <= 0 and UNCONSCIOUS in self.conditions and STABLE not in self.conditions


class Call(Struct, frozen=True, omit_defaults=True):
    who: str
    difficulty: int
    requires: tuple[str, ...] = ()
    reason: str = ""
    roll: bool = False
    # What fits, if the caller said.
    traits: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    id: int = 0


class Shelf(Struct, kw_only=True, omit_defaults=True):
    """What a pack offers: monsters to play, people for the GM, and items."""

    monsters: list[Monster] = []
    people: list[Monster] = []
    items: list[Item] = []
    # What packs have added to the town, as JSON.
    town: str = ""


class Town(State, kw_only=True, eq=False):
    ties: Literal["fail", "succeed"] = "fail"
    monsters: list[Monster] = []
    calls: list[Call] = []
    shift: Literal["dusk", "night"] = "dusk"
    day: int = 1
    # Minutes passed in this shift.
    minutes: int = 0
    homebrew: Shelf = field(default_factory=Shelf)
    # None until the table first has anything to do with the town's places and people.
    lived: TownLife | None = None

    @property
    def life(self) -> TownLife:
        """What the town remembers, to be read."""
        return self.lived or TownLife()

    def live(self) -> TownLife:
        """The same, to be changed."""
        self.lived = self.life
        return self.lived

    @property
    @override
    def cast(self) -> Sequence[Monster]:
        return self.monsters

    @property
    @override
    def moment(self) -> str:
        return f"{super().moment}.{self.day}.{self.shift}"

    @override
    def card_in_play(self) -> str:
        return self.lived.matter.trouble if self.lived and self.lived.matter else ""

    @override
    def rename(self, character: Character, name: str) -> None:
        old = character.name
        super().rename(character, name)
        self.calls = [replace(each, who=name) if each.who == old else each for each in self.calls]
        if self.lived:
            self.lived.rename(old, name)
        for who in self.monsters:
            who.engaged = [name if each == old else each for each in who.engaged]

    @override
    def is_new(self, character: Character) -> bool:
        who = character
        if not (isinstance(who, Monster) and super().is_new(who) and who.in_town):
            return False
        if who.lived and (who.lived.done or who.lived.regard or who.lived.lap):
            return False
        return who.hp == who.max_hp and not (who.calls_had or who.conditions or who.engaged)

    @property
    @override
    def pcs(self) -> list[Monster]:
        return [who for who in self.monsters if who.role == "pc"]

    def oldest_call(self, who: Monster) -> Call | None:
        return next((call for call in self.calls if call.who == who.name), None)


def find(play: Play[Town], name: str) -> Monster:
    return play.find(name, play.state.monsters)


def find_all(play: Play[Town], names: Sequence[str]) -> list[Monster]:
    """Each of them once, in the order named."""
    return list(dict.fromkeys(find(play, name) for name in names))
