"""Pictures: a table's, its players' portraits, its floor plan, and the shelf's."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from spookshow.engine.commands.showing import no_picture
from spookshow.engine.fields import LONGEST_NAME, Model, Name
from spookshow.hosting import picturing
from spookshow.pictures.limits import LARGEST_UPLOAD, MB
from spookshow.pictures.picture import MEDIA_TYPE, SIZES, Picture
from spookshow.table.album import Album
from spookshow.web.auth import AtTable, Gm, HostKey, Seated
from spookshow.web.replies import HttpRefusal, body_as, reply, takes

router = APIRouter(prefix="/api", tags=["pictures"])

_BINARY = {"schema": {"type": "string", "format": "binary"}}
_A_PICTURE = {"requestBody": {"required": True, "content": {"image/*": _BINARY}}}

Size = Annotated[int, Query(ge=1, description="The longest side that is wanted, in pixels.")]
Share = Annotated[float, Field(ge=0, le=1, strict=True)]


class Move(Model):
    who: Name
    x: Share = Field(description="From 0 at the left edge to 1 at the right.")
    y: Share = Field(description="From 0 at the top to 1 at the bottom.")


@router.post("/tables/{code}/pictures", status_code=201, openapi_extra=_A_PICTURE)
async def add_picture(at: Gm, request: Request) -> Response:
    """Keep the picture in the body. Nobody else can see it until it is shown."""
    picture = await picturing.add_picture(at.room.table.album, _upload(request))
    at.room.changed()
    return _kept(picture)


@router.get("/tables/{code}/pictures")
async def list_pictures(at: Gm) -> Response:
    """Every picture that the table holds, the oldest first."""
    held = {each.id: each for each in at.room.table.album.held()}.values()
    listed = [{"picture": e.id, "width": e.width, "height": e.height} for e in held]
    return reply({"pictures": listed})


@router.get("/tables/{code}/pictures/{picture}")
async def get_picture(at: AtTable, picture: str, size: Size = SIZES[-1]) -> Response:
    """A picture that this seat has been shown, as WebP."""
    return Response(await picturing.picture_for(*at, picture, size), media_type=MEDIA_TYPE)


@router.delete("/tables/{code}/pictures/{picture}")
async def delete_picture(at: Gm, picture: str) -> Response:
    """Take a picture off every screen, and delete it for good."""
    album = at.room.table.album
    if picture not in album:
        raise no_picture(picture)
    # It is refused if the picture is not on show, which is no matter.
    at.room.submit({"do": "take_down", "picture": picture})
    album.remove(picture)
    at.room.changed()
    return reply({"ok": True})


@router.post("/tables/{code}/portraits", status_code=201, openapi_extra=_A_PICTURE)
async def add_portrait(
    at: AtTable, request: Request, who: Annotated[str, Query(max_length=LONGEST_NAME)]
) -> Response:
    """Make the picture in the body the face of a character that this seat plays."""
    return _kept(await picturing.set_portrait(*at, who, _upload(request)))


@router.get("/tables/{code}/floor")
async def floor(at: AtTable) -> Response:
    """Where each face that this seat may see stands on the floor plan."""
    return _places(at)


@router.post("/tables/{code}/floor", openapi_extra=takes(Move))
async def move_face(at: AtTable, request: Request) -> Response:
    """Move a face on the floor plan. It is no command: it has no version, and no undo."""
    move = await body_as(Move, request)
    picturing.move_face(*at, move.who, (move.x, move.y))
    return _places(at)


@router.post("/shelf/pictures", status_code=201, openapi_extra=_A_PICTURE)
async def add_shelf_picture(site: HostKey, request: Request) -> Response:
    """Keep the picture in the body, for adventures and packs on the shelf to name."""
    return _kept(await picturing.add_picture(Album.of_shelf(site.rooms.store), _upload(request)))


@router.get("/shelf/pictures/{picture}")
async def get_shelf_picture(site: HostKey, picture: str, size: Size = SIZES[-1]) -> Response:
    """One of the shelf's pictures, as WebP."""
    data = await picturing.picture_in(Album.of_shelf(site.rooms.store), picture, size)
    return Response(data, media_type=MEDIA_TYPE)


async def _upload(request: Request) -> AsyncIterator[bytes]:
    most = f"That is too large: a picture may be {LARGEST_UPLOAD // MB} MB. Save a smaller copy."
    if int(request.headers.get("content-length", 0)) > LARGEST_UPLOAD:
        raise HttpRefusal(413, most)
    received = 0
    async for piece in request.stream():
        received += len(piece)
        if received > LARGEST_UPLOAD:
            raise HttpRefusal(413, most)
        yield piece


def _kept(picture: Picture) -> Response:
    return reply({"picture": picture.id, "width": picture.width, "height": picture.height}, 201)


def _places(at: Seated) -> Response:
    table = at.room.table
    places = table.floor.places(table.state, at.seat)
    faces = [{"who": name, "x": x, "y": y} for name, (x, y) in places.items()]
    return reply({"picture": table.state.gallery.floor_plan or None, "faces": faces})
