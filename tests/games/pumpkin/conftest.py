import pytest

from tests.games.pumpkin.town import Town


@pytest.fixture
def town():
    return Town()
