"""The pictures that one table holds, or the shelf. Each picture's bytes are stored once for all."""

import time
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from spookshow.engine.picture_ids import picture_id
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import GM
from spookshow.pictures import limits
from spookshow.pictures.picture import Picture
from spookshow.table.journal import Damaged, Journal
from spookshow.table.maintenance.checksums import sealed
from spookshow.table.maintenance.migrations import SHELF
from spookshow.table.store import Store

COLUMNS = "picture, seat, width, height, size, added, checksum"
# An editor uploads a picture before it saves the draft that names it.
_SECONDS_SPARED = 24 * 3600


class Held(NamedTuple):
    """A picture in an album, and the seat that put it there."""

    id: str
    seat: str
    width: int
    height: int
    size: int


class Album:
    def __init__(self, store: Store, code: str, journal: Journal | None = None) -> None:
        self.store, self.code = store, code
        self._journal = journal or Journal(store, code)

    @classmethod
    def of_shelf(cls, store: Store) -> "Album":
        return cls(store, SHELF)

    def __contains__(self, id: object) -> bool:
        return bool(self._journal.rows("select 1 from albums where code = ? and picture = ?", id))

    def is_from(self, id: str, seat: str) -> bool:
        return bool(self._held("and picture = ? and seat = ?", id, seat))

    def held(self) -> list[Held]:
        """In the order that they came."""
        return self._held("order by rowid")

    def ids(self) -> list[str]:
        return list(dict.fromkeys(each.id for each in self.held()))

    def about(self, id: str) -> Held:
        for each in self._held("and picture = ?", id):
            return each
        raise KeyError(id)

    def get(self, id: str) -> Picture:
        about = self.about(id)
        data = sound_data(self.store, id)
        if data is None:
            raise self._damaged()
        return Picture(id, data, about.width, about.height)

    def add(self, picture: Picture, seat: str = GM.id) -> None:
        self.must_have_room([picture], seat)
        self.put(picture, seat)

    def put(self, picture: Picture, seat: str) -> None:
        """Whether or not there is room."""
        with self._journal.writing():
            keep_data(self.store, picture.id, picture.data)
            self._hold(Held(picture.id, seat, picture.width, picture.height, len(picture.data)))

    def must_have_room(self, pictures: Iterable[Picture], seat: str = GM.id) -> None:
        self.must_fit({each.id: len(each.data) for each in pictures}, seat)

    def copy_from(self, other: "Album", ids: Iterable[str]) -> None:
        """All of them or, if they do not fit, none. Any that `other` lacks is skipped."""
        wanted = set(ids)
        found = {each.id: each for each in other.held() if each.id in wanted} if wanted else {}
        self.must_fit({id: each.size for id, each in found.items()}, GM.id)
        with self._journal.writing():
            for each in found.values():
                self._hold(each._replace(seat=GM.id))

    def remove(self, id: str) -> None:
        with self._journal.writing() as db:
            db.execute("delete from albums where code = ? and picture = ?", (self.code, id))

    def keep_only(self, ids: Collection[str]) -> None:
        query = "select picture from albums where code = ? and added < ?"
        old = self._journal.rows(query, time.time() - _SECONDS_SPARED)
        with self._journal.writing():
            for (id,) in old:
                if id not in ids:
                    self.remove(id)

    def must_fit(self, new: Mapping[str, int], seat: str = GM.id) -> None:
        """Refuse pictures of these sizes, by id, if they would be too much."""
        sizes = {each.id: each.size for each in self._held("and seat = ?", seat)}
        if new.keys() - sizes.keys():
            must_be_few_enough({**sizes, **new}, seat, on_the_shelf=self.code == SHELF)

    def _hold(self, held: Held) -> None:
        self.store.db.execute(
            """insert into albums values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (code, picture, seat)
               do update set added = excluded.added, checksum = excluded.checksum""",
            (self.code, *sealed(*held, int(time.time()))),
        )

    def _held(self, clause: str, *values: object) -> list[Held]:
        rows = self._journal.rows(f"select {COLUMNS} from albums where code = ? {clause}", *values)
        if any(row != sealed(*row[:-1]) for row in rows):
            raise self._damaged()
        return [Held(*row[:-2]) for row in rows]

    def _damaged(self) -> Damaged:
        if self.code != SHELF:
            return self._journal.damaged("a picture")
        cause = f"A picture on the shelf is damaged in {self.store.name}"
        return Damaged("not_saved", f"{cause}. Stop Spookshow, and run `spookshow repair`.")


def must_be_few_enough(sizes: Mapping[str, int], seat: str, *, on_the_shelf: bool = False) -> None:
    """`sizes` is all that one seat would then have in an album."""
    if seat != GM.id:
        if len(sizes) > limits.MOST_PORTRAITS_A_SEAT:
            most = f"A seat uploads at most {limits.MOST_PORTRAITS_A_SEAT} portraits"
            raise Refusal("bad_command", f"{most}. Pick one that you have sent already.")
        return
    whose, largest, most_held = "A table", limits.LARGEST_ALBUM, limits.MOST_IN_AN_ALBUM
    advice = "Delete some of its pictures first."
    if on_the_shelf:
        whose, largest, most_held = "The shelf", limits.LARGEST_SHELF, limits.MOST_ON_THE_SHELF
        advice = "Delete an adventure for good, to free its pictures."
    if sum(sizes.values()) > largest or len(sizes) > most_held:
        most = f"{whose} holds at most {most_held:,} pictures and {largest // limits.MB:,} MB"
        raise Refusal("bad_command", f"{most} of them, and that would be more. {advice}")


def sound_data(store: Store, id: object) -> bytes | None:
    for (data,) in store.rows("select cast(data as blob) from pictures where id = ?", id):
        if isinstance(data, bytes) and picture_id(data) == id:
            return data
    return None


def keep_data(store: Store, id: str, data: bytes) -> None:
    """A copy that is there already is left alone, unless it is damaged."""
    store.db.execute(
        """insert into pictures values (?, ?) on conflict (id)
           do update set data = excluded.data where data is not excluded.data""",
        (id, data),
    )
