"""Puts the stand-in for `cloudflared` on a PATH of its own."""

import json
import shlex
import subprocess
import sys

from tests.online import cloudflared


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        program = folder / "cloudflared"
        words = shlex.join([sys.executable, "-I", "-S", cloudflared.__file__])
        program.write_text(f'#!/bin/sh\nexec {words} "$@"\n', encoding="utf-8")
        program.chmod(0o755)
        self.env = {"PATH": str(folder), "STAND_IN": str(folder)}

    def order(self, what):
        (self.folder / what).touch()

    @property
    def starts(self):
        file = self.folder / "starts"
        lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
        return [json.loads(line) for line in lines]

    def is_running(self):
        asking = ["/bin/ps", "-o", "stat=", "-p", str(self.starts[-1]["pid"])]
        return subprocess.run(asking, capture_output=True).stdout.strip()[:1] not in (b"", b"Z")
