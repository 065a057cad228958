"""Reads a roll: its arithmetic, its labels and its comment."""

import re
import unicodedata
from functools import reduce
from typing import NoReturn

from spookshow.dice.notation.afterwords import is_words, read_words
from spookshow.dice.notation.groups import read_group
from spookshow.dice.notation.limits import DEEPEST, LONGEST, check_limits
from spookshow.dice.notation.terms import (
    BadNotation,
    Expression,
    Function,
    Labelled,
    Operation,
    Term,
)

# With the emoji for each, and the dashes that phones and word processors put in.
_SIGNS = str.maketrans(
    dict.fromkeys("\u2795\ufe62", "+")
    | dict.fromkeys("-\u2010\u2011\u2012–—\u2796\ufe63", "−")
    | dict.fromkeys("*\u2715\u2716\u2a2f\u2217\u22c5", "×")
    | dict.fromkeys("÷\u2797\u2215\u2044", "/")
)
_CHAT_COMMAND = re.compile(r"(?:[/!](?:(gmroll|gmr|gr)|roll|r)|roll) ", re.IGNORECASE)
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?<=[\u2795-\u2797\u2716])\ufe0f"
)
_EXAMPLE = "Try something like 2d6+3."


def parse(text: str) -> Expression:
    """The roll that a text spells, or `BadNotation`."""
    if len(text) > LONGEST:
        raise BadNotation(f"That is too long: the limit is {LONGEST} characters.")
    text = " ".join(_INVISIBLE.sub("", text).split())
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise BadNotation("There is a control character in that roll.")
    chat = _CHAT_COMMAND.match(text)
    text = text[chat.end() :] if chat else text
    text = re.sub(r"^\[\[(.*?)\]\]", r"\1", text)
    parser = _Parser(text)
    term = parser.sum()
    term, comment = _with_comment(term, parser)
    if isinstance(term, int):
        raise BadNotation(f'There are no dice in that. Did you mean "d{term}"?')
    check_limits(term)
    return Expression(term, comment, secret=bool(chat and chat[1]))


class _Parser:
    def __init__(self, text: str) -> None:
        self.typed = text
        # Of the same length, so that labels and comments can be cut from the text as typed.
        self.text = "".join(map(_plain, text)).translate(_SIGNS)
        self.at = self._depth = 0

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(f" ?({pattern})", re.IGNORECASE).match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found

    def stop(self, wanted: str) -> NoReturn:
        rest = self.typed[self.at :].strip()
        where = f'at "{rest[:20]}"' if rest else "at the end"
        raise BadNotation(f"Expected {wanted} {where}. {_EXAMPLE}")

    def sum(self) -> Term:
        term = self._product()
        while sign := self.take("[+−]"):
            term = Operation(sign[1], term, self._product())
        return term

    def _product(self) -> Term:
        term = self._signed()
        while sign := self.take("[×/]"):
            term = Operation(sign[1], term, self._signed())
        return term

    def _signed(self) -> Term:
        sign = self.take("[+−]")
        term = self._operand()
        if label := self.take(r"\[([^\[\]]*)\]"):
            term = Labelled(term, self.typed[label.start(2) : label.end(2)].strip())
        return Function("−", term) if sign and sign[1] == "−" else term

    def _operand(self) -> Term:
        self.take("")
        if found := read_group(self.text, self.at):
            group, self.at = found
            return group
        if self.take("[0-9]*[.][0-9]"):
            raise BadNotation("Use whole numbers. For a half, write /2.")
        if bare := self.take(r"([0-9]+)d\b"):
            raise BadNotation(f'Say how many sides, as in "{bare[2]}d6".')
        if number := self.take("[0-9]+"):
            return int(number[1])
        if opening := self.take(r"(floor|ceil|round|abs|max|min|) ?\(|\{"):
            return self._bracketed(opening[2])
        if end := self.take(r"([lh])\b"):
            drop = "dl1" if end[2].lower() == "l" else "dh1"
            raise BadNotation(f"To drop a die, write it as in 4d6{drop}.")
        return self.stop("dice or a number")

    def _bracketed(self, name: str | None) -> Term:
        """What is inside `(...)`, a function's brackets or, with no name, a pool's braces."""
        self._depth += 1
        if self._depth > DEEPEST:
            raise BadNotation(f"There are too many brackets: the limit is {DEEPEST} deep.")
        name = name and name.lower()
        terms = [self.sum()]
        while name in (None, "max", "min") and self.take(","):
            terms.append(self.sum())
        self._depth -= 1
        if name is None:
            keep = self.take(r"\}k([hl]?)1?(?![0-9])") or self.stop('"}kh1" or "}kl1"')
            name = "min" if keep[2].lower() == "l" else "max"
        elif not self.take(r"\)"):
            self.stop('")"')
        if name not in ("max", "min"):
            return Function(name, terms[0])
        if len(terms) < 2:
            raise BadNotation("Give two rolls to choose from, as in max(d6, d8), or write 2d6kh1.")
        sign = name
        return reduce(lambda left, right: Operation(sign, left, right), terms)


def _plain(character: str) -> str:
    # Full-width digits and signs, as East Asian keyboards type them.
    return (
        unicodedata.normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else character
    )


def _with_comment(term: Term, parser: _Parser) -> tuple[Term, str]:
    words = parser.text[parser.at :].partition("#")[0]
    if words.strip()[:1] in ("<", ">", "="):
        raise BadNotation(
            "A comparison could mean the total or each die. "
            "Leave it out, or count dice as in 5d6cs>=5."
        )
    if words.strip() in (".", "?", ",", "!"):
        start = len(words)
    elif (target := re.match(r" ?[tT](\d+) *$", words)) and not isinstance(term, int):
        raise BadNotation(f"To count dice that reach a number, write it as in 5d10cs>={target[1]}.")
    elif words.strip() and not is_words(words):
        parser.stop('"+", "−", "×", "/" or "#"')
    else:
        term, start = read_words(term, words, parser.typed[parser.at :])
    return term, parser.typed[parser.at + start :].strip().removeprefix("#").strip()
