"""Tells the town's prose: with its slots filled, and not what was told lately."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from spookshow.cards.slots import filled, slots_in
from spookshow.engine.play import Play
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.format.parts import Remark
from spookshow.games.pumpkin.town.numbers import START
from spookshow.games.pumpkin.town.where import gazetteer, in_a_sentence, meets, place_of

LINES_REMEMBERED = 300


class Occasion(NamedTuple):
    """Whom something happens to, and at whom it was aimed."""

    who: Monster | None
    # A monster, or the id of someone of the town.
    target: Monster | str | None = None
    other: Monster | None = None


def worded(town: Town, text: str, occasion: Occasion) -> str:
    if "{" not in text:
        return text
    words = {slot.lower(): _word(town, slot.lower(), occasion) for _, slot in slots_in(text)}
    return str(filled(text, words))


def _word(town: Town, slot: str, occasion: Occasion) -> str:
    who, target, other = occasion
    known, stranger = gazetteer(town), town.life.passer_by or "a passer-by"
    match slot:
        case "who":
            return who.name if who else stranger
        case "other":
            party = town.pcs
            after = party.index(who) + 1 if who in party else 0
            others = [each for each in party[after:] + party[:after] if each is not who]
            return other.name if other else others[0].name if others else stranger
        case "target" if isinstance(target, str):
            return known.people[target].name
        case "target":
            return target.name if isinstance(target, Monster) else stranger
        case "place":
            return in_a_sentence(known.places[place_of(town, who) if who else START].name)
        case "passer_by":
            return stranger
    return town.life.flags.get(slot) or "someone"


def _checksum(text: str) -> int:
    return crc32(text.encode()) & 0xFFFFFF


def fresh(town: Town, texts: Sequence[str]) -> list[str]:
    lately = town.life.lately
    return [text for text in texts if _checksum(text) not in lately]


def choose(play: Play[Town], texts: Sequence[str]) -> str:
    """One that has not been told lately or, if all have, the one told longest ago."""
    lately = play.state.live().lately
    if unheard := fresh(play.state, texts):
        text = play.dice.pick(unheard)
    else:
        text = min(texts, key=lambda each: lately.index(_checksum(each)))
        lately.remove(_checksum(text))
    lately.append(_checksum(text))
    del lately[:-LINES_REMEMBERED]
    return text


def say(play: Play[Town], texts: Sequence[str], occasion: Occasion) -> str:
    """Tell one of these, if there is any."""
    return _tell(play, choose(play, texts), occasion) if texts else ""


def narrate(play: Play[Town], texts: Sequence[str], occasion: Occasion) -> str:
    """The same, for what must be told however lately it was: a lone text is not remembered."""
    return _tell(play, texts[0], occasion) if len(texts) == 1 else say(play, texts, occasion)


def _tell(play: Play[Town], written: str, occasion: Occasion) -> str:
    text = worded(play.state, written, occasion)
    target = occasion.target if isinstance(occasion.target, Monster) else None
    play.tell("story_text", occasion.who, target, text=text)
    return text


def news_in(town: Town, remarks: Sequence[Remark], who: Monster | None) -> list[str]:
    """The remarks that something has brought about, and that have not been told lately."""
    due = (each for each in remarks if each.needs.model_fields_set and meets(town, who, each.needs))
    return fresh(town, [text for each in due for text in each.text])


def fitting_lines(town: Town, remarks: Sequence[Remark], who: Monster | None) -> list[str]:
    return [text for each in remarks if meets(town, who, each.needs) for text in each.text]


def remark(play: Play[Town], remarks: Sequence[Remark], occasion: Occasion) -> None:
    town, who = play.state, occasion.who
    say(play, news_in(town, remarks, who) or fitting_lines(town, remarks, who), occasion)


def new_passer_by(play: Play[Town]) -> str:
    lines = gazetteer(play.state).lines
    names = (play.dice.pick(each) for each in (lines.first_names, lines.surnames) if each)
    life = play.state.live()
    life.passer_by = " ".join(names)
    return life.passer_by
