"""What the routes that touch the shelf share."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import TypeVar

import msgspec
from starlette.requests import Request

from spookshow.engine.command import Json
from spookshow.engine.refusal import Refusal
from spookshow.files.document import Document
from spookshow.hosting import shelving
from spookshow.shelf.documents import from_file
from spookshow.shelf.entry import Entry, Origin
from spookshow.shelf.reviewing import reviewed
from spookshow.shelf.storage import Shelf
from spookshow.table.store import Store
from spookshow.web.lanes import for_a_crowd
from spookshow.web.site import Site

T = TypeVar("T")

A_FILE = {
    "requestBody": {"required": True, "content": {"text/yaml": {"schema": {"type": "string"}}}}
}


def shelf_of(site: Site) -> Shelf:
    return Shelf(site.rooms.store)


async def aside(work: Callable[..., T], *values: object, queue: str = "the shelf") -> T:
    """Checking a document takes too long for the event loop."""
    return await for_a_crowd(queue, partial(work, *values))


def document_at(shelf: Shelf, entry: Entry) -> object:
    return msgspec.json.decode(shelf.read(entry))


def shown(entry: Entry) -> Json:
    label = entry.label
    own = {name: getattr(entry, name) for name in entry.__struct_fields__ if name != "label"}
    return own | {name: getattr(label, name) for name in ("title", "type", "game", "status")}


def uploaded(store: Store, request: Request) -> AbstractAsyncContextManager[shelving.Upload]:
    length = int(request.headers.get("content-length", 0))
    return shelving.received(store, request.stream(), length)


async def put_by(store: Store, document: Document, origin: Origin) -> str | None:
    """Shelve a file on its way to a table, and give its id. A full shelf does not stop play."""
    with suppress(Refusal):
        found = await aside(lambda: reviewed(from_file(document)))
        return (await shelving.remember(store, found.contents, origin)).id
    return None
