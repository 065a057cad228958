"""How long one table waits while another, as full as play allows, is exported, imported and so on.

python -m benchmarks.carrying
"""

import sqlite3
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path

import httpx

from tests.serving import HOST_KEY, Server, bearer
from tests.table.saved_games import big_sheet


def ask(url: str, method: str, token: str, file: Path | None = None) -> None:
    """In a process of its own, so that it takes no time from the clock below."""
    body = file.read_bytes() if file and method == "POST" else None
    answer = httpx.request(
        method, url, content=body, headers=bearer(token), timeout=300, trust_env=False
    )
    answer.raise_for_status()
    if file and method == "GET":
        file.write_bytes(answer.content)


def hold_the_lock(database: Path, url: str, token: str) -> None:
    with closing(sqlite3.connect(database)) as db:
        db.execute("begin immediate")
        say = {"do": "say", "text": "hi"}
        httpx.post(url, json=say, headers=bearer(token), timeout=300, trust_env=False)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(scratch) as server,
        ProcessPoolExecutor(1) as aside,
    ):
        (big, big_gm), (code, gm) = server.table("pumpkin"), server.table()
        path, file = f"{server.url}/api/tables/{big}", Path(scratch, "export.json")
        for number in count():
            if not server.call("POST", f"{path}/commands", big_gm, big_sheet(number)).is_success:
                break

        def roll() -> None:
            server.send(code, gm, {"do": "roll", "expression": "2d6"})

        def look() -> None:
            server.view(code, gm)

        database = Path(scratch, "spookshow.db")
        for name, play, *job in (
            ("nothing", roll, time.sleep, 3),
            ("export", roll, ask, f"{path}/export", "GET", big_gm, file),
            ("import", roll, ask, f"{server.url}/api/tables/import", "POST", HOST_KEY, file),
            ("repair", roll, ask, f"{path}/repair", "POST", HOST_KEY),
            ("a held lock", look, hold_the_lock, database, f"{path}/commands", big_gm),
            ("delete", roll, ask, path, "DELETE", HOST_KEY),
        ):
            doing, waits = aside.submit(*job), []
            while not doing.done():
                began = time.perf_counter()
                play()
                waits.append(1000 * (time.perf_counter() - began))
                time.sleep(0.005)
            doing.result()
            print(
                f"{name:12} median {statistics.median(waits):5.1f} ms, worst {max(waits):6.1f} ms"
            )
        print(f"{number} sheets; the export is {file.stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
