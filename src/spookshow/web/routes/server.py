"""About the server itself."""

from fastapi import APIRouter, Request, Response

from spookshow.games import GAME_IDS, load_game
from spookshow.web.auth import PUBLIC
from spookshow.web.openapi import describe
from spookshow.web.replies import reply

router = APIRouter(dependencies=[PUBLIC])


@router.get("/healthz")
async def health() -> Response:
    """200 once serving."""
    return reply({"ok": True})


@router.get("/api/games")
async def list_games() -> Response:
    """The games, each with the JSON Schema of its table options."""
    games = [
        {
            "id": game.id,
            "title": game.title,
            "pitch": game.pitch,
            "rulings": game.rulings.model_json_schema(),
        }
        for game in map(load_game, GAME_IDS)
    ]
    return reply({"games": games})


@router.get("/openapi.json", include_in_schema=False)
async def description(request: Request) -> Response:
    return reply(describe(request.app))
