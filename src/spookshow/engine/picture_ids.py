"""How commands and files name a picture: an uploaded one by its id, a built-in one by a word."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated

from pydantic import AfterValidator, Field

from spookshow.engine.fields import AnyCase, Name

_ID = re.compile(r"picture_[0-9a-f]{24}")


def picture_id(data: bytes) -> str:
    """What a picture is filed under, which is also its checksum."""
    return f"picture_{sha256(data).hexdigest()[:24]}"


def is_picture(text: object) -> bool:
    return isinstance(text, str) and _ID.fullmatch(text) is not None


def pictures_in(value: object) -> list[str]:
    """Every id in a document, a view or any other JSON, each once."""
    return list(dict.fromkeys(_ids(value)))


def _ids(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _ids(inner)
    elif isinstance(value, str) and is_picture(value):
        yield value


def _must_be_an_id(text: str) -> str:
    if not is_picture(text):
        raise ValueError("is not the id of an uploaded picture. Add pictures in the editor")
    return text


PictureId = Annotated[Name, AnyCase, AfterValidator(_must_be_an_id)]
# "x-picture" tells a form to offer pictures for the field.
HandoutPicture = Annotated[PictureId, Field(json_schema_extra={"x-picture": "handout"})]
FloorPlan = Annotated[
    PictureId | None,
    Field(description="A picture to move faces on.", json_schema_extra={"x-picture": "floor_plan"}),
]
Backdrop = Annotated[
    Annotated[Name, AnyCase] | None,
    Field(
        description="One of the game's drawings, or a picture, to set it against.",
        json_schema_extra={"x-picture": "backdrop"},
    ),
]
Face = Annotated[
    Annotated[Name, AnyCase] | None,
    Field(
        description="One of the game's portraits, or a picture.",
        json_schema_extra={"x-picture": "face"},
    ),
]
