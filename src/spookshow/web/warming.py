"""Templates and a game's data are loaded on first use, which takes long enough to be felt."""

from functools import cache

from spookshow.games import GAME_IDS
from spookshow.hosting.registry import Registry
from spookshow.hosting.room import Room
from spookshow.table.table import Table
from spookshow.web.lanes import for_a_crowd
from spookshow.web.render.templates import env


async def spare_the_others(rooms: Registry, room: Room) -> None:
    """Once a second table is to be watched, load it all aside. A lone table never waits for it."""
    if not load_everything.cache_info().currsize and rooms.any_watched_but(room):
        await for_a_crowd("", load_everything)


@cache
def load_everything() -> None:
    for name in env.list_templates(["html"]):
        env.get_template(name)
    for game in GAME_IDS:
        Table(game).offers()
