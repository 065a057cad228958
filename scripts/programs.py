"""The programs that some tests drive, beside Chromium. As a script, it installs them all.

It uses the standard library alone, because it runs before anything is installed.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
# The fonts are what the layout tests measure.
CHROMIUM = ("chromium-headless-shell", "fonts-liberation", "fonts-dejavu-core")
# For each test, its programs and their Debian packages. Debian has no geckodriver.
NEEDS = {
    "Firefox": {"firefox-esr": "firefox-esr", "geckodriver": None},
    "WebKit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
    "nginx": {"nginx": "nginx-light", "openssl": "openssl"},
    "Caddy": {"caddy": "caddy"},
}


def find(program: str) -> str | None:
    places = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "bin"), "/usr/sbin"])
    names = (program, program.removesuffix("-esr"))
    return next(filter(None, (shutil.which(name, path=places) for name in names)), None)


def missing(test: str) -> list[str]:
    return [program for program in NEEDS[test] if not find(program)]


def apt_install(*packages: str) -> None:
    if packages and shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            subprocess.call(["apt-get", "-qq", *words], env=quietly, stdout=subprocess.DEVNULL)


def install() -> list[str]:
    """What is still missing."""
    packages = [NEEDS[test][program] for test in NEEDS for program in missing(test)]
    apt_install(*filter(None, packages), *(() if find(CHROMIUM[0]) else CHROMIUM))
    conda = find("micromamba") or find("conda")
    if conda and not find("geckodriver"):
        source = ["--override-channels", "--channel", "conda-forge"]
        subprocess.call([conda, "create", "-qy", "--prefix", TOOLS, *source, "geckodriver"])
    return [program for test in NEEDS for program in missing(test)]


if __name__ == "__main__":
    if lacking := install():
        sys.exit(
            f"Could not install {', '.join(lacking)}. That takes root on Debian, and micromamba "
            "or conda for geckodriver. Or put them on the PATH yourself."
        )
