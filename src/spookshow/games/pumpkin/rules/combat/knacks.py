"""House: which of someone's traits and skills suit a weapon or a dodge. It is only advice."""

from spookshow.games.pumpkin.rules.difficulty import is_of
from spookshow.games.pumpkin.state import Item, Monster, Stance, Use

# The one trait of a quick NPC, which suits everything.
KNACK = "Knack"
_TRAITS = {
    "melee": ("strong", "big", "huge", "brawny", "mighty", "fierce", "savage", "burly"),
    "missile": ("accurate", "steady", "keen", "perceptive", "sharp eyed"),
    "dodge": ("nimble", "fast", "quick", "agile", "wispy", "slippery", "small", "tiny"),
}
_SKILLS = {
    "melee": ("brawling", "fighting", "wrestling", "fencing", "melee", "swordplay"),
    "missile": ("missile", "throwing", "archery", "shooting", "aim"),
    "dodge": ("dodge", "dodging", "acrobatics", "tumbling", "flying"),
}
_MAGIC = ("magic", "witchcraft", "sorcery", "spells", "hexes", "curses")
SPELL = "spell"
WEAPON_SKILL_TAG = "weapon"
# For the builder to suggest: closed tests usually ask for these.
USUAL_TAGS = ("magic", "perception", "tools", "medicine", WEAPON_SKILL_TAG, "missile")


def for_attack(who: Monster, weapon: Item, use: Use) -> Stance:
    if weapon.name == SPELL:
        return Stance((), _best(who, (SPELL,)) or _best(who, _MAGIC), weapon.name)
    one = weapon.name.removesuffix("s")
    skill = _best(who, (one, f"{one}s")) or _best(who, _SKILLS[use])
    if skill is None and use == "melee":
        skill = _best(who, (WEAPON_SKILL_TAG,), but_not=_SKILLS["missile"])
    return Stance(_traits(who, use), skill, weapon.name)


def for_dodge(who: Monster) -> Stance:
    weapons = (WEAPON_SKILL_TAG, *(item.name for item in who.items if item.size))
    return Stance(_traits(who, "dodge"), _best(who, _SKILLS["dodge"], but_not=weapons))


def _traits(who: Monster, what: str) -> tuple[str, ...]:
    helpful = (name for name, bonus in who.traits.items() if bonus > 0)
    return tuple(name for name in helpful if is_of(who, name, (KNACK, *_TRAITS[what])))


def _best(who: Monster, families: tuple[str, ...], but_not: tuple[str, ...] = ()) -> str | None:
    suited = (
        name
        for name, bonus in who.skills.items()
        if bonus > 0 and is_of(who, name, families) and not is_of(who, name, but_not)
    )
    return max(suited, key=who.skills.__getitem__, default=None)
