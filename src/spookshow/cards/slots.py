"""Slots in a card's text, such as {villain}. {Villain} starts with a capital."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from spookshow.engine.faults import Place

_SLOT = re.compile(r"\{(\w+)\}")


def filled(written: Any, words: Mapping[str, str]) -> Any:
    """A copy of plain data, with its slots filled. One that has no word is left as it is."""

    def word_for(slot: re.Match[str]) -> str:
        word = words.get(slot[1].lower())
        if word is None:
            return slot[0]
        return word[0].upper() + word[1:] if slot[1][0].isupper() else word

    if isinstance(written, str):
        return _SLOT.sub(word_for, written)
    if isinstance(written, dict):
        return {key: filled(value, words) for key, value in written.items()}
    return [filled(each, words) for each in written] if isinstance(written, list) else written


def slots_in(written: object, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(written, str):
        yield from ((place, slot) for slot in _SLOT.findall(written))
    elif isinstance(written, dict | list):
        for key, inner in written.items() if isinstance(written, dict) else enumerate(written):
            yield from slots_in(inner, (*place, key))
