"""Reads the YAML that ships with Spookshow."""

from importlib.resources.abc import Traversable
from typing import Any


def read_own_yaml(file: Traversable) -> Any:
    # The reader of people's files, which keeps lines and forgives slips, takes 20 times as long.
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    return yaml.load(file.read_text(encoding="utf-8"), loader)
