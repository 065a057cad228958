import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from spookshow import games
from tests.seeded import COMPILED, fix_randomness, hide_cloudflared, share_compiled_templates


def pytest_configure(config):
    # Workers inherit the folder.
    if COMPILED not in os.environ:
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[COMPILED] = folder.name
    share_compiled_templates()


@pytest.fixture(autouse=True)
def seeded_randomness(request, monkeypatch):
    if not request.node.get_closest_marker("live_dice"):
        fix_randomness(monkeypatch.setattr)


@pytest.fixture(autouse=True)
def no_real_tunnel(monkeypatch):
    hide_cloudflared(monkeypatch.setattr)


@pytest.fixture
def third_game(monkeypatch):
    """Pillow Fight, as if its folder stood beside the other games'."""
    folders = [*games.__path__, str(Path(__file__).with_name("games"))]
    monkeypatch.setattr(games, "__path__", folders)
    return games.load_game("pillows")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
