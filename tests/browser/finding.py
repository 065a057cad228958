"""Where Chromium is. Run as a module, it exits with 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The shell has no windows to draw, so it is the quickest.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def chromium_path(playwright):
    """The setting, else one on the PATH, else where Playwright would keep its own."""
    found = os.environ.get("SPOOKSHOW_CHROMIUM") or next(
        filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path
    )
    return Path(shutil.which(found) or found)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = chromium_path(playwright).is_file()
    sys.exit(not found)
