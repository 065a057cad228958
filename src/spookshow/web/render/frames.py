"""Draws one screen, and sends only the regions and the story that it does not have yet."""

from functools import partial
from itertools import groupby
from math import inf

from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.views import EventView
from spookshow.web.connection import Connection, Message
from spookshow.web.render.door import door
from spookshow.web.render.patches import splices
from spookshow.web.render.steps import steps
from spookshow.web.render.stint import Unfinished
from spookshow.web.render.templates import SECTIONS, env, first_template
from spookshow.web.render.view_context import ViewContext

MOST_UI_KEYS = 30
LONGEST_UI_VALUE = 500
VERSIONS_A_PAGE = 40
MOST_PAGES = 25
SECONDS_A_STINT = 0.02
# The last is as long as it needs to be, so a table that keeps changing is still drawn.
MOST_STINTS = 8

_TALK = ("said", "narrated", "whispered", "oracle_asked")


Frame = dict[str, object]


class FrameRenderer:
    def __init__(self, connection: Connection, join_link: str) -> None:
        self._connection, self._room, self._join_link = connection, connection.room, join_link
        self._ui: dict[str, str] = {}
        self._heard: object = None
        self._sent: Frame = {}
        self._lines: dict[str, list[str]] = {}
        self._drawn_for: object = None
        self._stints = 0
        # The last version told, and all that the story's wording and reach then depended on.
        self._told = 0
        self._earliest = self._pages = 1
        self._telling: object = None
        self.hear(connection.hello)

    def hear(self, message: Message) -> None:
        """Take `{ui, n}`: what the screen has open. Frames echo `n`, to say which they answer."""
        ui, count = message.get("ui", {}), message.get("n")
        if not isinstance(ui, dict) or len(ui) > MOST_UI_KEYS or not all(map(_fits, ui.items())):
            raise Refusal("bad_command", '"ui" must be a few short texts by name.')
        self._ui, self._heard = ui, count if isinstance(count, int) and 0 <= count < 2**31 else None

    def frame_in_stints(self) -> Frame | None:
        """If one stint is not enough, nothing is sent yet and the screen is woken for another."""
        self._stints += 1
        try:
            frame = self.frame(SECONDS_A_STINT if self._stints < MOST_STINTS else inf)
        except Unfinished:
            self._connection.wake()
            return None
        self._stints = 0
        return frame

    def frame(self, seconds: float = inf) -> Frame | None:
        seen = ViewContext(self._room, self._viewer(), self._ui, self._join_link)
        facts: Frame = {
            "version": seen.view["version"],
            "role": self._connection.seat.role,
            "shown": seen.seat.role,
            "real_dice": seen.view["settings"]["real_dice"],
            "paused": seen.view["paused"],
            "moment": seen.view["moment"],
            "n": self._heard,
        }
        if (table := self._room.table).state.gallery.floor_plan:
            facts["floor"] = table.floor.places(table.state, seen.seat)
        had, wanted = self._lines, (self._room.redraws, self._ui)
        presence = self._connection.presence
        if wanted == self._drawn_for and all(seen.is_online(k) == v for k, v in presence.items()):
            drawn = self._history(seen)
        else:
            with seen.stint.of(seconds):
                drawn = self._draw(seen)
            drawn |= self._history(seen)
        self._drawn_for, self._connection.presence = wanted, seen.presence
        lines = {name: html.split("\n") for name, html in drawn.items()}
        changed = [name for name in lines if lines[name] != had.get(name)]
        story = self._story(seen)
        if not (changed or story or facts != self._sent):
            return None
        self._lines, self._sent = had | lines, facts
        whole = [name for name in changed if had.get(name, [""]) == [""]]
        return {
            **facts,
            "regions": {name: drawn[name] for name in whole},
            "patches": {k: splices(had[k], lines[k]) for k in changed if k not in whole},
            **story,
        }

    def _viewer(self) -> Seat:
        seat = self._connection.seat
        if not seat.is_gm:
            return seat
        return next(
            (each for each in self._room.table.seats if each.id == self._ui.get("as")), seat
        )

    def _draw(self, seen: ViewContext) -> dict[str, str]:
        context = seen.context() | {"peeking": seen.seat != self._connection.seat}
        if seen.seat.role == "stage":
            return {"main": env.get_template("stage/live.html").render(context)}
        dialog, gm = first_template(*_dialog_names(seen)), seen.seat.is_gm
        hearers = seen.view["seats"] if gm else []
        boxes = {"gm": gm, "directed": self._room.directed, "seats": hearers}
        return {
            "top": seen.cached(env.get_template("table/top.html").render, self._top(seen)),
            "main": env.get_template("table/main.html").render(context),
            "boxes": seen.cached(env.get_template("table/boxes.html").render, boxes),
            "dialog": dialog.render(context) if dialog else "",
        }

    def _top(self, seen: ViewContext) -> Frame:
        view, seat = seen.view, seen.seat
        keeper, story = seat.is_gm or seat.host, view.get("story")
        seats = view["seats"] if keeper else []
        return {
            "game_title": seen.game.title,
            "scene": view["scene"],
            "turn": view.get("turn"),
            "title": view["title"] or (story and story["title"]),
            "code": self._room.code,
            "locked": self._room.locked,
            "gm": seat.is_gm,
            "keeper": keeper,
            "seated": len(seats),
            "offline": sum(not seen.is_online(each["id"]) for each in seats),
            "undoing": bool(self._ui.get("undoing")),
            "peeking": seat.name if seat != self._connection.seat else "",
            "rules_page": seen.words.rules_page,
        }

    def _history(self, seen: ViewContext) -> dict[str, str]:
        """The regions that follow the journal, and so may change when the state does not."""
        room, seat = self._room, seen.seat
        if seat.role == "stage":
            return {}
        keeper, stands_in = seat.is_gm or seat.host, room.standing_in.is_open_to(seat)
        drawn = {"steps": "", "paused": ""} | door(self._connection, seen)
        moves = steps(room.table, seat, directed=room.directed) if keeper or stands_in else None
        if moves and keeper:
            drawn["steps"] = env.get_template("table/steps.html").render(moves)
        if seen.view["paused"]:
            said = room.table.log(seat, max(1, room.table.version - VERSIONS_A_PAGE + 1))
            drawn["paused"] = env.get_template("table/paused.html").render(
                seen.context(),
                moves=moves,
                peeking=seat != self._connection.seat,
                stands_in=stands_in,
                pause=max(
                    (each["version"] for each in said if each["kind"] == "paused"), default=0
                ),
                said=[each for each in said if each["kind"] in _TALK and not each["undone"]],
            )
        return drawn

    def _story(self, seen: ViewContext) -> Frame:
        version, settings = seen.view["version"], seen.view["settings"]
        wiped = self._room.shared("wiped", self._room.table.journal.last_wipe)
        telling = (seen.seat.id, wiped, settings["mild_wording"], settings["hide_foe_numbers"])
        earliest = max(1, version - VERSIONS_A_PAGE + 1)
        story: Frame = {}
        if self._telling is not None and version > self._told:
            first = max(self._told + 1, earliest)
            story |= _news(seen, first)
        if telling != self._telling or self._told + 1 < earliest:
            self._earliest, self._pages = earliest, 1
            story |= {
                "log": _beats(seen, self._room.table.log(seen.seat, earliest)),
                "afresh": True,
                "terms": {term: seen.words.label(term) for term in seen.game.wording.terms},
            }
        elif self._wants_more():
            last, self._earliest = self._earliest - 1, max(1, self._earliest - VERSIONS_A_PAGE)
            self._pages += 1
            story["older"] = _beats(seen, self._room.table.log(seen.seat, self._earliest, last))
        if "afresh" in story or "older" in story:
            story |= {"earlier": self._earliest > 1 and self._pages < MOST_PAGES}
        # A page a frame, so that a long story holds up no other table.
        if self._wants_more():
            self._connection.wake()
        self._told, self._telling = version, telling
        return story

    def _wants_more(self) -> bool:
        return self._earliest > 1 and self._pages < _pages(self._ui.get("pages", ""))


def _fits(entry: tuple[str, object]) -> bool:
    return all(isinstance(each, str) and len(each) <= LONGEST_UI_VALUE for each in entry)


def _pages(asked: str) -> int:
    return min(max(int(asked), 1), MOST_PAGES) if asked.isdecimal() else 1


def _dialog_names(seen: ViewContext) -> list[str]:
    """`spawn` is the game's dialog or else a shared one; `adventure/pick` is that folder's."""
    folder, _, name = seen.ui.get("dialog", "").rpartition("/")
    if not name or (name.startswith("gm_") and not seen.seat.is_gm):
        return []
    if folder:
        return [f"{folder}/dialogs/{name}.html"] if folder in SECTIONS else []
    return [f"{seen.game.id}/dialogs/{name}.html", f"dialogs/{name}.html"]


def _news(seen: ViewContext, first: int) -> Frame:
    events = seen.room.news(seen.seat, first)
    # Most seats are told the same, so they share one drawing of it.
    told = tuple((each["id"], each["text"]) for each in events)
    log = seen.room.shared(("beats", seen.seat.role, told), partial(_beats, seen, events))
    return {"log": log, "events": events}


def _beats(seen: ViewContext, events: list[EventView]) -> str:
    """The story's entries, the newest command first and each command's events in their order."""
    if seen.seat.role == "stage":
        return env.get_template("stage/beats.html").render(seen.context(), events=events)
    beats = [list(beat) for _, beat in groupby(events, key=lambda each: each["version"])]
    template = env.get_template("table/beats.html")
    return template.render(beats=beats[::-1], gm=seen.seat.is_gm, rules_page=seen.words.rules_page)
