"""Whose go it is with no GM, and what follows any deed."""

from fractions import Fraction

from spookshow.dice.odds import ForeseeingDice, Foreseen
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.sides import why_no_side
from spookshow.games.pumpkin.state import Monster, Town, find
from spookshow.games.pumpkin.town import drawing
from spookshow.games.pumpkin.town.happenings import befall
from spookshow.games.pumpkin.town.life import Hex
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    has_noticed,
    hexes_at,
    is_abroad,
    is_below,
    monster,
    place_of,
    trouble_now,
)


def able(play: Play[Town], name: str) -> Monster:
    """A monster who can do things in town, or on the way back to it."""
    town, who = play.state, find(play, name)
    if rule := why_no_side(who, on_the_road=True):
        play.bar(rule)
    if town.directed and not play.seat.is_gm and not go_now(town):
        play.bar("That must wait: the story is not out and about in the town just now.")
    return who


def actor(play: Play[Town], name: str, *, in_trouble: bool = False) -> Monster:
    """One who may act now. With no GM that is the lead, once any trouble is dealt with."""
    who = able(play, name)
    if go := go_now(play.state):
        if go.who != who.name:
            play.bar(f"It is {go.who}'s go, and {who.name} must wait.")
        elif trouble := trouble_now(play.state):
            if not in_trouble:
                play.bar(f"{who.name} must first deal with “{trouble.title}”.")
        elif go.done:
            play.bar(f"{who.name} has had this go.")
    return who


def allowed(play: Play[Town], outcome: str = "") -> None:
    """Nothing bars the command from here on, so a mere try at it need go no further."""
    if isinstance(play.dice, ForeseeingDice):
        raise Foreseen({outcome: Fraction(1)} if outcome else None)


def once_an_evening(play: Play[Town], who: Monster, key: str) -> None:
    if key in who.life.done:
        play.bar(f"{who.name} has done that once this evening, and once is plenty.")


def spring(play: Play[Town], who: Monster, laid: Hex) -> None:
    spell = gazetteer(play.state).spells[laid.spell]
    laid.secret = False
    who.live().done.append(laid.key)
    play.tell("hex_sprang", who, spell=spell.name)
    if spell.springs:
        befall(play, who, spell.springs)


def afterwards(play: Play[Town], who: Monster, place: str, *, ends_go: bool = False) -> None:
    """Once they have done something in that place: its hexes, and what the deed has led to."""
    town = play.state
    for laid in hexes_at(town, place) if is_abroad(town) and who.role == "pc" else ():
        if not has_noticed(who, laid) and place_of(town, who) == place:
            spring(play, who, laid)
    is_out = who.in_town == is_below(place) or bool(why_no_side(who, on_the_road=True))
    if (go := go_now(town)) and go.who == who.name and (ends_go or is_out):
        go.done = True
    drawing.follow_on(play)


def bystanders(town: Town) -> list[Monster]:
    """With no GM, those who have yet to vote on the trouble at hand, or to take a hand in it."""
    matter = town.life.matter
    if not (matter and go_now(town) and (lead := monster(town, matter.who))):
        return []
    awake = [who for who in town.pcs if not why_no_side(who, on_the_road=True)]
    if matter.by_vote:
        return [who for who in awake if not who.life.backs]
    return [who for who in awake if who.seat != lead.seat and not who.life.hand]
