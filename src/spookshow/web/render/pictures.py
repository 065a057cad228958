"""What one seat's screen draws of its table's pictures. One that the table lacks is left out."""

from functools import cached_property
from typing import NamedTuple

from spookshow.engine.picture_ids import is_picture
from spookshow.engine.seat import Seat
from spookshow.engine.views import GalleryView, HandoutView, MemberView, View
from spookshow.hosting.room import Room
from spookshow.pictures import limits
from spookshow.table.album import Held
from spookshow.table.floor import may_move
from spookshow.web.render import art

_NOTHING: GalleryView = {"backdrop": None, "floor_plan": None, "up": None, "handouts": []}


class Handout(NamedTuple):
    picture: Held
    title: str
    # The seats that were shown it, unless everyone was.
    only: list[str]


class PicturesOnScreen:
    largest_upload = limits.LARGEST_UPLOAD // limits.MB

    def __init__(self, room: Room, seat: Seat, view: View) -> None:
        self._room, self._seat, self._view = room, seat, view
        self._gallery = view.get("gallery", _NOTHING)

    @cached_property
    def _held(self) -> dict[str, Held]:
        album = self._room.table.album
        return self._room.shared("album", lambda: {each.id: each for each in album.held()})

    def _find(self, id: str | None) -> Held | None:
        return self._held.get(id) if id else None

    @property
    def library(self) -> list[Held]:
        """The latest first. A player's is the portraits that they have uploaded."""
        if self._seat.is_gm:
            return [*self._held.values()][::-1]
        return [each for each in self._room.table.album.held() if each.seat == self._seat.id][::-1]

    @property
    def backdrop(self) -> Held | None:
        return self._find(self._gallery["backdrop"])

    @property
    def drawing(self) -> str:
        """The URL of the backdrop, if it is a drawing, or of what stands in for it."""
        name, story = self._gallery["backdrop"], self._view.get("story")
        drawings = art.backdrops(self._view["game"])
        return drawings.get(name or "") or (art.set_url(story) if story else "")

    @property
    def floor_plan(self) -> Held | None:
        return self._find(self._gallery["floor_plan"])

    @property
    def up(self) -> Handout | None:
        return self.handout(self._gallery["up"])

    @cached_property
    def handouts(self) -> list[Handout]:
        """Each once, the latest first."""
        given: dict[str, list[HandoutView]] = {}
        for each in reversed(self._gallery["handouts"]):
            given.setdefault(each["picture"], []).append(each)
        return [
            Handout(held, next((e["title"] for e in some if e["title"]), ""), _only(some))
            for id, some in given.items()
            if (held := self._find(id))
        ]

    def handout(self, id: str | None) -> Handout | None:
        return next((each for each in self.handouts if each.picture.id == id), None)

    @property
    def latest(self) -> Handout | None:
        """The last that this seat was given, if it is still up or was for them alone."""
        return next((each for each in self.handouts[:1] if each.only or each == self.up), None)

    @cached_property
    def scripted(self) -> list[Handout]:
        """For the GM: the scene's handouts."""
        run = self._room.table.run if self._seat.is_gm else None
        written = run.scene.handouts if run and not run.story.waits else []
        return [Handout(held, e.title, []) for e in written if (held := self._find(e.picture))]

    @property
    def on_show(self) -> list[Held]:
        """All that anyone has been shown, as far as this seat knows."""
        faces = (each.get("face") for each in self._view["cast"] if not each.get("hidden"))
        found = [each.picture for each in self.handouts]
        found += filter(None, (self.floor_plan, self.backdrop))
        found += filter(None, (self._find(each) for each in faces if is_picture(each)))
        return list(dict.fromkeys(found))

    def title_of(self, picture: Held) -> str:
        titles = (e.title for e in (*self.handouts, *self.scripted) if e.picture.id == picture.id)
        return next(filter(None, titles), "")

    def uses_of(self, picture: Held) -> list[str]:
        wearers = [each["name"] for each in self._view["cast"] if each.get("face") == picture.id]
        uses = {
            "Shown": self.handout(picture.id),
            "The backdrop": self._gallery["backdrop"] == picture.id,
            "The floor plan": self._gallery["floor_plan"] == picture.id,
        }
        return [use for use, is_so in uses.items() if is_so] + [f"{e}’s face" for e in wearers[:1]]

    def may_move(self, member: MemberView) -> bool:
        return may_move(self._seat, member["seat"])


def _only(given: list[HandoutView]) -> list[str]:
    seats = [each["to"] for each in given if each["to"]]
    return seats if len(seats) == len(given) else []
