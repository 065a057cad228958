"""What shows that something stored has changed since. SQLite checks its pages, not their data."""

import zlib
from collections.abc import Iterable


def checksum(links: Iterable[object], record: object) -> int:
    """Of an entry. A damaged row may hold anything at all."""
    numbers = repr([int(each) if isinstance(each, bool) else each for each in links])
    return zlib.crc32(record if isinstance(record, bytes) else b"", zlib.crc32(numbers.encode()))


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
