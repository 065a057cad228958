"""Spookshow with seeded dice, so that no test passes or fails by luck. Runs as a program."""

import os

from jinja2 import FileSystemBytecodeCache

from spookshow.cli import main
from spookshow.hosting.online import tunnel
from spookshow.rehearsal import asking
from spookshow.table import table
from spookshow.table.randomness import Randomness
from spookshow.web.render.templates import env

COMPILED = "SPOOKSHOW_TEST_TEMPLATES"


def fix_randomness(patch=setattr):
    patch(table, "Randomness", lambda seed: Randomness(1 if seed is None else seed))
    patch(asking, "any_seed", lambda: 1)


def hide_cloudflared(patch=setattr):
    """Tests that try every route must not put the machine on the internet."""
    patch(tunnel, "PROGRAM", "not-cloudflared")


def share_compiled_templates():
    """Each of a run's many processes would otherwise spend seconds compiling them."""
    if folder := os.environ.get(COMPILED):
        env.bytecode_cache = FileSystemBytecodeCache(folder)


if __name__ == "__main__":
    share_compiled_templates()
    hide_cloudflared()
    fix_randomness()
    main()
