"""Bringing clowns on, in the open or hidden."""

from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from spookshow.dice.source import Dice
from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import LARGEST_CAST, Amount, Flag, Name, Whole, with_suffix
from spookshow.engine.names import listed, named
from spookshow.engine.picture_ids import Face
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.pack import (
    DamageDice,
    Items,
    Score,
    Specials,
    find_kind,
    listed_items,
    make_item,
)
from spookshow.games.clowns.state import Clown, Feature, Kind

rules = Rules[Feature]()

LURKER = "Lurker"


class Spawn(Command):
    kind: Name
    count: Annotated[Whole, Field(ge=1, le=LARGEST_CAST)] = 1
    name: Name | None = None
    hidden: Flag = False
    items: Items = []
    df: Score | None = None
    body: Score | None = None
    speed: Score | None = None
    react: Score | None = None
    damage_dice: DamageDice | None = None
    hp: Amount | None = None
    specials: Specials | None = None
    face: Face = None


def make_clown(dice: Dice, kind: Kind, name: str, hp: int | None = None) -> Clown:
    if hp is None:
        hp = 0 if kind.body is not None else dice.total("hp", 2) + (kind.hit_points or 0)
    return Clown(
        name=name,
        role="clown",
        kind=kind.kind,
        kind_name=kind.name,
        face=kind.face,
        df=kind.df,
        body=None if hp else kind.body,
        speed=kind.speed,
        react=kind.react,
        damage_dice=kind.damage_dice,
        specials=tuple(kind.specials),
        hp=hp,
        max_hp=hp,
    )


def next_name(feature: Feature, shown_as: str) -> str:
    while True:
        number = feature.numbers[shown_as] = feature.numbers.get(shown_as, 0) + 1
        name = with_suffix(shown_as, f" {number}")
        if not named(name, feature.cast) or (shown_as != LURKER and gives_way(feature, name)):
            return name


def gives_way(feature: Feature, name: str) -> bool:
    """A hidden clown of that name becomes a Lurker, since a skipped name would give it away."""
    clown = named(name, feature.clowns.values())
    if clown is None or not clown.hidden:
        return False
    _rename(feature, clown, next_name(feature, LURKER))
    clown.lurking = True
    return True


def _rename(feature: Feature, clown: Clown, name: str) -> None:
    # Engagements are kept by name, and only an overruled attack leaves a hidden clown with any.
    acting.disengage(feature, clown)
    clown.name = name
    feature.clowns = {each.name: each for each in feature.clowns.values()}


def end_rests(play: Play[Feature]) -> None:
    for person in play.state.people.values():
        acting.end_rest(play, person)


def unveil(play: Play[Feature], clown: Clown) -> None:
    feature = play.state
    if clown.lurking:
        _rename(feature, clown, next_name(feature, clown.kind_name))
    clown.hidden = clown.lurking = False
    play.tell("revealed", clown)
    end_rests(play)


@rules.command("spawn")
def spawn(play: Play[Feature], command: Spawn) -> None:
    """Bring on clowns of one kind, with any of its numbers changed."""
    feature = play.state
    changes = {"df", "body", "speed", "react", "damage_dice", "specials", "face"}
    kind = replace(
        find_kind(feature, command.kind), **command.model_dump(include=changes, exclude_none=True)
    )
    if command.name and command.count > 1:
        raise Refusal("bad_command", 'A "name" is for a single clown. Leave it out, or the count.')
    if command.hp and command.body is not None:
        raise Refusal("bad_command", 'A clown has a "body" or "hp", not both.')
    known = listed_items(feature)
    names, workings = [], []
    for _ in range(command.count):
        name = command.name or next_name(feature, LURKER if command.hidden else kind.name)
        play.make_room_for(name)
        play.rolling = (name, "hp", "")
        clown = make_clown(
            play.dice.secret if command.hidden else play.dice, kind, name, command.hp
        )
        clown.hidden, clown.lurking = command.hidden, command.hidden and not command.name
        clown.items = [make_item(item, known) for item in command.items]
        feature.arrive(clown)
        names.append(name)
        workings.append(play.show("hp", "Hit points", {"": kind.hit_points or 0}, veil="all"))
    feature.clowns_coming = False
    event = "lurking" if command.hidden else "spawned" if command.count == 1 else "spawned_many"
    play.tell(event, clown, None, *workings, names=listed(names), kind_name=kind.name)
    if not command.hidden:
        end_rests(play)


@rules.command("reveal")
def reveal(play: Play[Feature], command: About) -> None:
    """Show a hidden clown to the players."""
    clown = acting.find_clown(play, command.who)
    if not clown.hidden:
        raise Refusal("against_rules", f"{clown.name} is not hidden.")
    unveil(play, clown)
