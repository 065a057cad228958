"""Doing things the written way or one's own, and the others' part in a trouble."""

from collections.abc import Sequence
from typing import Annotated

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Filled, Text
from spookshow.engine.names import did_you_mean, fold, listed, quoted
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.state import Call, Monster, Town
from spookshow.games.pumpkin.town import deeds, drawing, numbers
from spookshow.games.pumpkin.town.bonuses import TownSide
from spookshow.games.pumpkin.town.deeds import OWN_TALENTS, Deed, Trying
from spookshow.games.pumpkin.town.format.model import Trouble
from spookshow.games.pumpkin.town.format.parts import TARGET, Happening, Way
from spookshow.games.pumpkin.town.goes import able, actor, afterwards, allowed, bystanders
from spookshow.games.pumpkin.town.happenings import (
    at_a_cost,
    befall,
    must_afford,
    one_of,
    pay,
    shift_candy,
    sway,
    touch,
)
from spookshow.games.pumpkin.town.life import Hand, Matter
from spookshow.games.pumpkin.town.telling import Occasion, remark
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    monster,
    place_of,
    place_title,
    trouble_now,
)
from spookshow.games.pumpkin.town.wondering import press

rules = Rules[Town]()

# What a monster backs who would leave a trouble be.
NO_WAY = "-"


class Attempt(Trying, About):
    way: Annotated[Text, Filled]


class Back(About):
    way: Text = ""


def at_hand(play: Play[Town]) -> tuple[Matter, Trouble]:
    matter, trouble = play.state.life.matter, trouble_now(play.state)
    if not (matter and trouble):
        raise Refusal("against_rules", "There is no trouble at hand.")
    return matter, trouble


def settler(play: Play[Town], name: str, backing: str = "") -> Monster:
    """One who may settle the trouble at hand. After a vote, one who is `backing` the way."""
    matter, trouble = at_hand(play)
    if matter.by_vote:
        who = able(play, name)
        if bystanders(play.state) or not play.seat.is_gm or who.life.backs != backing:
            play.bar(f"“{trouble.title}” binds everyone, so the way is put to a vote.")
        return who
    who = actor(play, name, in_trouble=True)
    if not deeds.is_in_trouble(play.state, who):
        play.bar(f"{who.name} is not where “{trouble.title}” is.")
    return who


def _deed(town: Town, who: Monster, label: str, among: Sequence[Deed]) -> Deed:
    labels = [(deeds.label_of(town, who, each), each) for each in among]
    meant = [each for worded, each in labels if fold(worded) == fold(label)]
    if meant:
        return min(meant, key=lambda each: bool(deeds.why_not(town, who, each)))
    hint = did_you_mean(
        label, (name for name, each in labels if not deeds.why_not(town, who, each))
    )
    raise Refusal("against_rules", f"{quoted(label)} is not something to be done here now.{hint}")


def _hands(town: Town, who: Monster, hand: Hand) -> list[Monster]:
    others = [each for each in town.pcs if each is not who]
    if who.life.backs:
        return [each for each in others if hand == "help" and each.life.backs == who.life.backs]
    return [each for each in others if each.life.hand == hand]


def helped(town: Town, side: TownSide) -> TownSide:
    who = side.who
    return deeds.with_hands(town, side, _hands(town, who, "help"), _hands(town, who, "meddle"))


def _share(
    play: Play[Town], helpers: list[Monster], what: Happening, chief: str | None, *, won: bool
) -> None:
    """Helpers take all of the harm and conditions, half of any candy, and a point of regard."""
    regard = {chief if key == TARGET else key: change for key, change in what.regard.items()}
    if helpers and (regard or what.harm or what.condition or what.candy > 1):
        names = listed(each.name for each in helpers)
        play.tell("credit_shared" if won else "blame_shared", names=names)
    for each in helpers:
        touch(play, each, what)
        pay(play, each, max(0, what.candy) // 2)
        for person, change in regard.items():
            if person and change:
                sway(play, each, person, 1 if change > 0 else -1)


def _settle_bets(play: Play[Town], who: Monster, meddlers: list[Monster], *, won: bool) -> None:
    for each in meddlers:
        if not won:
            play.tell("meddler_gloats", each, who, amount=shift_candy(each, numbers.MEDDLERS_STAKE))
        elif lost := -shift_candy(each, -numbers.MEDDLERS_STAKE):
            play.tell("meddler_caught", each, who, amount=shift_candy(who, lost))
        else:
            play.tell("meddler_broke", each, who)
        each.live().hand = "stay_out"


def conclude(
    play: Play[Town], who: Monster, what: Happening, *, won: bool | None, way: Way | None = None
) -> None:
    """Make an outcome of the trouble at hand so. `won` is None where there was no roll."""
    town = play.state
    matter, trouble = at_hand(play)
    chief, place = trouble.chief or None, place_of(town, who)
    helpers, meddlers = _hands(town, who, "help"), _hands(town, who, "meddle")
    befall(play, who, what, chief)
    if won is None:
        if (helpers or meddlers) and not matter.by_vote:
            play.tell("hands_idle")
    else:
        _share(play, helpers, what, chief, won=won)
        _settle_bets(play, who, meddlers, won=won)
    press(play, who, way.shows if way else ())
    if what.stays and way:
        matter.tried.append(way.label)
        matter.place = place_of(town, who) if who.name == matter.who else matter.place
        for each in town.pcs:
            each.live().backs = ""
    else:
        town.live().flags[matter.trouble] = who.name
        drawing.put_away(town)
        if trouble.after:
            befall(play, who, trouble.after, chief)
        if go_now(town):
            town.title = place_title(town, place_of(town, who))
    afterwards(play, who, place)


def _roll(play: Play[Town], who: Monster, deed: Deed, command: Attempt) -> str:
    town, way = play.state, deed.way
    play.tell("way_taken", who, label=deeds.label_of(town, who, deed), cost=at_a_cost(way.price))
    if not way.is_rolled:
        allowed(play, "done")
        return "done"
    side = deeds.as_sent(play, deeds.side_for(town, who, deed), command)
    side = side if deed.key else helped(town, side)
    if way.spell:
        return deeds.roll_casting(play, side, gazetteer(town).spells[way.spell])
    if way.fight:
        return deeds.roll_scrap(play, side, way.fight)
    return deeds.roll_test(play, side, Call(who.name, way.difficulty, tuple(way.requires)))


@rules.command("attempt", players=(*OWN_TALENTS, "way"), own_rolls=("roll",), has_outcome=True)
def attempt(play: Play[Town], command: Attempt) -> str:
    """House rule: take a `way`, by its label: out of a trouble, or a job, favour or thing to do."""
    town, who = play.state, able(play, command.who)
    deed = _deed(
        town, who, command.way, [*deeds.trouble_deeds(town), *deeds.everyday_deeds(town, who)]
    )
    way, place = deed.way, place_of(town, who)
    if deed.key:
        actor(play, who.name)
    else:
        settler(play, who.name, way.label)
    if rule := deeds.why_not(town, who, deed):
        play.bar(rule)
    must_afford(play, who, deeds.cost_of(town, way))
    outcome = _roll(play, who, deed, command)
    won = outcome in ("success", "win", "done")
    what = (way.then or way.win) if won else way.lose
    what = what or one_of(play, gazetteer(town).spells[way.spell or ""].mishaps)
    shift_candy(who, -way.price)
    if not deed.key:
        conclude(play, who, what, won=won if way.is_rolled else None, way=way)
        return outcome
    who.live().done.append(deed.key)
    if won and deed.is_for_good:
        town.live().spent.append(deed.key)
    befall(play, who, what, deed.person or None)
    press(play, who, way.shows)
    afterwards(play, who, place, ends_go=True)
    return outcome


@rules.command("walk_away", players=("who",))
def walk_away(play: Play[Town], command: About) -> None:
    """House rule: leave the trouble at hand to take its course."""
    who = settler(play, command.who, NO_WAY)
    allowed(play)
    play.tell("walked_away", who)
    conclude(play, who, at_hand(play)[1].ignored, won=None)


@rules.command("back", players=("who", "way"))
def back(play: Play[Town], command: Back) -> None:
    """House rule: vote for a `way` out of a trouble that binds all, or with none to let it be."""
    town, who = play.state, able(play, command.who)
    if not at_hand(play)[0].by_vote:
        raise Refusal("against_rules", "This trouble is not put to a vote.")
    deed = _deed(town, who, command.way, deeds.trouble_deeds(town)) if command.way else None
    if deed:
        if rule := deeds.why_not(town, who, deed):
            play.bar(rule)
        way = deed.way
        must_afford(play, who, deeds.cost_of(town, way))
        if way.fight and not who.in_town:
            play.bar(f"{who.name} can fight nobody until they are back from Hell.")
    allowed(play)
    who.live().backs = deed.way.label if deed else NO_WAY
    play.tell("backed", who, label=deeds.label_of(town, who, deed) if deed else "Let it be")


def _take_a_hand(play: Play[Town], name: str, hand: Hand) -> None:
    town, who = play.state, able(play, name)
    matter, _ = at_hand(play)
    lead = monster(town, matter.who)
    if matter.by_vote or (who is lead and go_now(town)):
        raise Refusal("against_rules", f"{who.name} is in this trouble already.")
    if who.life.hand:
        play.bar(f"{who.name} has made up their mind about this trouble.")
    allowed(play)
    who.live().hand = hand
    if hand == "stay_out":
        play.tell("hand_stay_out", who, lead)
    elif drawing.come_over(town, who, matter.place):
        play.tell(f"hand_{hand}", who, lead)
        if sum(each.life.hand == hand for each in town.pcs) == 1:
            remark(play, getattr(gazetteer(town).lines, hand), Occasion(who, other=lead))
    else:
        play.tell(f"hand_{hand}_{'from_afar' if who.in_town else 'from_below'}", who, lead)


@rules.command("help", players=("who",))
def lend_a_hand(play: Play[Town], command: About) -> None:
    """House rule: come and add to the roll on another's trouble, and share what comes of it."""
    _take_a_hand(play, command.who, "help")


@rules.command("meddle", players=("who",))
def meddle(play: Play[Town], command: About) -> None:
    """House rule: come and hinder the roll on another's trouble, and bet on its failure."""
    _take_a_hand(play, command.who, "meddle")


@rules.command("stay_out", players=("who",))
def stay_out(play: Play[Town], command: About) -> None:
    """House rule: neither help nor meddle in the trouble at hand."""
    _take_a_hand(play, command.who, "stay_out")
