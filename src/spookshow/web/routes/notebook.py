"""The notebook, and the search that covers it and the story."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from spookshow.engine.fields import LONGEST_LINE
from spookshow.hosting.turns import in_turns, wait_to_write
from spookshow.recap.search import Search, Section, note_view
from spookshow.table.campaign.notebook import MOST_NOTES_FOR_THE_GM, Notebook, Rewriting, Writing
from spookshow.web.auth import AtTable, GmOrPlayer
from spookshow.web.lanes import for_a_crowd
from spookshow.web.render.templates import page
from spookshow.web.replies import body_as, reply, takes

router = APIRouter(prefix="/api/tables/{code}/notebook")

_USUAL_LIMIT = 30


@router.get("", responses={200: {"content": {"text/html": {}}}})
async def read_notebook(
    request: Request,
    at: AtTable,
    search: Annotated[str, Query(max_length=LONGEST_LINE)] = "",
    kind: Section = "all",
    limit: Annotated[int, Query(ge=1, le=MOST_NOTES_FOR_THE_GM)] = _USUAL_LIMIT,
    format: Literal["json", "html"] = "json",
) -> Response:
    """This seat's notebook or, with `search`, whatever in it and the story has all those words."""
    room, seat = at
    table = room.table
    async with room.campaign.reading:
        looking = Search(table, seat, search, kind, limit)
        # Whoever types on has given up the search before.
        if not await request.is_disconnected():
            async for _ in in_turns(looking.steps()):
                pass
    if format == "json":
        return reply(looking.found)
    draw = partial(
        page,
        "campaign/found.html",
        game=table.game,
        found=looking.found,
        gm=seat.is_gm,
        search=search.strip(),
        mild=table.state.settings.mild_wording,
        longer=min(limit * 3, MOST_NOTES_FOR_THE_GM) if limit < MOST_NOTES_FOR_THE_GM else 0,
    )
    return await for_a_crowd(room.code, draw)


@router.post("", status_code=201, openapi_extra=takes(Writing))
async def write_note(request: Request, at: GmOrPlayer) -> Response:
    """A new note, which is this seat's alone unless it is `shared`."""
    writing, (room, seat) = await body_as(Writing, request), at
    notebook = Notebook(room.table.journal, seat)
    async with room.campaign.writing:
        read = [each async for each in in_turns(notebook.leaves()) if each]
        await wait_to_write(room.table.journal.store)
        note = notebook.add(writing, read)
    room.campaign.edited(note)
    return reply(note_view(note, notebook, seat), 201)


@router.put("/{note}", openapi_extra=takes(Rewriting))
async def change_note(request: Request, at: GmOrPlayer, note: str) -> Response:
    """Change a note. It is refused with 409 if that `revision` is not the latest."""
    notebook = Notebook(at.room.table.journal, at.seat)
    old, new = notebook.change(note, await body_as(Rewriting, request))
    at.room.campaign.edited(old, new)
    return reply(note_view(new, notebook, at.seat))


@router.delete("/{note}")
async def delete_note(at: GmOrPlayer, note: str) -> Response:
    """Delete one's own note. The GM or the host may delete any that is shared."""
    at.room.campaign.edited(Notebook(at.room.table.journal, at.seat).delete(note))
    return reply({"ok": True})
