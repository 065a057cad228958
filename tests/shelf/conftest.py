import pytest

from tests.web.in_process import InProcess


@pytest.fixture
def api():
    with InProcess() as api:
        yield api
