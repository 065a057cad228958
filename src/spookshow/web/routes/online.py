"""Playing with those who are far away: the tunnel, and the relay to Discord."""

from fastapi import APIRouter, Request, Response

from spookshow.engine.fields import Flag, Model
from spookshow.hosting.online.tunnel import CARRIER
from spookshow.hosting.room import Room
from spookshow.web.auth import HostKey, Keeper
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.site import Site

router = APIRouter(prefix="/api")


class Knocking(Model):
    knocking: Flag


class Relaying(Model):
    url: str | None


@router.get("/share")
async def sharing(site: HostKey) -> Response:
    """Whether the server is shared, and at what link."""
    return reply(_sharing(site))


@router.post("/share", status_code=202)
async def share(site: HostKey) -> Response:
    """Open the whole server to the internet through Cloudflare. The link takes some seconds."""
    site.share()
    return reply(_sharing(site), 202)


@router.delete("/share")
async def stop_sharing(site: HostKey) -> Response:
    """Close the tunnel."""
    await site.rooms.tunnel.stop()
    return reply(_sharing(site))


def _sharing(site: Site) -> dict[str, str | None]:
    state, link, trouble = site.rooms.tunnel.sharing
    return {
        "state": state,
        "link": link,
        "trouble": trouble.text if trouble else None,
        "carrier": CARRIER,
    }


@router.post("/tables/{code}/knocking", openapi_extra=takes(Knocking))
async def set_knocking(request: Request, at: Keeper) -> Response:
    """Whether new players must knock, for as long as the server is shared."""
    at.room.knocks.require((await body_as(Knocking, request)).knocking)
    return reply({"knocking": at.room.knocks.required})


@router.post("/tables/{code}/relay", openapi_extra=takes(Relaying))
async def set_relay(request: Request, at: Keeper) -> Response:
    """Post the open story from now on to that Discord webhook; null stops it."""
    at.room.relay.point_at((await body_as(Relaying, request)).url)
    return _relaying(at.room)


@router.get("/tables/{code}/relay")
async def relaying(at: Keeper) -> Response:
    """Whether the story is going to Discord. The webhook is never given back."""
    return _relaying(at.room)


@router.post("/tables/{code}/relay/credits")
async def relay_credits(at: Keeper) -> Response:
    """Post the closing credits now. An adventure's ending does so by itself."""
    at.room.relay.roll_credits()
    return _relaying(at.room)


def _relaying(room: Room) -> Response:
    trouble = room.relay.trouble
    return reply({"relaying": room.relay.is_on, "trouble": trouble.text if trouble else None})
