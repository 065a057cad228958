"""How names are matched, and what to suggest when one matches nothing."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from spookshow.engine.refusal import Refusal


class Named(Protocol):
    @property
    def name(self) -> str: ...


class _Spelt(NamedTuple):
    name: str


N = TypeVar("N", bound=Named)


_ALIKE = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u2039\u203a\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
_JOINERS = "\u200c\u200d"
# A blank Braille cell shows nothing, though Unicode does not count it as ignorable.
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\u2800]"


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    """Blind to case, Unicode normal form and spacing. Saved ids are in this form."""
    text = unicodedata.normalize("NFKC", name)
    return " ".join(unicodedata.normalize("NFKC", text.casefold()).split())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Two names are the same if these are: also blind to what is invisible, quotes and dashes."""
    if not name.isascii():
        # Slow to load, and most tables never need it.
        import regex

        name = regex.sub(_INVISIBLE, "", name)
    return _plain(name.translate(_ALIKE)).translate(_ALIKE)


def keyword(word: str) -> str:
    """`Freak Out` and `freak-out` as the keyword `freak_out`."""
    return _plain(word).replace(" ", "_").replace("-", "_")


def spelling(name: str, known: Iterable[str]) -> str | None:
    """The known name that is meant, as it is spelt there."""
    found = named(name, map(_Spelt, known))
    return found.name if found else None


def named(name: str, things: Iterable[N]) -> N | None:
    """The likeliest, since an old table may have several whose names now count as one."""
    key, alike = fold(name), []
    for thing in things:
        if thing.name == name:
            return thing
        if fold(thing.name) == key:
            alike.append(thing)
    return min(alike, key=lambda each: _plain(each.name) != _plain(name)) if alike else None


def shortened(text: str, most: int) -> str:
    """At most that many characters, and never a part of a joined emoji or an accented letter."""
    if len(text) <= most or text.isascii():
        return text[:most]
    import regex

    ends = (each.end() for each in regex.finditer(r"\X", text[: most + 1]))
    return text[: max((end for end in ends if end <= most), default=0)]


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
    kept = shortened(text, 60)
    shown = "".join(each if each.isprintable() or each in _JOINERS else "\ufffd" for each in kept)
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = [*words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def one_of(name: str, known: Iterable[str], what: str) -> str:
    choices = {keyword(fold(each)): each for each in known}
    if keyword(fold(name)) not in choices:
        names = list(choices.values())
        hint = did_you_mean(name, names) or f" There are {listed(names)}."
        raise Refusal("bad_command", f"There is no {what} {quoted(name)}.{hint}")
    return choices[keyword(fold(name))]
