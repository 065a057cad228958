"""Getting a seat, and keeping the door."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from spookshow.engine.fields import Flag, Line, Model, Name
from spookshow.engine.seat import STAGE
from spookshow.web.auth import AtTable, JoinCode, Keeper
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.site import site_of

router = APIRouter(prefix="/api/tables/{code}")


class Joining(Model):
    name: Name


class Claim(Model):
    secret: Annotated[Line, Field(alias="pass")]


class Locking(Model):
    locked: Flag


@router.get("")
async def about_table(request: Request, room: JoinCode) -> Response:
    """What someone with the join code may know before they sit down."""
    game = room.table.game
    links = site_of(request).links(room, f"/join/{room.code}")
    about = {"code": room.code, "game": game.id, "game_title": game.title}
    door = {"locked": room.locked, "directed": room.directed, "knocking": room.knocks.required}
    return reply(about | door | {"join_link": links[0], "other_join_links": links[1:]})


@router.post("/seats", status_code=201, openapi_extra=takes(Joining))
async def join(request: Request, room: JoinCode) -> Response:
    """A new player's seat. A name that has a seat already is refused."""
    seat, token = room.join((await body_as(Joining, request)).name)
    return reply({"code": room.code, "token": token, "seat": seat.id}, 201)


@router.get("/seats")
async def list_seats(at: AtTable) -> Response:
    """Who is here, and who has a screen open."""
    room, online = at.room, at.room.online
    seats = [
        {"id": seat.id, "name": seat.name, "host": seat.host, "online": seat.id in online}
        for seat in room.table.seats
    ]
    return reply({"seats": seats, "locked": room.locked})


@router.delete("/seats/{seat}")
async def remove_seat(at: Keeper, seat: str) -> Response:
    """Take a seat away. Its characters stay."""
    at.room.remove(at.room.seat(seat))
    return reply({"ok": True})


@router.post("/seats/{seat}/move")
async def move_seat(request: Request, at: Keeper, seat: str) -> Response:
    """A link that moves the seat to the device that opens it, once."""
    secret = at.room.issue_pass(at.room.seat(seat))
    link = site_of(request).links(at.room, f"/join/{at.room.code}#pass={secret}")[0]
    return reply({"pass": secret, "link": link})


@router.post("/claim", openapi_extra=takes(Claim))
async def claim_seat(request: Request, room: JoinCode) -> Response:
    """Trade a pass for the seat's new token. Its old tokens stop working."""
    seat, token = room.claim((await body_as(Claim, request)).secret)
    return reply({"code": room.code, "token": token, "seat": seat.id})


@router.post("/withdraw", openapi_extra=takes(Claim))
async def withdraw_knock(request: Request, room: JoinCode) -> Response:
    """Take back the knock that got this pass, if it is still waiting."""
    room.knocks.withdraw((await body_as(Claim, request)).secret)
    return reply({"ok": True})


@router.post("/lock", openapi_extra=takes(Locking))
async def lock(request: Request, at: Keeper) -> Response:
    """A locked table gives out no new seats."""
    at.room.lock((await body_as(Locking, request)).locked)
    return reply({"locked": at.room.locked})


@router.post("/address")
async def switch_address(request: Request, at: Keeper) -> Response:
    """Put this computer's next address in the table's links and QR codes."""
    site = site_of(request)
    site.switch_address(at.room)
    return reply({"join_link": site.links(at.room, f"/join/{at.room.code}")[0]})


@router.post("/stage")
async def stage_token(request: Request, at: Keeper) -> Response:
    """A token for a shared screen, which sees no secrets and can only raise the X-card."""
    token = at.room.tokens.issue(STAGE.id)
    link = site_of(request).links(at.room, f"/stage/{at.room.code}#token={token}")[0]
    return reply({"token": token, "link": link})
