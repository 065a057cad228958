"""Picture files as cameras and map makers save them, and a table to send them to."""

import struct
import zlib
from io import BytesIO

from PIL import Image
from pillow_heif import register_heif_opener

from tests.serving import bearer

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 180, 60), (30, 60, 220), (250, 250, 250)
# Clockwise from the top left.
CORNERS = (RED, GREEN, BLUE, WHITE)
FOES = {"clowns": {"do": "spawn", "kind": "mime"}, "pumpkin": {"do": "add_quick_npc"}}

register_heif_opener()


def flag(width=96, height=64, colours=CORNERS):
    """No turn or mirror of it is the same."""
    image = Image.new("RGB", (width, height))
    for colour, (x, y) in zip(colours, ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True):
        left, top = x * width // 2, y * height // 2
        image.paste(colour, (left, top, (x + 1) * width // 2, (y + 1) * height // 2))
    return image


def corners(image):
    spots = ((1, 1), (3, 1), (3, 3), (1, 3))
    return [image.getpixel((x * image.width // 4, y * image.height // 4)) for x, y in spots]


def saved(image, kind="PNG", **options):
    written = BytesIO()
    image.save(written, kind, **options)
    return written.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def plain(shade):
    """A small picture that is like no other shade's."""
    return saved(Image.new("RGB", (30, 20), (shade, 90, 90)))


def png(width, height, depth, colour_type, rows, extra=()):
    """By hand, for the kinds that Pillow reads but does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 1)
    chunks = ((b"IHDR", header), *extra, (b"IDAT", pixels), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


class Night:
    """A table with Ada and Bo at it, and a stage. `keys` has each one's token, and the GM's."""

    def __init__(self, api, game="clowns"):
        self.api = api
        self.code, gm = api.table(game)
        self.path = f"/api/tables/{self.code}"
        self.keys = {"GM": gm, "stage": api.stage(self.code, gm)}
        for name in ("Ada", "Bo"):
            self.keys[name] = api.join(self.code, name)
            self.send("add_ready_made", name, name=name)

    def send(self, do, sender="GM", **fields):
        return self.api.send(self.code, self.keys[sender], {"do": do, **fields})

    def call(self, method, path, sender="GM", body=None):
        return self.api.call(method, f"{self.path}/{path}", self.keys[sender], body)

    def post(self, data, path="pictures", sender="GM"):
        headers = bearer(self.keys[sender])
        return self.api.http.post(f"{self.path}/{path}", content=data, headers=headers)

    def upload(self, data, path="pictures", sender="GM"):
        response = self.post(data, path, sender)
        assert response.status_code == 201, response.text
        return response.json()["picture"]

    def fetch(self, picture, query=""):
        return self.call("GET", f"pictures/{picture}{query}").content

    def who_sees(self, picture):
        """Of everyone but the GM."""
        asking = (name for name in self.keys if name != "GM")
        return {each for each in asking if self.call("GET", f"pictures/{picture}", each).is_success}

    def places(self, sender="GM"):
        faces = self.call("GET", "floor", sender).json()["faces"]
        return {each["who"]: (each["x"], each["y"]) for each in faces}

    def move(self, who, x, y, sender="GM"):
        return self.call("POST", "floor", sender, {"who": who, "x": x, "y": y})
