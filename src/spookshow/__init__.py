"""Spookshow runs Clown'pocalypse and Pumpkin Town."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spookshow.director.at_table import direct
    from spookshow.engine.refusal import Refusal
    from spookshow.table.table import Table

__all__ = ["Refusal", "Table", "direct"]

_HOMES = {
    "Refusal": "spookshow.engine.refusal",
    "Table": "spookshow.table.table",
    "direct": "spookshow.director.at_table",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `spookshow --help` loads no rules.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
