"""Carrying on: a table's name, "Previously…", and games that were begun in the terminal."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import StringConstraints

from spookshow.engine.fields import LONGEST_NAME, Flag, Line, Model, Name
from spookshow.engine.names import fold
from spookshow.hosting import terminal_games
from spookshow.hosting.turns import in_turns
from spookshow.recap.previously import last_evening, previously
from spookshow.table.summary import give_name, name_of
from spookshow.table.tokens import read_code
from spookshow.web.auth import AtTable, HostKey, Keeper
from spookshow.web.lanes import for_a_crowd
from spookshow.web.render.templates import page
from spookshow.web.replies import body_as, reply, takes

router = APIRouter(prefix="/api")


class Naming(Model):
    name: Annotated[Line, StringConstraints(max_length=LONGEST_NAME)] = ""


class Staging(Model):
    on_stage: Flag


class Moving(Model):
    host: Name = "Host"


@router.post("/tables/{code}/name", openapi_extra=takes(Naming))
async def name_table(request: Request, site: HostKey, code: str) -> Response:
    """Name a table. With no name, it is called after its adventure or its cast."""
    name = (await body_as(Naming, request)).name
    table = site.hosted(code).table
    give_name(table.journal, name if fold(name) else "")
    return reply({"name": name_of(table)})


@router.get("/tables/{code}/previously", responses={200: {"content": {"text/html": {}}}})
async def tell_previously(at: AtTable, format: Literal["json", "html"] = "json") -> Response:
    """The last evening in a few lines, from this seat's own story."""
    room, seat = at
    table, since = room.table, room.campaign.last_break
    evening = last_evening(table, seat, since.version if since else table.version)
    events = [event async for some in in_turns(evening) for event in some][::-1]
    choose = partial(previously, table.game, table.view(seat), events)
    name, told = name_of(table), await for_a_crowd(room.code, choose)
    if format == "html":
        return page("campaign/previously.html", name=name, told=told)
    moments = [each._asdict() for each in told.moments]
    return reply({"name": name, **vars(told), "moments": moments})


@router.post("/tables/{code}/previously", openapi_extra=takes(Staging))
async def stage_previously(request: Request, at: Keeper) -> Response:
    """Put "Previously…" on the stage until play goes on, or take it off."""
    at.room.campaign.stage((await body_as(Staging, request)).on_stage)
    return reply({"ok": True})


@router.get("/terminal-games")
async def list_terminal_games(site: HostKey) -> Response:
    """The games that `spookshow play` has saved in this data folder, the last played first."""
    return reply({"tables": await terminal_games.listed(site.rooms.store)})


@router.post("/terminal-games/{code}", status_code=201, openapi_extra=takes(Moving))
async def move_terminal_game(request: Request, site: HostKey, code: str) -> Response:
    """Make it a table of this server's. The token is for its player's seat, now called `host`."""
    host = (await body_as(Moving, request)).host
    room = site.hosted(await terminal_games.moved(site.rooms.store, read_code(code), host))
    room.campaign.resumed()
    return reply(site.rooms.resume(room), 201)
