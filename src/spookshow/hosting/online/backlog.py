"""What a relay has still to post, and to take back. It reads only what the stage may."""

import asyncio
from typing import NamedTuple

from spookshow.engine.seat import STAGE
from spookshow.engine.views import EventView
from spookshow.hosting import limits
from spookshow.hosting.online import posts
from spookshow.hosting.online.discord import LONGEST_MESSAGE
from spookshow.hosting.turns import in_turns
from spookshow.recap.credits import recap_of
from spookshow.table.relayed import Piece, Relayed
from spookshow.table.steps import last_step
from spookshow.table.table import Table

# Up to this many, each command gets a message of its own.
_FEW = 5
_VERSIONS_AT_A_TIME = 25
# For what the relay says itself, which nothing takes back.
_NO_VERSION = 0


class _Due(NamedTuple):
    # The version that made it due: after a redo, a later one than its own.
    since: int
    piece: Piece


class Backlog:
    """The journal is the queue, so only the next few pieces are held."""

    def __init__(self, table: Table, sent: int) -> None:
        self._table, self._relayed = table, Relayed(table.journal)
        self._read = sent
        self._due: list[_Due] = []
        self._settings = table.state.settings
        self.wants_credits = False

    @property
    def sent(self) -> int:
        """The version up to which nothing is left to post."""
        return self._due[0].since - 1 if self._due else self._read

    @property
    def is_empty(self) -> bool:
        return not (self._due or self.wants_credits or self._read < self._table.version)

    def say(self, text: str) -> None:
        self._due.append(_Due(self._read + 1, Piece(_NO_VERSION, text)))

    def skip_ahead(self) -> bool:
        """Whether it was too far behind, and has given up the oldest part."""
        if self._table.version - self._read <= limits.MOST_VERSIONS_UNRELAYED:
            return False
        self._due, self._read = [], self._table.version - limits.MOST_VERSIONS_UNRELAYED // 2
        self.say(posts.SKIPPED)
        return True

    async def next_message(self) -> list[Piece]:
        """The pieces that are first in line, if any."""
        await self._top_up()
        self._due = [each for each in self._due if self.stands(each.piece)]
        pieces, room = [each.piece for each in self._due], LONGEST_MESSAGE + 1
        if len(pieces) <= _FEW or pieces[0].picture:
            return pieces[:1]
        for at, piece in enumerate(pieces):
            room -= posts.length(piece.text) + 1
            if room < 0 or piece.picture:
                return pieces[:at]
        return pieces

    def done(self, pieces: list[Piece]) -> None:
        del self._due[: len(pieces)]

    def retractions(self) -> dict[str, list[Piece]]:
        """Each message that holds what no longer stands, and the pieces that it keeps."""
        fallen = {message for message, each in self._relayed.in_doubt() if not self.stands(each)}
        return {
            message: [each for each in self._relayed.pieces_of(message) if self.stands(each)]
            for message in sorted(fallen)
        }

    def stands(self, piece: Piece) -> bool:
        table = self._table
        if piece.version == _NO_VERSION:
            return True
        logged = table.journal.logged(piece.version, piece.version)
        if any(each.undone or each.wiped for each in logged):
            return False
        shown = (each.picture for each in table.state.gallery.handouts if each.to is None)
        return not piece.picture or piece.picture in shown

    async def _top_up(self) -> None:
        table = self._table
        if self._settings != table.state.settings:
            # What waits is told again, as it may show numbers that are hidden now.
            self._settings, self._read = table.state.settings, self.sent
            self._due = [each for each in self._due[:1] if each.piece.version == _NO_VERSION]
        last = min(table.version, self._read + _VERSIONS_AT_A_TIME)
        if len(self._due) < _VERSIONS_AT_A_TIME:
            async for version in in_turns(range(self._read + 1, last + 1)):
                self._due += [_Due(version, each) for each in await self._news(version)]
                self._read = version
        if self.wants_credits and self._read == table.version:
            # They fall with the last step of play, as they may quote it or any before it.
            step = last_step(table.journal, table.last.head).version
            pieces = await self._credits(step, self._read)
            self._due += [_Due(self._read + 1, each) for each in pieces]
            self.wants_credits = False

    async def _news(self, version: int) -> list[Piece]:
        events = self._events(version)
        pieces = [*posts.pieces_of(self._table.game.paper, version, events)]
        for event in events:
            if event["kind"] == "story_ended":
                pieces += await self._credits(version, version)
            elif event["kind"] == "redone" and not self._has(moved := int(event["facts"]["moved"])):
                pieces += await self._news(moved)
        return pieces

    def _has(self, version: int) -> bool:
        return self._relayed.has(version) or any(e.piece.version == version for e in self._due)

    def _events(self, first: int, last: int | None = None) -> list[EventView]:
        return [each for each in self._table.log(STAGE, first, last or first) if not each["undone"]]

    async def _credits(self, version: int, upto: int) -> list[Piece]:
        table, log = self._table, []
        view = table.view(STAGE)
        async for first in in_turns(range(1, upto + 1, _VERSIONS_AT_A_TIME)):
            log += self._events(first, min(upto, first + _VERSIONS_AT_A_TIME - 1))
        recap = await asyncio.to_thread(recap_of, table.game, view, log, secrets=False)
        return [*posts.credits_of(version, recap)]
