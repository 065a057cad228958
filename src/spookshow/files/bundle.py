"""An adventure or pack with its pictures, as one zip: a manifest, the YAML, and `pictures/`."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader, FileIO
from pathlib import Path, PurePosixPath
from typing import IO, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from typing_extensions import override

from spookshow.engine.picture_ids import is_picture
from spookshow.engine.refusal import Refusal
from spookshow.files.problems import Garbled
from spookshow.pictures import limits
from spookshow.pictures.picture import LARGEST_STORED, SUFFIX, Picture, stored

FORMAT = 1
MAGIC = b"PK\x03\x04"
EXTENSION = ".spookshow"
# All that a table can hold, and its text.
LARGEST_BUNDLE = limits.LARGEST_ALBUM + 5 * limits.MB
TOO_LARGE = f"The file is too large: the limit is {LARGEST_BUNDLE // limits.MB} MB with pictures."
_MANIFEST, _DOCUMENT = "spookshow.json", "adventure.yaml"
_LARGEST_MANIFEST = 100_000
_DAMAGED = "The file is damaged, or was cut short. Download or copy it again."


class _Versioned(msgspec.Struct):
    format: int


class _Manifest(_Versioned):
    pictures: list[str]


class _InPieces(BufferedReader):
    """A zip's list of members is read in one go, and a list of millions would take minutes."""

    @override
    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > 2 * LARGEST_STORED:
            raise Garbled("The file holds far more parts than an adventure has.")
        return super().read(size)


class Bundle:
    """One that is open to read. Whatever is wrong with it is raised as `Garbled`."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Zipped again by hand, it may be inside a folder.
        self._members = {PurePosixPath(each.filename).name: each for each in archive.infolist()}
        if _MANIFEST not in self._members:
            raise Garbled(f"This is not plain text, nor a {EXTENSION} file: it has no {_MANIFEST}.")
        with _reading():
            raw = self._read(_MANIFEST, _LARGEST_MANIFEST)
            if (written := msgspec.json.decode(raw, type=_Versioned).format) > FORMAT:
                cause = f"The file is in format {written}, and this Spookshow reads format {FORMAT}"
                raise Garbled(f"{cause}. Update Spookshow.")
            ids = msgspec.json.decode(raw, type=_Manifest).pictures
        if not all(is_picture(each) and each + SUFFIX in self._members for each in ids):
            raise Garbled("One of its pictures is missing. Download or copy the file again.")
        self.sizes = {each: self._members[each + SUFFIX].file_size for each in ids}
        if sum(self.sizes.values()) > limits.LARGEST_ALBUM:
            raise Garbled(TOO_LARGE)
        if len(self.sizes) > limits.MOST_IN_AN_ALBUM:
            raise Garbled(f"It has too many pictures: the limit is {limits.MOST_IN_AN_ALBUM}.")

    @classmethod
    @contextmanager
    def open(cls, path: Path) -> Iterator[Self]:
        if path.stat().st_size > LARGEST_BUNDLE:
            raise Garbled(TOO_LARGE)
        with _InPieces(FileIO(path)) as file:
            is_ours = _MANIFEST.encode() in file.read(64)
            with _reading(_DAMAGED if is_ours else "This is not plain text, nor a whole zip."):
                archive = ZipFile(file)
            yield cls(archive)

    def text(self, most: int) -> bytes:
        """A byte more than `most`, if there is."""
        with _reading():
            return self._read(_DOCUMENT, most)

    def picture(self, id: str) -> Picture:
        with _reading():
            return stored(self._read(id + SUFFIX, LARGEST_STORED), id)

    def _read(self, name: str, most: int) -> bytes:
        # The other methods cannot be stopped partway.
        if self._members[name].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Garbled("The file is damaged, or zipped in an unusual way.")
        with self._archive.open(self._members[name]) as member:
            return member.read(most + 1)


@contextmanager
def _reading(message: str = _DAMAGED) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Garbled(refusal.message) from None
    # RuntimeError is zipfile's word for a password or an unknown feature.
    except (BadZipFile, zlib.error, EOFError, OSError, KeyError, ValueError, RuntimeError):
        raise Garbled(message) from None
    except msgspec.MsgspecError:
        raise Garbled(message) from None


def begin(file: IO[bytes], text: str, ids: Sequence[str]) -> ZipFile:
    """A new one, to be given each of those pictures by `add`, and then closed."""
    archive = ZipFile(file, "w")
    manifest = msgspec.json.encode(_Manifest(FORMAT, [*ids]))
    archive.writestr(ZipInfo(_MANIFEST), manifest)
    archive.writestr(ZipInfo(_DOCUMENT), text, ZIP_DEFLATED)
    return archive


def add(archive: ZipFile, picture: Picture) -> None:
    archive.writestr(ZipInfo(f"pictures/{picture.id}{SUFFIX}"), picture.data)
