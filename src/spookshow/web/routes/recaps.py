"""Filled sheets and the recap. Their pages are shells, which fetch them with a seat's token."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from spookshow.engine.names import did_you_mean, quoted, spelling
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE, Seat
from spookshow.engine.views import View
from spookshow.recap.credits import recap_of
from spookshow.recap.markdown import as_markdown
from spookshow.table.table import Table
from spookshow.web.auth import PUBLIC, AtTable
from spookshow.web.lanes import for_a_crowd, long_log
from spookshow.web.render.art import told_apart
from spookshow.web.render.templates import page
from spookshow.web.replies import status_of
from spookshow.web.site import site_of

router = APIRouter()


@router.get("/sheets/{code}", dependencies=[PUBLIC], include_in_schema=False)
async def sheets_page(request: Request, code: str) -> Response:
    return _shell("paper/sheets_page.html", request, code)


@router.get("/credits/{code}", dependencies=[PUBLIC], include_in_schema=False)
async def credits_page(request: Request, code: str) -> Response:
    return _shell("paper/credits_page.html", request, code)


@router.get("/api/tables/{code}/sheets", response_class=HTMLResponse)
async def sheets(at: AtTable, who: str = "") -> Response:
    """Sheets to print, as a piece of HTML: one character's, a player's own, or else every PC's."""
    game, cast = at.room.table.game, _view(at.room.table, at.seat)["cast"]
    paper = game.paper
    cast = [each for each in cast if each["role"] in ("pc", "npc") or each["seat"]]
    if who:
        meant = spelling(who, (each["name"] for each in cast))
        chosen = [each for each in cast if each["name"] == meant]
        if not chosen:
            hint = did_you_mean(who, (each["name"] for each in cast))
            raise Refusal("unknown_name", f"Nobody called {quoted(who)} has a sheet.{hint}")
    else:
        own = [each for each in cast if each["seat"] == at.seat.id]
        chosen = own or [each for each in cast if each["role"] == "pc"]
    filled = [(each, paper.sheet(each)) for each in chosen]
    draw = partial(page, "paper/sheets.html", game=game, sheets=filled)
    return await for_a_crowd(at.room.code, draw)


@router.get(
    "/api/tables/{code}/recap",
    response_class=HTMLResponse,
    responses={200: {"content": {"text/markdown": {}}}},
)
async def recap(
    at: AtTable, format: Literal["html", "markdown"] = "html", secrets: bool = False
) -> Response:
    """The story as closing credits: a piece of HTML, or Markdown. `secrets` is for the GM."""
    if secrets and not at.seat.is_gm:
        raise Refusal("not_allowed", "Only the GM may have the recap with secrets.")
    table, reader = at.room.table, at.seat if secrets else STAGE
    view = _view(table, reader)
    recount = partial(recap_of, table.game, view, await long_log(table, reader), secrets=secrets)
    made = await for_a_crowd(at.room.code, recount)
    if format == "html":
        draw = partial(page, "paper/credits.html", game=table.game, recap=made, gm=at.seat.is_gm)
        return await for_a_crowd(at.room.code, draw)
    text = await for_a_crowd(at.room.code, partial(as_markdown, made))
    name = f"{table.game.id}-recap{'-with-secrets' if secrets else ''}.md"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="text/markdown")


def _view(table: Table, seat: Seat) -> View:
    """With the faces that the table's own screens show."""
    view = table.view(seat)
    return {**view, "cast": told_apart(table.game.id, view["cast"])}


def _shell(template: str, request: Request, code: str) -> Response:
    try:
        room = site_of(request).room(request, code)
    except Refusal as denied:
        return page("code.html", status_of(denied), trouble=denied.message)
    return page(template, game=room.table.game, code=room.code)
