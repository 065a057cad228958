from pathlib import Path

import pytest

from spookshow import games
from tests.seeded import fix_randomness, hide_cloudflared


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
