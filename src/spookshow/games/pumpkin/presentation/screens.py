"""What Pumpkin Town's forms have to choose from, and the rules' figures that they show."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict
from typing_extensions import override

from spookshow.engine.game_support.screens import Screens
from spookshow.engine.seat import Seat
from spookshow.games.pumpkin.presentation.town_choices import TownChoices, approaches_for
from spookshow.games.pumpkin.presentation.view import shelf_view
from spookshow.games.pumpkin.rules import sheets
from spookshow.games.pumpkin.rules.combat import knacks
from spookshow.games.pumpkin.rules.combat.missiles import COVER
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.combat.weapons import UNARMED
from spookshow.games.pumpkin.rules.difficulty import BANDS
from spookshow.games.pumpkin.rules.health import DISCORPORATES_AT
from spookshow.games.pumpkin.rules.pack import bundled, listed_items, listed_monsters, listed_people
from spookshow.games.pumpkin.rules.road import ROAD
from spookshow.games.pumpkin.state import DAMAGE_BY_SIZE, Shelf, Town, Use
from spookshow.games.pumpkin.town import numbers, where
from spookshow.games.pumpkin.town.format.checks import ids_in
from spookshow.games.pumpkin.town.format.loading import bundled_town

_ATTACKS: tuple[Use, ...] = ("melee", "missile")
FACES = (
    *["bat", "blob", "cat", "cyclops", "ghost", "goblin", "imp", "mummy", "pumpkinhead"],
    *["scarecrow", "skeleton", "stitched", "swamp_thing", "vampire", "werewolf", "witch", "zombie"],
)


class TownScreens(Screens[Town]):
    @override
    def constants(self) -> Mapping[str, object]:
        return {
            # A typical difficulty for each band.
            "bands": [(band.name, band.lowest + 1) for band in BANDS],
            "cover": COVER,
            "road": list(ROAD),
            "hell_at": DISCORPORATES_AT,
            "sizes": {size: damage for size, damage in DAMAGE_BY_SIZE.items() if size},
            "unarmed": [weapon.name for weapon in UNARMED],
            "tags": knacks.USUAL_TAGS,
            "hp": sheets.USUAL_HP,
            "points": sheets.SUGGESTED_POINTS,
            "bonuses": sheets.SUGGESTED_BONUSES,
            "spells": numbers.STARTING_SPELLS,
            "most_regard": numbers.MOST_REGARD,
        }

    @override
    def faces(self) -> Sequence[str]:
        return FACES

    @override
    def nameable(self) -> Mapping[str, Mapping[str, str]]:
        town = bundled_town()

        def name(kind: str, word: str) -> str:
            entry = getattr(town, kind, {}).get(word)
            names = (getattr(entry, each, "") for each in ("name", "title", "label"))
            return next(filter(None, names), word)

        ids = ids_in(town)
        return {kind: {word: name(kind, word) for word in sorted(ids[kind])} for kind in ids}

    @override
    def is_under_way(self, state: Town) -> bool:
        return where.is_abroad(state)

    @override
    def advice(self, state: Town, who: str) -> Mapping[str, object]:
        """What suits each way in which they could attack: the stance, or else our best guess."""
        monster = next(each for each in state.monsters if each.name == who)
        stance = monster.melee
        advice: dict[str, object] = {}
        for use in _ATTACKS:
            weapons = [item for item in monster.items if item.fits(use)]
            weapons += UNARMED if use == "melee" else ()
            suits = {item.name: knacks.for_attack(monster, item, use) for item in weapons}
            if use == "melee" and (stance.traits or stance.skill):
                for name, guess in suits.items():
                    if name == usual_weapon(monster).name or not guess.skill:
                        suits[name] = stance
            advice[use] = {name: asdict(each) for name, each in suits.items()}
        if where.is_abroad(state):
            advice["approaches"] = approaches_for(state, monster)
        return advice

    @override
    def catalogue(self, state: Town, seat: Seat) -> Mapping[str, object]:
        """Of a table's homebrew, players see only the monsters."""
        people = listed_people(state) if seat.is_gm else []
        items = listed_items(state) if seat.is_gm else bundled().items
        shelf = shelf_view(Shelf(monsters=listed_monsters(state), people=people, items=items))
        return {**shelf, "town": TownChoices(state, seat)}


SCREENS = TownScreens()
