"""What Pumpkin Town's templates need beside the view: the ready-mades and the rules' tables."""

from functools import cache

from spookshow.engine.command import Json
from spookshow.games.pumpkin import sheets
from spookshow.games.pumpkin.difficulty import BANDS
from spookshow.games.pumpkin.health import DISCORPORATES_AT
from spookshow.games.pumpkin.missiles import COVER
from spookshow.games.pumpkin.pack import bundled
from spookshow.games.pumpkin.road import ROAD
from spookshow.games.pumpkin.state import DAMAGE_BY_SIZE
from spookshow.games.pumpkin.view import shelf_view
from spookshow.games.pumpkin.weapons import UNARMED
from spookshow.web.screens.look import Look
from spookshow.web.screens.templates import env, helper

env.globals["pumpkin"] = {
    # A typical difficulty for each band.
    "bands": [(band.name, band.lowest + 1) for band in BANDS],
    "cover": COVER,
    "road": list(ROAD),
    "hell_at": DISCORPORATES_AT,
    "sizes": {size: damage for size, damage in DAMAGE_BY_SIZE.items() if size},
    "unarmed": [weapon.name for weapon in UNARMED],
    "hp": sheets.USUAL_HP,
    "points": sheets.SUGGESTED_POINTS,
    "bonuses": sheets.SUGGESTED_BONUSES,
}


@cache
def _bundled() -> Json:
    return shelf_view(bundled())


@helper
def pumpkin_shelf(look: Look, section: str) -> list[Json]:
    """The game's `monsters`, `people` or `items`, under as much homebrew as this seat may see."""
    both = (*_bundled()[section], *look.view["homebrew"].get(section, ()))
    return list({each["name"]: each for each in both}.values())
