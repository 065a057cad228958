"""Playing at a table: commands, views, offers and the log."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Raw, json

from spookshow.engine.command import Json
from spookshow.engine.fields import LONGEST_NAME
from spookshow.engine.names import did_you_mean, named, quoted
from spookshow.engine.offer import Offer
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE, Seat
from spookshow.engine.state import Character
from spookshow.engine.views import Result
from spookshow.hosting.limits import LONGEST_KEY, LONGEST_LOG_PAGE
from spookshow.table.table import Table
from spookshow.web.auth import AtTable, Seated
from spookshow.web.lanes import for_a_crowd, in_its_turn, long_log
from spookshow.web.replies import STATUS, parse, reply, status_of, takes_schema

router = APIRouter(prefix="/api/tables/{code}")

_COMMAND = {
    "type": "object",
    "required": ["do"],
    "properties": {"do": {"type": "string"}},
    "examples": [{"do": "roll", "expression": "2d6+3"}],
}
# Of an actor and a possible target. Beyond this, offers are worked out aside.
_MOST_PAIRS_AT_ONCE = 30

SeenAs = Annotated[str | None, Query(description="For the GM: a seat's id, to see what it sees.")]


@router.post("/commands", openapi_extra=takes_schema(_COMMAND))
async def send_command(request: Request, at: AtTable) -> Response:
    """Carry out a command. The result comes once it is on disk."""
    room, seat = at
    try:
        key = request.headers.get("idempotency-key") or None
        if key and len(key) > LONGEST_KEY:
            raise Refusal(
                "bad_command", f"An Idempotency-Key has at most {LONGEST_KEY} characters."
            )
        command = parse(await request.body())
        if isinstance(command, dict) and command.get("odds") is True:
            result = await _odds(at, command, key)
        else:
            result = room.submit(command, seat, key=key)
    except Refusal as refusal:
        result = {"ok": False, "error": refusal.error, "view": room.table.view(seat)}
        return reply(result, status_of(refusal))
    return reply(result, 200 if result["ok"] else STATUS[result["error"]["code"]])


async def _odds(at: Seated, command: Json, key: str | None) -> Result:
    """Big odds take a while, so they are worked out aside, on the table as it stands now."""
    table = at.room.table
    if key and (first := table.recall(at.seat, key)):
        return first
    result = await in_its_turn(
        at.room.code, command, partial(table.aside().answer, command, at.seat)
    )
    return table.remember(result, at.seat, key)


@router.get("/view")
async def view(at: AtTable, seat: SeenAs = None) -> Response:
    """All that this seat may know of how things stand."""
    return reply(at.room.table.view(_viewer(at, seat)))


@router.get("/log")
async def log(
    at: AtTable,
    after: Annotated[int, Query(ge=0, le=2**53)] = 0,
    limit: Annotated[int, Query(ge=1, le=LONGEST_LOG_PAGE)] = LONGEST_LOG_PAGE,
    seat: SeenAs = None,
) -> Response:
    """The events of `limit` versions, oldest first. `next` is the next page's `after`, or null."""
    table, last = at.room.table, after + limit
    more = last < table.version
    events = await long_log(table, _viewer(at, seat), after + 1, limit)
    return reply({"events": events, "next": last if more else None})


@router.get("/offers")
async def offers(
    at: AtTable,
    who: Annotated[str | None, Query(max_length=LONGEST_NAME)] = None,
    seat: SeenAs = None,
) -> Response:
    """The commands that this seat can send now, with their exact odds."""
    table, viewer = at.room.table, _viewer(at, seat)
    name = _find(who, table.state.cast_for(viewer)).name if who else None
    asking = 1 if name or viewer.is_gm else len(table.state.played_by(viewer))
    if asking * len(table.state.cast) <= _MOST_PAIRS_AT_ONCE:
        return _offers(table, viewer, name)
    return await for_a_crowd(at.room.code, partial(_offers, table.aside(), viewer, name))


def _offers(table: Table, viewer: Seat, who: str | None) -> Response:
    # One at a time, since no other thread runs while msgspec does.
    return reply({"offers": [Raw(json.encode(_offer(e))) for e in table.offers(viewer, who)]})


def _find(who: str, cast: list[Character]) -> Character:
    if character := named(who, cast):
        return character
    hint = did_you_mean(who, (each.name for each in cast))
    raise Refusal("unknown_name", f"Nobody here is called {quoted(who)}.{hint}")


def _offer(offer: Offer) -> dict[str, object]:
    return {
        "label": offer.label,
        "command": offer.command,
        "group": offer.group,
        "odds": offer.odds and {outcome: str(chance) for outcome, chance in offer.odds.items()},
        "chance": offer.chance,
        "hope": offer.hope,
        "barred": offer.barred,
        "warning": offer.warning,
        "price": offer.price,
    }


def _viewer(at: Seated, seat_id: str | None) -> Seat:
    if seat_id is None or seat_id == at.seat.id:
        return at.seat
    if not at.seat.is_gm:
        raise Refusal("not_allowed", "Only the GM may see what another seat sees.")
    return STAGE if seat_id == STAGE.id else at.room.seat(seat_id)
