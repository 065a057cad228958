"""Join codes, and the tokens that open seats. Only a token's hash is kept."""

import hashlib
import secrets

from spookshow.table.journal import Journal
from spookshow.table.maintenance.checksums import sealed
from spookshow.table.store import Store

# Without vowels, a code spells no word and has no O or I to take for a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
# As it may be typed, with spaces and dashes.
LONGEST_CODE = 40
MOST_TOKENS_A_SEAT = 50


def new_code(store: Store) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not store.holds(code) and code not in store.unfinished():
            return code


def read_code(typed: str) -> str:
    """A join code, whatever its case and spacing."""
    return "".join(each for each in typed[:LONGEST_CODE] if each.isalnum()).upper()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> bytes:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode("utf-8", "replace")).digest()


def is_token(store: Store, code: str, token: str) -> bool:
    """It does the same work whether or not there is such a table."""
    query = "select 1 from tokens where code = ? and digest = ?"
    return bool(store.rows(query, code, digest(token)))


class Tokens:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._code = journal, journal.code

    def seat_id(self, token: str) -> str | None:
        query = "select seat, checksum from tokens where code = ? and digest = ?"
        rows = self._journal.checked_rows("this device's seat", query, digest(token))
        if not rows:
            return None
        # A screen that outlived a repair must connect again.
        self._journal.must_be_open()
        return str(rows[0][0])

    def issue(self, seat_id: str, *, alone: bool = False) -> str:
        """A new token. The seat's oldest stops working past the limit; all others, if `alone`."""
        token, kept = new_token(), 0 if alone else MOST_TOKENS_A_SEAT - 1
        with self._journal.writing() as db:
            db.execute(
                """delete from tokens where rowid in (select rowid from tokens
                   where code = ? and seat = ? order by rowid desc limit -1 offset ?)""",
                (self._code, seat_id, kept),
            )
            row = (self._code, digest(token), *sealed(seat_id))
            db.execute("insert into tokens values (?, ?, ?, ?)", row)
        return token
