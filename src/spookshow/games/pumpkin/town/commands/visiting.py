"""Walking about, and talking to whoever is there."""

from collections.abc import Sequence

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Name
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import drawing, numbers
from spookshow.games.pumpkin.town.format.model import Person
from spookshow.games.pumpkin.town.goes import actor, afterwards, allowed
from spookshow.games.pumpkin.town.happenings import befall, put, spread_rumour
from spookshow.games.pumpkin.town.life import Go
from spookshow.games.pumpkin.town.telling import (
    Occasion,
    fitting_lines,
    fresh,
    new_passer_by,
    news_in,
    remark,
    say,
    worded,
)
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    haunt_of,
    hexes_at,
    in_a_sentence,
    is_below,
    is_enemy,
    is_friend,
    look_up,
    people_at,
    place_of,
    place_title,
    trouble_now,
    why_shut,
)
from spookshow.games.pumpkin.town.wondering import give_a_question

rules = Rules[Town]()


class Walk(Command):
    place: Name
    who: Name | None = None


class Talk(About):
    person: Name


def may_meet_trouble(town: Town, who: Monster, go: Go) -> bool:
    most = numbers.for_party(numbers.TROUBLES_A_SHIFT, len(town.pcs))
    return not go.troubled and (who.life.troubles < most or not who.in_town)


def arrive(play: Play[Town], party: Sequence[Monster], key: str) -> None:
    """Bring them there, and tell what they find."""
    town, known = play.state, gazetteer(play.state)
    place, first = known.places[key], party[0]
    is_following = any(who not in party and place_of(town, who) == key for who in town.pcs)
    for who in party:
        if not (who.in_town or is_below(key)):
            play.tell("reached_alive", who)
        put(play, who, key)
    if go_now(town):
        town.title = place_title(town, key)
    names = listed(who.name for who in party)
    play.tell(
        "went" if len(party) == 1 else "all_went",
        first,
        names=names,
        place=in_a_sentence(place.name),
    )
    # With no GM, a place where a friend is has been described already.
    texts = getattr(place, town.shift)
    say(play, fresh(town, texts) if is_following and go_now(town) else texts, Occasion(first))
    asides = news_in(town, place.asides, first) or fresh(
        town, fitting_lines(town, place.asides, first)
    )
    say(play, asides, Occasion(first))
    for laid in hexes_at(town, key):
        if not laid.secret:
            play.tell("hex_about", spell=known.spells[laid.spell].name)
    for who in party:
        give_a_question(play, who)
        for name, person in people_at(town, key).items():
            is_new = f"spite:{name}" not in who.life.done and place_of(town, who) == key
            if person.spite and is_new and is_enemy(who, name):
                who.live().done.append(f"spite:{name}")
                play.tell("spited", who, person=person.name)
                befall(play, who, person.spite, name)


@rules.command("go", players=("who", "place"))
def walk(play: Play[Town], command: Walk) -> None:
    """House rule: walk `who` to a `place`, or with a GM the whole party."""
    town = play.state
    if not (town.directed and command.who):
        play.gm_only("Tell the GM where you would like to go.")
    key, _ = look_up(command.place, gazetteer(town).places, "place")
    alive = [who for who in town.pcs if who.in_town] or town.pcs
    party = [actor(play, command.who)] if command.who else alive
    if not party:
        raise Refusal("against_rules", "There is nobody to go. Add a monster first.")
    go = go_now(town)
    if go and (go.moved or place_of(town, party[0]) == key):
        play.bar(f"{party[0].name} has walked far enough for one go.")
    if all(whys := [why_shut(town, who, key) for who in party]):
        play.bar(whys[0])
    allowed(play)
    if not go:
        new_passer_by(play)
        if (trouble := trouble_now(town)) and not command.who:
            drawing.put_away(town)
            play.tell("trouble_dropped", title=trouble.title)
    arrive(play, party, key)
    drawing.follow_on(play)
    if go:
        is_afoot, go.moved, go.afoot = key in go.afoot, True, []
        who = party[0]
        if may_meet_trouble(town, who, go) and place_of(town, who) == key:
            is_surprised = not play.dice.pick(range(numbers.SURPRISE_IN))
            if is_afoot or is_surprised or is_below(key):
                drawing.draw(play, who)


def person_here(play: Play[Town], who: Monster, name: str) -> tuple[str, Person]:
    town = play.state
    key, person = look_up(name, gazetteer(town).people, "person")
    trouble = trouble_now(town)
    if haunt_of(town, person) != place_of(town, who) and not (trouble and key in trouble.people):
        play.bar(f"{person.name} is not where {who.name} is.")
    return key, person


@rules.command("talk", players=("who", "person"))
def talk(play: Play[Town], command: Talk) -> None:
    """House rule: chat to a `person` who is here, and learn what they want or hear a rumour."""
    town, who = play.state, actor(play, command.who)
    key, person = person_here(play, who, command.person)
    go, place = go_now(town), place_of(town, who)
    if go and go.talked:
        play.bar(f"{who.name} has had a chat this go.")
    allowed(play)
    life = town.live()
    if key in life.met:
        play.tell("talked", who, person=person.name)
    else:
        about = f"{person.name} ({person.kind})" if person.kind else person.name
        about = f"{about}. {worded(town, person.about, Occasion(who, key))}".strip()
        play.tell("met", who, person=person.name, about=about)
    felt = person.warmly if is_friend(who, key) else person.coldly if is_enemy(who, key) else []
    said = news_in(town, person.says, who) or fresh(town, felt)
    if not said and is_enemy(who, key):
        said = felt
    say(play, said or [*felt, *fitting_lines(town, person.says, who)], Occasion(who, key))
    if key not in life.met:
        life.met.append(key)
        play.tell("want_known", person=person.name, want=person.want, grudge=person.grudge)
    elif f"talk:{key}" not in who.life.done and not is_enemy(who, key):
        spread_rumour(play, who)
    if f"talk:{key}" not in who.life.done:
        who.live().done.append(f"talk:{key}")
    if go:
        go.talked = True
    afterwards(play, who, place)


@rules.command("end_go", players=("who",))
def end_go(play: Play[Town], command: About) -> None:
    """House rule: with no GM, let the rest of one's go pass."""
    town, who = play.state, actor(play, command.who)
    go = go_now(town)
    if go is None:
        raise Refusal("against_rules", "Goes are taken only in open play with no GM.")
    allowed(play)
    if go.troubled or go.talked or go.cast:
        play.tell("go_ended", who)
    else:
        remark(play, gazetteer(town).lines.loiter, Occasion(who))
    go.done = True
