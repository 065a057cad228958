"""Casting and learning spells, and noticing and dispelling hexes."""

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import Flag, Name
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.difficulty import has_any
from spookshow.games.pumpkin.state import Call, Monster, Town, find
from spookshow.games.pumpkin.town import happenings, numbers
from spookshow.games.pumpkin.town.bonuses import best_side
from spookshow.games.pumpkin.town.commands.visiting import person_here
from spookshow.games.pumpkin.town.deeds import OWN_TALENTS, Trying, as_sent, roll_casting, roll_test
from spookshow.games.pumpkin.town.format.model import Spell
from spookshow.games.pumpkin.town.goes import actor, afterwards, allowed, once_an_evening, spring
from spookshow.games.pumpkin.town.life import Hex
from spookshow.games.pumpkin.town.telling import Occasion, say
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    go_now,
    has_noticed,
    hexes_at,
    in_a_sentence,
    is_abroad,
    is_enemy,
    is_friend,
    look_up,
    people_at,
    place_of,
)

rules = Rules[Town]()


class AboutSpell(About):
    spell: Name


class Cast(Trying, AboutSpell):
    target: Name | None = None


class AtHex(Trying, About):
    spell: Name | None = None


class PlacedHex(Command):
    spell: Name
    place: Name


class LayHex(PlacedHex):
    secret: Flag = True


def _spell(play: Play[Town], name: str) -> tuple[str, Spell]:
    return look_up(name, gazetteer(play.state).spells, "spell")


def _target(play: Play[Town], who: Monster, spell: Spell, name: str | None) -> Monster | str | None:
    town = play.state
    if spell.kind == "hex" or spell.target in ("self", "place"):
        return None
    if spell.target == "person" and not name:
        raise Refusal("bad_command", f'{spell.name} needs a "target": someone of the town.')
    if spell.target == "person" and name:
        return person_here(play, who, name)[0]
    target = find(play, name) if name else who
    if target.role == "pc" and place_of(town, target) != place_of(town, who):
        play.bar(f"{target.name} is not where {who.name} is.")
    return target


def _lay(town: Town, new: Hex) -> None:
    """It lies somewhere new, so having noticed or fumbled an earlier one counts for nothing."""
    life = town.live()
    life.hexes = [*(each for each in life.hexes if each.key != new.key), new]
    for who in town.monsters:
        if who.lived:
            who.lived.done = [each for each in who.lived.done if not each.endswith(new.key)]


def _work(play: Play[Town], who: Monster, key: str, target: Monster | str | None) -> None:
    town, life, known = play.state, play.state.live(), gazetteer(play.state)
    spell, place = known.spells[key], place_of(town, who)
    what = spell.works
    say(play, what.text, Occasion(who, target))
    if spell.kind == "hex":
        _lay(town, Hex(spell=key, place=place, by=who.name, secret=who.hidden))
        play.tell("hex_laid", who, spell=spell.name, place=in_a_sentence(known.places[place].name))
    if isinstance(target, str):
        effects, name = life.on_people.setdefault(target, []), known.people[target].name
    elif spell.target == "place":
        effects, name = life.on_places.setdefault(place, []), known.places[place].name
    else:
        happenings.touch(play, target or who, what)
        happenings.follow(play, who, what, target)
        return
    if what.cure:
        happenings.cure(play, effects, name)
    if what.condition:
        happenings.afflict(play, effects, happenings.as_effect(what.condition), name, who)
    happenings.follow(play, who, what, target)


@rules.command(
    "cast", players=(*OWN_TALENTS, "spell", "target"), own_rolls=("roll",), has_outcome=True
)
def cast(play: Play[Town], command: Cast) -> str:
    """House rule: a closed test against a `spell`'s rank, at its price. Failure is a mishap."""
    town, who = play.state, actor(play, command.who, in_trouble=True)
    key, spell = _spell(play, command.spell)
    if key not in who.spells:
        play.bar(f"{who.name} does not know {spell.name}.")
    if (go := go_now(town)) and go.cast:
        play.bar(f"{who.name} has cast a spell this go, and is still smoking.")
    target, place = _target(play, who, spell, command.target), place_of(town, who)
    side = as_sent(play, best_side(town, who, numbers.MAGIC, numbers.MAGIC), command)
    outcome = roll_casting(play, side, spell)
    if outcome == "success":
        _work(play, who, key, target)
    else:
        happenings.befall(play, who, happenings.one_of(play, spell.mishaps), target)
    if go:
        go.cast = True
    afterwards(play, who, place)
    return outcome


def lessons(town: Town, who: Monster) -> dict[str, tuple[str, int]]:
    """The spells that they could learn where they are, each with its teacher and price."""
    spells = gazetteer(town).spells
    return {
        spell: (key, spells[spell].rank // (2 if is_friend(who, key) else 1))
        for key, person in people_at(town, place_of(town, who)).items()
        for spell in person.teaches
        if spell not in who.spells and not is_enemy(who, key)
    }


@rules.command("learn", players=("who", "spell"))
def learn(play: Play[Town], command: AboutSpell) -> None:
    """House rule: pay someone who is here for a lesson in a `spell`."""
    town, who = play.state, actor(play, command.who)
    key, spell = _spell(play, command.spell)
    if key not in (open_to_them := lessons(town, who)):
        raise Refusal("against_rules", f"Nobody here has {spell.name} to teach {who.name}.")
    teacher, price = open_to_them[key]
    happenings.must_afford(play, who, price)
    allowed(play)
    play.tell("lesson_taken", who, person=gazetteer(town).people[teacher].name, price=price)
    happenings.shift_candy(who, -price)
    happenings.teach(play, who, key)
    if not has_any(who, numbers.MAGIC):
        who.skills[numbers.DABBLING] = 0
        play.tell("dabbles", who, skill=numbers.DABBLING)
    afterwards(play, who, place_of(town, who), ends_go=True)


@rules.command("teach")
def teach(play: Play[Town], command: AboutSpell) -> None:
    """House rule: put a `spell` on someone's sheet."""
    who, (key, spell) = find(play, command.who), _spell(play, command.spell)
    if key in who.spells:
        raise Refusal("against_rules", f"{who.name} knows {spell.name} already.")
    happenings.teach(play, who, key)


@rules.command("forget")
def forget(play: Play[Town], command: AboutSpell) -> None:
    """House rule: take a `spell` off someone's sheet."""
    who, (key, spell) = find(play, command.who), _spell(play, command.spell)
    if key not in who.spells:
        raise Refusal("against_rules", f"{who.name} does not know {spell.name}.")
    who.spells.remove(key)
    play.tell("spell_forgotten", who, spell=spell.name)


def _hex_here(
    play: Play[Town], who: Monster, name: str | None, *, noticed: bool
) -> tuple[Hex, Spell]:
    town = play.state
    key = _spell(play, name)[0] if name else None
    known = [
        each
        for each in hexes_at(town, place_of(town, who))
        if key in (None, each.spell) and (play.seat.is_gm or not each.secret)
    ]
    if not known:
        raise Refusal("against_rules", f"No such hex is known to lie where {who.name} is.")
    laid = max(known, key=lambda each: has_noticed(who, each) == noticed)
    return laid, gazetteer(town).spells[laid.spell]


@rules.command("notice_hex", players=(*OWN_TALENTS, "spell"), own_rolls=("roll",), has_outcome=True)
def notice_hex(play: Play[Town], command: AtHex) -> str:
    """A closed test to find a hex here. House rule: failure sets off one that is no secret."""
    town, who = play.state, actor(play, command.who, in_trouble=True)
    laid, spell = _hex_here(play, who, command.spell, noticed=False)
    if has_noticed(who, laid):
        play.bar(f"{who.name} knows just where {spell.name} is.")
    side = as_sent(play, best_side(town, who, [numbers.NOTICING_BY], numbers.NOTICING), command)
    call = Call(who.name, spell.notice, numbers.NOTICING, f"Noticing {spell.name}")
    outcome = roll_test(play, side, call, secret=laid.secret)
    if outcome == "success":
        laid.secret = False
        who.live().done.append(laid.key)
        play.tell("hex_noticed", who, spell=spell.name)
    elif not laid.secret:
        afterwards(play, who, laid.place)
    return outcome


def _lift(town: Town, laid: Hex) -> None:
    life = town.live()
    if laid in life.hexes:
        life.hexes.remove(laid)
    else:
        life.dispelled.append(laid.place)


@rules.command("dispel_hex", players=(*OWN_TALENTS, "spell"), own_rolls=("roll",), has_outcome=True)
def dispel_hex(play: Play[Town], command: AtHex) -> str:
    """A closed test to undo a hex that one has noticed. House rule: failure sets it off."""
    town, who = play.state, actor(play, command.who, in_trouble=True)
    laid, spell = _hex_here(play, who, command.spell, noticed=True)
    if not has_noticed(who, laid):
        play.bar(f"{who.name} must notice {spell.name} before dispelling it.")
    once_an_evening(play, who, done := f"dispel:{laid.key}")
    side = as_sent(play, best_side(town, who, numbers.MAGIC, numbers.MAGIC), command)
    call = Call(who.name, spell.dispel, numbers.MAGIC, f"Dispelling {spell.name}")
    outcome = roll_test(play, side, call)
    who.live().done.append(done)
    if outcome == "success":
        _lift(town, laid)
        play.tell("hex_dispelled", who, spell=spell.name)
    else:
        spring(play, who, laid)
    afterwards(play, who, laid.place)
    return outcome


@rules.command("lay_hex")
def lay_hex(play: Play[Town], command: LayHex) -> None:
    """House rule: lay a hex on a `place` until it is dispelled. It is `secret` unless said not."""
    town, (key, spell) = play.state, _spell(play, command.spell)
    at, place = look_up(command.place, gazetteer(town).places, "place")
    if spell.kind != "hex":
        raise Refusal("against_rules", f"{spell.name} is not a hex.")
    if any(each.spell == key for each in hexes_at(town, at)):
        raise Refusal("against_rules", f"{spell.name} lies on {place.name} already.")
    if not is_abroad(town):
        raise Refusal("against_rules", "The party is not out in the town. Move it somewhere first.")
    _lay(town, Hex(spell=key, place=at, secret=command.secret))
    play.tell(
        "hex_lies",
        to=GM_ONLY if command.secret else None,
        spell=spell.name,
        place=in_a_sentence(place.name),
    )


@rules.command("lift_hex")
def lift_hex(play: Play[Town], command: PlacedHex) -> None:
    """House rule: take a hex off a `place`. A place's own is back the next evening."""
    town, (key, spell) = play.state, _spell(play, command.spell)
    at, place = look_up(command.place, gazetteer(town).places, "place")
    laid = next((each for each in hexes_at(town, at) if each.spell == key), None)
    if laid is None:
        raise Refusal("against_rules", f"{spell.name} does not lie on {place.name}.")
    _lift(town, laid)
    play.tell(
        "hex_lifted",
        to=GM_ONLY if laid.secret else None,
        spell=spell.name,
        place=in_a_sentence(place.name),
    )
