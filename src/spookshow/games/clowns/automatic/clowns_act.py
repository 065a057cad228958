"""The clowns' half of a turn, played in one go."""

from operator import attrgetter

from spookshow.engine.command import Command, Rules
from spookshow.engine.play import Play
from spookshow.games.clowns.automatic.fight import noticed, yet_to_act
from spookshow.games.clowns.rules.combat.attacks import take_attack
from spookshow.games.clowns.rules.combat.weapons import bare_hands
from spookshow.games.clowns.rules.foes import specials
from spookshow.games.clowns.rules.foes.reactions import react_together
from spookshow.games.clowns.state import Clown, Feature, Item, Person

rules = Rules[Feature]()

NOW_AND_THEN = (True, False, False)
_reaction = attrgetter("reaction")


def play_clowns(play: Play[Feature]) -> None:
    feature = play.state
    present = feature.present_clowns()
    if None in map(_reaction, present):
        react_together(play, [clown for clown in present if clown.reaction is None])
    anyone_acted = False
    for clown in present:
        if yet_to_act(feature, clown) and (target := _prey(play, clown)):
            anyone_acted = True
            if not ((clown.specials or clown.conditions) and _shows_off(play, clown, target)):
                weapon = _best_weapon(clown) if clown.items else bare_hands(clown)
                take_attack(play, clown, (target,), weapon)
    if not anyone_acted:
        play.tell("clowns_idle")


def _prey(play: Play[Feature], clown: Clown) -> Person | None:
    people = play.state.people
    if clown.directed_at and clown.directed_at in people and people[clown.directed_at].in_scene():
        return people[clown.directed_at]
    near = []
    for name in clown.engaged:
        if (person := people[name]).in_scene():
            near.append(person)
    near = near or noticed(play.state)
    return play.dice.pick(near) if near else None


def _best_weapon(clown: Clown) -> Item:
    if "uses_weapons" not in clown.specials:
        return bare_hands(clown)
    weapons = [bare_hands(clown), *(item for item in clown.items if item.use)]
    return max(weapons, key=lambda weapon: weapon.damage_dice)


def _shows_off(play: Play[Feature], clown: Clown, target: Person) -> bool:
    """Use a special now and then, and say whether that took the clown's action."""
    gutted = "disembowelled" in clown.conditions
    if clown.directed_at or not (clown.specials or gutted) or not play.dice.pick(NOW_AND_THEN):
        return False
    feature = play.state
    if "din" in clown.specials and not specials.why_no_din(feature):
        specials.raise_din(play, play.dice.pick(("freak_out", "laughter")))
    tricks = {
        "taunt": specials.can_taunt(clown) and target.name not in clown.taunted,
        "direct": "direct" in clown.specials and len(feature.present_clowns()) > 1,
        "cause_laughter": "cause_laughter" in clown.specials,
        "balloon_animal": gutted,
    }
    possible = [trick for trick, able in tricks.items() if able]
    if not possible:
        return False
    match play.dice.pick(possible):
        case "taunt":
            specials.jeer(play, clown, target)
        case "direct":
            specials.point_out(play, clown, target)
        case "cause_laughter":
            specials.do_the_act(play, clown)
        case "balloon_animal":
            specials.twist_balloon(play, clown)
    return True


@rules.command("clowns_act")
def clowns_act(play: Play[Feature], command: Command) -> None:
    """Roll any missing reaction, then have each hostile clown that has not acted do so."""
    play_clowns(play)
