"""What a monster brings to a test in town, and what the town adds to it."""

from collections.abc import Iterable, Iterator, Sequence

from typing_extensions import override

from spookshow.engine.names import fold
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.sides import Side, fitting
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.format.parts import ANY
from spookshow.games.pumpkin.town.life import Effect
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    has_noticed,
    hexes_at,
    is_abroad,
    is_enemy,
    is_friend,
    place_of,
)


class TownSide(Side):
    approach: str = ""
    # The person whom the test is with, by id.
    person: str = ""
    extras: tuple[tuple[str, int], ...] = ()

    @property
    @override
    def bonus(self) -> int:
        return self.talent + self.modifier + sum(bonus for _, bonus in self.extras)

    @override
    def terms(self, **others: int) -> dict[str, int]:
        terms = super().terms(**others)
        for name, bonus in self.extras:
            terms[name] = terms.get(name, 0) + bonus
        return terms


def talents_for(town: Town, who: Monster, approach: str, requires: Sequence[str] = ()) -> Side:
    """Every trait that fits the approach, and the best skill that fits it or opens the test."""
    fits = gazetteer(town).approaches.get(approach)
    traits, skills = fitting(
        who, fits.traits if fits else (), [*(fits.skills if fits else ()), *requires]
    )
    return Side(who, tuple(traits), max(skills, key=who.skills.__getitem__, default=None))


def own_trait(town: Town, who: Monster) -> str | None:
    """Their best trait that no approach lists. It fits whatever they improvise."""
    listed = gazetteer(town).fitted_traits
    own = [name for name, bonus in who.traits.items() if bonus > 0 and fold(name) not in listed]
    return max(own, key=who.traits.__getitem__, default=None)


class Prospects:
    """One monster's sides as things stand. A list of offers asks for many, and shares one."""

    def __init__(self, town: Town, who: Monster) -> None:
        self.town, self.who, self._known = town, who, gazetteer(town)
        wares = (self._known.ware_called.get(fold(item.name)) for item in who.items)
        self._wares = [each for each in wares if each and each.bonus]
        self._effects = [each for effects in _effects_on(town, who, "") for each in effects]
        hexes = hexes_at(town, place_of(town, who)) if is_abroad(town) else []
        self._on_tiptoe = any(has_noticed(who, each) and each.by != who.name for each in hexes)
        self._talents: dict[tuple[str, ...], Side] = {}

    def best(
        self, approaches: Iterable[str], requires: Sequence[str] = (), person: str = ""
    ) -> TownSide:
        sides = []
        for each in approaches:
            if (key := (each, *requires)) not in self._talents:
                self._talents[key] = talents_for(self.town, self.who, each, requires)
            sides.append(self.side(self._talents[key], each, person))
        return max(sides, key=lambda side: side.bonus)

    def side(self, own: Side, approach: str, person: str = "") -> TownSide:
        """Their own talents, with all that the town adds."""
        extras = tuple([each for each in self._extras(approach, person) if each[1]])
        fields = (own.who, own.traits, own.skill, own.modifier, own.weapon, own.parry)
        return TownSide(*fields, approach, person, extras)

    def _extras(self, approach: str, person: str) -> Iterator[tuple[str, int]]:
        for effect in (*self._effects, *self.town.life.on_people.get(person, ())):
            yield effect.name, _worth(effect.bonus, approach)
        worths = [(each.name, _worth(each.bonus, approach)) for each in self._wares]
        if worths := [each for each in worths if each[1]]:
            yield max(worths, key=lambda each: each[1])
        if self._on_tiptoe:
            yield "on tiptoe", numbers.TIPTOE
        if them := self._known.people.get(person):
            if is_friend(self.who, person):
                yield "friend", numbers.FRIEND_BONUS
            elif is_enemy(self.who, person):
                yield "enemy", numbers.ENEMY_BONUS
            if approach in them.likes:
                yield "soft spot", numbers.SOFT_SPOT
            if approach in them.hates:
                yield "sore spot", numbers.SORE_SPOT

    def improvising(self, approaches: Iterable[str], person: str) -> TownSide:
        side = self.best(approaches or self._known.approaches, person=person)
        if own := own_trait(self.town, self.who):
            side.traits += (own,)
        return side


def best_side(
    town: Town,
    who: Monster,
    approaches: Iterable[str],
    requires: Sequence[str] = (),
    person: str = "",
) -> TownSide:
    return Prospects(town, who).best(approaches, requires, person)


def in_passing(town: Town, side: Side) -> TownSide:
    """An ordinary test's side. Its approach is the one that its talents fit best."""
    if isinstance(side, TownSide):
        return side

    def fit(approach: str) -> int:
        fits = gazetteer(town).approaches[approach]
        traits, skills = fitting(side.who, fits.traits, fits.skills)
        return len({*traits} & {*side.traits}) + 2 * (side.skill in skills)

    best = max(gazetteer(town).approaches, key=fit)
    return Prospects(town, side.who).side(side, best if fit(best) else "")


def _worth(bonus: dict[str, int], approach: str) -> int:
    return bonus.get(ANY, 0) + bonus.get(approach, 0)


def _effects_on(town: Town, who: Monster, person: str) -> list[list[Effect]]:
    life = town.life
    here = life.on_places.get(place_of(town, who), []) if is_abroad(town) else []
    return [who.life.effects, here, life.on_people.get(person, [])]


def wear_off(play: Play[Town], side: Side) -> None:
    """Lift whatever lasts for one test, and has just counted in this one."""
    if not isinstance(side, TownSide):
        return
    for effects in _effects_on(play.state, side.who, side.person):
        effects[:] = [
            each
            for each in effects
            if each.lasts != "test" or not _worth(each.bonus, side.approach)
        ]


def in_words(town: Town, bonus: dict[str, int], lasts: str = "") -> str:
    """Such as "+2 Charm, −1 on every test"."""
    known = gazetteer(town).approaches
    names = {key: each.name for key, each in known.items()}
    names[ANY] = "on the next test" if lasts == "test" else "on every test"
    parts = (f"{worth:+} {names.get(key, key)}" for key, worth in bonus.items())
    return ", ".join(parts).replace("-", "−")
