"""All that a live template may draw from: one seat's view and offers, and what its screen shows."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from weakref import WeakKeyDictionary

from markupsafe import Markup

from spookshow.engine.command import Json
from spookshow.engine.foresight import BrokenOffer
from spookshow.engine.memory import Shortlist
from spookshow.engine.names import listed
from spookshow.engine.offer import SHARED_GROUPS, Offer
from spookshow.engine.seat import Seat
from spookshow.engine.telling.wording import Wording
from spookshow.engine.views import EventView, MemberView, View
from spookshow.games import load_game
from spookshow.hosting.room import Room
from spookshow.web.render import art, features, rehearsal_report, shelf
from spookshow.web.render.campaign import CampaignContext
from spookshow.web.render.macro_cache import Macro, MacroCache
from spookshow.web.render.pictures import PicturesOnScreen
from spookshow.web.render.shortlist import shortlist
from spookshow.web.render.stint import Stint

VERSIONS_LATELY = 12


@dataclass(frozen=True)
class Words:
    """A game's terms as this table words them, and where their rules are."""

    game_id: str
    mild: bool
    rules_page: str

    @property
    def _wording(self) -> Wording:
        return _wording_of(self.game_id)

    def label(self, term: str) -> str:
        return self._wording.label(term, mild=self.mild)

    def meaning(self, term: str) -> str:
        return self._wording.meaning(term, mild=self.mild)

    def rule_link(self, term: str = "") -> str:
        found = self._wording.terms.get(term)
        return self.rules_page + (f"#{found.rule}" if found and found.rule else "")


@cache
def _wording_of(game_id: str) -> Wording:
    return load_game(game_id).wording


_macro_caches: WeakKeyDictionary[Room, MacroCache] = WeakKeyDictionary()


class ViewContext:
    """A room as one seat sees it now. `ui` is what that screen has open or selected."""

    def __init__(self, room: Room, seat: Seat, ui: Mapping[str, str], join_link: str) -> None:
        self.room, self.seat, self.ui, self.join_link = room, seat, ui, join_link
        self.game, self.stint = room.table.game, Stint()
        view = room.view(seat)
        told_apart = partial(art.told_apart, self.game.id, view["cast"])
        self.view: View = {**view, "cast": room.shared(("cast", seat.is_gm), told_apart)}
        # The seats whose coming and going this screen has shown, and whether each was online.
        self.presence: dict[str, bool] = {}
        self._macros = _macro_caches.get(room) or _macro_caches.setdefault(room, MacroCache())
        rules_page = f"/rules/{self.game.id}?table={room.code}"
        self.words = Words(self.game.id, self.view["settings"]["mild_wording"], rules_page)

    def offers(self, who: str | None = None, *groups: str) -> list[Offer]:
        """As `Table.offers`, and only those of these groups if any are named."""
        if unknown := set(groups) - {*self.game.offer_groups, *SHARED_GROUPS}:
            raise BrokenOffer(f"There is no group of offers {listed(unknown)}.")

        def wanted(listed: Iterable[Offer]) -> Iterable[Offer]:
            return shortlist(groups, listed if groups else self.game.screens.drawn(listed, self.ui))

        picked = Shortlist(wanted, (groups, *self.ui.items()))
        offers = self.stint.spend(self.room.table.offers, self.seat, who, shortlist=picked)
        return [each for each in offers if each.group in groups] if groups else offers

    def sift(self, label: str, command: Json, *hoped: str, hope: str = "") -> Offer | None:
        """A command of a template's own making as an offer, unless the rules refuse it."""
        offer = Offer(label, command, "", hoped, hope)
        sifted = self.stint.spend(self.room.table.foresight(self.seat).sift, [offer])
        return next(iter(sifted), None)

    def member(self, name: str | None) -> MemberView | None:
        return next((each for each in self.view["cast"] if each["name"] == name), None)

    def lately(self) -> list[EventView]:
        """What this seat was told by the last few commands that still stand."""
        first = max(1, self.view["version"] - VERSIONS_LATELY + 1)
        return [each for each in self.room.news(self.seat, first) if not each.get("undone")]

    def catalogue(self) -> Mapping[str, object]:
        make = partial(self.game.screens.catalogue, self.room.table.state, self.seat)
        return self.room.shared(("catalogue", self.seat.is_gm), make)

    def advice(self, who: MemberView) -> Mapping[str, object]:
        """Nothing, unless this seat plays them."""
        own = self.seat.is_gm or who["seat"] == self.seat.id
        return self.game.screens.advice(self.room.table.state, who["name"]) if own else {}

    def faces(self) -> dict[str, dict[str, object]]:
        """Just what picks each one's face, so that a change of hit points redraws no buttons."""
        fields, cast = ("name", "role", "kind", "face", "tint"), self.view["cast"]
        return self.room.shared(
            ("portraits", self.seat.is_gm),
            lambda: {each["name"]: {key: each.get(key) for key in fields} for each in cast},
        )

    def is_online(self, seat_id: str) -> bool:
        online = self.room.shared("online", lambda: self.room.online)
        return self.presence.setdefault(seat_id, seat_id in online)

    @cached_property
    def seats(self) -> dict[str | None, dict[str, object]]:
        """Only whoever runs the table sees who is offline, so one phone waking redraws no other."""
        keeper = self.seat.is_gm or self.seat.host
        return {
            each["id"]: {**each, "online": not keeper or self.is_online(each["id"])}
            for each in self.view["seats"]
        }

    def cached(self, macro: Macro, *values: object) -> str:
        return self.stint.spend(self._macros.draw, self.view["version"], macro, *values)

    def cached_each(self, macro: Macro, cast: Iterable[MemberView], *values: object) -> Markup:
        """The macro for each of these of the view's cast, given only their own of `seats`."""
        seats, drawn = self.seats, []
        # Screens that are shown the same cast draw most of the same members the same way.
        others = (macro, self.seat.is_gm, *(repr(each) for each in values if each is not seats))
        known: dict[Hashable, str] = self.room.shared(others, dict)
        for who in cast:
            own = {seat: seats[seat]} if (seat := who["seat"]) in seats else {}
            key = (who["name"], seat in own and own[seat]["online"])
            if key not in known:
                known[key] = self.cached(macro, who, *(own if e is seats else e for e in values))
            drawn.append(known[key])
        return Markup("\n".join(drawn))

    def context(self) -> dict[str, object]:
        room, seat, view = self.room, self.seat, self.view
        return {
            "game": self.game,
            "code": room.code,
            "join_link": self.join_link,
            "locked": room.locked,
            "must_knock": room.knocks.required,
            "sharing": room.tunnel.sharing,
            "is_tryout": room.is_tryout,
            "creations": partial(shelf.creations, room.table),
            "relay": room.relay,
            "directed": room.directed,
            "under_way": self.game.screens.is_under_way(room.table.state),
            "seat": seat,
            "gm": seat.is_gm,
            "keeper": seat.is_gm or seat.host,
            "seats": self.seats,
            "is_online": self.is_online,
            "view": view,
            "story": view.get("story"),
            "mine": [each for each in view["cast"] if each.get("seat") == seat.id],
            "ui": defaultdict(str, self.ui),
            "about": self.ui.get("about", ""),
            "offers": self.offers,
            "sift": self.sift,
            "member": self.member,
            "words": self.words,
            "lately": self.lately,
            "catalogue": self.catalogue,
            "faces": self.faces,
            "advice": self.advice,
            "trouble": room.trouble,
            "campaign": CampaignContext(room, seat),
            "pictures": PicturesOnScreen(room, seat, view),
            "card_choices": partial(features.card_choices, room.table),
            "rehearsal_choices": partial(rehearsal_report.choices, room.table),
            "cached": self.cached,
            "cached_each": self.cached_each,
            "label": self.words.label,
            "meaning": self.words.meaning,
            "rule_link": self.words.rule_link,
        }
