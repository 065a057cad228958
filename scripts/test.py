"""Sets up what the tests need, and runs them. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from with_uv import ROOT, run

# The fonts are what the layout tests measure.
PACKAGES = ("chromium", "fonts-liberation", "fonts-dejavu-core")
LEFT_OUT = (
    "The browser tests were LEFT OUT: no Chromium was found, and none could be installed.\n"
    "Put one on the PATH, or name it in SPOOKSHOW_CHROMIUM."
)


def has_chromium() -> bool:
    return run("python", "-m", "tests.browser.finding") == 0


def get_chromium() -> None:
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "-y", "--no-install-recommends", *PACKAGES]):
            subprocess.call(["apt-get", "-qq", *words], env=quietly, stdout=subprocess.DEVNULL)
    if not has_chromium():
        run("playwright", "install", "--no-shell", "chromium")


def main() -> int:
    os.chdir(ROOT)
    if not has_chromium() and not os.environ.get("SPOOKSHOW_CHROMIUM"):
        print("Getting Chromium for the browser tests ...", flush=True)
        get_chromium()
    pytest = ["pytest", "-q", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]]
    # In CI the browser tests run whatever was found, and fail for want of a browser.
    if has_chromium() or os.environ.get("CI"):
        return run(*pytest)
    status = run(*pytest, "-m", "not browser")
    print(LEFT_OUT)
    return status


sys.exit(main())
