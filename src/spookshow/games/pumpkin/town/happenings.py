"""Makes an outcome so: tells it, and changes all that it names."""

from collections.abc import Sequence

from msgspec.structs import replace

from spookshow.engine.fields import LARGEST_NUMBER, MOST_ITEMS
from spookshow.engine.names import fold, named
from spookshow.engine.play import GM_ONLY, Play
from spookshow.games.pumpkin.rules.health import hurt, move_to, restore
from spookshow.games.pumpkin.state import Item, Monster, Town
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.bonuses import in_words
from spookshow.games.pumpkin.town.format.model import Ware
from spookshow.games.pumpkin.town.format.parts import TARGET, Condition, Happening
from spookshow.games.pumpkin.town.life import Due, Effect
from spookshow.games.pumpkin.town.telling import Occasion, choose, narrate, say, worded
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    in_a_sentence,
    is_enemy,
    is_friend,
    is_resting,
    laps_left,
    meets,
    outing,
    place_of,
)

LASTS = {
    "test": "once only",
    "shift": "for this shift",
    "evening": "for the evening",
    "tomorrow": "until tomorrow’s Dusk is over",
}


def befall(
    play: Play[Town], who: Monster, what: Happening, target: Monster | str | None = None
) -> None:
    """All of it falls on `who`."""
    narrate(play, what.text, Occasion(who, target))
    touch(play, who, what)
    follow(play, who, what, target)


def touch(play: Play[Town], who: Monster, what: Happening) -> None:
    """The part of an outcome that a spell can put on another monster."""
    if what.cure:
        cure(play, who.live().effects, who.name)
    if what.heal and who.in_town and who.hp < who.max_hp:
        restore(play, who, what.heal, "soothed")
    if what.harm and who.in_town:
        hurt(play, who, what.harm, "harmed")
    if what.condition:
        afflict(play, who.live().effects, _long_enough(play.state, what.condition), who.name, who)


def as_effect(condition: Condition) -> Effect:
    return Effect(condition.name, dict(condition.bonus), condition.lasts)


def _long_enough(town: Town, condition: Condition) -> Effect:
    """What comes on in a shift's last goes lasts through the next, or it would never count."""
    effect, now = as_effect(condition), outing(town)
    if effect.lasts == "test" or not (now and now.go and laps_left(town, now) <= 0):
        return effect
    return replace(effect, lasts="evening" if town.shift == "dusk" else "tomorrow")


def follow(
    play: Play[Town], who: Monster, what: Happening, target: Monster | str | None = None
) -> None:
    """The part that always falls on whoever acted."""
    town, life, known = play.state, play.state.live(), gazetteer(play.state)
    pay(play, who, what.candy)
    for ware in what.take:
        if item := named(known.wares[ware].name, who.items):
            who.items.remove(item)
            play.tell("taken", who, item=item.name)
    for ware in what.give:
        hand_over(play, who, known.wares[ware])
    for spell in what.learn:
        teach(play, who, spell)
    life.flags |= dict.fromkeys(what.set, who.name)
    for flag in what.clear:
        life.flags.pop(flag, None)
    marks = dict.fromkeys([*who.life.marks, *what.mark])
    who.live().marks = [mark for mark in marks if mark not in what.unmark]
    for person in what.reveal:
        if meant := _person(person, target):
            bring_out(play, meant)
    for person, change in what.regard.items():
        if meant := _person(person, target):
            sway(play, who, meant, change)
    if what.rumour:
        spread_rumour(play, who)
    due = [Due(what.trouble, who.name)] if what.trouble else []
    due += [Due(each, who.name, town.day + 1) for each in what.later]
    for new in due:
        is_coming = any(new.trouble == each.trouble for each in life.due)
        life.due += [] if is_coming or is_resting(town, new.trouble) else [new]
    if what.go and what.go != place_of(town, who):
        put(play, who, what.go)
        place = known.places[what.go]
        play.tell(
            "discorporated" if what.go == numbers.HELL else "ended_up",
            who,
            place=in_a_sentence(place.name),
        )
        if what.go == numbers.HELL:
            say(play, getattr(place, town.shift), Occasion(who))


def _person(written: str, target: Monster | str | None) -> str | None:
    if written != TARGET:
        return written
    return target if isinstance(target, str) else None


def put(play: Play[Town], who: Monster, place: str) -> None:
    """Move them there, through death or back from it if need be."""
    if place == numbers.HELL:
        move_to(play.state, who, "in_hell")
    elif place == numbers.CATACOMBS:
        move_to(play.state, who, "catacombs")
    else:
        if not who.in_town:
            move_to(play.state, who, "alive")
        who.live().place = place


def shift_candy(who: Monster, amount: int) -> int:
    """Into their purse or, as far as it goes, out of it. Answers with the change."""
    change = min(max(amount, -who.candy), LARGEST_NUMBER - who.candy)
    who.candy += change
    return change


def pay(play: Play[Town], who: Monster, amount: int) -> None:
    if change := shift_candy(who, amount):
        play.tell("candy_gained" if change > 0 else "candy_lost", who, amount=abs(change))


def at_a_cost(price: int) -> str:
    return f" ({price} candy)" if price else ""


def must_afford(play: Play[Town], who: Monster, price: int) -> None:
    if price > who.candy:
        play.bar(
            f"That costs {price} candy. {who.name} has {who.candy}, and the town gives no credit."
        )


def hand_over(
    play: Play[Town], who: Monster, ware: Ware, kind: str = "given", price: int = 0
) -> None:
    if len(who.items) < MOST_ITEMS:
        who.items.append(Item(ware.name, ware.size, ware.use, tuple(ware.tags)))
        play.tell(kind, who, item=ware.name, price=price)


def teach(play: Play[Town], who: Monster, spell: str) -> None:
    if spell not in who.spells:
        who.spells.append(spell)
        learnt = gazetteer(play.state).spells[spell]
        play.tell("spell_learnt", who, spell=learnt.name, about=learnt.about)


def afflict(
    play: Play[Town], effects: list[Effect], effect: Effect, name: str, who: Monster | None
) -> None:
    """`name` is whose effects they are. One of the same name does not add up."""
    effects[:] = [each for each in effects if fold(each.name) != fold(effect.name)]
    effects.append(effect)
    does = ", ".join(
        filter(None, (in_words(play.state, effect.bonus, effect.lasts), LASTS[effect.lasts]))
    )
    play.tell("effect_began", who, name=name, effect=effect.name, does=does)


def cure(play: Play[Town], effects: list[Effect], name: str) -> None:
    for each in [each for each in effects if sum(each.bonus.values()) < 0]:
        effects.remove(each)
        play.tell("effect_ended", name=name, effect=each.name)


def bring_out(play: Play[Town], person: str) -> None:
    life, them = play.state.live(), gazetteer(play.state).people[person]
    if person not in life.secrets:
        life.secrets.append(person)
        play.tell("secret_out", person=them.name, secret=them.secret)


def sway(play: Play[Town], who: Monster, person: str, change: int) -> None:
    """Change what someone thinks of a monster, with all that friendship brings."""
    life, people = who.live(), gazetteer(play.state).people
    them, before = people[person], (is_friend(who, person), is_enemy(who, person))
    was = life.regard.get(person, 0)
    life.regard[person] = max(-numbers.MOST_REGARD, min(numbers.MOST_REGARD, was + change))
    if life.regard[person] == was:
        return
    if is_friend(who, person) > before[0]:
        play.tell("friend_made", who, person=them.name)
    elif is_enemy(who, person) > before[1]:
        play.tell("enemy_made", who, person=them.name)
    else:
        play.tell("regard_rose" if change > 0 else "regard_fell", who, person=them.name)
    if is_friend(who, person) and person not in life.befriended:
        life.befriended.append(person)
        if them.gift:
            befall(play, who, them.gift, person)
        for key, rival in people.items():
            if rival.against == person:
                play.tell("grudge_stirred", who, person=rival.name, friend=them.name)
                sway(play, who, key, -1)


def spread_rumour(play: Play[Town], who: Monster | None, *, secret: bool = False) -> bool:
    """Tell one that has not been heard, if there is one. News comes before idle talk."""
    town = play.state
    going = {
        key: each
        for key, each in gazetteer(town).rumours.items()
        if key not in town.life.rumours and meets(town, who, each.needs)
    }
    if not going:
        return False
    news = [key for key, each in going.items() if each.needs.model_fields_set]
    key = (play.dice.secret if secret else play.dice).pick(news or [*going])
    text = worded(town, going[key].text, Occasion(who))
    play.tell("rumour", to=GM_ONLY if secret else None, text=text)
    if not secret:
        life = town.live()
        life.rumours[key] = text
        life.flags |= dict.fromkeys(going[key].set, who.name if who else "")
    return True


def one_of(play: Play[Town], outcomes: Sequence[Happening]) -> Happening:
    """The one that has been seen least lately."""
    by_text = {f"{n} {each.text}": each for n, each in enumerate(outcomes)}
    return by_text[choose(play, [*by_text])]
