import os

import pytest

from scripts.programs import NEEDS, find, missing


def programs_for(test):
    """Their paths. Without one the test is skipped, except in CI."""
    if lacking := missing(test):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{lacking} could not be found.")
    return [find(program) for program in NEEDS[test]]
