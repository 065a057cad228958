"""Who may use a route. Each names a level of access; one that names none is closed to all.

    @router.get("/api/tables/{code}/view")
    async def view(at: AtTable) -> Response: ...

Routes are `async`: the tables and their database belong to the event loop.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, WebSocket
from fastapi.dependencies.models import Dependant

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.hosting import limits
from spookshow.hosting.refusals import BadKey, TooMuch
from spookshow.hosting.room import Room
from spookshow.hosting.turns import wait_to_write
from spookshow.web.connection import Connection, Message, receive
from spookshow.web.replies import HttpRefusal
from spookshow.web.senders import sender
from spookshow.web.site import Site, site_of


class Seated(NamedTuple):
    room: Room
    seat: Seat


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip().encode("latin-1").decode("utf-8", "replace")
    return token if scheme.lower() == "bearer" else ""


async def anyone(request: Request) -> Site:
    return site_of(request)


async def host_key(request: Request) -> Site:
    site = site_of(request)
    site.check_host_key(request, bearer(request))
    await _make_way(request)
    return site


async def _make_way(request: Request) -> None:
    if request.method != "GET":
        await wait_to_write(site_of(request).rooms.store)


async def join_code(request: Request, code: str) -> Room:
    await _make_way(request)
    return site_of(request).room(request, code, bearer(request))


async def at_table(request: Request, code: str) -> Seated:
    """The GM, a player or the stage."""
    room, token = await join_code(request, code), bearer(request)
    if not token:
        raise BadKey(
            "That needs a seat at this table: join it first. "
            'A program sends its token as "Authorization: Bearer TOKEN".'
        )
    seat = room.seat_for(token)
    room.pace(seat)
    return Seated(room, seat)


async def gm_or_player(request: Request, code: str) -> Seated:
    at = await at_table(request, code)
    if at.seat.role == "stage":
        raise Refusal("not_allowed", "The stage only watches.")
    return at


async def keeper(request: Request, code: str) -> Seated:
    """The GM, or the host of a table with no GM."""
    at = await at_table(request, code)
    if not (at.seat.is_gm or at.seat.host):
        raise Refusal(
            "not_allowed", f"Only the {'host' if at.room.directed else 'GM'} may do that."
        )
    return at


async def doorkeeper(request: Request, code: str) -> Room:
    """As `keeper`; with no GM the host key will do, since the host may be the one who knocks."""
    room, token = await join_code(request, code), bearer(request)
    if room.directed and room.tokens.seat_id(token) is None:
        site_of(request).check_host_key(request, token)
        return room
    return (await keeper(request, code)).room


async def gm(request: Request, code: str) -> Seated:
    at = await at_table(request, code)
    if not at.seat.is_gm:
        raise Refusal("not_allowed", "Only the GM may do that.")
    return at


async def seated_socket(socket: WebSocket, code: str) -> AsyncIterator[Connection]:
    """Accepts the socket, whose first message must hold a token of this table."""
    site, address = site_of(socket), sender(socket)
    await socket.accept()
    site.sockets += 1
    try:
        if site.sockets > limits.MOST_SOCKETS:
            raise TooMuch(f"This server has at most {limits.MOST_SOCKETS:,} screens open.")
        if not site.is_guessing(socket):
            site.room(socket, code)
        hello = await _hello(site, socket, address)
        yield Connection(socket, site.room(socket, code, str(hello.get("token"))), hello)
    finally:
        site.sockets -= 1


async def _hello(site: Site, socket: WebSocket, address: str) -> Message:
    waiting = site.unseated_sockets
    if waiting[address] >= limits.MOST_UNSEATED_SOCKETS_AN_ADDRESS:
        raise TooMuch("Too many sockets from this address have sent no token yet.")
    waiting[address] += 1
    try:
        async with asyncio.timeout(limits.SECONDS_TO_SEND_A_TOKEN):
            return await receive(socket)
    except TimeoutError:
        raise HttpRefusal(
            408, 'The first message, {"token": "..."}, did not come in time.'
        ) from None
    finally:
        waiting[address] -= 1
        if not waiting[address]:
            del waiting[address]


Anyone = Annotated[Site, Depends(anyone)]
HostKey = Annotated[Site, Depends(host_key)]
JoinCode = Annotated[Room, Depends(join_code)]
AtTable = Annotated[Seated, Depends(at_table)]
GmOrPlayer = Annotated[Seated, Depends(gm_or_player)]
Keeper = Annotated[Seated, Depends(keeper)]
Doorkeeper = Annotated[Room, Depends(doorkeeper)]
Gm = Annotated[Seated, Depends(gm)]
SeatedSocket = Annotated[Connection, Depends(seated_socket)]

# For `dependencies=[PUBLIC]`, where a route needs nothing from its sender.
PUBLIC = Depends(anyone)

# The strictest first.
_LEVELS: tuple[Callable[..., Any], ...] = (
    host_key,
    gm,
    keeper,
    doorkeeper,
    gm_or_player,
    at_table,
    seated_socket,
    join_code,
    anyone,
)


def access_of(route: object) -> str | None:
    """The name of the strictest level that a route depends on."""
    dependant = getattr(route, "dependant", None)
    calls = _calls(dependant) if dependant else []
    return next((each.__name__ for each in _LEVELS if each in calls), None)


def _calls(dependant: Dependant) -> list[object]:
    return [dependant.call, *(call for each in dependant.dependencies for call in _calls(each))]
