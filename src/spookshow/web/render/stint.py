"""A screen of a crowded table is drawn in several stints, so that other tables play in between."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Unfinished(Exception):
    """Draw again from the start. What was worked out is cached, so the next stint gets further."""


class Stint:
    _left = inf

    @contextmanager
    def of(self, seconds: float) -> Iterator[None]:
        """Only around drawing that changes nothing but caches."""
        self._left = seconds
        yield
        self._left = inf

    def spend(self, cached_work: Callable[P, T], *values: P.args, **named: P.kwargs) -> T:
        if self._left <= 0:
            raise Unfinished
        began = time.perf_counter()
        done = cached_work(*values, **named)
        self._left -= time.perf_counter() - began
        return done
