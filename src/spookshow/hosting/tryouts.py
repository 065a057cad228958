"""Throwaway tables, for trying a scene out. They are in no list, and only the latest are kept."""

from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.commands import starting
from spookshow.engine.command import Json
from spookshow.hosting.registry import Keys, Registry
from spookshow.hosting.room import Room
from spookshow.rehearsal.stand_ins import arming

MOST_KEPT = 5


async def try_out(
    rooms: Registry, adventure: Adventure, scene: str, players: int
) -> tuple[Room, Keys]:
    """A GM's table at that scene, with stand-ins for a party."""
    query = "select code from tryouts order by rowid desc limit -1 offset ?"
    for (code,) in rooms.store.rows(query, MOST_KEPT - 1):
        await rooms.delete(code)
    parts: list[Json] = [{"do": "take_part"}] * players
    with rooms.store.writing() as db:
        room, keys = rooms.create(adventure.game, opening=[starting(adventure), *parts])
        db.execute("insert into tryouts values (?)", (room.code,))
    room.is_tryout, table = True, room.table
    cast = [each["name"] for each in adventure.cast]
    for command in [
        *arming(table.game, table.state, but=cast),
        {"do": "set_scene", "scene": scene},
    ]:
        room.submit(command)
    return room, keys


def keep(room: Room) -> None:
    """Make it a table like any other."""
    with room.table.journal.writing() as db:
        db.execute("delete from tryouts where code = ?", (room.code,))
    room.is_tryout = False
    room.changed()
