"""Which troubles may come up, and bringing one up."""

from spookshow.cards.card import Card, Situation
from spookshow.engine.play import Play
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.format.model import TROUBLE, Trouble
from spookshow.games.pumpkin.town.life import Due, Matter
from spookshow.games.pumpkin.town.telling import Occasion, narrate
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    haunt_of,
    is_below,
    is_resting,
    meets,
    monster,
    place_of,
    trouble_now,
    why_shut,
)

# How much likelier a trouble is for belonging to the place, or else for needing something to have
# happened. The few that suit anyone anywhere are in every pile, and would fill every evening.
LOCAL = 15
EARNED = 3
# And for pressing on a question.
PRESSING = 2


def _situation(town: Town, place: str) -> Situation:
    resting = [key for key in town.life.came_up if is_resting(town, key)]
    return Situation(facts={"place": place, "shift": town.shift}, drawn=resting)


def _suits(town: Town, who: Monster, trouble: Trouble) -> bool:
    people = gazetteer(town).people
    return meets(town, who, trouble.needs) and all(
        haunt_of(town, people[each]) for each in trouble.people
    )


def pile(town: Town, who: Monster, place: str) -> dict[str, Trouble]:
    """Those that might be drawn for them there."""
    known, situation = gazetteer(town), _situation(town, place)
    return {
        key: each
        for key, each in known.troubles.items()
        if (place in each.at if each.at else not is_below(place))
        and not (key in known.sequels or key in town.shunned)
        and situation.allows(key, each.card)
        and _suits(town, who, each)
    }


def brewing(town: Town, who: Monster) -> set[str]:
    """The places with a trouble of their own for them or, once there are none, with any."""
    known = gazetteer(town)
    left = [
        each
        for key, each in known.troubles.items()
        if each.shift in (None, town.shift)
        and not (key in known.sequels or key in town.shunned or is_resting(town, key))
        and _suits(town, who, each)
    ]
    own = {place for each in left for place in each.at if not is_below(place)}
    return own or set(known.places if any(not each.at for each in left) else ())


def draw(play: Play[Town], who: Monster) -> bool:
    town = play.state
    place, question = place_of(town, who), gazetteer(town).questions.get(who.life.question)

    def weighted(trouble: Trouble) -> Card:
        presses = question and any(
            each in question.answers for way in trouble.ways for each in way.shows
        )
        fit = LOCAL if trouble.at else EARNED if trouble.needs.model_fields_set else 1
        weight = trouble.weight * fit * (PRESSING if presses else 1)
        return trouble.card.model_copy(update={"weight": weight})

    cards = {key: weighted(each) for key, each in pile(town, who, place).items()}
    if key := _situation(town, place).draw(cards, TROUBLE, play.dice.pick):
        bring_up(play, who, key)
    return key is not None


def due_for(town: Town, who: Monster) -> list[Due]:
    """What earlier evenings have led to, and can come up for them now, oldest first."""
    troubles, here = gazetteer(town).troubles, place_of(town, who)
    return [
        due
        for due in town.life.due
        if due.day <= town.day
        and due.trouble not in town.shunned
        and (due.who == who.name or not monster(town, due.who))
        and (trouble := troubles.get(due.trouble))
        and trouble.shift in (None, town.shift)
        and (here in trouble.at or not any(map(is_below, [here, *trouble.at[:1]])))
        and _suits(town, who, trouble)
    ]


def follow_on(play: Play[Town]) -> None:
    """Bring up a trouble that follows at once, if none is at hand."""
    town = play.state
    for due in [each for each in town.life.due if not (each.day or each.trouble in town.shunned)]:
        if trouble_now(town):
            return
        town.life.due.remove(due)
        if (who := monster(town, due.who)) and due.trouble in gazetteer(town).troubles:
            bring_up(play, who, due.trouble)


def bring_up(play: Play[Town], who: Monster, key: str) -> None:
    town, life = play.state, play.state.live()
    trouble, go = gazetteer(town).troubles[key], go_now(town)
    put_away(town)
    life.came_up[key] = town.day
    who.live().troubles += 1
    life.due = [each for each in life.due if each.trouble != key]
    by_vote = bool(go and trouble.everyone and len({each.seat for each in town.pcs}) > 1)
    life.matter = Matter(trouble=key, who=who.name, place=place_of(town, who), by_vote=by_vote)
    if go:
        go.who, go.troubled, go.afoot = who.name, True, []
        town.scene, town.title = town.scene + 1, trouble.title
    play.tell("trouble_came", who, scene=town.scene, title=trouble.title, trouble=key)
    life.matter.text = narrate(play, trouble.text, Occasion(who, trouble.chief or None))
    if by_vote:
        play.tell("put_to_a_vote")
        for each in town.pcs:
            come_over(town, each, life.matter.place)


def come_over(town: Town, who: Monster, place: str) -> bool:
    """Join someone else's trouble, if they can get there."""
    if place_of(town, who) != place and who.in_town and not why_shut(town, who, place):
        who.live().place = place
    return place_of(town, who) == place


def drop(play: Play[Town]) -> None:
    """Put the trouble at hand away, with nothing coming of it."""
    if trouble := trouble_now(play.state):
        play.tell("trouble_dropped", title=trouble.title)
    put_away(play.state)


def put_away(town: Town) -> None:
    town.live().matter = None
    for each in town.monsters:
        if each.lived:
            each.lived.hand = each.lived.backs = ""
