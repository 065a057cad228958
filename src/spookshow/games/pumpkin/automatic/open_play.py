"""Open play with no GM: what the Director sees to, and how an automatic player spends a go."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random

from spookshow.engine.command import Json
from spookshow.engine.game_support.players import Offered
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.presentation.stakes import is_fatal
from spookshow.games.pumpkin.presentation.town_offers import AFOOT
from spookshow.games.pumpkin.presentation.town_view import LifeView
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import deeds
from spookshow.games.pumpkin.town.commands.settling import NO_WAY
from spookshow.games.pumpkin.town.goes import bystanders
from spookshow.games.pumpkin.town.where import go_now, monster, place_of, trouble_now

HANDS = {"help": 5, "meddle": 2, "stay_out": 3}
# How often each thing that leaves the go unspent is done, when it can be.
WHIMS = {
    "answer_question": 1,
    "notice_hex": 1,
    "dispel_hex": 0.6,
    "talk": 0.7,
    "cast": 0.35,
    "buy": 0.25,
    "bet": 0.3,
    "use": 0.15,
}
DEEDS = {"attempt": 6, "learn": 2, "improvise": 1.5, "end_go": 0.01}
IN_TROUBLE = {"attempt": 10, "improvise": 1.2, "cast": 2, "use": 1, "walk_away": 0.4}
RESTLESS = 0.9
NOSY = 0.75


def has_left(town: Town, lead: Monster) -> bool:
    """Whether a spell or a brew has taken them out of their trouble, which takes its course."""
    matter = town.life.matter if trouble_now(town) else None
    return bool(matter and not matter.by_vote and place_of(town, lead) != matter.place)


def awaited(town: Town) -> list[Monster]:
    """The lead comes last, so that the others have had their say by then."""
    go, matter = go_now(town), trouble_now(town) and town.life.matter
    lead = go and monster(town, go.who)
    if not (go and lead):
        return []
    if matter and has_left(town, lead):
        return []
    if matter:
        return bystanders(town) + ([] if matter.by_vote else [lead])
    return [] if go.done else [lead]


def open_step(town: Town, chance: Random) -> Json:
    """What the Director sends when nobody is awaited."""
    go, backers = go_now(town), [who for who in town.pcs if who.life.backs]
    if go and (lead := monster(town, go.who)) and has_left(town, lead):
        return {"do": "walk_away", "who": lead.name, "force": True}
    if not (trouble_now(town) and backers):
        return {"do": "next_go"}
    votes = Counter(who.life.backs for who in backers)
    label = chance.choice([each for each in votes if votes[each] == max(votes.values())])
    backers = [who for who in backers if who.life.backs == label]
    deed = next((each for each in deeds.trouble_deeds(town) if each.way.label == label), None)
    if deed is None:
        return {"do": "walk_away", "who": chance.choice(backers).name, "force": label != NO_WAY}
    chance.shuffle(backers)
    who = max(
        backers,
        key=lambda each: deeds.side_for(town, each, deed).bonus if deed.way.is_rolled else 0,
    )
    # They could do it when they voted for it, and the vote stands.
    is_open = who.candy >= deeds.cost_of(town, deed.way) and not deeds.why_not(town, who, deed)
    return {
        "do": "attempt",
        "who": who.name,
        "way": deeds.label_of(town, who, deed),
        "force": not is_open,
    }


def _any_of(offers: Offered, command: str, chance: Random) -> Offer | None:
    """One that the rules allow, and a likely one more often than not."""
    # The monster may be that of someone whose phone has dropped.
    listed = [each for each in offers.listed(command) if not is_fatal(each.price)]
    allowed = filter(offers.allows, chance.sample(listed, len(listed)))
    first = next(allowed, None)
    if first and first.chance is not None and chance.random() > first.chance + 0.25:
        return next(allowed, first)
    return first


def _by_weight(offers: Offered, weights: Mapping[str, float], chance: Random) -> Offer | None:
    left = {name: weight for name, weight in weights.items() if offers.listed(name)}
    while left:
        [command] = chance.choices([*left], [*left.values()])
        if offer := _any_of(offers, command, chance):
            return offer
        del left[command]
    return None


def spend_go(look: Callable[[], LifeView], offers: Offered, chance: Random) -> Offer | None:
    if offers.listed("back"):
        return _any_of(offers, "back", chance)
    if offers.listed("stay_out"):
        return _by_weight(offers, HANDS, chance)
    if offers.listed("walk_away"):
        trouble = look()["trouble"]
        if trouble and trouble["awaited"]:
            return None
        return _any_of(offers, "notice_hex", chance) or _by_weight(offers, IN_TROUBLE, chance)
    if (walks := offers.listed("go")) and chance.random() < RESTLESS:
        afoot = [each for each in walks if each.price.startswith(AFOOT)]
        walk = chance.choice(afoot if afoot and chance.random() < NOSY else walks)
        if offers.allows(walk):
            return walk
    for command, often in WHIMS.items():
        if (
            offers.listed(command)
            and chance.random() < often
            and (offer := _any_of(offers, command, chance))
        ):
            return offer
    return _by_weight(offers, DEEDS, chance)
