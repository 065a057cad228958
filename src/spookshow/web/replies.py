"""JSON in and out, and refusals as HTTP."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from spookshow.engine.faults import checked
from spookshow.engine.refusal import Refusal
from spookshow.hosting.limits import DEEPEST_NESTING, MOST_VALUES
from spookshow.hosting.refusals import BadKey, TooLarge, TooMuch

M = TypeVar("M", bound=BaseModel)

STATUS = {
    "bad_command": 400,
    "bad_dice": 400,
    "not_allowed": 403,
    "unknown_name": 404,
    "name_taken": 409,
    "against_rules": 409,
    "not_saved": 409,
    "needs_dice": 422,
}
_STATUS_BY_TYPE: dict[type[Refusal], int] = {BadKey: 401, TooLarge: 413, TooMuch: 429}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}


class HttpRefusal(Refusal):
    """A request that is wrong as HTTP, and has a status that says how."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__("unknown_name" if status == 404 else "bad_command", message)
        self.status = status


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, HttpRefusal):
        return refusal.status
    return _STATUS_BY_TYPE.get(type(refusal)) or STATUS[refusal.code]


def reply(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def refused(refusal: Refusal) -> Response:
    status = status_of(refusal)
    return reply({"ok": False, "error": refusal.error}, status, _ADVICE.get(status))


def parse(sent: bytes) -> Any:
    # Counted before parsing, because a value costs far more memory than its text.
    containers = sent.count(b"[") + sent.count(b"{")
    if containers + sent.count(b",") > MOST_VALUES:
        raise Refusal("bad_command", f"That is too much: the limit is {MOST_VALUES:,} values.")
    too_deep = f"That is nested too deeply: the limit is {DEEPEST_NESTING} levels."
    try:
        value = msgspec.json.decode(sent.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise Refusal("bad_command", too_deep) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_command", f"That is not JSON in UTF-8 ({error}).") from None
    if containers > DEEPEST_NESTING and _deeper(value, DEEPEST_NESTING):
        raise Refusal("bad_command", too_deep)
    return value


def _deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper(each, levels - 1) for each in inside)


async def body_as(model: type[M], request: Request) -> M:
    """The request's JSON as that model, with the same helpful errors as a command gets."""
    return checked(model, parse(await request.body() or b"{}"))


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """The `openapi_extra` of a route that reads its body with `body_as`."""
    schema = model.model_json_schema()
    return takes_schema(_inlined(schema, schema.pop("$defs", {})))


def _inlined(schema: Any, definitions: Mapping[str, Any]) -> Any:
    """Inside an OpenAPI description, a schema's references to its own parts would lead nowhere."""
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        others = dict(definitions)
        return _inlined(others.pop(schema["$ref"].rpartition("/")[2], {}), others)
    return {key: _inlined(value, definitions) for key, value in schema.items()}


def takes_schema(schema: Mapping[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
