"""Remakes the pictures in docs/images from seeded games: `uv run scripts/screenshots.py`."""

import argparse
import io
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from spookshow.adventures.format.loading import as_document, bundled  # noqa: E402
from tests.browser import editing  # noqa: E402
from tests.browser.driving import LAPTOP, PHONE, House, NoChromium, chromium  # noqa: E402
from tests.browser.evenings import evening  # noqa: E402
from tests.serving import Server  # noqa: E402

TV = {"viewport": {"width": 1600, "height": 900}}
SHARP_PHONE = PHONE | {"device_scale_factor": 1.5}


def save(page, path):
    page.wait_for_load_state("networkidle")
    # A palette makes the file a third of the size, and flat art loses nothing by it.
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} KB")


def shoot(house, folder):
    for game, prefix in [("clowns", ""), ("pumpkin", "pumpkin-")]:
        night = evening(house.server, game)
        phones = [house.seated(night.code, token, SHARP_PHONE) for token in night.players.values()]
        save(phones[0], folder / f"{prefix}phone.png")
        save(house.seated(night.code, night.gm, LAPTOP), folder / f"{prefix}gm.png")
        if not prefix:
            token = house.server.stage(night.code, night.gm)
            save(house.seated(night.code, token, TV, "stage"), folder / "stage.png")
    motel = json.loads(as_document(bundled("last-laugh-motel")))
    page = editing.edit(house, editing.shelved(house.server, motel))
    fight = next(each for each in motel["scenes"].values() if each.get("foes"))
    editing.open_card(page, fight["title"])
    save(page, folder / "editor.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "docs" / "images")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with (
            chromium() as browser,
            TemporaryDirectory() as data,
            Server(data) as server,
            House(browser, server) as house,
        ):
            shoot(house, folder)
    except NoChromium as missing:
        sys.exit(str(missing))


if __name__ == "__main__":
    main()
