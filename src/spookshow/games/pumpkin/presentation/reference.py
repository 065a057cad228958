"""The figures and charts of the reference, read from the rules."""

from typing_extensions import override

from spookshow.engine.game_support.reference import Chart, Figures, grouped, signed, span
from spookshow.engine.names import listed
from spookshow.games.pumpkin.game import GAME
from spookshow.games.pumpkin.presentation.town_reference import town_charts, town_figures
from spookshow.games.pumpkin.rules import sheets
from spookshow.games.pumpkin.rules.combat.missiles import COVER, WHOLLY
from spookshow.games.pumpkin.rules.combat.weapons import UNARMED
from spookshow.games.pumpkin.rules.difficulty import BANDS
from spookshow.games.pumpkin.rules.health import DISCORPORATES_AT
from spookshow.games.pumpkin.rules.pack import bundled
from spookshow.games.pumpkin.rules.road import ROAD
from spookshow.games.pumpkin.rules.sides import DIE
from spookshow.games.pumpkin.state import DAMAGE_BY_SIZE


def _weapons() -> Chart:
    items = bundled().items
    melee = grouped((each.size, each.name) for each in (*UNARMED, *items) if each.use != "missile")
    missile = grouped((each.size, each.name) for each in items if each.use in ("missile", "both"))
    rows = [
        (f"+{damage} {size or 'unarmed'}", melee.get(size, ""), missile.get(size, ""))
        for size, damage in DAMAGE_BY_SIZE.items()
    ]
    return Chart("Weapons", ("Damage", "Melee", "Missile"), rows)


def _cover() -> Chart:
    light, hard = [signed(each) for each in COVER["light"]], [signed(n) for n in COVER["hard"]]
    light[WHOLLY] += " if known"
    hard[WHOLLY] = "No shot"
    head = ("Covered", "None", *(f"{n}/{WHOLLY}" for n in range(1, WHOLLY)), "All")
    return Chart("Cover", head, [("Light", *light), ("Hard", *hard)])


class TownFigures(Figures):
    @override
    def figures(
        self,
    ) -> dict[str, object]:
        bonuses = sheets.SUGGESTED_BONUSES
        return {
            "die": f"d{DIE}",
            "usual_hp": sheets.USUAL_HP,
            "usual_candy": sheets.USUAL_CANDY,
            "points": sheets.SUGGESTED_POINTS,
            "bonuses": f"{signed(bonuses[0])} to {signed(bonuses[-1])}",
            "discorporates_at": signed(DISCORPORATES_AT),
            "unarmed": listed((each.name for each in UNARMED), "or"),
            **town_figures(),
        }

    @override
    def charts(
        self,
    ) -> dict[str, Chart]:
        bands = [(span(b.lowest, b.highest), b.name.capitalize(), b.meaning) for b in BANDS]
        road = [
            (GAME.wording.label(start), GAME.wording.label(leg.leads_to), str(leg.difficulty))
            for start, leg in ROAD.items()
        ]
        return {
            "difficulty": Chart("Difficulty", ("Rank", "Is", "Means"), bands),
            "weapons": _weapons(),
            "cover": _cover(),
            "road": Chart("The road back (House)", ("From", "To", "First difficulty"), road),
            **town_charts(),
        }


FIGURES = TownFigures()
