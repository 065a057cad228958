"""How soon the command line answers, and how much a phone loads the first time.

python -m benchmarks.startup
"""

import json
import subprocess
import sys
import tempfile
import time
from statistics import median

from spookshow.games import GAME_IDS
from tests.browser.driving import PHONE, chromium
from tests.serving import Server

# Counted by the browser: compressed bodies with their headers.
TRANSFERRED = (
    """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
)


def seconds(*words: str) -> float:
    times = []
    for _ in range(11):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "spookshow", *words], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return round(median(times), 3)


def first_load_kb(browser, server: Server, game: str) -> int:
    """From the QR code to a seat at the table, with an empty cache; frames count uncompressed."""
    code, _ = server.table(game)
    frames = []
    with browser.new_context(**PHONE) as phone:
        page = phone.new_page()
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
        page.goto(f"{server.url}/join/{code}", wait_until="networkidle")
        loaded = page.evaluate(TRANSFERRED)
        page.get_by_role("textbox").fill("Ada")
        page.keyboard.press("Enter")
        page.wait_for_url(f"**/table/{code}", wait_until="networkidle")
        loaded += page.evaluate(TRANSFERRED)
    return round((loaded + sum(len(frame.encode()) for frame in frames)) / 1000)


def main() -> None:
    report = {"help_s": seconds("--help"), "roll_s": seconds("roll", "2d6+3")}
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        report["first_load_kb"] = {game: first_load_kb(browser, server, game) for game in GAME_IDS}
    print(json.dumps(report))


if __name__ == "__main__":
    main()
