"""Stands in for `cloudflared tunnel --url`, and connects to nothing.

Its flags and the form of its lines follow cloudflared's source: `quick_tunnel.go`, `cmd.go`,
`observer.go` and the supervisor's `tunnel.go`. As the real one does while a socket is open, it
outstays a first SIGTERM. A test steers it through files in the folder named in STAND_IN.
"""

import argparse
import json
import os
import signal
import sys
import time
from pathlib import Path

HOST = "rubber-chicken-grave-yard.trycloudflare.com"
LINK = f"https://{HOST}"


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


def connected():
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=lhr01 protocol=quic")


def main(folder):
    flags = argparse.ArgumentParser()
    flags.add_argument("command", choices=["tunnel"])
    flags.add_argument("--url", required=True)
    flags.add_argument("--config")
    flags.add_argument("--no-autoupdate", action="store_true")
    started = vars(flags.parse_args()) | {"pid": os.getpid(), "env": [*os.environ]}
    with (folder / "starts").open("a", encoding="utf-8") as starts:
        print(json.dumps(started), file=starts)
    if (folder / "lingers").exists():
        signal.signal(signal.SIGTERM, lambda *_: log("INF", "Initiating graceful shutdown"))

    log("INF", "Thank you for trying it. See https://www.cloudflare.com/website-terms/")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        where = '"https://api.trycloudflare.com/tunnel"'
        sys.exit(f"failed to request quick Tunnel: Post {where}: dial tcp: no such host")
    if not (folder / "hangs").exists():
        lines = ["Your quick Tunnel has been created! Visit it at:", LINK]
        for line in ["+" + "-" * 64 + "+", *(f"|  {each:60}  |" for each in lines)]:
            log("INF", line)
        connected()
    while True:
        time.sleep(0.02)
        if (order := folder / "drops").exists():
            order.unlink()
            log("ERR", f"Request failed dest={LINK}/join/CANARY{'?' * 100_000}")
            log("INF", "Retrying connection in up to 1s connIndex=0 event=0")
        if (order := folder / "recovers").exists():
            order.unlink()
            connected()


if __name__ == "__main__":
    main(Path(os.environ["STAND_IN"]))
