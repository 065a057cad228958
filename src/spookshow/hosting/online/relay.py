"""Carries a table's open story to Discord. A change only wakes it, so it holds up nobody."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine, Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE
from spookshow.hosting import limits
from spookshow.hosting.online import posts
from spookshow.hosting.online.backlog import Backlog
from spookshow.hosting.online.discord import NotTaken, Webhook
from spookshow.hosting.online.notice import Notice
from spookshow.hosting.turns import wait_to_write
from spookshow.table.relayed import Piece, Relayed

if TYPE_CHECKING:
    from spookshow.hosting.room import Room

log = logging.getLogger(__name__)

_SLOW = "Discord is slow, so the story there is behind. Play goes on."
_SKIPPED = "Discord fell too far behind, so some of the story was left out there."
_FAULT = "The story could not be sent to Discord. Spookshow tries again after the next move."
_PICTURE_SIZE = 2048
_LAST_TRIES = 5
_SECONDS_TO_FINISH = 1

# The loop itself holds a task only weakly.
_at_work: set[asyncio.Task[None]] = set()


class Relay:
    def __init__(self, room: "Room") -> None:
        self._room, self._relayed = room, Relayed(room.table.journal)
        self._to: tuple[Webhook, Backlog] | None = None
        self._task: asyncio.Task[None] | None = None
        self._seen = -1
        self._closed = False
        # The trouble that ends once Discord has caught up, and the trouble that does not.
        self._delay = self._loss = ""
        # The same trouble again is no news to a GM who has dismissed it.
        self._notice = cache(Notice)

    @property
    def is_on(self) -> bool:
        return self._to is not None

    @property
    def trouble(self) -> Notice | None:
        return self._notice(text) if (text := self._delay or self._loss) else None

    def resume(self) -> None:
        """Carry on from before the table was last closed."""
        try:
            if kept := self._relayed.webhook():
                self._to = Webhook(kept[0]), Backlog(self._room.table, kept[1])
        except Refusal:
            self._loss = "The saved Discord webhook cannot be used. Paste it again."
        self.changed()

    def point_at(self, url: str | None) -> None:
        """Post what happens from now on to that webhook; with none, stop."""
        webhook, table = None if url is None else Webhook(url), self._room.table
        if webhook and self._to and webhook.url == self._to[0].url:
            return
        leaving = None
        # Damage to what was posted must not keep the GM from stopping.
        with suppress(Refusal):
            leaving = self._to and (self._to[0], self._to[1].retractions())
        self._relayed.begin(webhook.url if webhook else None, table.version)
        if self._task:
            self._task.cancel()
        if leaving:
            _begin(_tidy_up(*leaving))
        self._to = (webhook, Backlog(table, table.version)) if webhook else None
        self._task, self._delay, self._loss, self._notice = None, "", "", cache(Notice)
        if self._to:
            self._to[1].say(posts.GREETING)
        self._wake()
        self._room.changed()

    def roll_credits(self) -> None:
        if not self._to:
            raise Refusal("against_rules", "This table's story is not going to Discord.")
        self._to[1].wants_credits = True
        self._wake()

    def changed(self) -> None:
        if self._to and self._seen != self._room.table.version:
            self._wake()

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()

    async def finish(self) -> None:
        """As `close`, but a message on its way may yet be noted, and so is not sent twice."""
        self._closed = True
        if self._task and self._to and not self._to[0].seconds_to_wait:
            await asyncio.wait([self._task], timeout=_SECONDS_TO_FINISH)
        self.close()

    def _wake(self) -> None:
        self._seen = self._room.table.version
        if self._to and not self._closed and (not self._task or self._task.done()):
            self._task = _begin(self._run(*self._to))

    async def _run(self, webhook: Webhook, backlog: Backlog) -> None:
        try:
            while not self._closed:
                if webhook.seconds_to_wait > limits.SECONDS_FOR_DISCORD:
                    self._grow_impatient()
                # First, so that what is sent next is chosen after whatever happens meanwhile.
                await asyncio.sleep(webhook.seconds_to_wait)
                version = self._room.table.version
                busy = await self._take_back(webhook, backlog) or await self._post(webhook, backlog)
                if not busy and backlog.is_empty and version == self._room.table.version:
                    self._tell()
                    break
        except NotTaken as revoked:
            self._to = None
            self._tell(loss=revoked.why)
            with suppress(Refusal):
                self._relayed.begin(None, 0)
        except Refusal as refusal:
            self._tell(f"{_FAULT} {refusal.message}")
        except Exception as fault:
            # Its own words might quote the webhook.
            log.error("The relay to Discord failed: %s.", type(fault).__name__)
            self._tell(_FAULT)

    async def _take_back(self, webhook: Webhook, backlog: Backlog) -> bool:
        """One message, and whether there was one."""
        for message, kept in backlog.retractions().items():
            if (left := await self._attempt(webhook.rewrite(message, _joined(kept)))) is not None:
                await wait_to_write(self._room.table.journal.store)
                self._relayed.rewrite(message, kept if left else ())
            return True
        return False

    async def _post(self, webhook: Webhook, backlog: Backlog) -> bool:
        """One message, and whether there was one."""
        if backlog.skip_ahead():
            self._tell(self._delay, _SKIPPED)
        pieces = await backlog.next_message()
        if pieces and (message := await self._attempt(self._send(webhook, pieces))) is not None:
            backlog.done(pieces)
            await wait_to_write(self._room.table.journal.store)
            self._relayed.add(webhook.url, backlog.sent, message, pieces if message else ())
        return bool(pieces)

    async def _send(self, webhook: Webhook, pieces: list[Piece]) -> str:
        from spookshow.hosting.picturing import picture_for

        shown = pieces[0].picture
        try:
            picture = await picture_for(self._room, STAGE, shown, _PICTURE_SIZE) if shown else None
        except Refusal:
            return ""
        return await webhook.post(_joined(pieces), picture)

    async def _attempt(self, request: Awaitable[str]) -> str | None:
        """The message's id, or nothing if it is given up; None if it must be tried again."""
        loop = asyncio.get_running_loop()
        alarm = loop.call_later(limits.SECONDS_FOR_DISCORD, self._grow_impatient)
        try:
            return await request
        except NotTaken as refused:
            if refused.then == "stop":
                raise
            if refused.then == "skip":
                self._tell(loss=refused.why)
                return ""
            self._tell(refused.why or self._delay)
            return None
        finally:
            alarm.cancel()

    def _grow_impatient(self) -> None:
        self._tell(self._delay or _SLOW)

    def _tell(self, delay: str = "", loss: str = "") -> None:
        troubles = (delay, loss or self._loss)
        if troubles != (self._delay, self._loss):
            self._delay, self._loss = troubles
            self._room.changed()


def _joined(pieces: Iterable[Piece]) -> str:
    return "\n".join(each.text for each in pieces)


def _begin(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _at_work.add(task)
    task.add_done_callback(_at_work.discard)
    return task


async def _tidy_up(webhook: Webhook, retractions: dict[str, list[Piece]]) -> None:
    """A GM who rewinds and at once stops the relay still wants it gone."""
    for message, kept in retractions.items():
        for _ in range(_LAST_TRIES):
            await asyncio.sleep(webhook.seconds_to_wait)
            try:
                await webhook.rewrite(message, _joined(kept))
                break
            except NotTaken as refused:
                if refused.then == "stop":
                    return
