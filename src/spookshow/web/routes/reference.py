"""The rules reference and the blank papers. None holds a secret, so none needs a seat."""

from typing import Any

from fastapi import APIRouter, Request, Response

from spookshow.engine.game import Game
from spookshow.engine.game_support.reference import MARKS, options_of, reference_of
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE
from spookshow.games import load_game
from spookshow.web.auth import PUBLIC
from spookshow.web.render.templates import first_template, page
from spookshow.web.site import site_of

router = APIRouter(include_in_schema=False, dependencies=[PUBLIC])


@router.get("/rules/{game}")
async def rules(request: Request, game: str, table: str = "") -> Response:
    return _page("paper/rules.html", request, game, table)


@router.get("/print/{game}/screen")
async def gm_screen(request: Request, game: str, table: str = "") -> Response:
    return _page("paper/gm_screen.html", request, game, table)


@router.get("/print/{game}/sheet")
async def blank_sheet(request: Request, game: str) -> Response:
    return _page("paper/blank_sheet.html", request, game, "")


@router.get("/print/{game}/primer")
async def primer(request: Request, game: str) -> Response:
    return _page(f"{game}/primer.html", request, game, "")


def _page(template: str, request: Request, game_id: str, code: str) -> Response:
    try:
        game = load_game(game_id)
    except Refusal as refusal:
        return page("code.html", 404, trouble=refusal.message)
    if not first_template(template):
        return page("code.html", 404, trouble=f"{game.title} has no such page.")
    return page(
        template,
        game=game,
        catalogue=lambda: game.screens.catalogue(game.begin(game.rulings()), STAGE),
        has_primer=bool(first_template(f"{game.id}/primer.html")),
        reference=reference_of(game),
        options=options_of(game),
        marks=MARKS,
        blank=game.paper.sheet(None),
        **_at_table(request, game, code),
    )


def _at_table(request: Request, game: Game[Any], code: str) -> dict[str, Any]:
    """The options in force. The rules are worth showing even if the table has gone."""
    usual: dict[str, object] = {
        "rulings": game.rulings().model_dump(),
        "lost": bool(code),
        "veiled": False,
    }
    try:
        room = site_of(request).room(request, code) if code else None
    except Refusal:
        room = None
    if room is None or room.table.game is not game:
        return usual
    view = room.table.view(STAGE)
    veiled = view["settings"]["hide_foe_numbers"]
    return {"code": room.code, "rulings": view["rulings"], "veiled": veiled, "lost": False}
