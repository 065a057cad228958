"""Generated features. Each is put on the shelf, and answered as a file to upload or to save."""

from fastapi import APIRouter, Request, Response

from spookshow.adventures.dealing.commands import packs_at
from spookshow.adventures.dealing.deck import games_with_decks, must_have_deck
from spookshow.engine.fields import Name
from spookshow.files.document import read_bytes
from spookshow.games import load_game
from spookshow.generator.order import Generated, Order
from spookshow.hosting.generating import generated
from spookshow.table.store import Store
from spookshow.web.auth import HostKey, Keeper
from spookshow.web.render.templates import env
from spookshow.web.replies import body_as, reply, takes
from spookshow.web.shelving import aside, put_by

router = APIRouter(tags=["adventures"])


class GameOrder(Order):
    game: Name | None = None


@router.post("/api/features", openapi_extra=takes(GameOrder))
async def generate_feature(site: HostKey, request: Request) -> Response:
    """Deal a new feature, and fit it to a party by rehearsal."""
    order = await body_as(GameOrder, request)
    game = load_game(order.game) if order.game else next(games_with_decks())
    must_have_deck(game)
    made = await generated(game.id, Order(**order.model_dump(exclude={"game"})))
    return await _answer(site.rooms.store, made)


@router.post("/api/tables/{code}/features", openapi_extra=takes(Order))
async def generate_for_table(at: Keeper, request: Request) -> Response:
    """The same, with this table's own cards, and with none of the scenes of its last feature."""
    order, table = await body_as(Order, request), at.room.table
    must_have_deck(table.game)
    seen = list(table.run.adventure.scenes) if table.run else []
    packs = packs_at(table.state, table.journal.documents)
    return await _answer(table.journal.store, await generated(table.game.id, order, packs, seen))


async def _answer(store: Store, made: Generated) -> Response:
    file = await aside(read_bytes, made.text.encode(), made.file_name)
    entry = await put_by(store, file, "generated")
    html = env.get_template("features/poster.html").render(feature=made.poster)
    answer = {"seed": made.seed, "poster": made.poster, "html": html, "entry": entry}
    return reply({"ok": True, **answer, "file_name": made.file_name, "file": made.text})
