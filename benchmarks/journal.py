"""Whether a long game slows down: opening, acting and undoing at 2,000 and 20,000 commands.

python -m benchmarks.journal
"""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from spookshow import Table
from spookshow.hosting.registry import Registry
from spookshow.table.folder import DataFolder
from spookshow.table.journal import Journal

SIZES = (2000, 20_000)
CHECK = {"do": "check", "who": "Ada", "ability": "run", "difficulty": 8}
CAST = [
    *({"do": "add_ready_made", "name": name} for name in ("Ada", "Bo", "Cy", "Di", "Ed")),
    {"do": "spawn", "kind": "hobo", "count": 6},
]


def fill(folder: DataFolder, commands: int) -> str:
    with closing(folder.open()) as store:
        room, _ = Registry(store).create("clowns", opening=CAST + [CHECK] * (commands - len(CAST)))
    return room.code


def timed(action, *arguments) -> float:
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def open_table(store, code: str) -> None:
    """All that the first screen waits for."""
    table = Table.open(Journal(store, code))
    table.view()
    table.log(first=table.version - 100)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: DataFolder(Path(scratch, str(size))) for size in SIZES}
        codes = {size: fill(folders[size], size) for size in SIZES}
        times = {size: {"open_ms": [], "act_ms": [], "undo_ms": []} for size in SIZES}
        report = {size: {} for size in SIZES}
        stores = {}
        for size, folder in folders.items():
            report[size]["bytes_a_command"] = folder.database.stat().st_size // size
            # A server reads the whole file once, at its start, to look for damage.
            report[size]["check_at_start_ms"] = round(timed(lambda f: f.open().close(), folder), 1)
            stores[size] = folder.open()
        # The two take turns, so that a busy moment falls on both.
        for _ in range(200):
            for size, store in stores.items():
                times[size]["open_ms"].append(timed(open_table, store, codes[size]))
                table = Table.open(Journal(store, codes[size]))
                times[size]["act_ms"].append(timed(table.submit, CHECK))
                times[size]["undo_ms"].append(timed(table.submit, {"do": "undo"}))
        for size, store in stores.items():
            store.close()
            report[size] |= {name: round(median(each), 3) for name, each in times[size].items()}
    short, long = report.values()
    ratios = {name: round(long[name] / short[name], 2) for name in short}
    print(json.dumps({**report, "ratio": ratios}))


if __name__ == "__main__":
    main()
