"""The shelf: keeping adventures and packs, with their earlier versions. All need the host key."""

import asyncio
import re
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from spookshow.adventures.format.loading import bundled_document, bundled_id
from spookshow.engine.command import Json
from spookshow.engine.fields import Model, Name, Whole, with_suffix
from spookshow.hosting import shelving
from spookshow.hosting.turns import wait_to_write
from spookshow.shelf import repair
from spookshow.shelf.documents import from_file
from spookshow.shelf.entry import Origin
from spookshow.shelf.reviewing import Reviewed, reviewed
from spookshow.table.album import Album
from spookshow.web.auth import HostKey
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.routes.tables import read_out
from spookshow.web.shelving import A_FILE, aside, document_at, shelf_of, shown, uploaded
from spookshow.web.site import Site

router = APIRouter(prefix="/api/shelf", tags=["shelf"])


class NewEntry(Model):
    document: Annotated[Any, Field(description="An adventure or a pack, finished or not.")]


class AtRevision(Model):
    revision: Annotated[Whole, Field(description="The latest that the sender knows of.")]


class Change(NewEntry, AtRevision):
    pass


class Copy(Model):
    of: Annotated[Name, Field(description="The id of a bundled adventure, or of an entry.")]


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


@router.post("/files", status_code=201, openapi_extra=A_FILE)
async def upload_to_shelf(site: HostKey, request: Request) -> Response:
    """Keep the file in the body, with any pictures. One that is there already is not kept twice."""
    store = site.rooms.store
    async with uploaded(store, request) as upload:
        document = await aside(from_file, upload.document)
        found = await aside(reviewed, document)
        if not shelf_of(site).like(found.contents):
            shelf_of(site).must_have_room()
        await shelving.take_pictures(store, upload, document)
    entry = await shelving.remember(store, found.contents, "uploaded")
    missing = [each for each in entry.label.pictures if each not in Album.of_shelf(store)]
    return reply({**shown(entry), **found.review, "missing_pictures": missing}, 201)


@router.get("/{entry}/file", response_class=StreamingResponse)
async def download_entry(site: HostKey, entry: str) -> Response:
    """It as one file: YAML or, with pictures, a zip."""
    shelf = shelf_of(site)
    latest = shelf.entry(entry)
    name, file = await shelving.download(shelf.store, latest, document_at(shelf, latest))
    plain = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)
    saved_as = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    kind = "text/yaml; charset=utf-8" if name.endswith(".yaml") else "application/zip"
    return StreamingResponse(read_out(file), 200, {"Content-Disposition": saved_as}, kind)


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
        shelving.destroy(site.rooms.store, entry)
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
