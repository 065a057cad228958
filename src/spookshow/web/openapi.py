"""The OpenAPI description, with each route's level of access as its security."""

from copy import deepcopy
from typing import Any, get_args

from fastapi import FastAPI
from fastapi.routing import APIRoute

from spookshow.engine.refusal import Code
from spookshow.web.auth import access_of

_BEARERS = {
    "host_key": "The host key.",
    "gm": "The GM's token.",
    "keeper": "The GM's token or, at a table with no GM, the host's.",
    "doorkeeper": "The GM's token or, at a table with no GM, the host's or the host key.",
    "gm_or_player": "The token of the GM or a player.",
    "at_table": "The token of the GM, a player or the stage.",
}
_ERROR = {
    "type": "object",
    "required": ["code", "message"],
    "properties": {"code": {"enum": list(get_args(Code))}, "message": {"type": "string"}},
}
_REFUSAL = {"type": "object", "required": ["ok", "error"], "properties": {"error": _ERROR}}
_REFUSED = {"description": "A refusal.", "content": {"application/json": {"schema": _REFUSAL}}}


def describe(app: FastAPI) -> dict[str, Any]:
    description = deepcopy(app.openapi())
    description.setdefault("components", {})["securitySchemes"] = {
        level: {"type": "http", "scheme": "bearer", "description": words}
        for level, words in _BEARERS.items()
    }
    for route in app.routes:
        if not (isinstance(route, APIRoute) and route.include_in_schema):
            continue
        for method in route.methods or ():
            operation = description["paths"][route.path_format][method.lower()]
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = _REFUSED
            if (level := access_of(route)) in _BEARERS:
                operation["security"] = [{level: []}]
    return description
