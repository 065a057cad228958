"""Runs a command in the project's locked environment, getting uv first if it is missing.

It uses the standard library alone, because it runs before anything is installed.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OWN_UV = ROOT / ".uv"


def find_uv() -> str:
    places = os.pathsep.join(str(OWN_UV / folder) for folder in ("bin", "Scripts"))
    if found := shutil.which("uv") or shutil.which("uv", path=places):
        return found
    print(f"Installing uv in {OWN_UV} ...", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(OWN_UV)]) == 0:
        pip = [shutil.which("python", path=places) or sys.executable, "-m", "pip"]
        subprocess.call([*pip, "install", "--quiet", "--disable-pip-version-check", "uv"])
    if found := shutil.which("uv", path=places):
        return found
    sys.exit("Could not install uv. See https://docs.astral.sh/uv/ to install it, then try again.")


def run(*words: str, dev: bool = True) -> int:
    groups = [] if dev else ["--no-dev"]
    uv = [find_uv(), "run", "--project", str(ROOT), "--frozen", *groups]
    with subprocess.Popen([*uv, *words]) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                # Ctrl+C reaches the child too, and it is given the time to stop cleanly.
                continue


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
