"""What shows that something stored has changed since. SQLite checks its pages, not their data."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


def checksum(values: Iterable[object], record: object = b"") -> int:
    """Of a row. A damaged one may hold anything at all."""
    # `repr` would depend on which characters this Python knows.
    spelt = ascii([int(each) if isinstance(each, bool) else each for each in values])
    return zlib.crc32(record if isinstance(record, bytes) else b"", zlib.crc32(spelt.encode()))


def sealed(*values: object) -> tuple[object, ...]:
    """The values of a row, and then their checksum."""
    return *values, checksum(values)


@contextmanager
def lenient(db: sqlite3.Connection) -> Iterator[None]:
    """Read even text that is no longer UTF-8."""
    usual, db.text_factory = db.text_factory, lambda text: text.decode(errors="replace")
    try:
        yield
    finally:
        db.text_factory = usual


def packed(data: bytes) -> bytes:
    """Compressed as gzip, which carries a CRC-32 of its own."""
    return zlib.compress(data, 1, wbits=31)


def unpacked(data: bytes, most: int = 0) -> bytes:
    """Format 1's zlib is read too. `zlib.error` if it is damaged, or longer than `most`."""
    unpacking = zlib.decompressobj(wbits=47)
    whole = unpacking.decompress(data, most)
    if not unpacking.eof:
        raise zlib.error("it is cut short, or too large")
    return whole
