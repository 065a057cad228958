"""What is wrong with a town although each part of it has the right shape."""

from collections.abc import Collection, Iterator, Mapping

from pydantic import BaseModel

from spookshow.cards.slots import slots_in
from spookshow.engine.faults import Fault, Place, Worded, plainly
from spookshow.engine.names import did_you_mean, quoted, spelling
from spookshow.games.pumpkin.town.format.loading import SECTIONS
from spookshow.games.pumpkin.town.format.model import SETTLE, Aim, Gazetteer, Rumour, Spell, Trouble
from spookshow.games.pumpkin.town.format.model import Place as Spot
from spookshow.games.pumpkin.town.format.parts import (
    ALWAYS,
    ANY,
    TARGET,
    Happening,
    Remark,
    Way,
    parts_of,
)

SLOTS = ("who", "other", "target", "place", "passer_by")
_NOTHING_CALLED = {
    "flags": Worded("Nothing sets the flag", "Nothing yet makes the town remember"),
    "marks": "Nothing gives the mark",
    "leanings": "No question has an answer called",
}
_NO_SPRING = Worded(
    'A hex needs "springs": what it does to whoever blunders in.',
    "Say what happens when the hex springs.",
)


def town_faults(part: Gazetteer, whole: Gazetteer, npcs: Collection[str]) -> list[Fault]:
    """The faults in one `part` of a town. `npcs` are those who have a sheet to fight with."""
    ids = ids_in(whole)
    slots = {*SLOTS, *ids["flags"]}
    found: list[Fault] = []
    for place, model in parts_of(part):
        found += _dangling(place, model, ids)
        found += _senseless(place, model, whole, npcs)
    for place, slot in slots_in(part.model_dump(exclude_unset=True)):
        if slot.lower() not in slots:
            hint = did_you_mean(slot, slots)
            found.append(Fault(place, f"Nothing fills the slot {{{slot}}}.{hint}"))
    return found


def ids_in(town: Gazetteer) -> dict[str, set[str]]:
    """All that a field's `ids_of` may name."""
    ids = {name: set(getattr(town, name)) for name in SECTIONS}
    ids |= {"flags": set(town.troubles), "marks": set()}
    ids["leanings"] = {name for each in town.questions.values() for name in each.answers}
    for _, model in parts_of(town):
        if isinstance(model, Happening | Rumour):
            ids["flags"].update(model.set)
        if isinstance(model, Happening):
            ids["marks"].update(model.mark)
    return ids


def _dangling(place: Place, model: BaseModel, ids: Mapping[str, set[str]]) -> Iterator[Fault]:
    for name in sorted(model.model_fields_set):
        extra, value = type(model).model_fields[name].json_schema_extra, getattr(model, name)
        if not (isinstance(extra, dict) and value):
            continue
        section = str(extra["ids_of"])
        known = ids[section]
        if name == "bonus":
            known = known | {ANY}
        elif name in ("regard", "reveal"):
            known = known | {TARGET}
        for each in [value] if isinstance(value, str) else value:
            if each not in known:
                missing = _NOTHING_CALLED.get(section, f"Among the {section} there is no")
                which = f"{quoted(each)}.{did_you_mean(each, known)}"
                said = Worded(f"{missing} {which}", f"{plainly(missing)} {which}")
                yield Fault((*place, name), said)


def _senseless(
    place: Place, model: BaseModel, town: Gazetteer, npcs: Collection[str]
) -> Iterator[Fault]:
    if isinstance(model, Remark | Happening):
        if any(each.startswith("text: ") for each in model.text):
            yield Fault(place, 'Players would read this "text:". Put it before the quote or ">-".')
    elif isinstance(model, Way):
        if model.fight and not spelling(model.fight, npcs):
            hint = did_you_mean(model.fight, npcs)
            yield Fault((*place, "fight"), f"No NPC has a sheet as {quoted(model.fight)}.{hint}")
        if model.by and model.win and model.lose and _changes(model.win) == _changes(model.lose):
            yield Fault(place, "Nothing hangs on this roll: working and failing change the same.")
    elif isinstance(model, Spell):
        if model.kind == "hex" and not model.springs:
            yield Fault(place, _NO_SPRING)
        if model.kind != "hex" and not _changes(model.works):
            yield Fault((*place, "works"), "This spell changes nothing.")
    elif isinstance(model, Spot):
        if (hexed := town.spells.get(model.hex or "")) and hexed.kind != "hex":
            yield Fault((*place, "hex"), f"{hexed.name} is not a hex.")
        dealer = town.people.get(model.bones or "")
        if dealer and place[-1] not in (dealer.haunt, dealer.night_haunt):
            yield Fault((*place, "bones"), f"{dealer.name} is never here to play.")
    elif isinstance(model, Aim) and place[-1] == SETTLE:
        yield Fault(place, 'The aim "settle" is the game\'s own. Give this one another id.')
    elif isinstance(model, Trouble):
        for name in ("ways", "ignored", "after", "improvised"):
            yield from _endless((*place, name), getattr(model, name), place[-1], town)
        if len({way.label for way in model.ways}) < len(model.ways):
            yield Fault((*place, "ways"), "Two ways have one label. Reword one.")
        if all(way.needs != ALWAYS or way.requires or way.spell for way in model.ways):
            yield Fault((*place, "ways"), "At least one way must be open to any monster.")


def _endless(place: Place, written: object, start: object, town: Gazetteer) -> Iterator[Fault]:
    def led_to(value: object) -> set[str]:
        led = (each for _, each in parts_of(value) if isinstance(each, Happening))
        return {each.trouble for each in led if each.trouble in town.troubles and each.trouble}

    seen, ahead = set[str](), led_to(written)
    while ahead:
        seen |= ahead
        ahead = led_to([town.troubles[each] for each in ahead]) - seen
    if start in seen:
        yield Fault(place, 'This leads straight back to its own trouble. Use "stays" or "later".')


def _changes(outcome: Happening) -> dict[str, object]:
    return {name: value for name, value in outcome if value and name != "text"}
