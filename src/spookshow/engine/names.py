"""How names are matched, and what to suggest when one matches nothing."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Protocol, TypeVar


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names compare: blind to case, Unicode normal form and spacing."""
    plain = unicodedata.normalize("NFKC", name)
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def keyword(word: str) -> str:
    """`Freak Out` and `freak-out` as the keyword `freak_out`."""
    return fold(word).replace(" ", "_").replace("-", "_")


def named(name: str, things: Iterable[N]) -> N | None:
    key = fold(name)
    for thing in things:
        if fold(thing.name) == key:
            return thing
    return None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, with its leading space, or nothing."""
    spellings = {fold(each): each for each in known}
    wanted = fold(name[:200])
    close = get_close_matches(wanted, spellings, n=1, cutoff=0.6)
    close = close or [key for key in spellings if len(wanted) > 2 and wanted in key]
    return f' Did you mean "{spellings[close[0]]}"?' if close else ""


def quoted(value: object) -> str:
    """Unchecked input, made short and safe to repeat in a message."""
    text = str(value)
    shown = "".join(each if each.isprintable() else "\ufffd" for each in text[:60])
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = [*words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
