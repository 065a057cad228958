import pytest

from spookshow.games import GAME_IDS
from tests.pictures.files import Night
from tests.web.in_process import InProcess


@pytest.fixture(scope="module")
def api():
    with InProcess() as api:
        yield api


@pytest.fixture
def night(api):
    return Night(api)


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param
