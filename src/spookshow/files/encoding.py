"""Text from bytes, however an editor saved them."""

import re
from math import inf

from charset_normalizer import from_bytes

from spookshow.files.problems import Garbled

# Among those that fit, the lowest is taken. The library's own ranking would read a short UTF-8
# file that has a euro sign as Windows-1252.
_RANKS = {"utf_32": 0, "utf_16": 0, "utf_8": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f]")
_NOT_TEXT = "This is not plain text. Save it as a text file, in UTF-8."


def decode(raw: bytes) -> str:
    """The text, with no byte order mark, and with `\\n` at the end of each line."""
    matches = from_bytes(raw, cp_isolation=[*_RANKS], threshold=inf, preemptive_behaviour=False)
    texts = (each for each in matches if "\x00" not in str(each))
    found = min(texts, key=lambda each: (_RANKS[each.encoding], ":" not in str(each)), default=None)
    if found is None or raw.startswith((b"{\\rtf", b"%PDF", b"PK\x03\x04")):
        raise Garbled(_NOT_TEXT)
    text = str(found).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text pasted from a web page has no-break spaces wherever it had spaces.
    text = text.replace("\xa0", " ")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Garbled(f"There is a control character, U+{ord(control[0]):04X}. Delete it.", line)
    return text
