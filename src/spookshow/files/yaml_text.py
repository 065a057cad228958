"""YAML 1.2, read as data alone: no tag builds or runs anything."""

import re
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from spookshow.engine.names import quoted
from spookshow.files.problems import Garbled
from spookshow.files.tree import DEEPEST, TOO_DEEP, Builder, Node, Scalar

_WORDS: dict[str, Scalar] = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][-+]?[0-9]++)?")
_CORE_TAGS = {f"tag:yaml.org,2002:{each}" for each in ("str", "int", "bool", "null", "map", "seq")}
_PILED_BRACKETS = re.compile(rf"(?:[\[{{]\s*+){{{DEEPEST + 1}}}")
# Tabs between a key and its value, or before a comment.
_SPACING_TAB = re.compile(r"(?<=[-:,])[ \t]*\t|\t(?= ?#)")
_NO_SPACE = re.compile(r"[- ]*+[A-Za-z_]++:[^ :][^:]*+")

_QUOTE_IT = "If this is text, put it in quotes."
_ADVICE = {
    "mapping values are not allowed": (
        "There is a colon out of place. Put text that holds a colon in quotes, "
        "or line this key up with those above it."
    ),
    "could not find expected ':'": 'This line has no key. Write "key: value", with the space.',
    "while scanning a quoted scalar": "This quote is never closed. Add the closing quote.",
    "unknown escape": "A backslash in double quotes is special. Write it twice.",
    "while parsing a flow": 'A bracket is left open, or a comma is missing. Check "[ ]" and "{ }".',
    "while parsing a block": (
        "This does not line up with the lines above, or goes on after a closing quote or "
        "bracket. Indent it like its neighbours, and put quotes round the whole of a text."
    ),
    "cannot start any token": f"A value cannot start with this sign. {_QUOTE_IT}",
}


def parse_yaml(text: str) -> Node:
    lines = [_SPACING_TAB.sub(" ", each.rstrip()) for each in text.split("\n")]
    text = "\n".join(lines)
    # The parser looks a long way ahead before it reports the first of these.
    if piled := _PILED_BRACKETS.search(text):
        raise Garbled(TOO_DEEP, text.count("\n", 0, piled.start()) + 1)
    builder, line = Builder(), 1
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            line = event.start_mark.line + 1
            _take(builder, event, line)
    except MarkedYAMLError as error:
        raise _explained(error, lines) from None
    except ReaderError as error:
        message = f"There is a control character, U+{error.character:04X}. Delete it."
        raise Garbled(message, text.count("\n", 0, error.position) + 1) from None
    except (ValueError, OverflowError, AssertionError):
        # The parser's own slips: an escape beyond Unicode, or an unknown %YAML version.
        message = 'This is not valid YAML 1.2. Look for a stray "\\" or "%" from here on.'
        raise Garbled(message, line) from None
    documents = [each for each in builder.documents() if each.shape != "scalar" or each.text]
    if len(documents) > 1:
        message = 'A second document starts here. Take out the "---" above, or split the file.'
        raise Garbled(message, documents[1].line)
    return documents[0] if documents else Node("scalar", 1)


def _take(builder: Builder, event: Any, line: int) -> None:
    tag = getattr(event, "tag", None)
    if tag and tag not in _CORE_TAGS:
        raise Garbled(f"Tags such as {quoted(tag)} are not read. {_QUOTE_IT}", line)
    if isinstance(event, events.ScalarEvent):
        is_text = event.style or (tag or "").endswith(":str")
        builder.scalar(line, event.value, event.value if is_text else _meaning(event), event.anchor)
    elif isinstance(event, events.AliasEvent):
        builder.alias(line, event.anchor)
    elif isinstance(event, events.CollectionStartEvent):
        is_list = isinstance(event, events.SequenceStartEvent)
        builder.open("list" if is_list else "mapping", line, event.anchor)
    elif isinstance(event, events.CollectionEndEvent):
        builder.close()


def _meaning(scalar: events.ScalarEvent) -> Scalar:
    text: str = scalar.value
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _WORDS.get(text.lower(), text)


def _explained(error: MarkedYAMLError, lines: list[str]) -> Garbled:
    said = f"{error.context} {error.problem}"
    line = min((error.problem_mark or error.context_mark).line + 1, len(lines))
    tabbed = [n for n, text in enumerate(lines, 1) if text.lstrip(" ").startswith("\t")]
    if line in tabbed:
        return Garbled("This line is indented with a tab. Use spaces instead.", *tabbed)
    if "'\\t'" in said:
        return Garbled("There is a tab in this line. Use a space instead.", line)
    for number in (line - 1, line):
        if number and _NO_SPACE.fullmatch(lines[number - 1]):
            return Garbled('Put a space after the colon, as in "key: value".', number)
    if error.context_mark and re.search("quoted scalar|simple key|flow (map|seq)", said):
        # Where it began says more than where the parser gave up.
        line = error.context_mark.line + 1
    for sign, advice in _ADVICE.items():
        if sign in said:
            return Garbled(advice, line)
    return Garbled(f"This is not valid YAML: {error.problem}. {_QUOTE_IT}", line)
