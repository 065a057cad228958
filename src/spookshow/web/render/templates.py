"""The one Jinja environment, and the ways for a feature to add to the shared screens."""

from collections.abc import Callable, MutableMapping
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import segno
from jinja2 import Environment, FileSystemLoader, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from starlette.responses import HTMLResponse

from spookshow.dice import chances
from spookshow.engine.game import Game
from spookshow.web.render import art

F = TypeVar("F", bound=Callable[..., Any])

WEB = Path(__file__).parent.parent
# Folders of templates that fill the shared screens' slots: `slot("gm")` is each one's `gm.html`.
SECTIONS = ("adventure", "rehearsal")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # No template has globals of its own, and a chain of maps slows every import and include.
        return self.globals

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
)


def page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(env.get_template(template).render(context), status)


def helper(function: F) -> F:
    """Let live templates call `function(look, ...)` by its name, leaving `look` out."""

    @pass_context
    def call(context: Context, /, *values: Any, **named: Any) -> Any:
        return function(context["look"], *values, **named)

    env.globals[function.__name__] = call
    return function


@cache
def _names() -> frozenset[str]:
    return frozenset(env.list_templates())


def first_template(*names: str) -> Template | None:
    return next((env.get_template(name) for name in names if name in _names()), None)


@pass_context
def slot(context: Context, name: str, *features: str) -> Markup:
    found = (first_template(f"{feature}/{name}.html") for feature in features or SECTIONS)
    return Markup("".join(each.render(context.get_all()) for each in found if each))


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


def as_json(value: object) -> str:
    """JSON as plain text, which autoescape then makes safe in any attribute."""
    return msgspec.json.encode(value, enc_hook=str).decode()


env.globals.update(
    art.GLOBALS, slot=slot, has_static=has_static, qr=qr, ruling_options=ruling_options
)
env.filters.update(percent=percent, signed=signed, json=as_json)
