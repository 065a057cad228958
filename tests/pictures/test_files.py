"""However a picture was saved, it comes out upright, in its own colours, and with nothing else."""

import re
import struct
import subprocess
import sys
import threading
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from spookshow.pictures import cleaning, darkroom, limits
from spookshow.pictures.picture import PORTRAIT
from tests.pictures.files import CORNERS, RED, Night, corners, flag, opened, plain, png, saved
from tests.web.in_process import refusal

TURN = Image.Transpose
# By EXIF orientation: what a camera has done to an upright picture when it writes that.
AS_THE_SENSOR_SAW = {
    2: TURN.FLIP_LEFT_RIGHT,
    3: TURN.ROTATE_180,
    4: TURN.FLIP_TOP_BOTTOM,
    5: TURN.TRANSPOSE,
    6: TURN.ROTATE_90,
    7: TURN.TRANSVERSE,
    8: TURN.ROTATE_270,
}


@pytest.fixture(scope="module")
def night(api):
    return Night(api)


def kept(night, data):
    return opened(night.fetch(night.upload(data)))


def assert_shows(image, colours=CORNERS, size=(96, 64)):
    assert image.size == size
    for found, wanted in zip(corners(image), colours, strict=True):
        assert found == pytest.approx(wanted, abs=12)


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = orientation, "CANARY"
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "CANARY"
    return tags.tobytes()


def sixteen_bits(colour_type, *extra):
    pixels = flag().load()
    rows = [
        b"".join(struct.pack(">H", v * 257) for x in range(96) for v in (*pixels[x, y], *extra))
        for y in range(64)
    ]
    return png(96, 64, 16, colour_type, rows)


def with_red_and_blue_swapped():
    """Its profile swaps them back."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    return saved(Image.merge("RGB", flag().split()[::-1]), icc_profile=profile)


MORE_FRAMES = {"save_all": True, "append_images": [flag(colours=CORNERS[::-1])]}
KINDS = {
    "JPEG": lambda: saved(flag(), "JPEG"),
    "progressive JPEG": lambda: saved(flag(), "JPEG", progressive=True),
    "CMYK JPEG": lambda: saved(flag().convert("CMYK"), "JPEG"),
    "JPEG with a depth map": lambda: saved(flag(), "MPO", **MORE_FRAMES),
    "JPEG with a film after it": lambda: saved(flag(), "JPEG") + b"\0\0\0\x18ftypmp42" * 99,
    "JPEG with broken EXIF": lambda: saved(flag(), "JPEG", exif=b"Exif\0\0MM\0*\xff\xff\xff"),
    "JPEG with a broken profile": lambda: saved(flag(), "JPEG", icc_profile=b"rubbish"),
    "PNG with a palette": lambda: saved(flag().quantize(4)),
    "PNG with a profile": with_red_and_blue_swapped,
    "16-bit PNG": lambda: sixteen_bits(2),
    "16-bit PNG with opaque alpha": lambda: sixteen_bits(6, 255),
    "animated PNG": lambda: saved(flag(), **MORE_FRAMES),
    "WebP": lambda: saved(flag(), "WEBP"),
    "animated WebP": lambda: saved(flag(), "WEBP", **MORE_FRAMES),
    "animated GIF": lambda: saved(flag(), "GIF", **MORE_FRAMES),
    "HEIC": lambda: saved(flag(), "HEIF"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_file_gives_the_same_picture(night, kind):
    assert_shows(kept(night, KINDS[kind]()))


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", each) for each in AS_THE_SENSOR_SAW), ("PNG", 6), ("WEBP", 8), ("HEIF", 6)],
)
def test_a_turned_photograph_comes_out_upright_and_says_nothing_of_its_camera(
    night, kind, orientation
):
    sideways = flag().transpose(AS_THE_SENSOR_SAW[orientation])
    data = saved(sideways, kind, exif=exif(orientation))
    assert b"CANARY" in data
    cleaned = night.fetch(night.upload(data))
    assert_shows(opened(cleaned))
    assert b"CANARY" not in cleaned
    assert not opened(cleaned).getexif()


def test_comments_and_xmp_are_dropped(night):
    text = PngImagePlugin.PngInfo()
    text.add_text("Title", "CANARY")
    for data in (
        saved(flag(), pnginfo=text),
        saved(flag(), "GIF", comment="CANARY"),
        saved(flag(), "WEBP", xmp=b"<x>CANARY</x>"),
    ):
        assert b"CANARY" in data
        assert b"CANARY" not in night.fetch(night.upload(data))


def test_sixteen_bits_of_grey_are_not_clipped_to_white(night):
    rows = [struct.pack(">H", 0x4040) * 48 + struct.pack(">H", 0xC0C0) * 48] * 64
    dark, light = (64,) * 3, (192,) * 3
    assert_shows(kept(night, png(96, 64, 16, 0, rows)), (dark, light, light, dark))


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "HEIF"])
def test_what_was_transparent_stays_so_and_keeps_no_secret(night, kind):
    image = flag().convert("RGBA")
    image.paste((*RED, 0), (0, 0, 48, 32))
    rubbed_out, *rest = corners(kept(night, saved(image, kind)))
    assert rubbed_out[3] == 0
    assert rubbed_out[:3] != pytest.approx(RED, abs=40)
    assert rest == [pytest.approx((*each, 255), abs=12) for each in CORNERS[1:]]


def test_a_screen_gets_the_smallest_copy_that_is_large_enough(night):
    picture = night.upload(saved(flag(5000, 250), "JPEG"))
    for asked, size in {"": (4096, 205), "?size=100": (192, 10), "?size=700": (1280, 64)}.items():
        assert_shows(opened(night.fetch(picture, asked)).convert("RGB"), size=size)
    assert refusal(night.call("GET", f"pictures/{picture}?size=0")) == (400, "bad_command")


def test_copies_are_made_again_after_a_restart_and_off_the_event_loop(night, monkeypatch):
    threads, copies = [], cleaning.copies

    def watched(*job):
        threads.append(threading.current_thread())
        return copies(*job)

    monkeypatch.setattr(cleaning, "copies", watched)
    picture = night.upload(saved(flag(900, 600)))
    darkroom._copies.clear()
    assert_shows(opened(night.fetch(picture, "?size=192")), size=(192, 128))
    assert len(threads) == 2
    assert night.api.http.portal.call(threading.current_thread) not in threads


def test_a_portrait_is_a_small_square(night):
    picture = night.upload(saved(flag(700, 900)), "portraits?who=Ada", "Ada")
    assert_shows(opened(night.fetch(picture)), size=(PORTRAIT, PORTRAIT))


def cut_short(kind):
    noise = Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3))
    data = saved(noise, kind)
    return data[: len(data) * 2 // 3]


REFUSED = {
    "nothing": (lambda: b"", "empty"),
    "SVG": (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG, PNG"),
    "PDF": (lambda: saved(flag(), "PDF"), "not a JPEG, PNG"),
    "TIFF": (lambda: saved(flag(), "TIFF"), "not a JPEG, PNG"),
    **{
        f"part of a {kind}": (lambda kind=kind: cut_short(kind), "damaged")
        for kind in ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
    },
    "too many pixels": (lambda: png(8000, 7000, 8, 2, []), "52 megapixels.*8,000 by 7,000"),
    "far too many": (lambda: png(10**5, 10**5, 8, 2, []), "52 megapixels"),
    "too long": (lambda: png(40_000, 1, 8, 2, []), "30,000 pixels a side"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_keeps_nothing(night, kind):
    make, cause = REFUSED[kind]
    before = night.call("GET", "pictures").json()
    response = night.post(make())
    assert refusal(response) == (400, "bad_command")
    assert re.search(cause, response.json()["error"]["message"])
    assert night.call("GET", "pictures").json() == before


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(night):
    largest = saved(flag(), "JPEG").ljust(limits.LARGEST_UPLOAD, b"\0")
    assert_shows(kept(night, largest))
    for body in (largest + b"\0", iter([largest, b"\0"])):
        response = night.post(body)
        assert refusal(response) == (413, "bad_command")
        assert "40 MB" in response.text


def test_a_full_table_takes_more_once_a_picture_is_deleted(api, monkeypatch):
    night = Night(api)
    first = night.upload(plain(1))
    monkeypatch.setattr(limits, "LARGEST_ALBUM", len(night.fetch(first)) + 9)
    assert "Delete some of its pictures" in night.post(plain(2)).text
    # A player's portrait would otherwise tell them how much the GM has.
    night.upload(plain(3), "portraits?who=Ada", "Ada")
    assert night.call("DELETE", f"pictures/{first}").is_success
    night.upload(plain(2))


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    ("kind", "cap", "said"),
    [
        ("PNG", 600, ""),
        ("PNG", 180, "too little memory"),
        ("JPEG", 260, ""),
        ("WEBP", 180, "too little memory"),
    ],
)
def test_fifty_megapixels_fit_under_a_cap_on_memory_or_are_refused(tmp_path, kind, cap, said):
    file, job = tmp_path / "map", "portrait" if kind == "PNG" else "picture"
    if kind == "PNG":
        file.write_bytes(png(8160, 6144, 8, 6, [b"\x20\x40\x80\xff" * 8160] * 6144))
    else:
        Image.new("RGB", (8160, 6144), "teal").save(file, kind, lossless=True, method=0, quality=0)
    program = [sys.executable, "-m", "spookshow.pictures.cleaning", job, file, tmp_path]
    capped = ["sh", "-c", f'ulimit -d {cap * 1024} && exec "$@"', "sh", *program]
    done = subprocess.run(capped, capture_output=True, text=True, check=True)
    assert said in done.stdout
    assert (tmp_path / f"{PORTRAIT}.webp").exists() == (not said)
