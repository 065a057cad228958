"""Real Chromium against a real server. A test fails on any error in any page's console."""

import sys

import pytest

from tests.browser.driving import House, NoChromium, chromium
from tests.serving import SEEDED, Server

# The real server, but its Director leaves people no time to read.
NO_PAUSES = f"""
import runpy
from spookshow.hosting import director_loop as directing
directing.BEAT = directing.CUT = 0
runpy.run_path({SEEDED[-1]!r}, run_name="__main__")
"""


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except NoChromium as missing:
        missing.skip_or_fail()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """One server for all tests, each of which starts a table of its own."""
    with Server(tmp_path_factory.mktemp("served")) as started:
        yield started


@pytest.fixture
def house(browser, server):
    with House(browser, server) as opened:
        yield opened


@pytest.fixture
def brisk_house(browser, tmp_path):
    with (
        Server(tmp_path, command=(sys.executable, "-c", NO_PAUSES)) as server,
        House(browser, server) as house,
    ):
        yield house
