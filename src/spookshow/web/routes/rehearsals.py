"""Rehearsals, which are the GM's alone. Starting one, or reading it, wakes no screen."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from spookshow.adventures.running.recasting import Foes, recasting
from spookshow.engine.fields import Model, Names
from spookshow.engine.refusal import Refusal
from spookshow.hosting.rehearsals import MOST_RUNS, Rehearsal, warm_workers
from spookshow.hosting.room import Room
from spookshow.rehearsal.asking import Asking, job
from spookshow.rehearsal.stand_ins import USUAL_PARTY
from spookshow.web.auth import Gm
from spookshow.web.render.rehearsal_report import findings, report_page
from spookshow.web.render.templates import env
from spookshow.web.replies import body_as, reply, takes

router = APIRouter(prefix="/api/tables/{code}/rehearsal", tags=["rehearsals"])


class Recast(Model):
    foes: Foes
    bystanders: Names = []


def _latest(room: Room) -> Rehearsal:
    if rehearsal := room.rehearsal:
        return rehearsal
    raise Refusal("unknown_name", "This table has no rehearsal. Start one first.")


def _standing(rehearsal: Rehearsal) -> dict[str, object]:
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
    if not (asking.adventure or asking.stand_ins or table.state.pcs):
        asking = asking.model_copy(update={"stand_ins": USUAL_PARTY})
    rehearsal = Rehearsal(asking, table.version)
    adventure = table.run.adventure if table.run else None
    ready = await asyncio.to_thread(job, asking, table.game, table.frozen, adventure)
    rehearsal.begin(ready, at.room.rehearsal)
    at.room.rehearsal = rehearsal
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
    rehearsal = at.room.rehearsal
    if not rehearsal or rehearsal.status != "running":
        await asyncio.to_thread(warm_workers.start, at.room.table.game.id)
    if not rehearsal:
        return reply({"ok": True, "status": None, "html": ""})
    status, report = rehearsal.status, rehearsal.report
    html = env.get_template("rehearsal/progress.html").render(
        findings(report) if report else {"report": None},
        status=status,
        trouble=rehearsal.trouble,
        stale=rehearsal.version != at.room.table.version and not rehearsal.asking.adventure,
        may_apply=not rehearsal.asking.scene,
        bystanders=rehearsal.asking.bystanders,
    )
    return reply({"ok": True, "status": status, "html": html})


@router.get("/report", response_class=HTMLResponse)
async def rehearsal_report(at: Gm) -> Response:
    """The latest report as one self-contained HTML file."""
    if not (report := _latest(at.room).report):
        raise Refusal("unknown_name", "The rehearsal has nothing to report yet.")
    saved_as = {"Content-Disposition": 'attachment; filename="rehearsal.html"'}
    return HTMLResponse(report_page(report), headers=saved_as)


@router.post("/foes", openapi_extra=takes(Recast))
async def apply_proposal(at: Gm, request: Request) -> Response:
    """Make these the scene's stock foes, by one `recast` command that can be undone."""
    wanted, table = await body_as(Recast, request), at.room.table
    commands = recasting(table.game, table.state, wanted.foes, bystanders=wanted.bystanders)
    # With nothing to change, there must be no empty step for Undo to take back.
    if commands and (error := at.room.submit({"do": "recast", **wanted.model_dump()}).get("error")):
        raise Refusal(**error)
    return reply({"ok": True, "commands": commands})
