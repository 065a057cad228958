"""A side of a roll: who makes it, and what they bring."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Struct
from pydantic import BeforeValidator, Field

from spookshow.dice.source import Dice
from spookshow.engine.event import Sum
from spookshow.engine.fields import Bonus, Model, Name
from spookshow.engine.names import did_you_mean, fold, spelling
from spookshow.engine.play import GM_ONLY, Play, veil_for
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.weapons import FIST
from spookshow.games.pumpkin.rules.difficulty import is_of
from spookshow.games.pumpkin.state import UNCONSCIOUS, Item, Monster, Stance, Town, find

DIE = 10
MOST_TALENTS = 50
# The fields of a side that a player may send.
OWN_SIDE = ("who", "traits", "skill")


def _one_skill(value: object) -> object:
    if isinstance(value, list):
        raise ValueError("takes one skill, not a list: two skills take two tests")
    return value


class Talents(Model):
    traits: Annotated[list[Name], Field(max_length=MOST_TALENTS)] = []
    skill: Annotated[Name | None, BeforeValidator(_one_skill)] = None


class SideFields(Talents):
    who: Name
    modifier: Bonus = 0


class Side(Struct):
    who: Monster
    traits: tuple[str, ...] = ()
    skill: str | None = None
    modifier: int = 0
    weapon: Item = FIST
    parry: bool = False

    @property
    def talent(self) -> int:
        """What the traits and the skill add up to."""
        who = self.who
        total = who.skills[self.skill] if self.skill else 0
        for trait in self.traits:
            total += who.traits[trait]
        return total

    @property
    def bonus(self) -> int:
        return self.talent + self.modifier

    def terms(self, **others: int) -> dict[str, int]:
        """Each bonus by name, for showing the sum."""
        parts = [(trait, self.who.traits[trait]) for trait in self.traits]
        if self.skill:
            parts.append((self.skill, self.who.skills[self.skill]))
        terms: dict[str, int] = {}
        for name, bonus in (*parts, ("modifier", self.modifier), *others.items()):
            terms[name] = terms.get(name, 0) + bonus
        return terms


def fitting(
    who: Monster, traits: Iterable[str], skills: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Which of those they have, as the sheet spells them. A skill also fits by its family."""
    spelt = {fold(name): name for name in who.traits}
    own_traits = [*dict.fromkeys(spelt[key] for key in map(fold, traits) if key in spelt)]
    own_skills = [name for name in who.skills if is_of(who, name, skills)]
    return own_traits, own_skills


def _on_sheet(who: Monster, name: str, what: str, known: Mapping[str, int]) -> str:
    if found := spelling(name, known):
        return found
    hint = did_you_mean(name, known)
    raise Refusal("unknown_name", f'{who.name} has no {what} called "{name}".{hint}')


def talents_of(
    who: Monster, sent: Talents, usual: Stance | None = None
) -> tuple[tuple[str, ...], str | None]:
    """The traits and skill as the sheet spells them. What is left out comes from `usual`."""
    traits = tuple(dict.fromkeys(_on_sheet(who, each, "trait", who.traits) for each in sent.traits))
    skill = sent.skill and _on_sheet(who, sent.skill, "skill", who.skills)
    if usual and "traits" not in sent.model_fields_set:
        traits = usual.traits
    if usual and "skill" not in sent.model_fields_set:
        skill = usual.skill
    return traits, skill


def side_of(who: Monster, sent: SideFields, usual: Stance | None = None) -> Side:
    return Side(who, *talents_of(who, sent, usual), sent.modifier)


def find_rivals(play: Play[Town], name: str, rival_name: str) -> tuple[Monster, Monster]:
    who, rival = find(play, name), find(play, rival_name)
    must_differ(who, rival)
    return who, rival


def must_differ(who: Monster, rival: Monster) -> None:
    if who is rival:
        raise Refusal("against_rules", f"Nobody opposes themselves, not even {who.name}.")


def why_no_side(who: Monster, *, on_the_road: bool = False) -> str:
    """The rule that keeps them out of a roll, if any. Tests can be made `on_the_road` back."""
    if who.hidden:
        return f"{who.name} is hidden, and can be no side of a roll until revealed."
    if UNCONSCIOUS in who.conditions:
        return f"{who.name} is unconscious, and someone who is down can neither try nor oppose."
    if not (who.in_town or on_the_road):
        return f"{who.name} is not back from Hell yet, and can only make tests on the way."
    return ""


def must_be_able(play: Play[Town], *monsters: Monster) -> None:
    for who in monsters:
        if who.hidden or not who.standing:
            play.bar(why_no_side(who))


def dice_for(play: Play[Town], who: Monster, rival: Monster | None = None) -> Dice:
    """The dice for a roll with an outcome. With someone hidden in it, both are secret."""
    if who.hidden or (rival and rival.hidden):
        play.result_to = GM_ONLY
        return play.dice.secret
    return play.dice


def opposed(dice: Dice, edge: int) -> tuple[str, int]:
    """Two totals, of which the first has `edge` more in bonuses: the outcome and the difference."""
    lead = dice.total("roll", 1, DIE) + edge - dice.total("opposing", 1, DIE)
    return "win" if lead > 0 else "loss" if lead else "tie", abs(lead)


def show_total(play: Play[Town], roll: str, side: Side, **others: int) -> Sum | None:
    return play.show(roll, side.who.name, side.terms(**others), veil=veil_for(side.who))
