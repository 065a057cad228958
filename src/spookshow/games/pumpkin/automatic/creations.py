"""What a table has made of its own, written as a pack would write it."""

import re
from collections.abc import Iterator

import msgspec

from spookshow.engine.command import Json
from spookshow.engine.game_support.adventures import Creation
from spookshow.engine.names import fold
from spookshow.games.pumpkin.campaigns import CAMPAIGNS
from spookshow.games.pumpkin.rules.pack import bundled
from spookshow.games.pumpkin.rules.sheets import Sheet
from spookshow.games.pumpkin.state import Monster, Town

# The sections of the town that can be saved, and what one of each is called.
_OF_THE_TOWN = {
    "spells": "spell",
    "troubles": "trouble",
    "people": "townsperson",
    "places": "place",
}


def creations(town: Town) -> Iterator[Creation]:
    own, stock = town.homebrew, bundled()
    added = msgspec.json.decode(own.town or "{}")
    usual = {(fold(each.name), *each.traits.items()) for each in (*stock.monsters, *stock.people)}
    for who in (*town.monsters, *own.monsters, *own.people):
        if (fold(re.sub(r" \d+$", "", who.name)), *who.traits.items()) not in usual:
            yield _character(who, added)
    listed = {fold(each.name) for each in stock.items}
    carried = (item for who in town.monsters for item in who.items if fold(item.name) not in listed)
    for item in (*own.items, *carried):
        written = msgspec.json.decode(msgspec.json.encode(item))
        yield Creation("item", item.name, {"items": [written]})
    for section, kind in _OF_THE_TOWN.items():
        for id, entry in added.get(section, {}).items():
            name = entry.get("name") or entry.get("title") or id
            yield Creation(kind, name, {"town": _with_all_it_names(added, [(section, id)])})


def as_written(who: Monster) -> Json:
    """Their sheet, without what they have lived through."""
    whole = CAMPAIGNS.to_file(who)
    return whole.model_dump(mode="json", include={*Sheet.model_fields}, exclude_defaults=True)


def _character(who: Monster, added: Json) -> Creation:
    kind, section = ("monster", "monsters") if who.role == "pc" else ("person", "people")
    is_stock = who.stock and who.role != "pc"
    sections: Json = {section: [as_written(who) | ({"stock": True} if is_stock else {})]}
    if spells := [("spells", each) for each in who.spells if each in added.get("spells", ())]:
        sections["town"] = _with_all_it_names(added, spells)
    return Creation(kind, who.name, sections, who.name)


def _with_all_it_names(added: Json, wanted: list[tuple[str, str]]) -> Json:
    """A trouble is no use without the table's own places and people that it is about."""
    entries = ((s, e) for s in added if s != "lines" for e in added[s])
    givers = {(s, e): _given_by(e, added[s][e]) for s, e in entries}
    taken: Json = {}
    waiting = [*wanted]
    while waiting:
        section, id = waiting.pop()
        if id not in taken.setdefault(section, {}):
            entry = taken[section][id] = added[section][id]
            words = set(re.findall(r'["{](\w+)["}]', msgspec.json.encode(entry).decode()))
            waiting += [place for place, names in givers.items() if names & words]
    return taken


def _given_by(id: str, entry: Json) -> set[str]:
    """What other entries may name of it: its id, its answers, and the flags and marks it sets."""
    marks = re.findall(r'"(?:set|mark)":\[(.*?)\]', msgspec.json.encode(entry).decode())
    return {id, *entry.get("answers", ()), *re.findall(r"\w+", " ".join(marks))}
