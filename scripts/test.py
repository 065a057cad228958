"""Sets up what the tests need, and runs them.

`--long` runs the long tests, which are otherwise left out.
Any other arguments go to pytest.
"""

import os
import sys

from programs import CHROMIUM, NEEDS, apt_install, missing
from with_uv import ROOT, run

MOST_WORKERS = 8
LEFT_OUT = (
    "The browser tests were LEFT OUT: no Chromium was found, and none could be installed.\n"
    "Put one on the PATH, or name it in SPOOKSHOW_CHROMIUM."
)
LONG_LEFT_OUT = (
    "The long tests were LEFT OUT, such as whole evenings in Chromium, and Firefox and WebKit.\n"
    "Run them with --long."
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
    # Tests start many programs, each of which would otherwise compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run("python", "-m", "compileall", "-q", "src")
    given = [each for each in sys.argv[1:] if each != "--long"]
    # In CI a test runs whatever was found, and fails for want of its program.
    in_ci = bool(os.environ.get("CI"))
    # Each expression for pytest's markers, with what to say of those that it leaves out.
    chosen = {"long": ""} if "--long" in sys.argv else {"not long": LONG_LEFT_OUT}
    chosen |= {} if in_ci or has_chromium() else {"not browser": LEFT_OUT}
    # A browser test spends part of its time waiting, so one more worker keeps the cores busy.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    pytest = ["pytest", "-q", "-n", str(workers), "--dist", "worksteal"]
    status = run(*pytest, "-m", " and ".join(chosen), *given)
    left_out = [*chosen.values()] + [
        f"The {test} test was LEFT OUT: {' and '.join(missing(test))} could not be found. "
        "`python3 scripts/programs.py` installs what it needs."
        for test in NEEDS
        if missing(test) and not in_ci
    ]
    for line in filter(None, left_out):
        print(line)
    return status


sys.exit(main())
