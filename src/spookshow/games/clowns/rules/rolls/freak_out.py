"""Freak Out: the roll for anything truly gross or spooky, and what steadies the nerves."""

from math import inf

from spookshow.dice.source import Dice
from spookshow.engine.command import About, Rules
from spookshow.engine.play import Play, veil_for
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.rolls.checks import Chart, look_up
from spookshow.games.clowns.state import Feature, Item, Person

rules = Rules[Feature]()

CHART: Chart = (
    (5, "collapse"),
    (7, "panic"),
    (8, "hesitate"),
    (9, "drop"),
    (10, "stagger"),
    (11, "scream"),
    (inf, "cool"),
)
MOST_OFFSETS = 3
HELPFUL_DRINKS = 2


def roll_freak_out(dice: Dice, bonus: int, steadied: bool) -> str:
    outcome = look_up(CHART, dice.total("roll", 2) + bonus)
    return "offset" if steadied and outcome != "cool" else outcome


def booze_bonus(drinks: int) -> int:
    return drinks if drinks <= HELPFUL_DRINKS else -drinks


def freak_out(play: Play[Feature], person: Person, modifier: int, charm: Item | None = None) -> str:
    feature = play.state
    bonuses = {
        "Cool": person.abilities["cool"],
        "booze": booze_bonus(person.this_feature.drinks),
        "modifier": modifier,
    }
    outcome = play.dice.decide(roll_freak_out, sum(bonuses.values()), charm is not None)
    kind, item = outcome, charm
    match outcome:
        case "collapse":
            person.gain("collapsed", feature.scene + play.dice.total("duration") - 1)
        case "panic":
            person.gain("panicked", feature.turn + play.dice.total("duration"))
        case "hesitate":
            person.gain("hesitating", feature.turn + 1)
        case "drop":
            if item := person.holding:
                gear.let_fall(feature, person, item)
            else:
                kind = "drop_nothing"
        case "scream":
            person.lose("hiding")
            feature.noise += 1
        case "offset":
            person.this_feature.offsets += 1
    if play.telling:
        working = play.show("roll", "Freak Out", bonuses, veil=veil_for(person))
        lasting = play.show("duration", "Scenes" if outcome == "collapse" else "More turns")
        name = item.name if item else ""
        play.tell(f"freak_{kind}", person, None, working, lasting, item=name, outcome=outcome)
    if charm and outcome == "offset":
        gear.use_up(play, person, charm)
    return outcome


def charm_for(person: Person, check: str) -> Item | None:
    """What they would clutch, for a roll that is made without asking them."""
    if check != "freak_out" or person.this_feature.offsets >= MOST_OFFSETS:
        return None
    return next((item for item in person.items if item.steadying), None)


def steadying_item(play: Play[Feature], person: Person, name: str) -> Item:
    item = gear.must_carry(person, name)
    if not item.steadying:
        play.bar(f"The {item.name} is not steadying, so it cannot offset a Freak Out.")
    if person.this_feature.offsets >= MOST_OFFSETS:
        play.bar(f"{person.name} has offset {MOST_OFFSETS} Freak Outs, the most in one feature.")
    return item


@rules.command("drink", players=("who",))
def drink(play: Play[Feature], command: About) -> None:
    """Take a drink of booze. Two help with Freak Outs; more hurt."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    booze = gear.carried(person, "booze")
    if not booze:
        play.bar(f"{person.name} has no booze to drink.")
    acting.spend_action(play.state, person)
    person.this_feature.drinks += 1
    bonus = booze_bonus(person.this_feature.drinks)
    play.tell("drank" if bonus > 0 else "drank_too_much", person, bonus=abs(bonus))
    if booze:
        gear.use_up(play, person, booze)
