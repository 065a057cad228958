"""The ways that are written down, wherever they are: what is open to a monster, and its roll."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from fractions import Fraction
from typing import NamedTuple

from spookshow.dice.odds import odds
from spookshow.dice.source import Dice
from spookshow.engine.fields import Bonus
from spookshow.engine.names import listed, named
from spookshow.engine.play import Play, veil_for
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules import obstacles
from spookshow.games.pumpkin.rules.combat.melee import in_stance, trade_blows
from spookshow.games.pumpkin.rules.difficulty import why_closed
from spookshow.games.pumpkin.rules.pack import listed_people
from spookshow.games.pumpkin.rules.sides import (
    DIE,
    Side,
    Talents,
    dice_for,
    fitting,
    must_be_able,
    talents_of,
)
from spookshow.games.pumpkin.state import Call, Monster, Town
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.bonuses import (
    TownSide,
    best_side,
    own_trait,
    talents_for,
    wear_off,
)
from spookshow.games.pumpkin.town.format.model import Spell
from spookshow.games.pumpkin.town.format.parts import Way
from spookshow.games.pumpkin.town.happenings import at_a_cost, must_afford, shift_candy
from spookshow.games.pumpkin.town.telling import Occasion, worded
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    is_enemy,
    meets,
    people_at,
    place_of,
    trouble_now,
)

# The fields of a town test that a player may send.
OWN_TALENTS = ("who", "traits", "skill")


class Trying(Talents):
    """What is left out is whatever fits."""

    modifier: Bonus = 0


class Deed(NamedTuple):
    way: Way
    # What it is remembered by. A trouble's ways are remembered by the trouble.
    key: str = ""
    # Whom it is done with or for.
    person: str = ""

    @property
    def is_for_good(self) -> bool:
        return self.way.once or self.key.startswith("favour")


def is_in_trouble(town: Town, who: Monster) -> bool:
    """Whether the trouble at hand is theirs to settle. With a GM, anyone who is there may."""
    matter = town.life.matter
    if not (matter and trouble_now(town)):
        return False
    shared = matter.by_vote or (not go_now(town) and place_of(town, who) == matter.place)
    return shared or who.name == matter.who


def trouble_deeds(town: Town) -> list[Deed]:
    trouble, matter = trouble_now(town), town.life.matter
    if not (trouble and matter):
        return []
    return [Deed(way, "", trouble.chief) for way in trouble.ways if way.label not in matter.tried]


def everyday_deeds(town: Town, who: Monster) -> Iterator[Deed]:
    known, place = gazetteer(town), place_of(town, who)
    for key, person in people_at(town, place).items():
        if person.favour and key in town.life.met:
            yield Deed(person.favour, f"favour:{key}", key)
    for number, way in enumerate(known.places[place].things):
        yield Deed(way, f"thing:{place}:{number}")
    for key, job in known.jobs.items():
        if job.at == place:
            yield Deed(job, f"job:{key}", job.boss or "")


def label_of(town: Town, who: Monster, deed: Deed) -> str:
    return worded(town, deed.way.label, Occasion(who, deed.person or None))


def why_not(town: Town, who: Monster, deed: Deed) -> str:
    """Why it is not even on offer to them."""
    way = deed.way
    if deed.key in town.life.spent:
        return "That has been done, and needs no doing twice."
    if deed.key in who.life.done:
        return f"{who.name} has done that once this evening, and once is plenty."
    if deed.key.startswith("job") and is_enemy(who, deed.person):
        return (
            f"{gazetteer(town).people[deed.person].name} would not hire {who.name} as a doorstop."
        )
    if way.spell and way.spell not in who.spells:
        return f"{who.name} does not know {gazetteer(town).spells[way.spell].name}."
    if not meets(town, who, way.needs):
        return f"That is not open to {who.name} just now."
    return why_closed(who, numbers.MAGIC if way.spell else tuple(way.requires))


def cost_of(town: Town, way: Way) -> int:
    return way.price + (gazetteer(town).spells[way.spell].price if way.spell else 0)


def side_for(town: Town, who: Monster, deed: Deed) -> TownSide:
    way = deed.way
    if way.fight:
        stance = in_stance(who)
        return TownSide(who, stance.traits, stance.skill, weapon=stance.weapon)
    if way.spell:
        return best_side(town, who, numbers.MAGIC, numbers.MAGIC)
    return best_side(town, who, way.by, way.requires, deed.person)


def as_sent(
    play: Play[Town], side: TownSide, sent: Trying, *, improvised: bool = False
) -> TownSide:
    """With the talents that the command names. With no GM to judge them, they must fit."""
    town, who = play.state, side.who
    usual = (side.traits, side.skill)
    traits, skill = talents_of(who, sent)
    side.traits = traits if "traits" in sent.model_fields_set else side.traits
    side.skill = skill if "skill" in sent.model_fields_set else side.skill
    side.modifier = sent.modifier
    if town.directed and (side.traits, side.skill) != usual:
        approach = gazetteer(town).approaches.get(side.approach)
        fit = {*usual[0], usual[1], None, own_trait(town, who) if improvised else None}
        fit.update(fitting(who, (), approach.skills)[1] if approach else ())
        if unfit := [each for each in (*side.traits, side.skill) if each and each not in fit]:
            play.bar(f"{listed(unfit)} would be no help with that.")
    return side


def with_hands(
    town: Town, side: TownSide, helpers: Sequence[Monster], meddlers: Sequence[Monster]
) -> TownSide:
    room = numbers.MOST_HELP
    for each in helpers:
        is_apt = talents_for(town, each, side.approach).talent > 0
        worth = min(room, numbers.APT_HELP if is_apt else numbers.HELP)
        side.extras += ((f"{each.name}’s help", worth),)
        room -= worth
    if meddlers:
        side.extras += ((f"{listed(each.name for each in meddlers)}’s meddling", numbers.MEDDLING),)
    return side


def roll_test(play: Play[Town], side: Side, call: Call, *, secret: bool = False) -> str:
    return obstacles.attempt(play, side, call, secret=secret, written=True)


def is_hopeless(town: Town, side: Side, difficulty: int) -> bool:
    return obstacles.face_needed(town, side, difficulty) > DIE


def chance_to_cast(town: Town, who: Monster, spell: Spell) -> Fraction:
    side = best_side(town, who, numbers.MAGIC, numbers.MAGIC)
    return odds(conjure, obstacles.face_needed(town, side, spell.rank)).get("success", Fraction(0))


def conjure(dice: Dice, needed: int) -> str:
    face = dice.total("roll", 1, DIE)
    return "success" if face >= needed and face != numbers.MISHAP_FACE else "failure"


def roll_casting(play: Play[Town], side: Side, spell: Spell) -> str:
    """A closed test against the spell's rank. Its price is paid whatever comes of it."""
    who, must_beat = side.who, play.state.ties == "fail"
    if rule := why_closed(who, numbers.MAGIC):
        play.bar(rule)
    must_afford(play, who, spell.price)
    play.bonus, play.rolling = side.bonus, (who.name, spell.name, "")
    needed = obstacles.face_needed(play.state, side, spell.rank)
    outcome = dice_for(play, who).decide(conjure, needed)
    against = f"to {'beat' if must_beat else 'reach'} {spell.rank}"
    total = play.show("roll", "Casting", side.terms(), against=against, veil=veil_for(who))
    is_fumbled = outcome == "failure" and total and total.faces[0] >= needed
    kind = "cast_fumbled" if is_fumbled else f"cast_{outcome}"
    cost = at_a_cost(spell.price)
    play.tell(kind, who, None, total, spell=spell.name, cost=cost, outcome=outcome)
    shift_candy(who, -spell.price)
    wear_off(play, side)
    return outcome


def roll_scrap(play: Play[Town], side: Side, foe_name: str) -> str:
    """One exchange of melee with someone who is not of the cast, and leaves again."""
    foe = named(foe_name, listed_people(play.state))
    if foe is None:
        raise Refusal("unknown_name", f'No NPC has a sheet as "{foe_name}".')
    must_be_able(play, side.who)
    return trade_blows(play, side, in_stance(deepcopy(foe)))
