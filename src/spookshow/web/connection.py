"""One open socket onto a room.

A change only wakes a screen. Each draws and sends in its own task, and always draws the latest,
so a stalled phone holds up nobody and no backlog grows for it.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from spookshow.engine.refusal import Refusal
from spookshow.engine.views import EventView
from spookshow.hosting import limits
from spookshow.hosting.refusals import BadKey, TooMuch
from spookshow.hosting.room import Room
from spookshow.web.replies import parse, status_of

# What sending on a socket raises once the other end has gone.
_GONE = (WebSocketDisconnect, RuntimeError, OSError, TimeoutError)
# A phone that reloads or wakes is back before any screen is told that it went.
_SECONDS_TO_COME_BACK = 1.0

# What the other end sends.
Message = dict[str, object]


class Connection:
    def __init__(self, socket: WebSocket, room: Room, hello: Message) -> None:
        token = hello.get("token")
        if not isinstance(token, str):
            raise BadKey('The first message must be {"token": "..."}.')
        self.socket, self.room, self.hello = socket, room, hello
        self.seat = room.seat_for(token)
        self._token, self._revocations = token, room.revocations
        if sum(each.seat == self.seat for each in room.watchers) >= limits.MOST_SOCKETS_A_SEAT:
            raise TooMuch(f"A seat has at most {limits.MOST_SOCKETS_A_SEAT} screens open.")
        # The seats whose coming and going is on this screen, and whether each was online.
        self.presence: dict[str, bool] = {}
        self._told = 0
        self._pinged = False
        self._awake = asyncio.Event()

    def wake(self) -> None:
        self._awake.set()

    def news(self) -> list[EventView]:
        """This seat's events since the last call, oldest first; at first, the latest ones."""
        version = self.room.table.version
        first = max(self._told, version - limits.MOST_VERSIONS_A_FRAME) + 1
        self._told = version
        return self.room.news(self.seat, first)

    async def watch(
        self, render: Callable[[], object], hear: Callable[[Message], None] | None = None
    ) -> None:
        """Send what `render` gives as JSON, now and after every change, until the socket closes.

        None sends nothing. Each later message goes to `hear`, and is followed by a render;
        but `{"ping": ...}` is answered `{"pong": true}`.
        """
        self.room.watchers.append(self)
        listening = asyncio.create_task(self._listen(hear))
        listening.add_done_callback(lambda _: self.wake())
        try:
            self.room.came_or_went(self.seat)
            self.wake()
            with suppress(WebSocketDisconnect):
                while await self._awake.wait() and not listening.done():
                    await self._draw(render)
                await listening
        finally:
            listening.cancel()
            self.room.watchers.remove(self)
            loop = asyncio.get_running_loop()
            loop.call_later(_SECONDS_TO_COME_BACK, self.room.came_or_went, self.seat)

    async def _draw(self, render: Callable[[], object]) -> None:
        room = self.room
        async with room.turns:
            self._awake.clear()
            if self._revocations != room.revocations or (self.seat.is_gm and room.directed):
                self._revocations = room.revocations
                room.seat_for(self._token)
            frame = render()
        if frame is not None:
            await send(self.socket, frame)
        if self._pinged:
            self._pinged = False
            await send(self.socket, {"pong": True})

    async def _listen(self, hear: Callable[[Message], None] | None) -> None:
        pace = limits.Throttle(limits.SOCKET_MESSAGES)
        while True:
            message = await receive(self.socket)
            if not pace.allows():
                raise TooMuch("This screen is sending too fast.")
            if "ping" in message:
                self._pinged = True
            elif hear:
                hear(message)
            self.wake()


async def send(socket: WebSocket, frame: object) -> None:
    text = msgspec.json.encode(frame).decode()
    try:
        # uvicorn closes a silent socket only once its backlog is sent, which may be never.
        async with asyncio.timeout(limits.SECONDS_STALLED):
            await socket.send({"type": "websocket.send", "text": text})
    except _GONE:
        raise WebSocketDisconnect from None


async def receive(socket: WebSocket) -> Message:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    value = parse(message.get("bytes") or (message.get("text") or "").encode())
    if not isinstance(value, dict):
        raise Refusal("bad_command", "A message must be a JSON object.")
    return value


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """Say why, then close with 4000 plus the HTTP status."""
    with suppress(*_GONE):
        await send(socket, {"ok": False, "error": refusal.error})
        await socket.close(4000 + status_of(refusal))
