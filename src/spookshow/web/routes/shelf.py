"""The shelf: keeping adventures and packs, with their earlier versions. All need the host key."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import Field

from spookshow.adventures.format.loading import bundled_document, bundled_id
from spookshow.engine.command import Json
from spookshow.engine.fields import Model, Name, Whole, with_suffix
from spookshow.hosting.turns import wait_to_write
from spookshow.shelf import repair
from spookshow.shelf.documents import from_file
from spookshow.shelf.entry import Entry, Origin
from spookshow.shelf.reviewing import Reviewed, reviewed
from spookshow.shelf.storage import Shelf
from spookshow.web.auth import HostKey
from spookshow.web.lanes import for_a_crowd
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.site import Site

T = TypeVar("T")
router = APIRouter(prefix="/api/shelf", tags=["shelf"])


class NewEntry(Model):
    document: Annotated[Any, Field(description="An adventure or a pack, finished or not.")]


class AtRevision(Model):
    revision: Annotated[Whole, Field(description="The latest that the sender knows of.")]


class Change(NewEntry, AtRevision):
    pass


class Copy(Model):
    of: Annotated[Name, Field(description="The id of a bundled adventure, or of an entry.")]


def shelf_of(site: Site) -> Shelf:
    return Shelf(site.rooms.store)


async def aside(work: Callable[..., T], *values: object) -> T:
    """Checking a document takes too long for the event loop."""
    return await for_a_crowd("the shelf", partial(work, *values))


def document_at(shelf: Shelf, entry: Entry) -> object:
    return msgspec.json.decode(shelf.read(entry))


def shown(entry: Entry) -> Json:
    label = entry.label
    own = {name: getattr(entry, name) for name in entry.__struct_fields__ if name != "label"}
    return own | {name: getattr(label, name) for name in ("title", "type", "game", "status")}


async def keep(site: Site, found: Reviewed, origin: Origin) -> Response:
    await wait_to_write(site.rooms.store)
    return reply({**shown(shelf_of(site).add(found.contents, origin)), **found.review}, 201)


@router.get("")
async def list_shelf(site: HostKey, deleted: bool = False) -> Response:
    """What is on the shelf, or else in its bin, the last saved first."""
    entries = shelf_of(site).entries()
    return reply({"entries": [shown(each) for each in entries if each.deleted == deleted]})


@router.post("", status_code=201, openapi_extra=takes(NewEntry))
async def add_to_shelf(site: HostKey, request: Request) -> Response:
    """Keep an adventure or a pack, however unfinished, and say what is wrong with it."""
    new = await body_as(NewEntry, request)
    return await keep(site, await aside(reviewed, new.document), "written")


@router.post("/copies", status_code=201, openapi_extra=takes(Copy))
async def copy_to_shelf(site: HostKey, request: Request) -> Response:
    """Start from a copy of a bundled adventure, or of something on the shelf."""
    name, shelf = (await body_as(Copy, request)).of, shelf_of(site)
    document: object
    if found := bundled_id(name):
        document = await aside(lambda: from_file(bundled_document(found)))
    else:
        document = document_at(shelf, shelf.entry(name))
        if isinstance(document, dict) and isinstance(title := document.get("title"), str):
            document["title"] = with_suffix(title, " (copy)").strip()
    return await keep(site, await aside(reviewed, document), "copied")


@router.get("/{entry}")
async def read_entry(site: HostKey, entry: str) -> Response:
    """The document as it was last saved, with what is wrong with it."""
    shelf = shelf_of(site)
    latest = shelf.entry(entry)
    document = document_at(shelf, latest)
    found = await aside(reviewed, document)
    return reply({**shown(latest), **found.review, "document": document})


@router.put("/{entry}", openapi_extra=takes(Change))
async def save_entry(site: HostKey, entry: str, request: Request) -> Response:
    """Save it, unless someone else has since that `revision`."""
    change = await body_as(Change, request)
    return reply(await _saved(site, entry, change.revision, change.document))


async def _saved(site: Site, name: str, revision: int, document: object) -> Json:
    shelf = shelf_of(site)
    shelf.must_be_at(name, revision)
    found = await aside(reviewed, document)
    await wait_to_write(shelf.store)
    return {**shown(shelf.save(name, revision, found.contents)), **found.review}


@router.delete("/{entry}")
async def delete_entry(site: HostKey, entry: str, forever: bool = False) -> Response:
    """Put it in the bin, or delete it for good with all its versions."""
    if forever:
        shelf_of(site).destroy(entry)
    else:
        shelf_of(site).set_deleted(entry, deleted=True)
    return reply({"ok": True})


@router.post("/{entry}/restore")
async def restore_entry(site: HostKey, entry: str) -> Response:
    """Take it out of the bin."""
    return reply(shown(shelf_of(site).set_deleted(entry, deleted=False)))


@router.post("/{entry}/repair")
async def repair_entry(site: HostKey, entry: str) -> Response:
    """Check all its versions, and go back to the last sound one if the latest is damaged."""
    shelf = shelf_of(site)
    shelf.versions(entry)
    damage = await asyncio.to_thread(repair.damage_in, shelf, entry, repair.saves_of(shelf, entry))
    await wait_to_write(shelf.store)
    message = repair.mend(shelf, entry, damage) if damage else "It is sound."
    return reply({"ok": True, "message": message})


@router.get("/{entry}/versions")
async def list_versions(site: HostKey, entry: str) -> Response:
    """The saves that are kept, the latest first."""
    versions = [
        {"revision": e.revision, "saved": e.saved, "title": e.label.title, "scenes": e.label.scenes}
        for e in shelf_of(site).versions(entry)
        if not e.damaged
    ]
    return reply({"versions": versions})


@router.get("/{entry}/versions/{revision}")
async def read_version(site: HostKey, entry: str, revision: int) -> Response:
    """The document as it was then."""
    shelf = shelf_of(site)
    version = shelf.version(entry, revision)
    return reply({**shown(version), "document": document_at(shelf, version)})


@router.post("/{entry}/versions/{revision}/restore", openapi_extra=takes(AtRevision))
async def restore_version(site: HostKey, entry: str, revision: int, request: Request) -> Response:
    """Save that version again, as the latest."""
    known, shelf = await body_as(AtRevision, request), shelf_of(site)
    document = document_at(shelf, shelf.version(entry, revision))
    return reply({**await _saved(site, entry, known.revision, document), "document": document})
