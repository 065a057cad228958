"""Rehearsals, which are the GM's alone. Starting one, or reading it, wakes no screen."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from spookshow.adventures.format.loading import from_document
from spookshow.adventures.format.model import Adventure
from spookshow.engine.command import Json
from spookshow.engine.fields import Model
from spookshow.engine.game_support.tactics import PLANS
from spookshow.engine.refusal import Refusal
from spookshow.hosting.rehearsals import MOST_RUNS, Rehearsal, warm_workers
from spookshow.hosting.room import Room
from spookshow.rehearsal.asking import Asking, Foes, job
from spookshow.rehearsal.fight import FightTrial, tactics_of
from spookshow.rehearsal.findings import billing, in_words
from spookshow.rehearsal.setups import after, recasting
from spookshow.table.table import Table
from spookshow.web.auth import Gm
from spookshow.web.render.rehearsal_report import findings, report_page
from spookshow.web.render.templates import env, helper
from spookshow.web.render.view_context import ViewContext
from spookshow.web.replies import Denied, body_as, reply, takes

router = APIRouter(prefix="/api/tables/{code}/rehearsal", tags=["rehearsals"])


class Recast(Model):
    foes: Annotated[Foes, Field(min_length=1)]


@helper
def rehearsal_choices(look: ViewContext) -> Json:
    """What the GM's dialog offers."""
    table = look.room.table
    tactics, adventure = tactics_of(table.game), _adventure(table)
    scenes = adventure.scenes if adventure else {}
    return {
        "here": in_words(billing(FightTrial(table.game.id, table.frozen))["foes"]),
        "kinds": tactics.kinds(table.state),
        "weapons": tactics.weapons(table.state),
        "plans": PLANS,
        "adventure": adventure is not None,
        "scenes": {name: scene.title for name, scene in scenes.items() if scene.foes},
    }


def _adventure(table: Table) -> Adventure | None:
    story = table.state.story
    return from_document(table.journal.documents[story.adventure]) if story else None


def _latest(room: Room) -> Rehearsal:
    if rehearsal := Rehearsal.of(room):
        return rehearsal
    raise Denied(404, "This table has no rehearsal. Start one first.")


def _standing(rehearsal: Rehearsal) -> Json:
    return {
        "ok": True,
        "status": rehearsal.status,
        "version": rehearsal.version,
        "trouble": rehearsal.trouble or None,
        "report": rehearsal.report,
    }


@router.post("", status_code=202, openapi_extra=takes(Asking))
async def start_rehearsal(at: Gm, request: Request) -> Response:
    """Start a rehearsal on a copy of the table, in place of the last one."""
    asking, table = await body_as(Asking, request), at.room.table
    if (asking.runs or 0) > MOST_RUNS:
        raise Refusal("bad_command", f"A table's rehearsal has at most {MOST_RUNS:,} runs.")
    rehearsal = Rehearsal(asking, table.version)
    ready = await asyncio.to_thread(job, asking, table.game, table.frozen, _adventure(table))
    rehearsal.begin(at.room, ready)
    return reply(_standing(rehearsal), 202)


@router.get("")
async def read_rehearsal(at: Gm) -> Response:
    """The latest rehearsal's status, and its report so far."""
    return reply(_standing(_latest(at.room)))


@router.delete("")
async def cancel_rehearsal(at: Gm) -> Response:
    """Stop the rehearsal. What it has found stays."""
    _latest(at.room).cancel()
    return reply({"ok": True})


@router.get("/charts")
async def rehearsal_charts(at: Gm) -> Response:
    """The latest rehearsal, if any, as the HTML of the GM's dialog."""
    rehearsal = Rehearsal.of(at.room)
    if not rehearsal or rehearsal.status != "running":
        await asyncio.to_thread(warm_workers.call, at.room.table.game.id)
    if not rehearsal:
        return reply({"ok": True, "status": None, "html": ""})
    status, report = rehearsal.status, rehearsal.report
    html = env.get_template("rehearsal/progress.html").render(
        findings(report) if report else {},
        status=status,
        trouble=rehearsal.trouble,
        stale=rehearsal.version != at.room.table.version and not rehearsal.asking.adventure,
        may_apply=not rehearsal.asking.scene,
    )
    return reply({"ok": True, "status": status, "html": html})


@router.get("/report", response_class=HTMLResponse)
async def rehearsal_report(at: Gm) -> Response:
    """The latest report as one self-contained HTML file."""
    if not (report := _latest(at.room).report):
        raise Denied(404, "The rehearsal has nothing to report yet.")
    saved_as = {"Content-Disposition": 'attachment; filename="rehearsal.html"'}
    return HTMLResponse(report_page(report), headers=saved_as)


@router.post("/foes", openapi_extra=takes(Recast))
async def apply_proposal(at: Gm, request: Request) -> Response:
    """Make these the scene's foes, by ordinary commands that can be undone."""
    lineup, table = (await body_as(Recast, request)).foes, at.room.table
    commands = recasting(table.game, table.state, lineup)
    # Tried on a copy first, so that a refusal leaves nothing half done.
    after(FightTrial(table.game.id, table.frozen), commands)
    for command in commands:
        if error := at.room.submit(command).get("error"):
            raise Refusal(**error)
    return reply({"ok": True, "commands": commands})
