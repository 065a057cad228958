"""Figures from samples, each with its 95% interval."""

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist
from typing import TypedDict

_Z = NormalDist().inv_cdf(0.975)
_PLACES = 6


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def _estimate(value: float, low: float, high: float) -> Estimate:
    return {"value": value, "low": round(low, _PLACES), "high": round(high, _PLACES)}


def share(hits: int, runs: int) -> Estimate:
    """Wilson's interval, which stays honest for what happens never or always."""
    middle = (hits + _Z**2 / 2) / (runs + _Z**2)
    reach = _Z * sqrt(hits * (runs - hits) / runs + _Z**2 / 4) / (runs + _Z**2)
    return _estimate(hits / runs, max(0.0, middle - reach), min(1.0, middle + reach))


def mean(counts: Mapping[int, int], runs: int) -> Estimate:
    """The mean of an amount, from how many runs had each. Runs not counted had none."""
    total = sum(amount * count for amount, count in counts.items())
    squares = sum(amount**2 * count for amount, count in counts.items())
    if not total:
        # Never seen is not impossible.
        return share(0, runs)
    value = total / runs
    reach = _Z * sqrt((runs * squares - total**2) / (runs - 1)) / runs if runs > 1 else value
    return _estimate(value, max(0.0, value - reach), value + reach)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The second less the first, for independent samples (Newcombe's method)."""
    value = second["value"] - first["value"]
    below = hypot(second["value"] - second["low"], first["high"] - first["value"])
    above = hypot(second["high"] - second["value"], first["value"] - first["low"])
    return _estimate(value, value - below, value + above)
