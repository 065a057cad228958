"""Using the shelf at tables, in rehearsal and on paper, and saving to it from a table."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from spookshow.engine.fields import AnyCase, Model, Name, Whole
from spookshow.engine.names import fold, quoted
from spookshow.engine.picture_ids import pictures_in
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.hosting import shelving, tryouts
from spookshow.hosting.turns import wait_to_write
from spookshow.rehearsal.asking import MOST_PLAYERS
from spookshow.rehearsal.fitting import Level
from spookshow.rehearsal.stand_ins import USUAL_PARTY
from spookshow.shelf.creations import pack_of, with_creation
from spookshow.shelf.documents import command_for
from spookshow.shelf.reviewing import reviewed
from spookshow.shelf.storage import Shelf
from spookshow.shelf.trying import fight_in, playable
from spookshow.table.album import Album
from spookshow.web.auth import PUBLIC, Gm, HostKey
from spookshow.web.render.booklet import booklet
from spookshow.web.render.templates import page
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.routes.adventures import NewAdventureTable
from spookshow.web.shelving import aside, document_at, shelf_of
from spookshow.web.site import Site

router = APIRouter(tags=["shelf"])
ENTRY = "/api/shelf/{entry}"
Party = Annotated[Whole, Field(ge=1, le=MOST_PLAYERS, description="How many stand-ins.")]


class Tryout(Model):
    scene: Annotated[Name, Field(description="Its id.")]
    players: Party = USUAL_PARTY


class Fight(Tryout):
    fit: Annotated[Level, AnyCase] | None = None


class Made(Model):
    kind: Annotated[Name, Field(examples=["item"])]
    name: Name


def _latest(site: Site, name: str) -> bytes:
    shelf = shelf_of(site)
    return shelf.read(shelf.entry(name))


@router.post(f"{ENTRY}/tables", status_code=201, openapi_extra=takes(NewAdventureTable))
async def run_entry(site: HostKey, entry: str, request: Request) -> Response:
    """Start a table with that adventure or pack. The table keeps its own copy."""
    host = (await body_as(NewAdventureTable, request)).host
    label = shelf_of(site).entry(entry).label
    if label.type == "pack" and host is not None:
        advice = "Start a feature, and add the pack from its menu."
        raise Refusal("bad_command", f"A pack has no scenes for the Director to run. {advice}")
    start = await aside(command_for, _latest(site, entry), host is not None)
    await wait_to_write(site.rooms.store)
    return reply(shelving.new_table(site.rooms, label.game, start, host), 201)


@router.post(f"{ENTRY}/tables/{{code}}")
async def bring_entry(site: HostKey, entry: str, code: str) -> Response:
    """Start the adventure, or add the pack, at that table."""
    room, found = site.hosted(code), shelf_of(site).entry(entry)
    if found.label.game != room.table.game.id:
        raise Refusal("bad_command", f"{found.name} is not written for {room.table.game.title}.")
    command = await aside(command_for, _latest(site, entry), room.directed)
    await wait_to_write(site.rooms.store)
    shelving.bring_to_table(site.hosted(code), command, (room.directed and room.host) or GM)
    return reply({"ok": True})


@router.post(f"{ENTRY}/tryouts", status_code=201, openapi_extra=takes(Tryout))
async def try_entry(site: HostKey, entry: str, request: Request) -> Response:
    """A throwaway table at that scene, with stand-ins. What is unfinished elsewhere is left out."""
    wanted = await body_as(Tryout, request)
    adventure, scene = await aside(playable, _latest(site, entry), wanted.scene)
    await wait_to_write(site.rooms.store)
    room, keys = await tryouts.try_out(site.rooms, adventure, scene, wanted.players)
    shelving.copy_pictures(room, adventure.model_dump(mode="json", exclude_unset=True))
    return reply(keys, 201)


@router.post("/api/tables/{code}/keep")
async def keep_tryout(at: Gm) -> Response:
    """Make a throwaway table one like any other."""
    tryouts.keep(at.room)
    return reply({"ok": True})


@router.post(f"{ENTRY}/fights", openapi_extra=takes(Fight))
async def rehearse_entry(site: HostKey, entry: str, request: Request) -> Response:
    """How deadly a scene's fight is. With `fit`, also the foes that would make it that hard."""
    asked = await body_as(Fight, request)
    question = _latest(site, entry), asked.scene, asked.players, asked.fit
    # In a queue of its own, so that no save waits for it.
    return reply(await aside(fight_in, *question, queue="the shelf's fights"))


@router.get(f"{ENTRY}/booklet", response_class=HTMLResponse)
async def entry_booklet(site: HostKey, entry: str) -> Response:
    """All of it, to print, as a piece of HTML."""
    return HTMLResponse(await aside(booklet, _latest(site, entry)))


@router.get("/shelf/{entry}/booklet", dependencies=[PUBLIC], include_in_schema=False)
async def booklet_page(entry: str) -> Response:
    return page("shelf/booklet_page.html", entry=entry)


@router.post("/api/tables/{code}/shelf", openapi_extra=takes(Made))
async def save_from_table(at: Gm, request: Request) -> Response:
    """Save something that was made at this table, in the shelf's pack of such things."""
    wanted, table = await body_as(Made, request), at.room.table
    made = table.game.adventures.creations(table.state)
    key = fold(wanted.kind), fold(wanted.name)
    if not (creation := next((e for e in made if (e.kind, fold(e.name)) == key), None)):
        cause = f"No {quoted(wanted.kind)} made at this table is called {quoted(wanted.name)}."
        raise Refusal("unknown_name", cause)
    shelf = Shelf(table.journal.store)
    pack = pack_of(shelf, table.game)
    document = with_creation(pack and document_at(shelf, pack), table.game, creation.sections)
    contents = (await aside(reviewed, document)).contents
    await wait_to_write(shelf.store)
    with shelf.store.writing():
        Album.of_shelf(shelf.store).copy_from(table.album, pictures_in(creation.sections))
        saved = (
            shelf.save(pack.id, pack.revision, contents) if pack else shelf.add(contents, "table")
        )
    message = f"Saved {creation.name} to the pack {saved.name}, in My adventures."
    return reply({"ok": True, "message": message, "entry": saved.id})
