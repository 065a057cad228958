"""Turns a file as a phone or a map maker saved it into upright, plain copies of each size.

As a program it takes a job, a file and a folder for the copies, and prints a refusal.
"""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from math import ceil, floor
from pathlib import Path
from typing import Literal, cast

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from spookshow.engine.refusal import Refusal
from spookshow.pictures.limits import LONGEST_SIDE, MOST_PIXELS
from spookshow.pictures.picture import LARGEST_STORED, PORTRAIT, SIZES, SUFFIX

# A picture is kept whole, and a portrait as a square. One that is kept already needs only copies.
Job = Literal["picture", "portrait", "copies"]

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_KINDS = "JPEG, PNG, WebP, GIF or HEIC"
_ROWS_A_BAND = 128
_QUALITY = 85
_LANCZOS_REACH = 3
# A JPEG decodes at half size in a quarter of the memory, and half a phone's 8,160 is near enough.
_NEAR_ENOUGH = 0.97
# WebP's decoder, the greediest, holds four copies.
_MOST_BYTES_A_PIXEL = 16
_NO_MEMORY = "This server has too little memory for that. Save a smaller copy."

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Ours is the lower limit, and broken metadata is dropped with the rest.
warnings.filterwarnings("ignore", module=r"PIL\.")


def pixels_in(file: Path) -> int:
    """Reads only the header, and refuses what is not a picture or is past the limits."""
    with _opened(file) as image:
        return image.width * image.height


def copies(job: Job, file: Path) -> dict[int, bytes]:
    """By the length of their longest side."""
    with _opened(file) as source:
        longest = PORTRAIT if job == "portrait" else SIZES[-1]
        image = _reduced(source, job)
        profile, turn = source.info.get("icc_profile"), _turn_of(source)
    # With its decoder, it is most of the memory.
    del source
    image = _upright(_in_srgb(image, profile), turn)
    if job == "portrait":
        side = min(*image.size, longest)
        # A face is mostly above the middle of a photograph.
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    made = {}
    if job != "copies":
        while len(data := _encoded(image)) > LARGEST_STORED:
            longest = int(max(image.size) * (LARGEST_STORED / len(data)) ** 0.5 * 0.95)
            image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
        made[max(image.size)] = data
    for size in reversed(SIZES):
        if size < max(image.size):
            image.thumbnail((size, size), Image.Resampling.LANCZOS)
            made[size] = _encoded(image)
    return made


@contextmanager
def _opened(file: Path) -> Iterator[Image.Image]:
    if not file.stat().st_size:
        raise _refusal(f"That file is empty. Send a {_KINDS} picture.")
    most = f"A picture has at most {MOST_PIXELS // 10**6} megapixels"
    most += f", and {LONGEST_SIDE:,} pixels a side"
    pixels = MOST_PIXELS
    try:
        with Image.open(file, formats=_FORMATS) as image:
            width, height = image.size
            if (pixels := width * height) > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
                raise _refusal(f"{most}, and that is {width:,} by {height:,}. Save a smaller copy.")
            yield image
    except Image.DecompressionBombError:
        raise _refusal(f"{most}, and that has far more. Save a smaller copy.") from None
    except UnidentifiedImageError:
        advice = "Save a copy as one of those, or take a screenshot of it."
        raise _refusal(f"That is not a {_KINDS} picture, or it is damaged. {advice}") from None
    except MemoryError:
        raise _refusal(_NO_MEMORY) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        # Decoders say the same of a broken file as of memory that they could not get.
        if not _has_room_for(pixels):
            raise _refusal(f"{_NO_MEMORY} If it is small already, it is damaged.") from None
        raise _refusal("That picture is damaged or cut short. Save it again.") from None


def _has_room_for(pixels: int) -> bool:
    try:
        # Zeroes that nobody reads are only reserved.
        bytes(pixels * _MOST_BYTES_A_PIXEL)
    except MemoryError:
        return False
    return True


def _refusal(message: str) -> Refusal:
    return Refusal("bad_command", message)


def _reduced(source: Image.Image, job: Job) -> Image.Image:
    """No larger than is needed. It is done in bands, so that only one whole picture is held."""
    scale = min(1, SIZES[-1] / max(source.size))
    if job == "portrait":
        scale = min(scale, PORTRAIT / min(source.size))
    width, height = (max(1, round(side * scale)) for side in source.size)
    source.draft(None, (ceil(width * _NEAR_ENOUGH), ceil(height * _NEAR_ENOUGH)))
    source.load()
    width, height = min(width, source.width), min(height, source.height)
    step = source.height / height
    reach = _LANCZOS_REACH * step
    reduced = Image.new(_plain(source.crop((0, 0, 1, 1))).mode, (width, height))
    for row in range(0, height, _ROWS_A_BAND):
        rows = min(_ROWS_A_BAND, height - row)
        top, bottom = row * step, min((row + rows) * step, source.height)
        above, below = max(0, floor(top - reach)), min(source.height, ceil(bottom + reach))
        band = _plain(source.crop((0, above, source.width, below)))
        box = (0, top - above, source.width, bottom - above)
        reduced.paste(band.resize((width, rows), Image.Resampling.LANCZOS, box), (0, row))
    return reduced


def _plain(image: Image.Image) -> Image.Image:
    """With eight bits a channel and no palette, but still in the colours of its own profile."""
    if image.mode.startswith("I"):
        # Converting would clip sixteen bits to eight, which makes nearly everything white.
        grey = image.point(lambda value: value / 257).convert("L")
        if image.has_transparency_data:
            grey.putalpha(image.convert("LA").getchannel("A"))
        return grey
    is_grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        return image.convert("LA" if is_grey else "RGBA")
    return image.convert("L" if is_grey else "CMYK" if image.mode == "CMYK" else "RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.has_transparency_data else None
    colours = image.convert(image.mode.removesuffix("A")) if alpha else image
    # A browser too shows a picture with a broken or unfitting profile as if it had none.
    with suppress(ImageCms.PyCMSError):
        if profile:
            srgb = ImageCms.createProfile("sRGB")
            made = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB")
            colours = made or colours
    colours = colours if colours.mode == "RGB" else colours.convert("RGB")
    if alpha:
        colours.putalpha(alpha)
    return colours


def _turn_of(source: Image.Image) -> object:
    with suppress(SyntaxError, ValueError, OSError):
        return source.getexif().get(ExifTags.Base.Orientation, 1)
    return 1


def _upright(image: Image.Image, turn: object) -> Image.Image:
    image.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(image, in_place=True)
    image.info.clear()
    return image


def _encoded(image: Image.Image) -> bytes:
    # A drawing in a few flat colours stays sharp, and is no larger for it.
    is_flat = len(image.getcolors(64) or ()) > 0
    written = BytesIO()
    image.save(written, "WEBP", lossless=is_flat, quality=20 if is_flat else _QUALITY, method=2)
    return written.getvalue()


if __name__ == "__main__":
    try:
        for longest, copy in copies(cast(Job, sys.argv[1]), Path(sys.argv[2])).items():
            Path(sys.argv[3], f"{longest}{SUFFIX}").write_bytes(copy)
    except Refusal as refusal:
        sys.stdout.buffer.write(refusal.message.encode())
