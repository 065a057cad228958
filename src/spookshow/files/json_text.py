"""JSON, with the line of every value. Comments and trailing commas are let through."""

import json
import re

from spookshow.files.problems import Garbled
from spookshow.files.tree import TOO_DEEP, Builder, Node

# It need not be closed, so that a stray quote is passed over in one go.
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}\n]|[^\s,:\[\]{{}}"]+')
_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*[\s\S]*?(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_ADVICE = {
    "Expecting ',' delimiter": "Put a comma before this, or close the bracket above.",
    "Expecting ':' delimiter": "Put a colon after the key.",
    "Extra data": "Take out what follows the last closing bracket.",
    "Invalid \\escape": "Write a backslash twice.",
}
_USUAL_ADVICE = 'Put keys and text in straight "double quotes", and close every bracket.'


def parse_json(text: str) -> Node:
    for extra in (_COMMENT, _LAST_COMMA):
        text = extra.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    try:
        # Only the syntax is checked here: numbers stay text, since a huge one is slow to convert.
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        advice = _ADVICE.get(error.msg, _USUAL_ADVICE)
        raise Garbled(f"This is not valid JSON. {cause}. {advice}", error.lineno) from None
    except RecursionError:
        raise Garbled(TOO_DEEP, 1) from None
    builder, line = Builder(), 1
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            builder.open("list" if token == "[" else "mapping", line)
        elif token in ("]", "}"):
            builder.close()
        elif token.startswith('"'):
            value = json.loads(token)
            builder.scalar(line, value, value)
        else:
            value = json.loads(token) if len(token) < 40 else float(token)
            builder.scalar(line, token, value, never_text=True)
    return builder.documents()[0]
