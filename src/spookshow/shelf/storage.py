"""The shelf in the database: a row for each save. An entry is its row of the highest revision."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from spookshow.engine.names import quoted
from spookshow.engine.refusal import Refusal
from spookshow.shelf.entry import COLUMNS, Contents, Entry, Origin, entry_in, json_in
from spookshow.table.maintenance.checksums import lenient
from spookshow.table.store import Store

MOST_ENTRIES = 500
# Of one entry. The latest few saves are all kept, and older ones ever more thinly.
LATEST_KEPT = 30
MOST_VERSIONS = 150
MOST_BYTES_OF_VERSIONS = 8_000_000
_LATEST = "(id, revision) in (select id, max(revision) from shelf group by id)"
# A list opens no document, so it is told of those that were found damaged when they were opened.
_unreadable: WeakKeyDictionary[Store, set[tuple[str, int]]] = WeakKeyDictionary()


class Shelf:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._unreadable = _unreadable.setdefault(store, set())

    def entries(self) -> list[Entry]:
        """All of them, the deleted too, the last saved first."""
        return self._entries(f"{_LATEST} order by rowid desc")

    def versions(self, name: str) -> list[Entry]:
        """The latest first."""
        if found := self._entries("id = ? order by revision desc", name):
            return found
        raise Refusal("unknown_name", f"There is nothing on the shelf called {quoted(name)}.")

    def entry(self, name: str) -> Entry:
        """One that is in use: neither deleted nor damaged."""
        latest = self._sound(name)
        if latest.deleted:
            message = f"{latest.name} was deleted. It can be restored from My adventures."
            raise Refusal("unknown_name", message, deleted=True)
        return latest

    def version(self, name: str, revision: int) -> Entry:
        for each in self.versions(name):
            if each.revision == revision:
                return each
        raise Refusal("unknown_name", f"Version {quoted(revision)} is not among those kept.")

    def read(self, entry: Entry) -> bytes:
        """Its document, as JSON."""
        query = "select body from shelf where id = ? and revision = ?"
        rows = self.rows(query, entry.id, entry.revision)
        if entry.damaged or not rows or (found := json_in(rows[0][0])) is None:
            self._unreadable.add((entry.id, entry.revision))
            raise _damage(entry)
        return found

    def must_have_room(self) -> None:
        if self.rows("select count(distinct id) from shelf")[0][0] >= MOST_ENTRIES:
            advice = "Delete some for good, from the bin in My adventures."
            raise Refusal("bad_command", f"The shelf holds at most {MOST_ENTRIES} things. {advice}")

    def add(self, contents: Contents, origin: Origin) -> Entry:
        self.must_have_room()
        return self.put(Entry(id=secrets.token_hex(6), revision=0, origin=origin), contents)

    def like(self, contents: Contents) -> Entry | None:
        """One that holds that very document now."""
        alike = (each for each in self.entries() if each.label.digest == contents.label.digest)
        return next((each for each in alike if not each.deleted), None)

    def pictures(self) -> set[str] | None:
        """Every picture that any version names, unless damage hides that."""
        labels = self._entries("label not like '%\"pictures\":[]%'")
        if any(each.damaged for each in labels):
            return None
        return {id for each in labels for id in each.label.pictures}

    def must_be_at(self, name: str, revision: int) -> Entry:
        latest = self.entry(name)
        if latest.revision != revision:
            cause = f"{latest.name} has been changed somewhere else, perhaps in another tab"
            raise Refusal("not_saved", f"{cause}, so this was not saved.", revision=latest.revision)
        return latest

    def save(self, name: str, revision: int, contents: Contents) -> Entry:
        """In place of that revision, which must be the latest."""
        with self.store.writing():
            return self.put(self.must_be_at(name, revision), contents)

    def put(self, last: Entry, contents: Contents) -> Entry:
        """The revision after `last`."""
        now = datetime.now(UTC)
        saved = now.isoformat(timespec="seconds")
        entry = replace(last, revision=last.revision + 1, saved=saved, label=contents.label)
        with self.store.writing() as db:
            db.execute(
                "insert into shelf values (?, ?, ?, ?, ?, ?, ?, ?)", (*entry.row, contents.body)
            )
            sizes = dict(
                self.rows("select revision, length(body) from shelf where id = ?", entry.id)
            )
            sound = [each for each in self.versions(entry.id) if not each.damaged]
            spare = [(entry.id, each.revision) for each in thinned_out(sound, sizes, now)]
            db.executemany("delete from shelf where id = ? and revision = ?", spare)
        return entry

    def set_deleted(self, name: str, *, deleted: bool) -> Entry:
        entry = replace(self._sound(name), deleted=deleted)
        with self.store.writing() as db:
            query = "update shelf set deleted = ?, checksum = ? where id = ? and revision = ?"
            db.execute(query, (deleted, entry.row[-1], name, entry.revision))
        return entry

    def destroy(self, name: str) -> None:
        self.versions(name)
        with self.store.writing() as db:
            db.execute("delete from shelf where id = ?", (name,))

    def rows(self, query: str, *values: object) -> list[Any]:
        with lenient(self.store.db):
            return self.store.rows(query, *values)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        found = map(entry_in, self.rows(f"select {COLUMNS} from shelf where {where}", *values))
        spoilt = self._unreadable
        return [replace(e, damaged=True) if (e.id, e.revision) in spoilt else e for e in found]

    def _sound(self, name: str) -> Entry:
        latest = self.versions(name)[0]
        if latest.damaged:
            raise _damage(latest)
        return latest


def _damage(entry: Entry) -> Refusal:
    advice = "Repair it in My adventures, or stop Spookshow and run `spookshow repair`."
    return Refusal("not_saved", f"{entry.name} is damaged on the disk. {advice}", damaged=True)


def thinned_out(versions: Sequence[Entry], sizes: dict[int, int], now: datetime) -> list[Entry]:
    """Those that need not be kept, of an entry's versions, the latest first. Its first stays."""
    spare, periods, kept, size = [], set(), 1, 0
    for place, each in enumerate(versions[:-1]):
        age = now - datetime.fromisoformat(each.saved)
        # The last of each minute of this hour, of each hour of this day, and of each day.
        period = each.saved[: 16 if age < timedelta(hours=1) else 13 if age.days < 1 else 10]
        has_room = kept < MOST_VERSIONS and size < MOST_BYTES_OF_VERSIONS
        if has_room and (place < LATEST_KEPT or period not in periods):
            kept, size = kept + 1, size + sizes[each.revision]
            if place >= LATEST_KEPT:
                periods.add(period)
        else:
            spare.append(each)
    return spare
