"""Real Chromium against a real server. A test fails on any error in any page's console."""

import pytest

from tests.browser.driving import House, NoChromium, chromium
from tests.serving import Server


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
