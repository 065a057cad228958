"""The words after a roll: those that change it, those that might, and a mere comment."""

import re
import unicodedata
from collections.abc import Callable

from spookshow.dice.notation.terms import (
    BadNotation,
    Function,
    Group,
    Labelled,
    Operation,
    Term,
    groups_in,
)

_LEAD = r"[ ,(]*(?:(?:with|w/|at|and) )?"
_TAIL = r"[.!,)]*(?: |$)"
_ADVANTAGE = re.compile(rf"{_LEAD}(adv|dis|disadv)(?:antage|advantage)?{_TAIL}", re.IGNORECASE)
_EXPLODING = re.compile(rf"{_LEAD}explod(?:e|es|ing)(?! on\b| ?\d){_TAIL}", re.IGNORECASE)
_NUMBER = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|half)\b)"
_END = r"(?:high|low)(?:est|er)|best|worst"
# Whatever else may have been meant as a part of the roll.
_MORE_ROLL = re.compile(
    "|".join(
        (
            # Arithmetic, or more dice.
            r"[+−×/<>=≤≥] ?[\d(]|\d ?[+−×](?!\w)|\b\d*d(\d|%|f\b)|\d ?(dice|die)\b",
            rf"\b(plus|minus|times|x|add|less|subtract|(divided?|multipl\w+) by) ?{_NUMBER}",
            rf"\b(bonus|mod|modifier|penalty)( of)? {_NUMBER}|{_NUMBER} (bonus|penalty|times)\b",
            r"^(and|with|by) \d|\bround(ed)? up\b",
            r"^(for )?(half|halve|double|triple|twice|squared|maximi[sz]ed)( damage\b|$)",
            r"\b(halved|doubled|(roll|rolled) twice)\b",
            # Dice to roll again, keep, drop or count.
            r"\b(with|at|has|have) (dis)?adv(antage)?\b|(^|[,(] ?)(dis)?adv(antage)?\b",
            r"\b(explod(e|es|ing)( on)? ?(\d|$)|re−?roll|open.ended)",
            r"\b(keep|drop|take|best|worst|top)\w* (the )?(\d|high|low|best|worst|of\b)",
            rf"^({_END})\b( {_NUMBER}|$)|\b(without|discard|ignore|remove|use) (the )?({_END})\b",
            # Other rollers' notation, after a space. A number to beat changes nothing.
            r"^(k[hl]?|[dp][hl]|r[or]?|mi|ma|min|max|cs|e|x|keep|drop)(\b|\d)",
            r"^(?!vs|dc|df|ac)([a-z]{1,2} ?\d+$|[a-z]{1,2}\d)|^(target|tn|successes|count) ?\d",
        )
    ),
    re.IGNORECASE,
)
# Letters, and pictures such as emoji.
_WORDY = ("Lu", "Ll", "Lt", "Lm", "Lo", "So")


def is_words(rest: str) -> bool:
    """Whether what follows a roll, up to any "#", starts as words do."""
    if _ADVANTAGE.match(rest) or _EXPLODING.match(rest):
        return rest[0] in " ,("
    return rest[:1] == " " and unicodedata.category(rest[1]) in _WORDY


def read_words(term: Term, words: str, typed: str) -> tuple[Term, int]:
    """The roll as those words change it, and where in them its comment starts."""
    start = 0
    while True:
        if found := _ADVANTAGE.match(words, start):
            term = _with_advantage(term, lowest=found[1].lower() != "adv")
        elif found := _EXPLODING.match(words, start):
            term = _with_each_group(term, _exploding)
        else:
            break
        start = found.end()
    if _MORE_ROLL.search(words[start:].strip()):
        rest = typed[start : len(words)].strip()
        raise BadNotation(
            f'"{rest[:40]}" could be a comment or more of the roll. Put "#" before a comment, '
            "and [brackets] round a label. Write the rest as in 4d6kh3, 2d6ro1 or 5d10cs>=8."
        )
    return term, start


def _with_advantage(term: Term, *, lowest: bool) -> Term:
    if [group for group in groups_in(term) if group.sides == 20] != [Group(1, 20)]:
        raise BadNotation('"adv" and "dis" need a single d20. Otherwise write 2d6kh1 or 2d6kl1.')
    doubled = Group(2, 20, keep=1, keep_lowest=lowest)
    return _with_each_group(term, lambda group: doubled if group.sides == 20 else group)


def _exploding(group: Group) -> Group:
    if group != Group(group.number, group.sides):
        raise BadNotation('Say which dice explode with a "!" after them, as in 4d6!kh3.')
    return group._replace(explode=range(group.sides, group.sides + 1))


def _with_each_group(term: Term, change: Callable[[Group], Group]) -> Term:
    if isinstance(term, Operation):
        left, right = (_with_each_group(each, change) for each in (term.left, term.right))
        return term._replace(left=left, right=right)
    if isinstance(term, Function | Labelled):
        return term._replace(inner=_with_each_group(term.inner, change))
    return change(term) if isinstance(term, Group) else term
