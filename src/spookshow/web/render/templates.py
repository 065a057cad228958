"""The one Jinja environment, and all that a template may call."""

import re
from collections.abc import Callable, Iterable, Mapping, MutableMapping, Reversible
from fractions import Fraction
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from starlette.responses import HTMLResponse
from typing_extensions import override

from spookshow.adventures.format.loading import catalogue, sequels
from spookshow.dice import chances
from spookshow.engine.commands import oracle
from spookshow.engine.fields import LONGEST_LINE, LONGEST_NAME, LONGEST_TEXT
from spookshow.engine.game import Game
from spookshow.engine.seat import GM
from spookshow.engine.views import EventView, MemberView
from spookshow.games import load_game
from spookshow.hosting.online.tunnel import CARRIER, what_is_missing
from spookshow.table.tokens import LONGEST_CODE
from spookshow.web.address import is_nearby
from spookshow.web.render import art, features, shelf

T = TypeVar("T")

WEB = Path(__file__).parent.parent
# Folders of templates that fill the shared screens' slots: `slot("gm")` is each one's `gm.html`.
SECTIONS = ("pictures", "campaign", "features", "shelf", "adventure", "rehearsal", "online")


# The most characters that each kind of field takes.
LONGEST = {"name": LONGEST_NAME, "line": LONGEST_LINE, "text": LONGEST_TEXT, "code": LONGEST_CODE}


_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class _Environment(Environment):
    @override
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # No template has globals of its own, and a chain of maps slows every import and include.
        return self.globals

    @override
    def getattr(self, obj: Any, attribute: str) -> Any:
        # Keys come first: it is quicker, and `member.items` is then what they carry.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


env = _Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    # Keep them all: there are few, and tracking the latest used slows every include.
    cache_size=-1,
    undefined=StrictUndefined,
)


def page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    usual = {"game": None, "games": (), "code": "", "trouble": ""}
    return HTMLResponse(env.get_template(template).render(usual | context), status)


@cache
def _names() -> frozenset[str]:
    return frozenset(env.list_templates())


def first_template(*names: str) -> Template | None:
    return next((env.get_template(name) for name in names if name in _names()), None)


@pass_context
def slot(context: Context, name: str, *sections: str) -> Markup:
    found = (first_template(f"{each}/{name}.html") for each in sections or SECTIONS)
    return Markup("".join(each.render(context.get_all()) for each in found if each))


@cache
def constants(game_id: str) -> Mapping[str, object]:
    return load_game(game_id).screens.constants()


@cache
def has_static(name: str) -> bool:
    return (WEB / "static" / name).is_file()


@cache
def ruling_options(game: Game[Any]) -> list[tuple[str, Any]]:
    return list(game.rulings.model_json_schema()["properties"].items())


@lru_cache(maxsize=256)
def qr(link: str) -> Markup:
    """A QR code as an image, to stand beside the same link in words."""
    picture = segno.make(link, micro=False).svg_data_uri(border=3, dark="#160d22", light="#fff4dc")
    return Markup('<img class="qr" src="{}" alt="QR code of the link">').format(picture)


@lru_cache(maxsize=4096)
def percent(chance: float) -> str:
    return chances.percent(Fraction(chance), places=0)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def line_of(event: EventView) -> str:
    """Its line, with each right-to-left name or text in it set apart to keep its own direction."""
    line = event["line"]
    if not _RIGHT_TO_LEFT.search(line):
        return line
    facts = (event["who"], event["target"], *event["facts"].values())
    own = {each for each in facts if isinstance(each, str) and _RIGHT_TO_LEFT.search(each)}
    pattern = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    pieces = re.split(f"({pattern})", line) if own else [line]
    apart = Markup("<bdi>{}</bdi>").format
    return Markup().join(apart(each) if at % 2 else each for at, each in enumerate(pieces))


def first(things: Iterable[T]) -> T | None:
    """Unlike Jinja's own, it makes finding nothing no error."""
    return next(iter(things), None)


def last(things: Reversible[T]) -> T | None:
    return first(reversed(things))


def by_status(cast: Iterable[MemberView]) -> list[MemberView]:
    return sorted(cast, key=itemgetter("status"))


def _picking(wanted: bool) -> Callable[..., list[Any]]:
    """Jinja's `selectattr` or `rejectattr`, whose own took an eighth of the time of a redraw."""

    def pick(things: Iterable[Any], path: str | int, test: str = "", *values: Any) -> list[Any]:
        check: Any = env.tests[test] if test else bool
        name, *steps = path.split(".") if isinstance(path, str) else [path]
        picked = []
        for thing in things or ():
            keyed = type(thing) is dict and name in thing
            value = thing[name] if keyed else env.getitem(thing, name)
            for step in steps:
                value = env.getitem(value, step)
            if bool(check(value, *values)) is wanted:
                picked.append(thing)
        return picked

    return pick


def as_json(value: object) -> str:
    """JSON as plain text, which autoescape then makes safe in any attribute."""
    return msgspec.json.encode(value, enc_hook=str).decode()


env.globals.update(
    art.GLOBALS | features.GLOBALS | shelf.GLOBALS,
    adventures=catalogue,
    sequels=sequels,
    constants=constants,
    longest=LONGEST,
    line_of=line_of,
    gm_name=GM.name,
    slot=slot,
    oracle=oracle,
    has_static=has_static,
    qr=qr,
    ruling_options=ruling_options,
)
env.globals.update(carrier=CARRIER, what_is_missing=what_is_missing, is_nearby=is_nearby)
env.filters.update(percent=percent, signed=signed, json=as_json, first=first, last=last)
env.filters.update(by_status=by_status, selectattr=_picking(True), rejectattr=_picking(False))
