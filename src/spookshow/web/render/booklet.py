"""An adventure laid out for paper, with the numbers of everyone in it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from spookshow.adventures.format.checks import entrance
from spookshow.adventures.format.model import Adventure, Needs
from spookshow.adventures.running.view import needs_in_words
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.names import fold, keyword, listed
from spookshow.engine.picture_ids import is_picture
from spookshow.engine.seat import GM
from spookshow.engine.views import MemberView
from spookshow.games import load_game
from spookshow.rehearsal.setups import after, empty_stage, state_of
from spookshow.shelf.trying import finished_part
from spookshow.web.render import art
from spookshow.web.render.templates import env

_WHO = {"chooser": "whoever chose", "holder": "whoever has it", "others": "the others"}
_SPEAK_FOR_THEMSELVES = {"name", "label", "item", "text", "kind", "check", "condition", "reason"}
_SPEAK_FOR_THEMSELVES |= {"amount"}


class Profile(NamedTuple):
    name: str
    number: int
    member: MemberView
    stats: str
    about: str


class Homebrew(NamedTuple):
    name: str
    # Each field's label, and its lines.
    facts: list[tuple[str, list[str]]]


def booklet(text: bytes) -> str:
    adventure, is_whole = finished_part(text)
    book = _Book(load_game(adventure.game), adventure)
    template = env.get_template("shelf/booklet.html")
    return template.render(book=book, game=book.game, adventure=adventure, is_whole=is_whole)


class _Book:
    def __init__(self, game: Game[Any], adventure: Adventure) -> None:
        self.game, self.adventure, self.support = game, adventure, game.adventures
        self.parts = {**adventure.scenes, **adventure.endings}
        self.numbers = {name: number for number, name in enumerate(self.parts, 1)}
        self._stage = empty_stage(game, adventure)
        self._profiled: set[str] = set()

    def cast(self) -> list[Profile]:
        return [
            self._profile([entrance(each)], each["name"], each.get("about", ""))
            for each in self.adventure.cast
        ]

    def arrivals(self, entries: Iterable[Any], *, foe: bool) -> list[Profile]:
        state, support = state_of(self._stage), self.support
        return [
            self._profile(
                support.arrivals(each, foe=foe), support.name_of(state, each) if foe else ""
            )
            for each in entries
        ]

    def _profile(self, commands: list[Json], name: str, about: str = "") -> Profile:
        cast = self.game.view(state_of(after(self._stage, commands)), GM)["cast"]
        member = cast[0]
        self._profiled.add(fold(name or member["name"]))
        about = about or str(member.get("blurb", ""))
        stats = " · ".join(filter(None, self.game.paper.stat_block(member)))
        return Profile(name or member["name"], len(cast), member, stats, about)

    def homebrew(self) -> dict[str, list[Homebrew]]:
        """By section: all of it but those who have had a profile on an earlier page."""
        found: dict[str, list[Homebrew]] = {}
        for section, entries in self.adventure.homebrew.items():
            parts = entries if isinstance(entries, dict) else {section: entries}
            for part, some in parts.items():
                for id, entry in some.items() if isinstance(some, dict) else enumerate(some):
                    if fold((each := self._homebrew(id, entry)).name) not in self._profiled:
                        found.setdefault(self.words(part).capitalize(), []).append(each)
        return found

    def _homebrew(self, id: object, entry: object) -> Homebrew:
        fields: Json = dict(entry) if isinstance(entry, dict) else {"text": entry}
        heading = next((key for key in ("name", "title", "label") if key in fields), "")
        name, facts = fields.pop(heading, None) or self.words(id).capitalize(), []
        for key, value in fields.items():
            is_several = isinstance(value, list) and any(isinstance(e, dict) for e in value)
            lines = [self.words(e) for e in (value if is_several else [value]) if e is not True]
            if key != "face" and value is not None and value is not False:
                facts.append((self.words(key), lines))
        return Homebrew(name, facts)

    def backdrop(self, name: str | None) -> dict[str, str] | None:
        """The attributes of its image."""
        if name and is_picture(name):
            return {"data-picture": name, "data-size": "2048"}
        url = art.backdrops(self.game.id).get(name or "")
        return {"src": url} if url else None

    def needs(self, needs: Needs) -> str:
        return ", ".join(needs_in_words(self.game, self.adventure, needs))

    def effect(self, command: Json) -> str:
        """A command in few words, as in "Harm (whoever chose): amount 2"."""
        own = {key: value for key, value in command.items() if key not in ("do", "who")}
        what = self.words(keyword(command.get("do", "call"))).capitalize()
        who = command.get("who", [])
        whom = ", ".join(_WHO.get(keyword(e), e) for e in ([who] if isinstance(who, str) else who))
        return what + (f" ({whom})" if whom else "") + (f": {self.words(own)}" if own else "")

    def words(self, value: object) -> str:
        if isinstance(value, dict):
            said = (self._field(key, each) for key, each in value.items() if key != "face")
            return "; ".join(filter(None, said))
        if isinstance(value, list):
            return listed(map(self.words, value))
        return str(value).replace("_", " ")

    def _field(self, key: str, value: object) -> str:
        if value is None or isinstance(value, bool):
            return self.words(key) if value else ""
        said = self.words(value)
        return said if key in _SPEAK_FOR_THEMSELVES else f"{self.words(key)} {said}"
