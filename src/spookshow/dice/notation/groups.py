"""Reads one group of dice, such as `4d6ro1kh3`. What other rollers disagree on is refused."""

import re

from spookshow.dice.notation.limits import MOST_DICE, MOST_SIDES, TOO_MANY_DICE
from spookshow.dice.notation.terms import BadNotation, Group

_FLAGS = re.IGNORECASE | re.ASCII
# German has W for d, and Russian has Cyrillic ka or de.
_D = r"(?:d|[w\u043a\u041a\u0434\u0414](?=\d))"
_DICE = re.compile(rf"(\d+) ?(?:dice|die)\b|(?:(\d+) ?)?{_D}(?:(f)|( ?\d+|%))", _FLAGS)
_MODIFIER = re.compile(
    r"(kh|kl|k|dh|dl|d|ph|pl|ro|rr|r|min|max|mi|ma|cs|!!|!|x|e)(?:(<=|>=|<|>|=)?(\d+))?", _FLAGS
)
_STAGES = (
    ("ro", "rr", "r", "!", "!!", "x", "e"),
    ("min", "mi"),
    ("max", "ma"),
    ("kh", "kl", "k", "dh", "dl", "d", "ph", "pl", "cs"),
)


def read_group(text: str, start: int) -> tuple[Group, int] | None:
    """The group that starts there, and where it ends."""
    found = _DICE.match(text, start)
    if not found:
        return None
    in_words, number, fate, sides = found.groups("")
    count = int(in_words or number or 1)
    size = 6 if in_words else 3 if fate else 100 if sides in ("%", "00") else int(sides)
    if not 1 <= size <= MOST_SIDES:
        raise BadNotation(f"A die has from 1 to {MOST_SIDES:,} sides.")
    if not 1 <= count <= MOST_DICE:
        raise BadNotation(TOO_MANY_DICE if count else "Roll at least one die.")
    group, end, stage, compound = Group(count, size, bool(fate)), found.end(), -1, False
    while modifier := _MODIFIER.match(text, end):
        word = modifier[1].lower()
        reached = next(index for index, words in enumerate(_STAGES) if word in words)
        if reached <= stage or compound or fate:
            raise BadNotation(
                f'"{modifier[0]}" cannot follow {text[start:end]}. The order is: '
                "reroll or explode, min, max, then keep, drop or count."
            )
        group = _modified(group, word, modifier[2] or "", modifier[3])
        end, stage, compound = modifier.end(), reached, word == "!!"
    return group, end


def _modified(group: Group, word: str, sign: str, digits: str | None) -> Group:
    number = None if digits is None else int(digits)
    if word[0] in "kdp":
        return _keeping(group, word, sign, number)
    if word == "r":
        raise BadNotation(
            '"r" differs between rollers. Write "ro" to reroll once, or "rr" for ever.'
        )
    if word == "x" and digits and not sign:
        raise BadNotation(f'"x{digits}" could multiply or explode. Write *{digits} or !{digits}.')
    if word in ("!", "!!", "x", "e"):
        return group._replace(
            explode=_faces(group, sign, group.sides if number is None else number)
        )
    if number is None:
        raise BadNotation(f'"{word}" needs a number after it.')
    faces = _faces(group, sign, number)
    if word in ("ro", "rr"):
        return group._replace(reroll=faces, reroll_once=word == "ro")
    if word == "cs":
        if not sign:
            raise BadNotation(f'"cs{number}" differs between rollers. Write cs={number} to count.')
        return group._replace(successes=faces)
    if sign or (group.least or 0) > number:
        raise BadNotation('"min" and "max" each take one face, the lower first, as in 4d6min2.')
    return group._replace(least=number) if word[1] == "i" else group._replace(most=number)


def _keeping(group: Group, word: str, sign: str, number: int | None) -> Group:
    if sign or (word == "d" and number is None):
        raise BadNotation("Say how many dice to keep or drop, as in 4d6kh3 or 4d6dl1.")
    keep, lowest = 1 if number is None else number, word == "kl"
    if word[0] != "k":
        if group.explode:
            raise BadNotation("With exploding dice, say how many to keep, as in 4d6!kh3.")
        keep, lowest = group.number - keep, word.endswith("h")
    if not 1 <= keep <= group.number:
        raise BadNotation(f"Of {group}, keep at least 1 die and at most {group.number}.")
    return group._replace(keep=keep, keep_lowest=lowest)


def _faces(group: Group, sign: str, number: int) -> range:
    if sign in ("<", ">"):
        raise BadNotation(
            f'"{sign}{number}" takes in the {number} in some rollers and not in others. '
            f'Write "{sign}=" and the last face that counts.'
        )
    if not 1 <= number <= group.sides:
        raise BadNotation(f"A d{group.sides} has no {number}.")
    return range(1 if sign == "<=" else number, (group.sides if sign == ">=" else number) + 1)
