import pytest

from tests.online.discord import Discord


@pytest.fixture
def discord(monkeypatch):
    with Discord() as mock:
        monkeypatch.setenv("SPOOKSHOW_RELAY_ORIGIN", mock.origin)
        yield mock
    assert not [each for each in mock.messages.values() if each["pings"]]
