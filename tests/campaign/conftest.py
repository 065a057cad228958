import pytest

from spookshow.games import GAME_IDS
from tests.campaign.group import Group
from tests.web.in_process import InProcess


@pytest.fixture(scope="module")
def api():
    with InProcess() as api:
        yield api


@pytest.fixture(params=GAME_IDS)
def each_game(api, request):
    return Group(api, request.param)


@pytest.fixture
def group(api):
    return Group(api)
