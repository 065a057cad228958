"""Which weapon an attack is made with."""

from functools import cache

from spookshow.engine.names import fold
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import gear
from spookshow.games.clowns.rules.pack import bundled, listed_items
from spookshow.games.clowns.state import Clown, Feature, Item, Person

ABILITY_BY_USE = {"melee": "brawl", "ranged": "shoot", "explosive": "shoot", "trap": "brains"}
HITS_SEVERAL = ("explosive", "trap")


@cache
def _fists(damage_dice: int) -> Item:
    return Item(name="punch", use="melee", damage_dice=damage_dice)


def bare_hands(fighter: Person | Clown) -> Item:
    return _fists(fighter.damage_dice) if type(fighter) is Clown else bundled().items["punch"]


def weapon_at_hand(fighter: Person | Clown) -> Item:
    held = fighter.holding if isinstance(fighter, Person) else None
    return held if held and held.use else bare_hands(fighter)


def choose_weapon(play: Play[Feature], fighter: Person | Clown, name: str | None) -> Item:
    if name is None:
        return weapon_at_hand(fighter)
    weapon = gear.carried(fighter, name)
    if weapon is None and fold(name) == "punch":
        return bare_hands(fighter)
    if isinstance(fighter, Clown) and "uses_weapons" not in fighter.specials:
        play.bar(f"{fighter.name} is not the kind of clown that uses weapons.")
    if weapon is None:
        weapon = listed_items(play.state).get(fold(name))
        if weapon is None:
            raise Refusal("against_rules", gear.lacks(fighter, name))
        # A trap is any clever gimmick, so the GM may name one for any person.
        if not (weapon.name == "trap" and play.seat.is_gm and isinstance(fighter, Person)):
            play.bar(gear.lacks(fighter, name))
    if weapon.use is None:
        play.bar(f"The {weapon.name} is no weapon.")
    return weapon
