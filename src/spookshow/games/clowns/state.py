"""The people, the clowns and the feature that they are in."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Annotated, Literal, final, get_args

from msgspec import Struct, field
from typing_extensions import override

from spookshow.engine.fields import AnyCase
from spookshow.engine.state import Character, State

_Ability = Literal["cool", "run", "shoot", "brawl", "brains"]
Ability = Annotated[_Ability, AnyCase]
ABILITIES: tuple[str, ...] = get_args(_Ability)

HELPLESS = frozenset(
    {"collapsed", "fever", "gut_busted", "laughing", "prone", "out_cold", "hindered"}
)
OUT_OF_SCENE = frozenset({"fled", "away"})
CANNOT_ACT = HELPLESS | OUT_OF_SCENE | {"stunned", "hesitating", "busy"}
UNSEEING = OUT_OF_SCENE | {"out_cold"}
ENDS_BY_TURN = frozenset({"laughing", "prone", "stunned", "hesitating", "panicked", "hindered"})
OUTLASTS_SCENE = frozenset({"collapsed", "fever", "infected", "wet_pants", "away", "disembowelled"})

_ARRIVAL = attrgetter("arrival")

POINTS = 7
BASE_DF = 2
DEATHS_TO_STOP_LAUGHING = 3


class Item(Struct, kw_only=True, omit_defaults=True, eq=False):
    name: str
    # melee, ranged, explosive or trap; None if it is no weapon.
    use: str | None = None
    damage_dice: int = 0
    temporary: bool = False
    steadying: bool = False
    uses: int | None = None
    held: bool = False


class Kind(Struct, kw_only=True, frozen=True):
    """A kind of clown. One with `hit_points` has no Body, and 2d6 more than that many."""

    kind: str
    name: str
    df: int
    body: int | None
    speed: int
    react: int
    damage_dice: int = 1
    hit_points: int | None = None
    specials: tuple[str, ...] = ()
    blurb: str = ""
    face: str = ""


class ReadyMade(Struct, kw_only=True, frozen=True):
    name: str
    role: str
    abilities: dict[str, int]
    weakness: str
    blurb: str
    items: list[Item]
    face: str = ""


class Shelf(Struct, omit_defaults=True):
    """What a pack holds, each under its folded name."""

    clowns: dict[str, Kind] = {}
    items: dict[str, Item] = {}
    people: dict[str, ReadyMade] = {}


class Infection(Struct):
    fever_in: int
    clown_in: int


class Member(Character, kw_only=True, omit_defaults=True):
    """What people and clowns have in common."""

    arrival: int = 0
    # Each with the last turn that it holds (for a collapse, the last scene), or 0.
    conditions: dict[str, int] = {}
    items: list[Item] = []
    engaged: list[str] = []
    # The turn of their last action in this scene, or 0.
    acted_in: int = 0
    # The scene in which they died or turned, and in which their things still lie.
    fell_in: int = 0

    @property
    def alive(self) -> bool:
        return self.status == "alive"

    @property
    @override
    def is_gone(self) -> bool:
        return self.status != "alive"

    @property
    def helpless(self) -> bool:
        return not HELPLESS.isdisjoint(self.conditions)

    # These two are asked at every action of a rehearsal, and a method is quicker than a property.
    def in_scene(self) -> bool:
        if self.status != "alive" or self.hidden:
            return False
        return not self.conditions or OUT_OF_SCENE.isdisjoint(self.conditions)

    def can_act(self) -> bool:
        if self.status != "alive" or self.hidden:
            return False
        return not self.conditions or CANNOT_ACT.isdisjoint(self.conditions)

    def gain(self, condition: str, until: int = 0) -> None:
        if condition not in self.conditions or until > self.conditions[condition]:
            self.conditions[condition] = until

    def lose(self, condition: str) -> None:
        self.conditions.pop(condition, None)


class Swing(Struct, omit_defaults=True):
    """Someone's last attack, which they may keep at."""

    target: str
    weapon: str
    # While they keep at it: how things stood after the last blow.
    while_so: str = ""


class SceneTally(Struct, omit_defaults=True):
    hurt: bool = False
    hurt_before: bool = False
    tried_first_aid: bool = False
    tried_to_flee: bool = False
    awarded: bool = False
    # How often they have improvised, by aim.
    tricks: dict[str, int] = {}
    swing: Swing | None = None


class FeatureTally(Struct, omit_defaults=True):
    deaths_seen: int = 0
    seen_guts: bool = False
    offsets: int = 0
    drinks: int = 0
    levels: int = 0


@final
class Person(Member, kw_only=True):
    abilities: dict[str, int]
    weakness: str = ""
    blurb: str = ""
    hp: int
    max_hp: int
    temporary_damage: int = 0
    # What the GM has added to the DF that their abilities give.
    df_bonus: int = 0
    level: int = 1
    xp: int = 0
    kills: int = 0
    infection: Infection | None = None
    # What they did not bring into this sequel, until its first scene.
    left_behind: list[Item] = []
    this_scene: SceneTally = field(default_factory=SceneTally)
    this_feature: FeatureTally = field(default_factory=FeatureTally)

    @property
    def df(self) -> int:
        return BASE_DF + self.abilities["run"] + self.abilities["brawl"] + self.df_bonus

    @property
    def holding(self) -> Item | None:
        for item in self.items:
            if item.held:
                return item
        return None

    @property
    def laughter_immune(self) -> bool:
        return self.this_feature.deaths_seen >= DEATHS_TO_STOP_LAUGHING


@final
class Clown(Member, kw_only=True):
    kind: str
    kind_name: str
    df: int
    # None for a clown that has hit points instead.
    body: int | None
    speed: int
    react: int
    damage_dice: int = 1
    specials: tuple[str, ...] = ()
    hp: int = 0
    max_hp: int = 0
    reaction: str | None = None
    # Called "Lurker" until it is revealed.
    lurking: bool = False
    directed_at: str | None = None
    taunted: list[str] = []


class Call(Struct, omit_defaults=True, eq=False):
    who: str
    check: str
    modifier: int = 0
    difficulty: int | None = None
    reason: str = ""
    # The gentler reading of the Evil Clown's taunt: failing it opens a Freak Out.
    or_freak_out: bool = False
    id: int = 0


class GutBuster(Struct):
    who: str
    due: int


class Piece(Struct, omit_defaults=True, eq=False):
    """A piece of scenery, and the aim that it is good for."""

    name: str
    aim: str
    text: str = ""
    # What a search of it turns up.
    find: str = ""


class Task(Struct, omit_defaults=True):
    """An objective that takes several successes."""

    text: str
    successes: int
    difficulty: int
    # With none, everyone uses their best.
    ability: str | None = None
    progress: int = 0

    @property
    def is_done(self) -> bool:
        return self.progress >= self.successes


class Idea(Struct, omit_defaults=True, eq=False):
    """Something that a person would improvise."""

    who: str
    aim: str
    target: str | None = None
    scenery: str | None = None
    text: str = ""
    id: int = 0


class Feature(State, kw_only=True):
    rulings: dict[str, str]
    turn: int = 1
    # Both by name, in order of arrival.
    people: dict[str, Person] = {}
    clowns: dict[str, Clown] = {}
    arrivals: int = 0
    # The last number given to each kind of clown, by the name that it is shown as.
    numbers: dict[str, int] = {}
    floor: list[Item] = []
    calls: list[Call] = []
    gut_busters: list[GutBuster] = []
    noise: int = 0
    clowns_coming: bool = False
    din_made: bool = False
    scenery: list[Piece] = []
    task: Task | None = None
    picked_clean: bool = False
    # Those that wait for the GM, and how many have.
    ideas: list[Idea] = []
    ideas_had: int = 0
    # Whether its calls are rolled at once, by the id of each seat that has said.
    rolled_for: dict[str, bool] = {}
    homebrew: Shelf = field(default_factory=Shelf)
    # The PCs who turned in the last feature and are yet to return, and the scene in which one did.
    turned: list[str] = []
    returned_in: int = 0

    @property
    @override
    def cast(self) -> Sequence[Person | Clown]:
        everyone: list[Person | Clown] = [*self.people.values(), *self.clowns.values()]
        if self.clowns:
            everyone.sort(key=_ARRIVAL)
        return everyone

    @override
    def called(self, name: str) -> Person | Clown | None:
        return self.people.get(name) or self.clowns.get(name)

    @property
    @override
    def pcs(self) -> list[Person]:
        return [each for each in self.people.values() if each.role == "pc"]

    def witnesses(self, but_for: frozenset[str] = UNSEEING) -> list[Person]:
        """The living who have none of those conditions."""
        # Rehearsals ask this all the time, and here a loop is quicker than a comprehension.
        found = []
        for person in self.people.values():
            conditions = person.conditions
            if person.status == "alive" and (not conditions or but_for.isdisjoint(conditions)):
                found.append(person)
        return found

    def present_clowns(self) -> list[Clown]:
        return [each for each in self.clowns.values() if each.status == "alive" and not each.hidden]

    def any_clown_present(self) -> bool:
        for each in self.clowns.values():  # noqa: SIM110
            if each.status == "alive" and not each.hidden:
                return True
        return False

    @property
    @override
    def moment(self) -> str:
        return f"{super().moment}.{self.turn}"

    @override
    def rename(self, character: Character, name: str) -> None:
        def now(each: str) -> str:
            return name if each == old else each

        old = character.name
        super().rename(character, name)
        self.people = {each.name: each for each in self.people.values()}
        self.clowns = {each.name: each for each in self.clowns.values()}
        for member in self.cast:
            member.engaged = [*map(now, member.engaged)]
        for clown in self.clowns.values():
            clown.taunted = [*map(now, clown.taunted)]
            clown.directed_at = clown.directed_at and now(clown.directed_at)
            clown.lurking &= clown is not character
        due: list[Call | GutBuster | Idea] = [*self.calls, *self.gut_busters, *self.ideas]
        for each in due:
            each.who = now(each.who)
        for idea in self.ideas:
            idea.target = idea.target and now(idea.target)
        for person in self.people.values():
            if swing := person.this_scene.swing:
                swing.target = now(swing.target)

    @override
    def is_new(self, character: Character) -> bool:
        who = self.people.get(character.name)
        if not (who and super().is_new(who) and who.hp == who.max_hp):
            return False
        touched = (who.acted_in, who.calls_had, who.conditions, who.engaged, who.xp)
        return not (any(touched) or who.temporary_damage)

    def has_acted(self, member: Member) -> bool:
        return member.acted_in == self.turn

    def living_pcs(self) -> list[Person]:
        return [
            each for each in self.people.values() if each.role == "pc" and each.status == "alive"
        ]

    def living_clowns(self) -> list[Clown]:
        """The hidden too."""
        return [each for each in self.clowns.values() if each.status == "alive"]

    def arrive(self, member: Person | Clown) -> None:
        self.arrivals += 1
        member.arrival = self.arrivals
        if isinstance(member, Person):
            self.people[member.name] = member
        else:
            self.clowns[member.name] = member

    def least_over(self, target: int) -> int:
        """The lowest total that counts as over `target` at this table."""
        return target if self.rulings["ties"] == "succeed" else target + 1

    def over(self, target: object) -> str:
        return f"needs {'at least' if self.rulings['ties'] == 'succeed' else 'over'} {target}"
