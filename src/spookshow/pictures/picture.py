"""The one form in which a picture is kept: a still WebP in sRGB, with no metadata."""

from io import BytesIO
from typing import NamedTuple

from spookshow.engine.picture_ids import picture_id
from spookshow.engine.refusal import Refusal

SUFFIX = ".webp"
MEDIA_TYPE = "image/webp"
LARGEST_STORED = 4 * 2**20
# The longest side of each copy that a screen can be sent. The last is the one that is kept.
SIZES = (192, 640, 1280, 2048, 4096)
PORTRAIT = 640


class Picture(NamedTuple):
    id: str
    data: bytes
    width: int
    height: int


def stored(data: bytes, id: str) -> Picture:
    """A picture that another Spookshow kept, checked without being decoded."""
    from PIL import Image

    if len(data) > LARGEST_STORED:
        raise _damaged(f"is over {LARGEST_STORED // 2**20} MiB")
    if picture_id(data) != id:
        raise _damaged("does not match its checksum")
    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as image:
            size, frames = image.size, getattr(image, "n_frames", 1)
            extras = image.info.keys() & {"exif", "xmp", "icc_profile"}
    except (OSError, Image.DecompressionBombError):
        raise _damaged("cannot be read") from None
    if max(size) > SIZES[-1] or frames > 1 or extras:
        raise _damaged("is not as Spookshow keeps them")
    return Picture(id, data, *size)


def _damaged(cause: str) -> Refusal:
    return Refusal("bad_command", f"One of its pictures {cause}.")
