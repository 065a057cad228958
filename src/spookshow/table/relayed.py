"""A table's Discord webhook, and what has been posted to it. No export holds either."""

from collections.abc import Iterable
from typing import NamedTuple

from spookshow.table.journal import Journal
from spookshow.table.maintenance.checksums import sealed
from spookshow.table.store import Store

# Each part's columns, between its code and its checksum.
COLUMNS = {"relays": "url, sent", "relayed": "message, version, text, picture"}
WHAT = "its relay to Discord"


class Piece(NamedTuple):
    """Some of the story, which fits in a message and stands or falls with that version."""

    version: int
    text: str
    picture: str = ""


def relaying_codes(store: Store) -> list[str]:
    return [code for (code,) in store.rows("select code from relays")]


class Relayed:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._code = journal, journal.code

    def webhook(self) -> tuple[str, int] | None:
        """Its address, and the version up to which all has been sent."""
        query = "select url, sent, checksum from relays where code = ?"
        return next(iter(self._journal.checked_rows(WHAT, query)), None)

    def begin(self, url: str | None, sent: int) -> None:
        """Forget the last webhook with its messages, and keep this one."""
        with self._journal.writing() as db:
            for part in COLUMNS:
                db.execute(f"delete from {part} where code = ?", (self._code,))
            if url:
                self.add(url, sent)

    def add(self, url: str, sent: int, message: str = "", pieces: Iterable[Piece] = ()) -> None:
        with self._journal.writing() as db:
            row = (self._code, *sealed(url, sent))
            db.execute("insert or replace into relays values (?, ?, ?, ?)", row)
            self._insert(message, pieces)

    def rewrite(self, message: str, pieces: Iterable[Piece]) -> None:
        with self._journal.writing() as db:
            db.execute("delete from relayed where code = ? and message = ?", (self._code, message))
            self._insert(message, pieces)

    def _insert(self, message: str, pieces: Iterable[Piece]) -> None:
        rows = [(self._code, *sealed(message, *each)) for each in pieces]
        self._journal.store.db.executemany("insert into relayed values (?, ?, ?, ?, ?, ?)", rows)

    def has(self, version: int) -> bool:
        query = "select 1 from relayed where code = ? and version = ? limit 1"
        return bool(self._journal.rows(query, version))

    def pieces_of(self, message: str) -> list[Piece]:
        return [piece for _, piece in self._where("message = ?2", message)]

    def in_doubt(self) -> list[tuple[str, Piece]]:
        """With its message, each piece that has a picture, or was ever undone or cut."""
        marked = """
            select moved from entries indexed by moves where code = ?1 and moved is not null union
            select wipes from entries indexed by wipings where code = ?1 and wipes > 0"""
        return self._where(f"version in ({marked})") + self._where("picture != ''")

    def _where(self, condition: str, *values: object) -> list[tuple[str, Piece]]:
        columns = f"{COLUMNS['relayed']}, checksum"
        query = f"select {columns} from relayed where code = ?1 and {condition} order by rowid"
        rows = self._journal.checked_rows(WHAT, query, *values)
        return [(message, Piece(*piece)) for message, *piece in rows]
