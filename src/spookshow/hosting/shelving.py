"""Moves documents, with their pictures, between files, the shelf and tables."""

import asyncio
import re
import tempfile
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from spookshow.engine.command import Json
from spookshow.engine.picture_ids import pictures_in
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM, Seat
from spookshow.files import bundle
from spookshow.files.document import LARGEST_FILE, Document, read_bytes, read_file, told_of
from spookshow.files.problems import Unreadable
from spookshow.hosting.carrying import using_the_disk
from spookshow.hosting.refusals import TooLarge
from spookshow.hosting.registry import Keys, Registry
from spookshow.hosting.room import Room
from spookshow.hosting.turns import wait_to_write
from spookshow.shelf.documents import as_text
from spookshow.shelf.entry import Contents, Entry, Origin
from spookshow.shelf.storage import Shelf
from spookshow.table.album import Album
from spookshow.table.maintenance import piecemeal
from spookshow.table.store import Store

# What problems call an uploaded file.
_UPLOAD = "upload"


class Upload(NamedTuple):
    """A file that has come whole, and whose pictures are all sound."""

    document: Document
    # Where it lies, if it has pictures.
    path: Path | None


@asynccontextmanager
async def received(store: Store, body: AsyncIterator[bytes], length: int) -> AsyncIterator[Upload]:
    """Text or a bundle. `length` is what its sender says, so that too much is refused at once."""
    start = b""
    while len(start) < len(bundle.MAGIC) and (piece := await anext(body, None)) is not None:
        start += piece
    is_bundle = start.startswith(bundle.MAGIC)
    pieces = _within(start, body, length, is_bundle=is_bundle)
    with _as_an_upload():
        if not is_bundle:
            raw = b"".join([each async for each in pieces])
            yield Upload(await asyncio.to_thread(read_bytes, raw, _UPLOAD), None)
            return
        with using_the_disk(), piecemeal.scratch_folder(store) as folder:
            with (path := Path(folder, _UPLOAD)).open("wb") as file:
                async for piece in pieces:
                    await asyncio.to_thread(file.write, piece)
            yield Upload(await asyncio.to_thread(read_file, path, _UPLOAD), path)


async def _within(
    start: bytes, rest: AsyncIterable[bytes], length: int, *, is_bundle: bool
) -> AsyncIterator[bytes]:
    most, size = bundle.LARGEST_BUNDLE if is_bundle else LARGEST_FILE, len(start)
    text = (
        f"That is too large: the limit is {LARGEST_FILE // 10**6} MB for a file with no pictures."
    )
    too_large = TooLarge(bundle.TOO_LARGE if is_bundle else text)
    if length > most:
        raise too_large
    yield start
    async for piece in rest:
        if (size := size + len(piece)) > most:
            raise too_large
        yield piece


@contextmanager
def _as_an_upload() -> Iterator[None]:
    try:
        with told_of(_UPLOAD):
            yield
    except Unreadable as unreadable:
        raise unreadable.for_upload() from None


async def take_pictures(store: Store, upload: Upload, document: object) -> None:
    """Those that the document names go onto the shelf, from where tables copy them."""
    if upload.path is None:
        return
    album, named = Album.of_shelf(store), set(pictures_in(document))
    with ExitStack() as opened:
        found = await asyncio.to_thread(opened.enter_context, bundle.Bundle.open(upload.path))
        sizes = {id: size for id, size in found.sizes.items() if id in named}
        album.must_fit(sizes)
        for id in sizes:
            picture = await asyncio.to_thread(found.picture, id)
            await wait_to_write(store)
            album.add(picture)


async def remember(store: Store, contents: Contents, origin: Origin) -> Entry:
    """Put it on the shelf, unless it is there already."""
    await wait_to_write(store)
    shelf = Shelf(store)
    return shelf.like(contents) or shelf.add(contents, origin)


def destroy(store: Store, name: str) -> None:
    """Delete an entry for good, with the pictures that only it named."""
    shelf = Shelf(store)
    with store.writing():
        shelf.destroy(name)
        if (named := shelf.pictures()) is not None:
            Album.of_shelf(store).keep_only(named)


def new_table(rooms: Registry, game_id: str, start: Json, host: str | None) -> Keys:
    """With its own copy of the adventure or pack that the command brings, and of its pictures."""
    _must_fit(Album(rooms.store, ""), start)
    room, keys = rooms.create(game_id, host=host, opening=[start])
    copy_pictures(room, start)
    return keys


def bring_to_table(room: Room, command: Json, seat: Seat) -> None:
    """Start that adventure, or add that pack."""
    _must_fit(room.table.album, command)
    # A host may add a pack, which holds nothing that they do not know.
    result = room.submit(command, seat if command["do"] == "start_adventure" else GM)
    if not result["ok"]:
        raise Refusal(**result["error"])
    copy_pictures(room, command)


def copy_pictures(room: Room, document: object) -> None:
    if named := pictures_in(document):
        room.table.album.copy_from(Album.of_shelf(room.table.journal.store), named)
        room.changed()


def _must_fit(album: Album, document: object) -> None:
    album.must_fit(_sizes(album.store, document))


def _sizes(store: Store, document: object) -> dict[str, int]:
    """Of each picture that it names, and that the shelf has."""
    named = set(pictures_in(document))
    held = Album.of_shelf(store).held() if named else ()
    return {each.id: each.size for each in held if each.id in named}


async def download(store: Store, entry: Entry, document: object) -> tuple[str, IO[bytes]]:
    """A file's name, and the file, which is gone once closed."""
    text, sizes = await asyncio.to_thread(as_text, document), _sizes(store, document)
    # No file is handed out that could not be opened again.
    Album(store, "").must_fit(sizes)
    stem = "-".join(re.findall(r"\w+", entry.label.title.lower()))[:80] or entry.label.type
    with using_the_disk(), ExitStack() as unless_whole:
        file = unless_whole.enter_context(tempfile.TemporaryFile())
        if sizes:
            with await asyncio.to_thread(bundle.begin, file, text, [*sizes]) as archive:
                for id in sizes:
                    await asyncio.to_thread(bundle.add, archive, Album.of_shelf(store).get(id))
        else:
            file.write(text.encode())
        file.seek(0)
        unless_whole.pop_all()
    return stem + (bundle.EXTENSION if sizes else ".yaml"), file
