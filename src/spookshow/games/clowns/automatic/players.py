"""How an automatic player plays Clown'pocalypse: with some sense, and not always the same."""

from collections.abc import Sequence
from random import Random

from typing_extensions import override

from spookshow.engine.game_support.players import AutoPlayer, among
from spookshow.engine.offer import Offer
from spookshow.games.clowns.presentation.view import CastView, FeatureView

# One good bite from death.
BADLY_HURT = 6
# A fight expected to last this many turns is as likely to be run from as not.
LONG_FIGHT = 6
TYPICAL_BLOW = 3.5

Clowns = dict[str, CastView]


class ClownPlayer(AutoPlayer[FeatureView]):
    @override
    def pick(
        self, view: FeatureView, who: str, offers: Sequence[Offer], chance: Random
    ) -> Offer | None:
        def sometimes(share: float, *names: str) -> Offer | None:
            found = among(offers, *names)
            return chance.choice(found) if found and chance.random() < share else None

        if answers := among(offers, "answer"):
            return max(answers, key=lambda each: each.chance or 0)
        if level := sometimes(1, "level_up"):
            return level
        living = {each["name"]: each for each in view["cast"] if each["status"] == "alive"}
        clowns = {
            name: each
            for name, each in living.items()
            if each["role"] == "clown" and not each.get("hidden")
        }
        if not clowns:
            chores = among(offers, "shake", "first_aid", "clean_up", "pick_up", "rest")
            chores.sort(key=lambda each: each.command["do"] == "rest")
            return chores[0] if chores else sometimes(0.5, "play_up")

        me, party = living[who], [each for each in living.values() if each["role"] == "pc"]
        attacks = [each for each in among(offers, "attack") if _target(each) in clowns]
        best = max(attacks, key=lambda each: _promise(me, clowns, each), default=None)
        scared = best is None or chance.random() < _fear(
            me, party, len(clowns), _promise(me, clowns, best)
        )
        armed = any(each["use"] and each["name"] == me.get("holding") for each in me["items"])
        return (
            sometimes(0.8, "shake")
            or _scheme(among(offers, "choose"), 1.2 if scared else 0.6, chance)
            or (_way_out(me, offers) if scared else None)
            or sometimes(0 if armed else 0.7, "pick_up")
            or best
            or sometimes(1, "retreat", "pass")
        )


def _scheme(schemes: list[Offer], keenness: float, chance: Random) -> Offer | None:
    """One of the scene's own ways through the fight, if its odds tempt them."""
    scheme = chance.choice(schemes) if schemes else None
    return scheme if scheme and chance.random() < keenness * (scheme.chance or 0) else None


def _target(offer: Offer) -> str:
    return str(offer.command.get("target") or offer.command["targets"][0])


def _promise(me: CastView, clowns: Clowns, attack: Offer) -> float:
    """Roughly how many clowns that attack finishes."""
    odds, weapon = attack.odds or {}, attack.command["weapon"]
    share = float(odds.get("destroyed", 0) + odds.get("killed", 0))
    if hp := clowns[_target(attack)].get("hp"):
        dice = next((each["damage_dice"] for each in me["items"] if each["name"] == weapon), 1)
        share += float(odds.get("wounded", 0)) * min(1, (dice or 1) * TYPICAL_BLOW / hp)
    return share * len(attack.command.get("targets", [None]))


def _fear(me: CastView, party: list[CastView], clowns: int, promise: float) -> float:
    """The chance that they would rather be elsewhere."""
    conditions = {condition["name"] for each in party for condition in each["conditions"]}
    if me["hp"] <= BADLY_HURT or "fled" in conditions:
        return 0.9
    fighters = sum(not each["idle"] for each in party)
    turns = clowns / max(promise * fighters, 0.01)
    return min(0.9, (turns / LONG_FIGHT) ** 3 / 2)


def _way_out(me: CastView, offers: Sequence[Offer]) -> Offer | None:
    ways = ("hide",) if me.get("tried_to_flee") else ("flee", "break_away")
    # Nobody is left behind who can be dragged with a fair chance.
    return max(
        among(offers, *ways),
        key=lambda each: (each.chance or 0) + 0.4 * ("dragging" in each.command),
        default=None,
    )


PLAYER = ClownPlayer()
