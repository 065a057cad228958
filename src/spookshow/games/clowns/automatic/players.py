"""How an automatic player plays Clown'pocalypse: with some sense, and not always the same."""

from collections.abc import Sequence
from random import Random

from spookshow.engine.offer import Offer
from spookshow.games.clowns.state import Feature, Person

# One good bite from death.
BADLY_HURT = 6
# A fight expected to last this many turns is as likely to be run from as not.
LONG_FIGHT = 6
TYPICAL_BLOW = 3.5


def pick(feature: Feature, who: Person, offers: Sequence[Offer], chance: Random) -> Offer | None:
    def among(*names: str) -> list[Offer]:
        return [each for each in offers if each.command["do"] in names]

    def sometimes(share: float, *names: str) -> Offer | None:
        found = among(*names)
        return chance.choice(found) if found and chance.random() < share else None

    if answers := among("answer"):
        return max(answers, key=lambda each: each.chance or 0)
    if level := sometimes(1, "level_up"):
        return level
    if not feature.any_clown_present():
        chores = among("shake", "first_aid", "clean_up", "pick_up", "rest")
        chores.sort(key=lambda each: each.command["do"] == "rest")
        return chores[0] if chores else sometimes(0.5, "play_up")

    attacks = [each for each in among("attack") if _is_at_a_clown(feature, each)]
    best = max(attacks, key=lambda each: _promise(feature, who, each), default=None)
    scared = best is None or chance.random() < _fear(feature, who, _promise(feature, who, best))
    unarmed = not (who.holding and who.holding.use)
    return (
        sometimes(0.8, "shake")
        or _scheme(among("choose"), 1.2 if scared else 0.6, chance)
        or (_way_out(who, offers) if scared else None)
        or sometimes(0.7 if unarmed else 0, "pick_up")
        or best
        or sometimes(1, "retreat", "pass")
    )


def _scheme(schemes: list[Offer], keenness: float, chance: Random) -> Offer | None:
    """One of the scene's own ways through the fight, if its odds tempt them."""
    scheme = chance.choice(schemes) if schemes else None
    return scheme if scheme and chance.random() < keenness * (scheme.chance or 0) else None


def _target(offer: Offer) -> str:
    return str(offer.command.get("target") or offer.command["targets"][0])


def _is_at_a_clown(feature: Feature, offer: Offer) -> bool:
    return _target(offer) in feature.clowns


def _promise(feature: Feature, who: Person, attack: Offer) -> float:
    """Roughly how many clowns that attack finishes."""
    clown, odds = feature.clowns[_target(attack)], attack.odds or {}
    share = float(odds.get("destroyed", 0) + odds.get("killed", 0))
    if clown.hp:
        dice = next(
            (each.damage_dice for each in who.items if each.name == attack.command["weapon"]), 1
        )
        share += float(odds.get("wounded", 0)) * min(1, dice * TYPICAL_BLOW / clown.hp)
    return share * len(attack.command.get("targets", [clown]))


def _fear(feature: Feature, who: Person, promise: float) -> float:
    """The chance that they would rather be elsewhere."""
    party = [each for each in feature.people.values() if each.role == "pc" and each.alive]
    if who.hp <= BADLY_HURT or any("fled" in each.conditions for each in party):
        return 0.9
    fighters = sum(each.can_act for each in party)
    turns = len(feature.present_clowns()) / max(promise * fighters, 0.01)
    return min(0.9, (turns / LONG_FIGHT) ** 3 / 2)


def _way_out(who: Person, offers: Sequence[Offer]) -> Offer | None:
    ways = ("hide",) if who.this_scene.tried_to_flee else ("flee", "break_away")
    found = [each for each in offers if each.command["do"] in ways]
    # Nobody is left behind who can be dragged with a fair chance.
    return max(
        found,
        key=lambda each: (each.chance or 0) + 0.4 * ("dragging" in each.command),
        default=None,
    )
