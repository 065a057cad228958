"""The types that commands and files are made of, with their limits."""

import re
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    StringConstraints,
)

from spookshow.engine.names import fold, keyword, shortened

LONGEST_NAME = 80
LONGEST_LINE = 300
LONGEST_TEXT = 4000
LARGEST_NUMBER = 999_999
LARGEST_BONUS = 999
LARGEST_CAST = 200
# The rest of the cast is kept for the GM and the Director.
LARGEST_CAST_FOR_PLAYERS = 150
MOST_CHARACTERS_A_SEAT = 12
MOST_ITEMS = 100
MOST_FACES = 2000

# Control codes and direction overrides could repaint a terminal or reorder a page.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAK = re.compile(r"\s*[\n\t\u2028\u2029]\s*")


def is_printable(text: str) -> bool:
    return not _UNPRINTABLE.search(text)


def _text(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if found := _UNPRINTABLE.search(text):
        raise ValueError(f"has the control character U+{ord(found[0]):04X}")
    return text


def _line(text: str) -> str:
    if text.isprintable():
        return text.strip()
    return _BREAK.sub(" ", _text(text))


def _filled(text: str) -> str:
    if not text:
        raise ValueError("is empty")
    return text


def _visible(name: str) -> str:
    if not fold(name):
        raise ValueError("has only invisible characters")
    return name


def _as_keyword(value: object) -> object:
    return keyword(value) if isinstance(value, str) and len(value) <= LONGEST_NAME else value


Filled = AfterValidator(_filled)
# Put on a Literal, so that `Freak Out` reads as `freak_out`.
AnyCase = BeforeValidator(_as_keyword)

Text = Annotated[
    str, StringConstraints(strict=True, max_length=LONGEST_TEXT), AfterValidator(_text)
]
Line = Annotated[
    str, StringConstraints(strict=True, max_length=LONGEST_LINE), AfterValidator(_line)
]
Name = Annotated[
    str, StringConstraints(strict=True, max_length=LONGEST_NAME), AfterValidator(_line), Filled
]
# For what is being made. An old table may have a name that is not, and it must still be found.
NewName = Annotated[Name, AfterValidator(_visible)]
Names = Annotated[list[Name], Field(max_length=LARGEST_CAST)]
Flag = Annotated[bool, Strict()]
Whole = Annotated[int, Strict()]
Number = Annotated[Whole, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Count = Annotated[Whole, Field(ge=0, le=LARGEST_NUMBER)]
Amount = Annotated[Whole, Field(ge=1, le=LARGEST_NUMBER)]
Bonus = Annotated[Whole, Field(ge=-LARGEST_BONUS, le=LARGEST_BONUS)]


class Model(BaseModel):
    """Checked input. Validators are built on first use, which keeps start-up quick."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def with_suffix(name: str, suffix: str) -> str:
    """A longer name that commands can still take, cut short before the suffix if need be."""
    return shortened(name, LONGEST_NAME - len(suffix)).rstrip() + suffix


def name_alone(value: object) -> object:
    """Read a bare name as `{name: ...}`, for a BeforeValidator."""
    return {"name": value} if isinstance(value, str) else value
