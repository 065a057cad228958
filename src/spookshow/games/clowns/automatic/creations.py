"""What a table has made of its own, written as a pack would write it."""

from collections.abc import Iterator

from msgspec.structs import replace

from spookshow.engine.command import Json
from spookshow.engine.fields import with_suffix
from spookshow.engine.game_support.adventures import Creation
from spookshow.engine.names import fold
from spookshow.games.clowns.automatic.tactics import TACTICS
from spookshow.games.clowns.rules.pack import CustomItem, NewKind, bundled
from spookshow.games.clowns.state import POINTS, Clown, Feature, Item, Kind, Person, ReadyMade

# The mean of the 2d6 that a kind's hit points are added to.
_ROLLED_HP = 7


def creations(feature: Feature) -> Iterator[Creation]:
    own, stock = feature.homebrew, bundled()
    kinds = stock.clowns | own.clowns
    for clown in feature.clowns.values():
        kind = _kind_of(feature, clown, kinds.get(clown.kind))
        if kind != kinds.get(clown.kind):
            # It keeps the face of the kind that it was made from, where that is one of the game's.
            face = kind.face or (clown.kind if clown.kind in stock.clowns else "")
            name = (
                kind.name if kind.name != clown.kind_name else with_suffix(kind.name, " (changed)")
            )
            yield _clown(replace(kind, kind=name, name=name, face=face))._replace(who=clown.name)
    yield from map(_clown, own.clowns.values())
    people: list[Person | ReadyMade] = [*feature.people.values(), *own.people.values()]
    for person in people:
        listed = stock.people.get(fold(person.name))
        if not listed or listed.abilities != person.abilities:
            yield Creation("person", person.name, {"people": [_sheet(person)]}, person.name)
    carried = (
        item for who in (*feature.people.values(), *feature.clowns.values()) for item in who.items
    )
    for item in (*own.items.values(), *(e for e in carried if fold(e.name) not in stock.items)):
        yield Creation("item", item.name, {"items": [_item(item)]})


def _kind_of(feature: Feature, clown: Clown, usual: Kind | None) -> Kind:
    numbers = {
        name: getattr(clown, name) for name in ("df", "body", "speed", "react", "damage_dice")
    }
    rolled = usual and usual.hit_points is not None and 2 <= clown.max_hp - usual.hit_points <= 12
    hit_points = usual.hit_points if usual and rolled else max(0, clown.max_hp - _ROLLED_HP)
    return Kind(
        kind=clown.kind,
        name=clown.kind_name if TACTICS.is_stock(feature, clown) else clown.name,
        hit_points=hit_points if clown.body is None else None,
        specials=clown.specials,
        blurb=usual.blurb if usual else "",
        face=clown.face,
        **numbers,
    )


def _clown(kind: Kind) -> Creation:
    fields = {name: getattr(kind, name) for name in NewKind.model_fields}
    fields |= {"specials": [*kind.specials], "kind": None if kind.kind == kind.name else kind.kind}
    return Creation("clown", kind.name, {"clowns": [_filled(fields)]})


def _sheet(who: Person | ReadyMade) -> Json:
    fields = {
        name: getattr(who, name) for name in ("name", "abilities", "weakness", "blurb", "face")
    }
    # One who has gone up a level is no longer a starting PC.
    role = who.role if sum(who.abilities.values()) == POINTS else "npc"
    return _filled(fields | {"role": role, "items": [*map(_item, who.items)]})


def _item(item: Item) -> Json:
    return {name: value for name in CustomItem.model_fields if (value := getattr(item, name))}


def _filled(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}
