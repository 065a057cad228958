"""Takes pictures in, and gives them out to those who have been shown them."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Iterator, Mapping
from pathlib import Path
from typing import Literal

from spookshow.engine.commands.showing import no_picture
from spookshow.engine.picture_ids import is_picture
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.hosting.refusals import TooMuch
from spookshow.hosting.room import Room
from spookshow.hosting.turns import wait_to_write
from spookshow.pictures import darkroom
from spookshow.pictures.picture import SIZES, Picture
from spookshow.table.album import Album
from spookshow.table.floor import Place
from spookshow.table.maintenance import piecemeal
from spookshow.table.store import Store

# The players whose portraits are on their way in, by code and seat.
_sending: set[tuple[str, str]] = set()


async def add_picture(album: Album, upload: AsyncIterable[bytes]) -> Picture:
    picture = await _developed(album.store, upload, "picture")
    album.add(picture)
    return picture


async def set_portrait(
    room: Room, seat: Seat, who: str, upload: AsyncIterable[bytes] | bytes
) -> Picture:
    """Give an uploaded portrait to a character whose face that seat may choose."""
    table, command = room.table, {"do": "choose_face", "who": who}

    def must_be_allowed() -> None:
        if table.last.paused and not seat.is_gm:
            raise Refusal("not_allowed", "The X-card is up: play is paused.")
        if refusal := table.foresight(seat).refusal(command | {"face": None}):
            raise refusal

    must_be_allowed()
    sender = (room.code, seat.id)
    if sender in _sending and not seat.is_gm:
        raise TooMuch("Your last portrait is still on its way. Wait for it, then try again.")
    _sending.add(sender)
    try:
        pieces = _in_one_piece(upload) if isinstance(upload, bytes) else upload
        picture = await _developed(table.journal.store, pieces, "portrait")
    finally:
        _sending.discard(sender)
    must_be_allowed()
    table.album.add(picture, seat.id)
    with room.playing():
        table.submit(command | {"face": picture.id}, seat)
    return picture


async def portrait_from(store: Store, data: bytes) -> Picture:
    """Cleaned, and not yet in any album."""
    return await _developed(store, _in_one_piece(data), "portrait")


async def _in_one_piece(data: bytes) -> AsyncIterator[bytes]:
    yield data


async def _developed(
    store: Store, upload: AsyncIterable[bytes], job: Literal["picture", "portrait"]
) -> Picture:
    try:
        with piecemeal.scratch_folder(store) as folder:
            file = Path(folder, "upload")
            with file.open("wb") as writing:
                async for piece in upload:
                    await asyncio.to_thread(writing.write, piece)
            picture = await darkroom.develop(file, job)
    except OSError as error:
        message = f"That needs room on the disk for a copy of the picture ({error.strerror})."
        raise Refusal("not_saved", message) from error
    await wait_to_write(store)
    return picture


async def picture_for(room: Room, seat: Seat, id: str, size: int = SIZES[-1]) -> bytes:
    """One that the seat has not been shown is refused just as one that does not exist."""
    if not may_see(room, seat, id):
        raise no_picture(id)
    data = await picture_in(room.table.album, id, size)
    # It may have been taken back while it was being resized.
    if not may_see(room, seat, id):
        raise no_picture(id)
    return data


async def picture_in(album: Album, id: str, size: int = SIZES[-1]) -> bytes:
    try:
        held = album.about(id)
        longest = max(held.width, held.height)
        return await darkroom.sized(id, longest, size, lambda: album.get(id).data)
    except KeyError:
        raise no_picture(id) from None


def may_see(room: Room, seat: Seat, id: str) -> bool:
    if seat.is_gm:
        return True
    shown = room.shared(("pictures", seat.id), lambda: set(_shown_to(room, seat)))
    return id in shown or room.table.album.is_from(id, seat.id)


def _shown_to(room: Room, seat: Seat) -> Iterator[str | None]:
    table, view = room.table, room.view(seat)
    if gallery := view.get("gallery"):
        yield from (gallery["backdrop"], gallery["floor_plan"])
        yield from (each["picture"] for each in gallery["handouts"])
    yield from _faces_in(view["cast"])
    # A part that is on offer still names the portrait that was taken back.
    offered = _faces_in([view, table.game.screens.catalogue(table.state, seat)])
    yield from (each for each in offered if each not in table.state.gallery.cut)


def _faces_in(value: object) -> Iterator[str]:
    """Only under that key, since a player can put any text at all in a name."""
    if isinstance(value, Mapping):
        if is_picture(face := value.get("face")):
            yield str(face)
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _faces_in(each)


def move_face(room: Room, seat: Seat, who: str, place: Place) -> None:
    table = room.table
    if table.last.paused and not seat.is_gm:
        raise Refusal("not_allowed", "The X-card is up: play is paused.")
    table.floor.move(table.state, seat, who, place)
    for watcher in room.watchers:
        watcher.wake()
