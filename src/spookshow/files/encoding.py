"""Text from bytes, however an editor saved them."""

import codecs
import re

from spookshow.files.problems import Garbled

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f]")
_NOT_TEXT = "This is not plain text. Save it as a text file, in UTF-8."


def decode(raw: bytes) -> str:
    """The text, with no byte order mark, and with `\\n` at the end of each line."""
    if raw.startswith((b"{\\rtf", b"%PDF", b"PK\x03\x04")):
        raise Garbled(_NOT_TEXT)
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"The text is damaged here: it is not valid {encoding.upper()}."
        raise Garbled(f"{message} Retype the line, and save the file as UTF-8.", line) from None
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text pasted from a web page has no-break spaces wherever it had spaces.
    text = text.replace("\xa0", " ")
    if "\x00" in text:
        raise Garbled(_NOT_TEXT)
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Garbled(f"There is a control character, U+{ord(found[0]):04X}. Delete it.", line)
    return text


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return encoding
    even, odd = raw[:400:2].count(0), raw[1:400:2].count(0)
    if max(even, odd) > len(raw[:400]) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    lenient = raw.decode("utf-8", "replace")
    damaged = lenient.count("\ufffd")
    sound = sum(not each.isascii() for each in lenient) - damaged if damaged else 0
    # Mostly sound UTF-8 is a damaged file, and reading it as Windows-1252 would garble the rest.
    return "cp1252" if damaged > sound and b"\xef\xbf\xbd" not in raw else "utf-8"
