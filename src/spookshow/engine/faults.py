"""Turns pydantic's findings into sentences that help."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, Self, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from spookshow.engine.names import did_you_mean, listed, quoted
from spookshow.engine.refusal import Refusal

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]

MOST_FAULTS_TOLD = 5

_COMPLAINTS = {
    "missing": "is missing",
    "int_type": "must be a whole number, not {given}",
    "bool_type": "must be true or false, not {given}",
    "string_type": "must be text, not {given}",
    "string_unicode": "is not valid Unicode",
    "list_type": "must be a list, not {given}",
    "dict_type": "must be a mapping of names to values, not {given}",
    "model_type": "must be a mapping of fields, not {given}",
    "greater_than_equal": "must be at least {ge}, not {given}",
    "less_than_equal": "must be at most {le}, not {given}",
    "string_too_long": "is too long: the limit is {max_length} characters",
    "too_long": "is too long: the limit is {max_length} entries",
    "too_short": "needs at least {min_length} entry",
    "invalid_key": "has {given} where a field's name should be",
    "value_error": "{error}",
}
_PLAINER = {
    "too_short": "is still empty. Add one.",
    "list_type": "must be a list of things.",
    "dict_type": "must have a name for each of its parts.",
    "model_type": "cannot be read. Take it out, and make it again.",
}


class Fault(NamedTuple):
    place: Place
    message: str


class Faulty(Refusal):
    """A refusal of several faults, each of which a file or a form can show at its own place."""

    def __init__(self, message: str, found: list[Fault]) -> None:
        super().__init__("bad_command", message)
        self.found = found


def faults_in(refusal: Refusal) -> list[Fault]:
    return refusal.found if isinstance(refusal, Faulty) else [Fault((), refusal.message)]


class Worded(str):
    """A message about a file, and what to say instead to someone who is filling in a form."""

    __slots__ = ("plain",)
    plain: str

    def __new__(cls, message: str, plain: str = "") -> Self:
        worded = super().__new__(cls, message)
        worded.plain = plain or message
        return worded


def plainly(message: str) -> str:
    return message.plain if isinstance(message, Worded) else message


def checked(model: type[M], data: object) -> M:
    """The data as that model, or a `bad_command` refusal that says what is wrong."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = faults(model, error, MOST_FAULTS_TOLD)
        raise Refusal("bad_command", " ".join(fault.message for fault in found)) from None


def faults(model: type[BaseModel], error: ValidationError, most: int | None = None) -> list[Fault]:
    # Unknown fields come first: a misspelt one also shows up as a missing one.
    details = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    return [Fault(each["loc"], _sentence(model, each)) for each in details[:most]]


def _sentence(model: type[BaseModel], details: ErrorDetails) -> str:
    place, kind, given = details["loc"], details["type"], details["input"]
    steps = [step for step in place if isinstance(step, str) and "[" not in step]
    field = quoted(".".join(steps[-2:])) if steps else "This"
    last = place[-1] if place and place[-1] in steps else None
    label = f"“{str(last).replace('_', ' ').capitalize()}”" if last else "This one"
    if kind == "extra_forbidden":
        known = _fields_at(model, place[:-1])
        hint = did_you_mean(str(place[-1]), known) or f" The fields are {listed(known)}."
        return f"There is no field {quoted(place[-1])}.{hint}"
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'|(-?\d+)", details["ctx"]["expected"])
        known = [word or number for word, number in choices]
        hint = did_you_mean(given, known) if isinstance(given, str) else ""
        complaint = f"must be {listed(known, 'or')}, not {_shown(given)}.{hint}"
        plain = "needs picking." if given in ("", None) else complaint.replace("_", " ")
        return Worded(f"{field} {complaint}", f"{label} {plain}")
    complaint = _COMPLAINTS.get(kind, "is not right: {said}")
    facts = {**details.get("ctx", {}), "given": _shown(given), "said": details["msg"]}
    said = complaint.format_map(facts)
    said += "" if said.endswith((".", "?")) else "."
    plain = "needs filling in." if kind == "missing" or given in ("", None) else said
    if kind == "value_error":
        if isinstance(reason := next(iter(details["ctx"]["error"].args), ""), Worded):
            return Worded(f"{field} {said}", reason.plain)
        plain = re.sub(r'"([a-z_]+)"', lambda name: name[1].replace("_", " "), plain)
    return Worded(f"{field} {said}", f"{label} {_PLAINER.get(kind, plain)}")


def _shown(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "true", False: "false"}[value]
    if isinstance(value, int | float):
        return "a number that large" if abs(value) > 1e15 else str(value)
    return quoted(value)


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from models_in(part)


def _fields_at(model: type[BaseModel], place: Place) -> list[str]:
    models = [model]
    for step in place:
        fields = [each.model_fields[step] for each in models if step in each.model_fields]
        models = [inner for field in fields for inner in models_in(field.annotation)] or models
    return [field.alias or name for each in models for name, field in each.model_fields.items()]
