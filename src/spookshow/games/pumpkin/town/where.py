"""Questions about the town as it stands. Asking changes nothing."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from spookshow.engine.names import did_you_mean, fold, keyword, quoted
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.difficulty import has_any
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.format.loading import town_with
from spookshow.games.pumpkin.town.format.model import Gazetteer, Person, Trouble
from spookshow.games.pumpkin.town.format.parts import ALWAYS, Needs
from spookshow.games.pumpkin.town.life import Go, Hex, Outing
from spookshow.games.pumpkin.town.numbers import (
    CATACOMBS,
    ENEMY_AT,
    FRIEND_AT,
    GOES_A_SHIFT,
    HELL,
    START,
    TROUBLES_REST,
    WAY_UP,
    for_party,
)

_WAY_BACK = {HELL: CATACOMBS, CATACOMBS: WAY_UP}


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def gazetteer(town: Town) -> Gazetteer:
    return town_with(town.homebrew.town)


def look_up(word: str, entries: Mapping[str, N], what: str) -> tuple[str, N]:
    """An entry and its id, by that id or by its name."""
    found = id_of(word, {key: each.name for key, each in entries.items()}, what)
    return found, entries[found]


def id_of(word: str, names: Mapping[str, str], what: str) -> str:
    if (key := keyword(word)) in names:
        return key
    for meant in (fold(word), f"the {fold(word)}"):
        for key, name in names.items():
            if fold(name) == meant:
                return key
    hint = did_you_mean(word, names.values()) or did_you_mean(word, names)
    raise Refusal("bad_command", f"The town has no {what} called {quoted(word)}.{hint}")


def outing(town: Town) -> Outing | None:
    """The scene that is given over to the town, while the story is in it."""
    found, story = town.lived.outing if town.lived else None, town.story
    is_now = (
        found and story and (found.adventure, found.visit) == (story.adventure, len(story.visits))
    )
    return found if is_now else None


def is_abroad(town: Town) -> bool:
    """Whether play is out and about in the town, rather than in a scene of a script."""
    if town.lived is None:
        return False
    return town.story is None or town.story.waits or outing(town) is not None


def go_now(town: Town) -> Go | None:
    now = outing(town)
    return now.go if now else None


def in_turn(town: Town) -> list[Monster]:
    """The party in the order of their goes. Each evening, someone else is first."""
    party = town.pcs
    first = (town.day - 1) % max(1, len(party))
    return party[first:] + party[:first]


def laps_left(town: Town, now: Outing) -> int:
    """In this shift, after the one that is being played."""
    return for_party(GOES_A_SHIFT, len(town.pcs)) - 1 - (now.lap - now.shift_began)


def is_resting(town: Town, key: str) -> bool:
    """Whether that trouble has come up lately, or once and for all."""
    day, trouble = town.life.came_up.get(key), gazetteer(town).troubles.get(key)
    if day is None or trouble is None:
        return False
    return town.day - day < TROUBLES_REST or trouble.leaves_a_mark


def trouble_now(town: Town) -> Trouble | None:
    matter = town.life.matter
    return gazetteer(town).troubles.get(matter.trouble) if matter and is_abroad(town) else None


def monster(town: Town, name: str) -> Monster | None:
    return next((each for each in town.monsters if each.name == name), None)


def place_of(town: Town, who: Monster) -> str:
    if not who.in_town:
        return HELL if who.status == "in_hell" else CATACOMBS
    # An NPC is with the party.
    if who.role != "pc":
        who = next((each for each in town.pcs if each.in_town), who)
    place = who.life.place
    return place if place in gazetteer(town).places else START


def in_a_sentence(name: str) -> str:
    return "the " + name[4:] if name.startswith("The ") else name


def is_below(place: str) -> bool:
    return place in (HELL, CATACOMBS)


def why_shut(town: Town, who: Monster, key: str) -> str:
    here, places = place_of(town, who), gazetteer(town).places
    if here in _WAY_BACK:
        way = _WAY_BACK[here]
        return "" if key == way else f"The only way on for {who.name} is {places[way].name}."
    if is_below(key):
        return f"Only the dead get into {places[key].name}."
    if not meets(town, who, places[key].needs):
        return places[key].shut or f"{places[key].name} is shut to {who.name}."
    return ""


def place_title(town: Town, place: str) -> str:
    return f"{gazetteer(town).places[place].name} at {town.shift.title()}"


def haunt_of(town: Town, person: Person) -> str | None:
    if not meets(town, None, person.needs):
        return None
    return (town.shift == "night" and person.night_haunt) or person.haunt


def people_at(town: Town, place: str) -> dict[str, Person]:
    known = gazetteer(town)
    people = ((key, known.people[key]) for key in known.haunters.get(place, ()))
    return {key: each for key, each in people if haunt_of(town, each) == place}


def is_friend(who: Monster, person: str | None) -> bool:
    return who.life.regard.get(person or "", 0) >= FRIEND_AT


def is_enemy(who: Monster, person: str | None) -> bool:
    return who.life.regard.get(person or "", 0) <= ENEMY_AT


def hexes_at(town: Town, place: str) -> list[Hex]:
    life, known = town.life, gazetteer(town)
    own = known.places[place].hex if place not in life.dispelled else None
    laid = [each for each in life.hexes if each.place == place and each.spell in known.spells]
    return [Hex(spell=own, place=place), *laid] if own else laid


def has_noticed(who: Monster, laid: Hex) -> bool:
    return laid.by == who.name or laid.key in who.life.done


def meets(town: Town, who: Monster | None, needs: Needs) -> bool:
    """With no `who`, what is asked of a monster must hold for one of the party."""
    if needs is ALWAYS or not needs.model_fields_set:
        return True
    life = town.life
    if not (
        all(flag in life.flags for flag in needs.flag)
        and not any(flag in life.flags for flag in needs.no_flag)
        and all(person in life.secrets for person in needs.secret)
        and needs.shift in (None, town.shift)
        and needs.evening <= town.day
    ):
        return False
    if needs.model_fields_set <= {"flag", "no_flag", "secret", "shift", "evening"}:
        return True
    return any(_suits(each, needs) for each in ([who] if who else town.pcs))


def _suits(who: Monster, needs: Needs) -> bool:
    life = who.life
    conditions = {fold(name) for name in (*who.conditions, *(each.name for each in life.effects))}
    return (
        all(mark in life.marks for mark in needs.mark)
        and not any(mark in life.marks for mark in needs.no_mark)
        and (not needs.asking or life.question in needs.asking)
        and (not needs.has or has_any(who, needs.has))
        and (not needs.kind or fold(who.kind) in map(fold, needs.kind))
        and (not needs.condition or not conditions.isdisjoint(map(fold, needs.condition)))
        and all(is_friend(who, person) for person in needs.friend)
        and all(is_enemy(who, person) for person in needs.enemy)
        and not any(is_enemy(who, person) for person in needs.no_enemy)
    )
