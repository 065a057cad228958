"""The pages. Each is a shell with no secrets: its script shows a token, and the socket fills it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from spookshow.engine.refusal import Refusal
from spookshow.games import GAME_IDS, load_game
from spookshow.web.auth import PUBLIC, SeatedSocket
from spookshow.web.connection import Connection, Message
from spookshow.web.render.frames import FrameRenderer
from spookshow.web.render.templates import page
from spookshow.web.replies import status_of
from spookshow.web.site import site_of
from spookshow.web.warming import spare_the_others

router = APIRouter(include_in_schema=False)


@router.get("/", dependencies=[PUBLIC])
async def home() -> Response:
    return page("home.html", games=[load_game(each) for each in GAME_IDS])


@router.get("/join", dependencies=[PUBLIC])
async def enter_code(request: Request, code: str = "") -> Response:
    if not code.strip():
        return page("code.html")
    return _shell("join.html", request, code)


@router.get("/join/{code}", dependencies=[PUBLIC])
async def join_page(request: Request, code: str) -> Response:
    return _shell("join.html", request, code)


@router.get("/table/{code}", dependencies=[PUBLIC])
async def table_page(request: Request, code: str) -> Response:
    return _shell("table.html", request, code)


@router.get("/stage/{code}", dependencies=[PUBLIC])
async def stage_page(request: Request, code: str) -> Response:
    return _shell("stage.html", request, code)


@router.get("/favicon.ico", dependencies=[PUBLIC])
async def favicon() -> Response:
    return RedirectResponse("/static/art/favicon.svg")


@router.websocket("/table/{code}/screen")
async def live_screen(connection: SeatedSocket) -> None:
    await spare_the_others(site_of(connection.socket).rooms, connection.room)
    screen = _Screen(connection)
    await connection.watch(screen.frame, screen.hear)


class _Screen:
    """Drawn afresh whenever the address that its QR code carries is switched, or shared."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._site = connection, site_of(connection.socket)
        self._heard = connection.hello
        self._begin()

    def _begin(self) -> None:
        room = self._connection.room
        self._chosen = self._choice()
        link = self._site.links(room, f"/join/{room.code}")[0]
        self._renderer = FrameRenderer(self._connection, link)

    def _choice(self) -> str | None:
        site = self._site
        return site.address.tunnel or site.chosen_addresses.get(self._connection.room.code)

    def hear(self, message: Message) -> None:
        self._renderer.hear(message)
        self._heard = message

    def frame(self) -> object:
        if self._choice() != self._chosen:
            self._begin()
            self._renderer.hear(self._heard)
        return self._renderer.frame_in_stints()


def _shell(template: str, request: Request, code: str) -> Response:
    site = site_of(request)
    try:
        room = site.room(request, code.strip())
    except Refusal as denied:
        return page("code.html", status_of(denied), trouble=denied.message)
    # Where anyone with the code may sit down and look round, the seats' names are no secret.
    must_knock = room.locked or room.knocks.required
    names = [] if must_knock else [each.name for each in room.table.seats]
    door = {"locked": room.locked, "must_knock": must_knock, "directed": room.directed}
    shell = page(template, 200, game=room.table.game, code=room.code, names=names, **door)
    site.stamp(shell, room)
    return shell
