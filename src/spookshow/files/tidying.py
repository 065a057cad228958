"""Reads a file's values as the types that a model wants, forgiving what people do by hand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, NewType, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from spookshow.engine.command import Command, Rule
from spookshow.engine.faults import Fault, Place, Worded
from spookshow.engine.names import did_you_mean, fold, keyword, quoted
from spookshow.files.tree import Node, Scalar

# A command in a file. It is tidied as the command that its `do` names.
Step = NewType("Step", dict[str, Any])

_WHOLE = re.compile(r"([-+]?) ?([0-9]{1,30})(\.0*)?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Tidying:
    """One pass over a file. What does not fit is left as it is, for the model to refuse."""

    def __init__(self, rules: Mapping[str, Rule[Any]]) -> None:
        self._rules = rules
        self.lines: dict[Place, int] = {}
        self.repeats: list[tuple[int, Fault]] = []
        # Unknown keys with no value, which are most often the rest of a text after its comma.
        self.strays: set[Place] = set()
        self.steps: dict[Place, Any] = {}

    def tidy(self, node: Node, annotation: Any, place: Place = ()) -> Any:
        self.lines.setdefault(place, node.line)
        options = _options(annotation)
        if node.shape == "list":
            lists = [each for each in options if _is(each, Sequence | set | frozenset)]
            inner = next((get_args(each)[0] for each in lists if get_args(each)), Any)
            return [self.tidy(item, inner, (*place, n)) for n, item in enumerate(node.items)]
        if node.shape == "scalar":
            return _scalar(node, options)
        if Step in options:
            rule = self._rules.get(keyword(word_in(node, "do")))
            self.steps[place] = self._fields(node, rule.model if rule else Command, place)
            return self.steps[place]
        if models := [each for each in options if _is(each, BaseModel)]:
            return self._fields(node, max(models, key=lambda each: _fit(node, each)), place)
        kinds = next((get_args(each) for each in options if _is(each, Mapping)), ())
        return self._entries(node, *(kinds or (Any, Any)), place=place)

    def _fields(self, node: Node, model: type[BaseModel], place: Place) -> dict[str, Any]:
        fields = _fields_of(model)
        tidied: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for key, value, merged in node.pairs:
            name, field = fields.get(_bare(key.text), (key.text.strip(), None))
            if self._is_repeat(name, key, seen, merged, place):
                continue
            if field is None:
                is_store = not place and value.holds_anchor and not did_you_mean(name, fields)
                if is_store:
                    continue
                if _is_blank(value):
                    self.strays.add((*place, name))
            elif _is_blank(value) and not field.is_required():
                continue
            self.lines[(*place, name)] = key.line
            tidied[name] = self.tidy(value, field.annotation if field else Any, (*place, name))
        return tidied

    def _entries(self, node: Node, keys: Any, values: Any, *, place: Place) -> dict[Any, Any]:
        tidied = {}
        seen: dict[str, int] = {}
        for key, value, merged in node.pairs:
            read = _scalar(key, _options(keys)) if keys is not Any else None
            name = read if type(read) is int else str(read or key.text).strip()
            if not self._is_repeat(fold(str(name)), key, seen, merged, place):
                self.lines[(*place, name)] = key.line
                tidied[name] = self.tidy(value, values, (*place, name))
        return tidied

    def _is_repeat(
        self, name: str, key: Node, seen: dict[str, int], merged: bool, at: Place
    ) -> bool:
        if name not in seen:
            seen[name] = key.line
            return False
        if not merged:
            message = f"{quoted(key.text)} is given twice: also on line {seen[name]}."
            plain = f"{quoted(key.text)} is there twice. Keep one, or rename one."
            said = Worded(f'{message} Keep one, or start a new entry with "-".', plain)
            self.repeats.append((key.line, Fault((*at, key.text), said)))
        return True


def word_in(mapping: Node, key: str) -> str:
    """The text under that key, however the key is written, or nothing."""
    found = (value for name, value, _ in mapping.pairs if _bare(name.text) == key)
    return next((value.text.strip()[:200] for value in found), "")


def _is_blank(node: Node) -> bool:
    return node.shape == "scalar" and node.value is None and not node.text


def _bare(word: str) -> str:
    return keyword(word[:200]).replace("_", "")


def _options(annotation: Any) -> list[Any]:
    """The plain types that an annotation allows."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _options(parts[0])
    if origin in (Union, UnionType):
        return [option for part in parts for option in _options(part)]
    return [annotation]


def _is(option: Any, kind: Any) -> bool:
    base = get_origin(option) or option
    return isinstance(base, type) and base is not str and issubclass(base, kind)


def _literals(options: list[Any]) -> Iterator[Any]:
    return (word for each in options if get_origin(each) is Literal for word in get_args(each))


def _names_a_later_model(annotation: Any) -> bool:
    return isinstance(annotation, ForwardRef) or any(
        map(_names_a_later_model, get_args(annotation))
    )


@cache
def _fields_of(model: type[BaseModel]) -> dict[str, tuple[str, FieldInfo]]:
    if any(_names_a_later_model(each.annotation) for each in model.model_fields.values()):
        model.model_rebuild()
    named = ((field.alias or name, field) for name, field in model.model_fields.items())
    return {_bare(name): (name, field) for name, field in named}


def _fit(node: Node, model: type[BaseModel]) -> int:
    """How well a mapping suits one model of a union: by its keys, and more so by its keywords."""
    fields, fit = _fields_of(model), 0
    for key, value, _ in node.pairs:
        if known := fields.get(_bare(key.text)):
            words = _literals(_options(known[1].annotation))
            fit += 100 if any(_bare(str(word)) == _bare(value.text) for word in words) else 1
    return fit


def _scalar(node: Node, options: list[Any]) -> Scalar:
    text, value = node.text.strip(), node.value
    if Any in options or object in options:
        return value
    if value is None and (NoneType in options or text in ("", "~", "null")):
        return None
    plain = fold(text[:200]).replace("−", "-").replace("–", "-")
    words = list(_literals(options))
    for word in words:
        if plain == str(word) or (isinstance(word, str) and _bare(word) == _bare(text)):
            matched: Scalar = word
            return matched
    takes_whole = int in options or any(type(word) is int for word in words)
    if takes_whole and (whole := _WHOLE.fullmatch(plain)):
        return int(whole[1] + whole[2])
    if bool in options and plain in _FLAGS:
        return _FLAGS[plain]
    if node.never_text or (float in options and type(value) in (int, float)):
        return value
    # A model may take a bare name in place of its fields.
    return text if str in options or any(_is(each, BaseModel) for each in options) else value
