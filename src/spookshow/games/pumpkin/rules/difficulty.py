"""How hard an obstacle is, and who may try it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import model_validator

from spookshow.engine.fields import LONGEST_LINE, Amount, Flag, Line, Model
from spookshow.engine.names import fold, listed, quoted
from spookshow.games.pumpkin.rules.combat.weapons import Tags
from spookshow.games.pumpkin.state import Monster


class Band(NamedTuple):
    name: str
    lowest: int
    highest: int | None
    meaning: str


BANDS = (
    Band("trivial", 1, 3, "succeeds with no roll, unless the GM asks for one"),
    Band("average", 4, 6, "anyone has a fair chance"),
    Band("hard", 7, 10, "for the trained or gifted"),
    Band("monstrous", 11, None, "whatever the GM likes"),
)

_RANK = re.compile(
    r"rank ?[-\u2010-\u2015−]? ?([0-9]{1,4}) ?(?:\( ?c ?:([^()]+)\))?", re.IGNORECASE
)
_ALTERNATIVES = re.compile(r",? or |[,/]", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[\s,/()-]+")
_FAMILY = re.compile(r"[ -]related(?: (?:skill|tool|item)s?)?$| skills?$", re.IGNORECASE)


def band_of(difficulty: int) -> Band:
    return next(band for band in BANDS if band.highest is None or difficulty <= band.highest)


def read_rank(text: str) -> tuple[int, list[str]]:
    """`rank-5(C:Perception or magic related skill)` as 5 and what it requires."""
    found = len(text) <= LONGEST_LINE and _RANK.fullmatch(" ".join(text.split()))
    if not found:
        raise ValueError(
            f"difficulty, {quoted(text)}, must be a whole number or a rank such as "
            "rank-5(C:Perception or magic related skill)"
        )
    return int(found[1]), _alternatives(found[2] or "")


def _alternatives(text: str) -> list[str]:
    names = (_FAMILY.sub("", part.strip()) for part in _ALTERNATIVES.split(text))
    return [name for name in names if name]


class Obstacle(Model):
    """`difficulty` is a number, or a rank that may also say what the test `requires`."""

    difficulty: Amount
    requires: Tags = []
    roll: Flag = False
    reason: Line = ""

    @model_validator(mode="before")
    @classmethod
    def _spell_out_rank(cls, sent: Any) -> Any:
        if not (isinstance(sent, dict) and isinstance(sent.get("difficulty"), str)):
            return sent
        rank, names = read_rank(sent["difficulty"])
        requires = sent.get("requires", [])
        if isinstance(requires, list):
            requires = [*names, *requires]
        return {**sent, "difficulty": rank, "requires": requires}


def tags_of(who: Monster, name: str) -> set[str]:
    """The families of one skill or item, folded."""
    key = fold(name)
    return {fold(tag) for each, tags in who.tags.items() if fold(each) == key for tag in tags}


@lru_cache(maxsize=256)
def _families(*names: str) -> frozenset[str]:
    """Each as written, and "Perception or magic related skill" also as its two families."""
    forms = (form for name in names for form in (name, *_alternatives(fold(name))))
    return frozenset(filter(None, map(_words, forms)))


def is_of(who: Monster, name: str, families: Iterable[str]) -> bool:
    """Whether that skill or item has one of them as whole words of its name, or as a tag."""
    known = _families(*families)
    return _names_any(name, known) or not known.isdisjoint(map(_words, tags_of(who, name)))


@lru_cache(maxsize=4096)
def _names_any(name: str, families: frozenset[str]) -> bool:
    words = f" {_words(name)} "
    return any(f" {each} " in words for each in families)


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " ".join(_BETWEEN_WORDS.split(fold(name))).strip()


def has_any(who: Monster, requires: Sequence[str]) -> bool:
    names = (*who.skills, *(item.name for item in who.items))
    tags = {_words(tag) for item in who.items for tag in item.tags}
    return bool(tags & _families(*requires)) or any(is_of(who, name, requires) for name in names)


def why_closed(who: Monster, requires: tuple[str, ...]) -> str:
    if not requires or has_any(who, requires):
        return ""
    needs = listed(requires, "or")
    return f"This is a closed test: it needs {needs}, and {who.name} has no such skill or item."
