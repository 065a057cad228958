"""How long one table's biggest legal requests hold another table up, and what size costs.

Starts its own server on loopback and prints JSON: python -m benchmarks.fair
"""

import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from statistics import median
from typing import Any

import aiohttp

from benchmarks.load import ABILITIES, post, version_of
from spookshow import Table
from spookshow.engine.fields import LARGEST_CAST, MOST_CHARACTERS_A_SEAT, MOST_ITEMS
from spookshow.engine.foresight import Foresight
from spookshow.engine.memory import Memory
from spookshow.engine.seat import GM
from spookshow.hosting.limits import MOST_SEATS
from spookshow.web.render.frames import VERSIONS_A_PAGE
from tests.serving import HOST_KEY, Server, bearer

CLUBS = [{"name": f"club {n}", "use": "melee", "damage_dice": 1} for n in range(MOST_ITEMS)]
TAGS = [f"tag {n}" for n in range(10)]
DARTS = [
    {"name": f"dart {n}", "size": "small", "use": "missile", "tags": TAGS}
    for n in range(MOST_ITEMS)
]


class Remote:
    """A table on the server."""

    def __init__(self, http: aiohttp.ClientSession, made: Any) -> None:
        self.http, self.code, self.gm = http, made["code"], made["token"]
        self.path = f"/api/tables/{self.code}"

    @classmethod
    async def start(cls, http: aiohttp.ClientSession, game: str = "clowns") -> "Remote":
        return cls(http, await post(http, "/api/tables", HOST_KEY, {"game": game}))

    async def send(self, token: str = "", **command: Any) -> Any:
        return await post(self.http, f"{self.path}/commands", token or self.gm, command)

    async def get(self, what: str, token: str = "") -> None:
        headers = bearer(token or self.gm)
        async with self.http.get(f"{self.path}/{what}", headers=headers) as response:
            response.raise_for_status()
            await response.read()

    async def join(self, name: str) -> str:
        return str((await post(self.http, f"{self.path}/seats", None, {"name": name}))["token"])

    async def page(self, token: str, **ui: str) -> Any:
        screen = await self.http.ws_connect(f"/table/{self.code}/screen", max_msg_size=0)
        await screen.send_json({"token": token, "ui": ui})
        await screen.receive(timeout=60)
        return screen

    async def seated(self, count: int) -> list[str]:
        tokens = [await self.join(f"Player {n}") for n in range(count)]
        for n, token in enumerate(tokens):
            await self.send(token, do="add_character", name=f"Player {n}", abilities=ABILITIES)
        await self.send(do="spawn", kind="hobo", count=6)
        return tokens


async def longest_wait(other: Remote, work: Callable[[], Awaitable[object]]) -> float:
    """The other table's slowest roll meanwhile, in milliseconds."""
    task, waits = asyncio.ensure_future(work()), []
    while not task.done():
        sent = time.perf_counter()
        await other.send(do="roll", expression="2d6")
        waits.append(time.perf_counter() - sent)
        await asyncio.sleep(0.003)
    await task
    return round(max(waits) * 1000, 1)


async def crowd(http: aiohttp.ClientSession) -> tuple[Remote, str]:
    """One seat's characters, each with every weapon they can carry, in a full cast."""
    table = await Remote.start(http)
    token = await table.join("Ann")
    for n in range(MOST_CHARACTERS_A_SEAT):
        await table.send(do="add_character", name=f"Ann {n}", abilities=ABILITIES, items=CLUBS)
        await table.send(do="assign", who=f"Ann {n}", seat="seat-1")
    await table.send(do="spawn", kind="hobo", count=LARGEST_CAST - MOST_CHARACTERS_A_SEAT)
    return table, token


async def armoury(http: aiohttp.ClientSession) -> tuple[Remote, str]:
    table = await Remote.start(http, "pumpkin")
    token = await table.join("Ann")
    for n in range(8):
        await table.send(token, do="add_character", name=f"Ann {n}", items=DARTS)
        await table.send(do="add_character", name=f"Foe {n}", role="npc", items=DARTS)
    return table, token


async def waits(http: aiohttp.ClientSession) -> dict[str, float]:
    other, full, talkative = [await Remote.start(http) for _ in range(3)]
    (mob, ann), (town, archer) = await crowd(http), await armoury(http)
    tokens, screens = await full.seated(MOST_SEATS), []
    for number in range(1000):
        await talkative.send(do="roll", expression=f"4d6 roll {number}")

    async def open_all() -> None:
        screens.extend([await full.page(token) for token in tokens])

    async def change_all() -> None:
        version = version_of(await full.send(do="end_turn"))
        for screen in screens:
            while version_of(await screen.receive_json(timeout=60)) < version:
                pass

    async def big_odds() -> None:
        asked = (full.send(do="roll", expression=f"{990 - n}d6", odds=True) for n in range(8))
        # Each is given up on as too much work, which is the most that one can cost.
        await asyncio.gather(*asked, return_exceptions=True)

    async def attacked() -> None:
        await mob.send(do="react", dice={"reaction": [6, 6]})
        await mob.send(do="clowns_act")

    cases: dict[str, Callable[[], Awaitable[object]]] = {
        "nothing": lambda: asyncio.sleep(1),
        "offers_in_a_full_cast": lambda: mob.get("offers", ann),
        "page_in_a_full_cast": lambda: mob.page(ann),
        "gm_page_in_a_full_cast": lambda: mob.page(mob.gm, dialog="gm_sheet", about="Ann 1"),
        "a_full_cast_attacks": attacked,
        "offers_with_100_missiles_each": lambda: town.get("offers", archer),
        "page_with_100_missiles_each": lambda: town.page(archer, dialog="missile"),
        "sheets_with_100_missiles_each": lambda: town.get("sheets"),
        "50_pages_opening": open_all,
        "50_pages_redrawn": change_all,
        "50_big_dice": lambda: full.send(do="roll", expression="+".join(["d9999"] * 50)),
        "odds_of_990d6_eight_times": big_odds,
        "log_of_1000_commands": lambda: talkative.get("log"),
        "story_of_1000_commands": lambda: talkative.page(talkative.gm, pages="25"),
        "recap_of_1000_commands": lambda: talkative.get("recap"),
    }
    return {name: await longest_wait(other, work) for name, work in cases.items()}


async def waking(http: aiohttp.ClientSession, seats: int) -> float:
    """Milliseconds for one phone to drop and come back, until the table is idle again."""
    table = await Remote.start(http)
    tokens = await table.seated(seats)
    # A page shows the latest of the story, so both tables have as much of it.
    for _ in range(VERSIONS_A_PAGE):
        await table.send(do="roll", expression="2d6")
    gm, *screens = [await table.page(token) for token in (table.gm, *tokens)]
    times = []
    for _ in range(20):
        began = time.perf_counter()
        await screens[0].close()
        screens[0] = await table.page(tokens[0])
        await screens[-1].send_json({"ping": 1})
        while "pong" not in await screens[-1].receive_json(timeout=60):
            pass
        times.append(time.perf_counter() - began)
    await gm.close()
    return round(median(times) * 1000, 1)


def microseconds_an_offer(bystanders: int, gear: list[Any]) -> tuple[int, float]:
    """The state's size in KB, and the cost of trying one offer with nothing remembered."""
    table = Table("clowns", seed=1)
    for n in range(bystanders):
        table.submit(
            {"do": "add_character", "name": f"N{n}", "abilities": ABILITIES, "items": gear}
        )
    table.submit({"do": "add_character", "name": "Ada", "abilities": ABILITIES, "items": CLUBS[:4]})
    table.submit({"do": "spawn", "kind": "hobo", "count": 6})
    listed, times = table.offers(who="Ada"), []
    for _ in range(20):
        began = time.perf_counter()
        Foresight(table.game, table.rules, table.state, GM, memory=Memory()).sift(listed)
        times.append((time.perf_counter() - began) / len(listed))
    return len(table.frozen) // 1000, round(median(times) * 1e6, 1)


async def drive(url: str) -> dict[str, object]:
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        first = await Remote.start(http)
        await first.send(do="roll", expression="2d6")
        screen, second = await first.page(first.gm), await Remote.start(http, "pumpkin")
        cold = {"first_page_of_a_game": await longest_wait(first, lambda: second.page(second.gm))}
        await screen.close()
        woken = {seats: await waking(http, seats) for seats in (5, MOST_SEATS)}
        return {"ms_to_wake_by_seats": woken, "longest_wait_ms": cold | await waits(http)}


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, command=(sys.executable, "-m", "spookshow")) as server,
    ):
        figures = asyncio.run(drive(server.url))
    sizes = dict(microseconds_an_offer(*each) for each in ((20, []), (20, CLUBS), (190, CLUBS)))
    print(json.dumps(figures | {"us_an_offer_by_state_kb": sizes}, indent=2))


if __name__ == "__main__":
    main()
