"""What Pumpkin Town's templates need beside the view: the ready-mades and the rules' tables."""

from functools import cache

from spookshow.engine.command import Json
from spookshow.games.pumpkin.presentation.view import shelf_view
from spookshow.games.pumpkin.rules import sheets
from spookshow.games.pumpkin.rules.combat.missiles import COVER
from spookshow.games.pumpkin.rules.combat.weapons import UNARMED
from spookshow.games.pumpkin.rules.difficulty import BANDS
from spookshow.games.pumpkin.rules.health import DISCORPORATES_AT
from spookshow.games.pumpkin.rules.pack import bundled
from spookshow.games.pumpkin.rules.road import ROAD
from spookshow.games.pumpkin.state import DAMAGE_BY_SIZE
from spookshow.web.render.templates import env, helper
from spookshow.web.render.view_context import ViewContext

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
def pumpkin_shelf(look: ViewContext, section: str) -> list[Json]:
    """The game's `monsters`, `people` or `items`, under as much homebrew as this seat may see."""
    both = (*_bundled()[section], *look.view["homebrew"].get(section, ()))
    return list({each["name"]: each for each in both}.values())
