"""Faces, icons and dice for templates. The drawings are in `static/art`.

A game's folder there has `backdrop.svg`, a face for each kind in `kinds/`, and spare faces for
everyone else in `roles/<role>/`, or failing that in `roles/anyone/`. Its `casting.toml`
may give people of certain names certain of those. Adventures may name any of its `backdrops/`,
and any in the `backdrops/` that all games share.
Those in `townsfolk/` belong to the NPC of that name or `face`, and no player is offered them.
"""

import re
import tomllib
import typing
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from markupsafe import Markup

from spookshow.engine.names import fold, keyword
from spookshow.engine.picture_ids import is_picture

M = TypeVar("M", bound=Mapping[str, Any])

FOLDER = Path(__file__).parent.parent / "static" / "art"
URL = "/static/art"
# As many as tokens.css has.
TINTS = 5
_SHAPED_DICE = {4, 6, 8, 10, 12, 20}
# The baseline and the size of a die's number, by its digits.
_NUMBER_SETTING = {1: (28, 21), 2: (27, 17)}


@cache
def _drawings(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (FOLDER / folder).glob("*.svg")))


@cache
def _casting(game_id: str) -> dict[str, str]:
    path = FOLDER / game_id / "casting.toml"
    listed = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    return {fold(name): spare for name, spare in listed.items()}


@cache
def symbols(sprite: str) -> frozenset[str]:
    """The names of the drawings in that file."""
    text = (FOLDER / f"{sprite}.svg").read_text(encoding="utf-8")
    return frozenset(re.findall(r'<symbol id="([\w-]+)"', text))


def icon_names() -> frozenset[str]:
    return symbols("icons")


def face_url(game_id: str, member: Mapping[str, Any]) -> str:
    """The face that they chose, or else their kind's, or a spare that their name always picks."""
    if chosen := portraits(game_id).get(member.get("face") or ""):
        return chosen
    if member.get("role") != "pc":
        own = member.get("face") or keyword(member.get("name") or "")
        if own in _drawings(f"{game_id}/townsfolk"):
            return f"{URL}/{game_id}/townsfolk/{own}.svg"
    return _face_url(game_id, member.get("kind") or "", member.get("role"), member.get("name"))


@cache
def portraits(game_id: str) -> dict[str, str]:
    folders = (f"{game_id}/kinds", f"{game_id}/roles/anyone")
    return {name: f"{URL}/{each}/{name}.svg" for each in folders for name in _drawings(each)}


def told_apart(game_id: str, cast: Sequence[M]) -> list[M]:
    """No two PCs look alike: a later one gets a spare face or, to keep their own, a `tint`."""
    pcs = [each for each in cast if each["role"] == "pc" and not is_picture(each.get("face"))]
    worn: Counter[str] = Counter()
    changes: dict[str, dict[str, object]] = {}
    taken, faces = {face_url(game_id, pc) for pc in pcs}, portraits(game_id)
    spares = (name for name in _drawings(f"{game_id}/roles/anyone") if faces[name] not in taken)
    for each in sorted(pcs, key=lambda pc: not pc.get("face")):
        url = face_url(game_id, each)
        by_chance = not each.get("face") and "/kinds/" not in url
        if worn[url] and by_chance and (spare := next(spares, None)):
            changes[each["name"]], url = {"face": spare}, faces[spare]
        if worn[url]:
            changes[each["name"]] = {"tint": (worn[url] - 1) % TINTS + 1}
        worn[url] += 1
    return [
        typing.cast(M, {**each, **changes[each["name"]]}) if each["name"] in changes else each
        for each in cast
    ]


@lru_cache(maxsize=4096)
def _face_url(game_id: str, kind: str, role: str | None, name: str | None) -> str:
    kind = "_".join(re.findall(r"\w+", keyword(kind)))
    # A homebrew "swamp witch" borrows the witch's face.
    alike = [each for each in _drawings(f"{game_id}/kinds") if f"_{each}_" in f"_{kind}_"]
    if alike:
        return f"{URL}/{game_id}/kinds/{max(alike, key=len)}.svg"
    for pool in (role, "anyone"):
        if spares := _drawings(folder := f"{game_id}/roles/{pool}"):
            key = fold(kind or name or "")
            cast = _casting(game_id).get(key)
            spare = cast if cast in spares else spares[crc32(key.encode()) % len(spares)]
            return f"{URL}/{folder}/{spare}.svg"
    return f"{URL}/favicon.svg"


def face(game_id: str, member: Mapping[str, Any], size: int = 48) -> Markup:
    """A round portrait. It is decoration: put the name beside it."""
    chosen = member.get("face")
    uploaded = chosen if is_picture(chosen) else None
    return _portrait(face_url(game_id, member), size, member.get("tint"), uploaded)


@lru_cache(maxsize=1024)
def _portrait(url: str, size: int, tint: int | None, uploaded: str | None) -> Markup:
    """The drawing stands in for an uploaded one until that has been fetched."""
    picture = Markup('<img class="face{}" src="{}"{} alt="" width="{size}" height="{size}">')
    own = Markup(' data-picture="{}"').format(uploaded) if uploaded else ""
    return picture.format(f" tint-{tint}" if tint else "", url, own, size=size)


@lru_cache(maxsize=1024)
def icon(name: str, fallback: str = "star") -> Markup:
    """A line drawing in the text's colour. It is decoration: put words beside it."""
    known = next((each for each in (keyword(name), fallback) if each in icon_names()), "star")
    return Markup(
        '<svg class="icon" width="20" height="20" aria-hidden="true" fill="none" '
        'stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        '<use href="{}/icons.svg#{}"/></svg>'
    ).format(URL, known)


@lru_cache(maxsize=1024)
def die(face: int, sides: int = 6) -> Markup:
    """A die showing that face: pips on a d6, a number on any other."""
    if sides == 6 and 1 <= face <= 6:
        shape, number = f"d6-{face}", Markup()
    else:
        shape = f"d{sides}" if sides in _SHAPED_DICE else "any"
        number = Markup(
            '<text x="20" y="{}" font-size="{}" font-weight="800" text-anchor="middle" '
            'fill="#160d22">{}</text>'
        ).format(*_NUMBER_SETTING.get(len(str(face)), (24, 11)), face)
    return Markup(
        '<svg class="die" width="28" height="28" viewBox="0 0 40 40" role="img" '
        'aria-label="{} on a d{}"><use href="{}/dice.svg#{}"/>{}</svg>'
    ).format(face, sides, URL, shape, number)


def backdrop_url(game_id: str) -> str:
    return f"{URL}/{game_id}/backdrop.svg"


@cache
def backdrops(game_id: str) -> dict[str, str]:
    folders = ("backdrops", f"{game_id}/backdrops")
    found = {name: f"{URL}/{each}/{name}.svg" for each in folders for name in _drawings(each)}
    return dict(sorted(found.items()))


def set_url(feature: Mapping[str, Any]) -> str:
    """The backdrop that an adventure names, if its game has one of that name."""
    return backdrops(feature["game"]).get(feature.get("backdrop") or "", "")


GLOBALS = {
    "face": face,
    "face_url": face_url,
    "icon": icon,
    "symbols": symbols,
    "die": die,
    "backdrop_url": backdrop_url,
    "set_url": set_url,
    "backdrops": backdrops,
    "is_picture": is_picture,
}
