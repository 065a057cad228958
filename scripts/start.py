"""Sets Spookshow up if need be, and runs it. Any arguments go to `spookshow`."""

import sys

from with_uv import run

sys.exit(run("spookshow", *sys.argv[1:], dev=False))
