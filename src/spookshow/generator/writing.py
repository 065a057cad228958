"""An adventure as YAML that a person would want to edit."""

import re
from typing import Any

import yaml

from spookshow.engine.command import Json

WIDTH = 90
# What a reader looks for first in any part of the file.
_FIRST = ("do", "label", "name", "needs", "turn", "check")
_LAST = ("go",)
_PROSE = {"text", "notes", "pitch", "about", "lure"}
# What a reader would take for layout, or YAML 1.2 for a number, unless it is in quotes.
_FRAGILE = re.compile(r"[^\S\n ]|^[-+.\d][-+.\deE]*$")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:  # type: ignore[explicit-override]
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    if _FRAGILE.search(text):
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"')
    is_prose = len(text) > WIDTH - 20 or "\n" in text
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, ">" if is_prose else None)


def _is_brief(value: object) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    is_flat = not any(isinstance(each, dict | list) for each in inner)
    return is_flat and len(str(value)) <= WIDTH - 15


def _mapping(dumper: yaml.SafeDumper, fields: Json) -> yaml.Node:
    keys = list(fields)
    # Scenes keep their order, whatever their ids.
    if not all(isinstance(each, dict) for each in fields.values()):
        keys.sort(key=lambda key: (key not in _FIRST) + (key in _LAST))
    pairs = [(key, fields[key]) for key in keys]
    inline = _is_brief(fields) and _PROSE.isdisjoint(fields)
    return dumper.represent_mapping("tag:yaml.org,2002:map", pairs, inline)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, _is_brief(items))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _list)


def as_yaml(document: Json) -> str:
    return yaml.dump(document, Dumper=_Dumper, width=WIDTH, allow_unicode=True, sort_keys=False)
