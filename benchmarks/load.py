"""Time from sending a command until all six screens of its table have the change.

Starts its own server on loopback, runs for a fixed time and prints JSON:
python -m benchmarks.load [--floor | --pages] [--wounds] [--rehearsing] [--tables N] [--seconds S]
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import aiohttp

from tests.serving import HOST_KEY, Server, bearer

PERIOD = 2.0
ABILITIES = {"cool": 2, "run": 1, "shoot": 1, "brawl": 2, "brains": 1}
CHECKS = [{"do": "check", "who": "Ada", "ability": "run", "difficulty": 8}]
WOUNDS = [{"do": do, "who": "Ada", "amount": 1} for do in ("harm", "heal")]


async def post(http: aiohttp.ClientSession, path: str, token: str | None, body: Any) -> Any:
    async with http.post(path, json=body, headers=bearer(token), raise_for_status=True) as response:
        return await response.json()


def version_of(frame: dict[str, Any]) -> int:
    return frame.get("view", frame).get("version", -1)


async def seat_table(http: aiohttp.ClientSession) -> tuple[str, list[str]]:
    made = await post(http, "/api/tables", HOST_KEY, {"game": "clowns"})
    path, tokens = f"/api/tables/{made['code']}", [made["token"]]
    for name in ("Ada", "Bo", "Cy", "Di", "Ed"):
        tokens.append((await post(http, f"{path}/seats", None, {"name": name}))["token"])
        sheet = {"name": name, "abilities": ABILITIES, "weakness": "heights"}
        await post(http, f"{path}/commands", tokens[-1], {"do": "add_character", **sheet})
        await post(http, f"{path}/commands", tokens[0], {"do": "give", "who": name, "item": "bat"})
    await post(http, f"{path}/commands", tokens[0], {"do": "spawn", "kind": "hobo", "count": 6})
    return made["code"], tokens


async def open_screens(
    http: aiohttp.ClientSession, code: str, tokens: list[str], pages: bool
) -> tuple[str, str, list[Any]]:
    path = f"/api/tables/{code}"
    # Browsers ask for compressed frames.
    route, bits = (f"/table/{code}/screen", 15) if pages else (f"{path}/live", 0)
    screens = [await http.ws_connect(route, compress=bits) for _ in tokens]
    for screen, token in zip(screens, tokens, strict=True):
        await screen.send_json({"token": token})
        await screen.receive_json(timeout=20)
    return path, tokens[0], screens


async def act(
    http: aiohttp.ClientSession, table: Any, commands: Iterator[Any], first: float, last: float
) -> list[float]:
    path, token, screens = table
    waits, due = [], first
    while due < last:
        await asyncio.sleep(max(0.0, due - time.perf_counter()))
        sent = time.perf_counter()
        version = version_of(await post(http, f"{path}/commands", token, next(commands)))
        for screen in screens:
            while version_of(await screen.receive_json(timeout=20)) < version:
                pass
        waits.append((time.perf_counter() - sent) * 1000)
        due += PERIOD
    return waits


async def drive(url: str, args: argparse.Namespace) -> list[float]:
    count, seconds, commands = args.tables, args.seconds, WOUNDS if args.wounds else CHECKS
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        # Sockets open last: aiohttp answers no pings until it reads, and would be dropped.
        seated = [await seat_table(http) for _ in range(count)]
        tables = [await open_screens(http, *each, args.pages) for each in seated]
        if args.rehearsing:
            path, token, _ = tables[0]
            await post(http, f"{path}/rehearsal", token, {"runs": 100_000})
        start = time.perf_counter() + 0.5
        acts = (
            act(http, table, cycle(commands), start + PERIOD * number / count, start + seconds)
            for number, table in enumerate(tables)
        )
        return sorted(wait for waits in await asyncio.gather(*acts) for wait in waits)


def main() -> None:
    import resource

    parser = argparse.ArgumentParser(description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--floor", action="store_true", help="a server with no rules and no checks")
    kind.add_argument("--pages", action="store_true", help="the sockets that browsers use")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=8)
    parser.add_argument("--wounds", action="store_true", help="commands that redraw every page")
    parser.add_argument("--rehearsing", action="store_true", help="while one table rehearses")
    args = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(10240, most_files), most_files))
    program = (
        [str(Path(__file__).with_name("load_floor.py"))] if args.floor else ["-m", "spookshow"]
    )
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, command=(sys.executable, *program)) as server,
    ):
        waits = asyncio.run(drive(server.url, args))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    peak_mib = peak // (2**20 if sys.platform == "darwin" else 2**10)
    p50, p99 = (round(waits[int(len(waits) * share)], 2) for share in (0.5, 0.99))
    print(json.dumps({"commands": len(waits), "p50_ms": p50, "p99_ms": p99, "peak_mib": peak_mib}))


if __name__ == "__main__":
    main()
