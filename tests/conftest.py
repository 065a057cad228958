import pytest

from tests.seeded import fix_randomness


@pytest.fixture(autouse=True)
def seeded_randomness(request, monkeypatch):
    if not request.node.get_closest_marker("live_dice"):
        fix_randomness(monkeypatch.setattr)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
