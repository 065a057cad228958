"""Sets up what the tests need, and runs them. Any arguments go to pytest."""

import os
import sys

from programs import CHROMIUM, NEEDS, apt_install, missing
from with_uv import ROOT, run

LEFT_OUT = (
    "The browser tests were LEFT OUT: no Chromium was found, and none could be installed.\n"
    "Put one on the PATH, or name it in SPOOKSHOW_CHROMIUM."
)


def has_chromium() -> bool:
    return run("python", "-m", "tests.browser.finding") == 0


def get_chromium() -> None:
    apt_install(*CHROMIUM)
    if not has_chromium():
        run("playwright", "install", "--no-shell", "chromium")


def main() -> int:
    os.chdir(ROOT)
    if not has_chromium() and not os.environ.get("SPOOKSHOW_CHROMIUM"):
        print("Getting Chromium for the browser tests ...", flush=True)
        get_chromium()
    # Tests start many programs, and a machine that writes no bytecode compiles for each of them.
    run("python", "-m", "compileall", "-q", "src")
    pytest = ["pytest", "-q", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]]
    # In CI every test runs whatever was found, and fails for want of its program.
    if os.environ.get("CI"):
        return run(*pytest)
    left_out = [] if has_chromium() else [LEFT_OUT]
    status = run(*pytest, *(["-m", "not browser"] if left_out else []))
    left_out += [
        f"The {test} test was LEFT OUT: {' and '.join(missing(test))} could not be found. "
        "`python3 scripts/programs.py` installs what it needs."
        for test in NEEDS
        if missing(test)
    ]
    for line in left_out:
        print(line)
    return status


sys.exit(main())
