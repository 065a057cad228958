import pytest

from tests.seeded import fix_luck


@pytest.fixture(autouse=True)
def seeded_luck(request, monkeypatch):
    if not request.node.get_closest_marker("live_dice"):
        fix_luck(monkeypatch.setattr)
