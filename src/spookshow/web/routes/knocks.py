"""Asking for a seat with no token, and answering."""

from fastapi import APIRouter, Request, Response

from spookshow.engine.fields import Flag, Model, Name
from spookshow.hosting.room import must_be_a_players_name
from spookshow.web.auth import Doorkeeper, JoinCode
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.senders import sender

router = APIRouter(prefix="/api/tables/{code}/knocks")


class Knocking(Model):
    name: Name


class Answering(Model):
    admit: Flag
    seat: Name | None = None


@router.post("", status_code=201, openapi_extra=takes(Knocking))
async def knock(request: Request, room: JoinCode) -> Response:
    """Ask for the seat of that name, or a new one. The pass can be claimed once it is admitted."""
    name = (await body_as(Knocking, request)).name
    must_be_a_players_name(name)
    return reply({"pass": room.knocks.add(name, sender(request))}, 201)


@router.get("")
async def list_knocks(room: Doorkeeper) -> Response:
    """Who is waiting, the oldest first."""
    return reply({"knocks": room.knocks.heard()})


@router.post("/{id}", openapi_extra=takes(Answering))
async def answer_knock(request: Request, room: Doorkeeper, id: str) -> Response:
    """Let one in, to `seat` if they have misremembered its name, or turn them away."""
    answer = await body_as(Answering, request)
    if answer.admit:
        room.knocks.admit(id, room.seat(answer.seat) if answer.seat else None)
    else:
        room.knocks.turn_away(id)
    return reply({"knocks": room.knocks.heard()})


@router.delete("")
async def turn_all_away(room: Doorkeeper) -> Response:
    """Turn away everyone who is waiting."""
    room.knocks.turn_all_away()
    return reply({"knocks": []})
