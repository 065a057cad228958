"""The workshop's editor. What it edits is kept by the shelf's routes."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from spookshow.adventures.format.model import MOST_SCENES, by_id
from spookshow.engine.fields import LONGEST_NAME, Model
from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS, load_game
from spookshow.web.auth import PUBLIC, HostKey
from spookshow.web.editor.changes import Cards, cards_of, what_changed
from spookshow.web.editor.kit import kit_for
from spookshow.web.editor.story_map import Story, lay_out
from spookshow.web.render.art import face_url
from spookshow.web.render.templates import page
from spookshow.web.replies import body_as, reply
from spookshow.web.shelving import document_at, shelf_of

router = APIRouter(include_in_schema=False)


class Listing(Model):
    scenes: Annotated[list[object], Field(max_length=MOST_SCENES)]


@router.get("/workshop/{entry}", dependencies=[PUBLIC])
async def editor_page() -> Response:
    return page("editor/page.html", games=[load_game(each) for each in GAME_IDS])


@router.get("/workshop/{game}/kit")
async def editor_kit(_: HostKey, game: str) -> Response:
    return reply(await asyncio.to_thread(kit_for, load_game(game)))


@router.get("/workshop/{game}/face", dependencies=[PUBLIC])
async def usual_face(game: str, role: str = "", kind: str = "", name: str = "") -> Response:
    """The face that a table would give someone who has none of their own."""
    member = {"kind": kind[:LONGEST_NAME], "name": name[:LONGEST_NAME]}
    known = role if role.isascii() and role.isalpha() and len(role) <= LONGEST_NAME else "npc"
    return RedirectResponse(face_url(load_game(game).id, member | {"role": known}))


@router.get("/workshop/{entry}/changes")
async def changes(site: HostKey, entry: str) -> Response:
    """By revision, how each kept version differs from the one that is kept before it."""
    shelf = shelf_of(site)
    forms = (await asyncio.to_thread(kit_for, load_game(shelf.entry(entry).label.game))).forms
    told: dict[int, str] = {}
    before: Cards | None = None
    for version in reversed(shelf.versions(entry)):
        try:
            cards = await asyncio.to_thread(cards_of, document_at(shelf, version), forms)
        except Refusal:
            continue
        told[version.revision] = what_changed(before, cards) if before else "As it began."
        before = cards
    return reply({"changes": told})


@router.post("/workshop/ids")
async def scenes_by_id(_: HostKey, request: Request) -> Response:
    return reply({"scenes": by_id((await body_as(Listing, request)).scenes)})


@router.post("/workshop/map")
async def story_map(_: HostKey, request: Request) -> Response:
    return reply(await asyncio.to_thread(lay_out, await body_as(Story, request)))
