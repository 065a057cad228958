"""Every table on this server, by join code."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypedDict
from weakref import WeakValueDictionary

from spookshow.engine.command import Json
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.games import load_game
from spookshow.hosting.carrying import take_steps
from spookshow.hosting.online.tunnel import Sharing, Tunnel
from spookshow.hosting.room import Room, must_be_a_players_name
from spookshow.hosting.turns import in_turns, wait_to_write
from spookshow.table.journal import Journal
from spookshow.table.maintenance import backups, piecemeal, repair
from spookshow.table.relayed import relaying_codes
from spookshow.table.store import Store
from spookshow.table.table import Table
from spookshow.table.tokens import new_code, read_code

_KEPT_OPEN = 256


class Keys(TypedDict):
    code: str
    token: str
    seat: str


class Registry:
    def __init__(self, store: Store, *, runs_director: bool = False) -> None:
        self.store, self._runs_director = store, runs_director
        # A room stays open while anything holds it, so one table is never open twice.
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._latest: deque[Room] = deque(maxlen=_KEPT_OPEN)
        self._under_repair: set[str] = set()
        self.tunnel = Tunnel()
        self.tunnel.listeners.append(self._redraw)

    def find(self, typed: str) -> Room | None:
        code = read_code(typed)
        self._must_be_at_rest(code)
        room = self._open.get(code)
        if room is None and self.store.holds(code):
            room = self._keep(Table.open(Journal(self.store, code)))
            if self._runs_director:
                room.relay.resume()
        return room

    def any_watched_but(self, room: Room) -> bool:
        return any(each.watchers for each in self._open.values() if each is not room)

    def create(
        self,
        game: str,
        rulings: Mapping[str, object] | None = None,
        *,
        host: str | None = None,
        opening: Iterable[Json] = (),
    ) -> tuple[Room, Keys]:
        """A new table, whole or not at all, and its creator's keys.

        The GM sends the `opening` commands. With a `host`, the table has no GM and the creator
        gets a player's seat of that name.
        """
        if host is not None:
            must_be_a_players_name(host)
        loaded = load_game(game)
        state = loaded.freeze(loaded.new_state(rulings))
        with self.store.writing():
            table = Table.open(Journal.begin(self.store, new_code(self.store), loaded.id, state))
            if host is not None:
                table.add_seat(host, host=True)
            for command in opening:
                table.submit(command)
            keys = self.resume(Room(table))
        room = self._keep(table)
        room.changed()
        return room, keys

    def resume(self, room: Room) -> Keys:
        """A fresh token for whoever runs that table: its GM or, with no GM, its host."""
        seat = room.host if room.directed else GM
        if seat is None:
            seat = room.table.add_seat("The host", host=True)
            room.changed()
        return {"code": room.code, "token": room.tokens.issue(seat.id), "seat": seat.id}

    async def delete(self, code: str) -> None:
        """It need not open, so a damaged table can go too."""
        self._must_be_at_rest(code)
        piecemeal.hide(self.store, code)
        self._close(code)
        # What cannot be cleared now stays hidden until the next start.
        with suppress(Refusal):
            await take_steps(self.store, piecemeal.clearing(self.store, code))

    async def repair(self, code: str) -> list[str]:
        """What was mended. The table is closed meanwhile, and its screens then connect again."""
        self._must_be_at_rest(code)
        self._under_repair.add(code)
        mended: list[str] = []
        try:
            self._close(code)
            async for mending in in_turns(repair.mendings(self.store, code)):
                if mending:
                    if not mended:
                        await self._keep_as_it_was()
                    await wait_to_write(self.store)
                    mending.apply()
                    mended.append(mending.what)
        finally:
            self._under_repair.remove(code)
        return mended

    async def _keep_as_it_was(self) -> None:
        try:
            if self.store.path:
                await asyncio.to_thread(backups.back_up, self.store.path, "damaged")
        except (OSError, sqlite3.Error) as error:
            message = f"A repair starts with a backup, which could not be made ({error})."
            raise Refusal("not_saved", f"{message} Check that the disk has room.") from error

    def _must_be_at_rest(self, code: str) -> None:
        if code in self._under_repair:
            raise Refusal("not_saved", "This table is being repaired. Try again in a moment.")

    async def resume_relays(self) -> None:
        """A rewind that Discord had not heard of must not wait for someone to open its table."""
        with suppress(Refusal):
            async for code in in_turns(relaying_codes(self.store)):
                with suppress(Refusal):
                    self.find(code)

    async def go_offline(self) -> None:
        relays = [room.relay.finish() for room in list(self._open.values())]
        await asyncio.gather(self.tunnel.stop(), *relays)

    def _redraw(self, _: Sharing) -> None:
        for room in list(self._open.values()):
            room.changed()

    def _close(self, code: str) -> None:
        if room := self._open.pop(code, None):
            room.close()

    def _keep(self, table: Table) -> Room:
        room = Room(table, runs_director=self._runs_director, tunnel=self.tunnel)
        self._open[room.code] = room
        self._latest.append(room)
        return room
