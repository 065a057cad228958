"""The pictures that a table has been shown. Whatever is not named here is still the GM's secret."""

from typing import Protocol

from msgspec import Struct

from spookshow.engine.seat import Seat
from spookshow.engine.views import GalleryView

MOST_HANDOUTS = 1000


class Pictures(Protocol):
    """What a rule may ask of the pictures that its table holds."""

    def __contains__(self, id: object) -> bool: ...

    def is_from(self, id: str, seat: str) -> bool: ...


class Shown(Struct, frozen=True, omit_defaults=True):
    picture: str
    title: str = ""
    # The one seat that was shown it. None is everyone.
    to: str | None = None


class Gallery(Struct, kw_only=True, omit_defaults=True):
    # A picture, or one of the game's drawings.
    backdrop: str = ""
    floor_plan: str = ""
    # The latest last.
    handouts: list[Shown] = []
    # The handout that was last held up for everyone, and the scene that it stays up for.
    up: str = ""
    up_in: int = 0
    # A picture for each time that one was taken back. No script brings them out again.
    cut: list[str] = []
    # By side, the pins in the order that their faces wait on a floor plan until they are moved.
    lines: dict[str, list[str]] = {}

    def set_scene(self, backdrop: str | None, floor_plan: str | None = None) -> None:
        self.backdrop = backdrop if backdrop and backdrop not in self.cut else ""
        self.floor_plan = floor_plan if floor_plan and floor_plan not in self.cut else ""
        self.up = ""

    def take_down(self, picture: str) -> None:
        self.handouts = [each for each in self.handouts if each.picture != picture]
        uses = (self.backdrop, self.floor_plan, self.up)
        self.backdrop, self.floor_plan, self.up = ("" if e == picture else e for e in uses)
        self.cut = [*self.cut, picture][-MOST_HANDOUTS:]

    def line_up(self, side: str, pins: list[str]) -> None:
        """Newcomers fill the gaps in that side's line, and nobody else shifts."""
        line = [each if each in pins else "" for each in self.lines.get(side, ())]
        newcomers = iter([each for each in pins if each not in line])
        self.lines[side] = [*(each or next(newcomers, "") for each in line), *newcomers]

    def has_one_for(self, seat: Seat) -> bool:
        """Whether that seat was shown something alone."""
        return any(each.to == seat.id for each in self.handouts)

    def view(self, seat: Seat, scene: int) -> GalleryView | None:
        """None for a seat that has been shown nothing."""
        seen = [each for each in self.handouts if seat.is_gm or each.to in (None, seat.id)]
        if not (seen or self.backdrop or self.floor_plan):
            return None
        return {
            "backdrop": self.backdrop or None,
            "floor_plan": self.floor_plan or None,
            "up": self.up if self.up and self.up_in == scene else None,
            "handouts": [{"picture": e.picture, "title": e.title, "to": e.to} for e in seen],
        }
