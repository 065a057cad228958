"""A short run of benchmarks/tactics.py."""

from statistics import median

import pytest

from benchmarks.tactics import measure
from spookshow.adventures.format.loading import bundled


@pytest.mark.long
def test_mixing_moves_pays_in_short_fights_with_real_choices():
    measured = measure([bundled("last-laugh-motel"), bundled("the-greatest-show-left")], 40)
    mixed = measured.pop("mixed")
    assert mixed.share("win") > max(each.share("win") for each in measured.values())
    assert mixed.single < 0.1
    assert median(mixed.fights) <= 5
