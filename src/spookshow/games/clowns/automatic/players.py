"""How an automatic player plays Clown'pocalypse: with some sense, and not always the same."""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from typing_extensions import override

from spookshow.engine.game_support.players import AutoPlayer, Offered
from spookshow.engine.offer import Offer
from spookshow.games.clowns.presentation.view import CastView, FeatureView, TaskView
from spookshow.games.clowns.rules.improvising.tricks import SHAKEN_OFF

# One good bite from death.
BADLY_HURT = 6
# A fight expected to last this many turns is as likely to be run from as not.
LONG_FIGHT = 4
# One that is expected to last no longer is seen through, even by the badly hurt.
NEARLY_OVER = 2
TYPICAL_BLOW = 3.5
# As shares of a fight: a clown hindered, a friend brought back, and any small advantage.
HINDERING = 0.3
RESCUE = 0.25
NUDGE = 0.05
# Most of a scene's own ways through a fight end it.
SCHEME = 0.8
# The same for a free attack, over their hit points.
RISK = 2
# How much better than it is a move may look.
WHIM = 1.25
WEAK_WILLED = 0.2
CHORES = ("shake", "first_aid", "clean_up", "pick_up", "rest")

Clowns = dict[str, CastView]


class ClownPlayer(AutoPlayer[FeatureView]):
    @override
    def pick(
        self, look: Callable[[], FeatureView], who: str, offers: Offered, chance: Random
    ) -> Offer | None:
        if answers := offers.listed("answer"):
            tried = offers.among("answer") if len(answers) > 1 else answers
            return max(tried, key=lambda each: each.chance or 0)
        if level := _sometimes(offers, chance, 1, "level_up"):
            return level
        if not offers.listed("attack"):
            return _at_leisure(look, who, offers, chance)
        return self.fight(look(), who, offers, chance)

    def fight(self, view: FeatureView, who: str, offers: Offered, chance: Random) -> Offer | None:
        sometimes = partial(_sometimes, offers, chance)
        living = {each["name"]: each for each in view["cast"] if each["status"] == "alive"}
        clowns = {
            name: each
            for name, each in living.items()
            if each["role"] == "clown" and not each.get("hidden")
        }
        me, party = living[who], [each for each in living.values() if each["role"] == "pc"]
        fight = _Fight(
            me, party, clowns, view["task"], {e["name"]: e["aim"] for e in view["scenery"]}
        )
        best, pace = fight.weigh(offers, chance)
        scared = best is None or chance.random() < _fear(me, party, pace)
        armed = any(each["use"] and each["name"] == me.get("holding") for each in me["items"])
        return (
            sometimes(0.8, "shake")
            or (_way_out(me, offers) if scared else None)
            or sometimes(0 if armed else 0.7, "pick_up")
            or best
            or sometimes(1, "retreat", "pass")
        )


class _Fight(NamedTuple):
    me: CastView
    party: list[CastView]
    clowns: Clowns
    task: TaskView | None
    scenery: dict[str, str]

    def weigh(self, offers: Offered, chance: Random) -> tuple[Offer | None, float]:
        """The move that looks best, and how much of the fight a turn of theirs gets through."""
        moves = offers.among("choose") + self._tricks(offers) + self._attacks(offers, chance)
        best, look, pace = None, -inf, 0.0
        for move in moves:
            whim = 1 + (WHIM - 1) * chance.random()
            # Schemes come with their odds, and are often so good that little else need be tried.
            is_scheme = move.group == "story"
            if is_scheme or (self._at_best(move) * whim > look and offers.allows(move)):
                worth = self.worth(move)
                # Scenery is good only once, so it says little of how long the fight will last.
                pace = max(pace, worth / (1 + ("scenery" in move.command)))
                if worth * whim > look:
                    best, look = move, worth * whim
        return best, pace

    def _attacks(self, offers: Offered, chance: Random) -> list[Offer]:
        """At one of the softest clowns, with the heaviest weapon of each use."""
        arms = sorted(self.me["items"], key=lambda each: each["damage_dice"] or 0)
        heaviest = {"melee": "punch"} | {each["use"]: each["name"] for each in arms}
        wielded = {*heaviest.values()}
        ranked = sorted(self.clowns, key=lambda e: (_toughness(self.clowns[e]), chance.random()))
        return [
            each
            for each in offers.listed("attack")
            if each.command["weapon"] in wielded and each.command.get("target") not in ranked[1:]
        ]

    def _tricks(self, offers: Offered) -> list[Offer]:
        """With no scenery, hurting or searching all but never beats a weapon in the hand."""
        armed = offers.listed("attack") and any(each["use"] for each in self.me["items"])
        idle = ("hurt", "search") if armed else ()
        return [
            each
            for each in offers.listed("improvise")
            if each.command["aim"] not in idle or "scenery" in each.command
        ]

    def _times(self, trick: Offer) -> int:
        return 2 if trick.command.get("scenery") in self.scenery else 1

    def _at_best(self, move: Offer) -> float:
        aim, target = move.command.get("aim", "hurt"), move.command.get("target")
        if aim != "hurt":
            return self._gain(aim, self._times(move), target)
        return 1 / len(self.clowns) if target else 1

    def worth(self, move: Offer) -> float:
        """Roughly what share of the fight that move gets over with, less what it risks."""
        command, odds = move.command, move.odds or {}
        if command["do"] == "choose":
            return SCHEME * (move.chance or 0)
        if command["do"] == "attack":
            dice = (e["damage_dice"] for e in self.me["items"] if e["name"] == command["weapon"])
            return self._blow(move, next(dice, 1) or 1)
        aim, times = command["aim"], self._times(move)
        failure = float(odds.get("failure") or odds.get("miss", 0))
        risk = failure * RISK / self.me["hp"] if self._threats else 0
        if aim == "hurt":
            return self._blow(move, 2 * times) - risk
        return (move.chance or 0) * self._gain(aim, times, command.get("target")) - risk

    @property
    def _threats(self) -> int:
        return sum(not each["idle"] for each in self.clowns.values())

    def _blow(self, move: Offer, dice: int) -> float:
        targets = move.command.get("targets") or [move.command["target"]]
        odds, clown = move.odds or {}, self.clowns.get(targets[0])
        share = float(odds.get("destroyed") or odds.get("killed", 0))
        if clown and (hp := clown.get("hp")):
            share += float(odds.get("wounded", 0)) * min(1, dice * TYPICAL_BLOW / hp)
        return share * len(targets) / len(self.clowns) if clown else 0

    def _gain(self, aim: str, times: int, target: str | None) -> float:
        if aim == "objective" and self.task:
            return min(1, times / (self.task["successes"] - self.task["progress"]))
        if aim == "hinder":
            is_up = not self.clowns[str(target)]["idle"]
            return HINDERING * min(times, self._threats) * is_up
        if aim == "help":
            helped = [each for each in self.party if times > 1 or each["name"] == target]
            ills = ({condition["name"] for condition in each["conditions"]} for each in helped)
            return sum(RESCUE if each & SHAKEN_OFF else NUDGE for each in ills)
        return NUDGE * times * (1 if any(each["use"] for each in self.me["items"]) else 3)


def _toughness(clown: CastView) -> tuple[bool, int, int, int]:
    return not clown["helpless"], clown.get("hp", 0), clown.get("df", 0), clown.get("body") or 0


def _sometimes(offers: Offered, chance: Random, share: float, *commands: str) -> Offer | None:
    keen = any(map(offers.listed, commands)) and chance.random() < share
    found = offers.among(*commands) if keen else []
    return chance.choice(found) if found else None


def _at_leisure(
    look: Callable[[], FeatureView], who: str, offers: Offered, chance: Random
) -> Offer | None:
    """With no clown about: a chore, a likely trick that has a point, or now and then a weakness."""
    chores = (each for name in CHORES for each in offers.listed(name))
    if chore := next(filter(offers.allows, chores), None):
        return chore
    tricks = offers.listed("improvise")
    pointed = (e for e in tricks if e.command["aim"] == "objective" or "scenery" in e.command)
    move = next((e for e in pointed if offers.allows(e) and (e.chance or 0) >= 0.5), None)
    if not move and chance.random() < WEAK_WILLED:
        move = next(iter(offers.among("play_up")), None)
    fit = move and next(each["hp"] for each in look()["cast"] if each["name"] == who) > BADLY_HURT
    return move if fit else None


def _fear(me: CastView, party: list[CastView], worth: float) -> float:
    """The chance that they would rather be elsewhere."""
    conditions = {condition["name"] for each in party for condition in each["conditions"]}
    fighters = sum(not each["idle"] for each in party)
    turns = 1 / max(worth * fighters, 0.01)
    if turns > NEARLY_OVER and (me["hp"] <= BADLY_HURT or "fled" in conditions):
        return 0.9
    return min(0.9, (turns / LONG_FIGHT) ** 3 / 2)


def _way_out(me: CastView, offers: Offered) -> Offer | None:
    ways = ("hide",) if me.get("tried_to_flee") else ("flee", "break_away")
    # Nobody is left behind who can be dragged with a fair chance.
    return max(
        offers.among(*ways),
        key=lambda each: (each.chance or 0) + 0.4 * ("dragging" in each.command),
        default=None,
    )


PLAYER = ClownPlayer()
