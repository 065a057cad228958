"""Items, and which of them will do for an attack."""

from collections.abc import Callable, Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field

from spookshow.engine.fields import AnyCase, Model, Name, NewName, name_alone
from spookshow.engine.names import did_you_mean, fold, named
from spookshow.games.pumpkin.state import Item, Monster, Size, Use

MOST_TAGS = 20
Tags = Annotated[list[Name], Field(max_length=MOST_TAGS)]
# `Play.bar`, or anything else that may refuse in the name of a rule.
Bar = Callable[[str], None]

FIST = Item("fist")
UNARMED = (FIST, Item("tentacle"), Item("pseudopod"))


class CustomItem(Model):
    name: NewName
    size: Annotated[Size, AnyCase] | None = None
    use: Annotated[Use, AnyCase] | None = None
    tags: Tags | None = None


AnyItem = Annotated[CustomItem, BeforeValidator(name_alone)]


def make_item(sent: CustomItem, listed: Iterable[Item]) -> Item:
    """The item as described, starting from the listed one of that name if there is one."""
    base = named(sent.name, listed) or Item(sent.name)
    tags = base.tags if sent.tags is None else tuple(sent.tags)
    return Item(base.name, sent.size or base.size, sent.use or base.use, tags)


def is_unarmed(weapon: Item) -> bool:
    return weapon in UNARMED


def at_hand(who: Monster, name: str, attack: Use) -> Item | None:
    """Their best weapon of that name for the attack. Everyone has the unarmed ones."""
    key = fold(name)
    best = None
    for item in who.items:
        if fold(item.name) == key and item.fits(attack) and (not best or item.damage > best.damage):
            best = item
    if best is None and attack == "melee":
        return named(key.removesuffix("s"), UNARMED)
    return best


def wield(who: Monster, name: str, attack: Use, bar: Bar, listed: Iterable[Item] = ()) -> Item:
    """The weapon that they attack with. If the GM overrules, it keeps whatever size it has."""
    if weapon := at_hand(who, name, attack):
        return weapon
    held = named(name, (*who.items, *UNARMED))
    if held is None:
        hint = did_you_mean(name, (item.name for item in who.items))
        bar(f'{who.name} has no "{name}", and a weapon must be among their items.{hint}')
    elif held.size is None and not is_unarmed(held):
        bar(f"The {held.name} is no weapon until the GM gives it a size.")
    else:
        bar(f"The {held.name} is not a {attack} weapon.")
    return held or named(name, listed) or Item(name)
