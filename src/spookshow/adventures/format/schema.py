"""The JSON Schema of an adventure file."""

import json
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import override

from spookshow.adventures.format.shapes import shape
from spookshow.engine.command import Json
from spookshow.engine.fields import name_alone
from spookshow.games import GAME_IDS, load_game


class _Lenient(GenerateJsonSchema):
    """Allows the short forms that validators read, and pydantic knows nothing of."""

    @override
    def function_before_schema(self, schema: Any) -> Json:
        made = super().function_before_schema(schema)
        is_name = schema["function"]["function"] is name_alone
        return {"anyOf": [{"type": "string"}, made]} if is_name else made

    @override
    def model_fields_schema(self, schema: Any) -> Json:
        made = super().model_fields_schema(schema)
        fields = made["properties"]
        if {"difficulty", "requires"} <= fields.keys():
            # A closed test's difficulty may be written as a rank.
            fields["difficulty"] = {"anyOf": [{"type": "string"}, fields["difficulty"]]}
        return made


@cache
def json_schema() -> Json:
    """For editors. It knows keys only in their usual spelling; `spookshow validate` knows more."""
    definitions: Json = {}
    by_game = []
    for game_id in GAME_IDS:
        model = shape(load_game(game_id), for_schema=True)
        link = f"#/$defs/{game_id}.{{model}}"
        schema = _plain(model.model_json_schema(ref_template=link, schema_generator=_Lenient))
        definitions |= {f"{game_id}.{name}": each for name, each in schema.pop("$defs").items()}
        by_game.append({"if": {"properties": {"game": {"const": game_id}}}, "then": schema})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Spookshow adventure",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAME_IDS)}},
        "allOf": by_game,
        "$defs": definitions,
    }


def _plain(schema: Any, holds_names: bool = False) -> Any:
    """Without the titles and empty defaults that pydantic makes up."""
    if isinstance(schema, list):
        return [_plain(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _plain(value, not holds_names and key in ("properties", "$defs"))
        for key, value in schema.items()
        if holds_names or not (key == "title" or (key == "default" and value is None))
    }


def schema_text() -> str:
    """With a line for each definition, so that it is short and its changes are easy to see."""
    schema = dict(json_schema())
    lines = (
        f"{json.dumps(name)}: {json.dumps(each)}" for name, each in schema.pop("$defs").items()
    )
    return json.dumps(schema)[:-1] + ', "$defs": {\n' + ",\n".join(lines) + "\n}}"
