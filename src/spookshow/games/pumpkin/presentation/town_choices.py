"""What the town's forms have to choose from."""

from functools import cached_property
from typing import NamedTuple

from spookshow.engine.game_support.reference import signed
from spookshow.engine.seat import Seat
from spookshow.games.pumpkin.presentation.town_view import (
    LifeView,
    SpellView,
    spell_view,
    town_view,
)
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.commands.improvising import improvising_side
from spookshow.games.pumpkin.town.where import gazetteer, trouble_now


class QuestionChoice(NamedTuple):
    id: str
    text: str
    # The kinds of monster that it suits, if not all.
    kinds: list[str]


class ApproachChoice(NamedTuple):
    id: str
    name: str
    # What the sheet brings to it, such as "Clever +2".
    talents: list[str]
    # The aims that it would do for.
    aims: list[str]


class TownChoices:
    """Each list is made when a screen first asks, so a table that ignores the town reads none."""

    def __init__(self, town: Town, seat: Seat) -> None:
        self._town, self._seat = town, seat

    @cached_property
    def life(self) -> LifeView:
        """The town as it stands, for a table whose view does not have it yet."""
        return town_view(self._town, self._seat)

    @cached_property
    def spells(self) -> list[SpellView]:
        return [spell_view(key, each) for key, each in gazetteer(self._town).spells.items()]

    def starters(self, known: list[str]) -> list[SpellView]:
        """The spells for beginners, and any others of those that a sheet has."""
        spells = gazetteer(self._town).spells
        return [each for each in self.spells if spells[each["id"]].starter or each["id"] in known]

    @cached_property
    def questions(self) -> list[QuestionChoice]:
        questions = gazetteer(self._town).questions.items()
        return [QuestionChoice(key, each.text, each.kinds) for key, each in questions]

    @cached_property
    def troubles(self) -> dict[str, dict[str, str]]:
        """For the GM: titles by id, under their chain or else their first place."""
        known = gazetteer(self._town)
        sorted_out: dict[str, dict[str, str]] = {}
        for key, each in known.troubles.items() if self._seat.is_gm else ():
            heading = known.places[each.at[0]].name if each.at else "Anywhere"
            heading = f"Over several evenings: {each.chain}" if each.chain else heading
            sorted_out.setdefault(heading, {})[key] = each.title
        return dict(sorted(sorted_out.items()))


def approaches_for(town: Town, who: Monster) -> list[ApproachChoice]:
    """Every approach to improvising, their best first."""
    trouble, known = trouble_now(town), gazetteer(town).approaches
    chief = next(iter(trouble.people), "") if trouble else ""
    sides = {key: improvising_side(town, who, [key], chief) for key in known}
    return [
        ApproachChoice(
            key,
            known[key].name,
            [f"{name} {signed(bonus)}" for name, bonus in sides[key].terms().items() if bonus],
            [name for name, aim in gazetteer(town).aims.items() if key in (aim.by or [key])],
        )
        for key in sorted(sides, key=lambda key: -sides[key].bonus)
    ]
