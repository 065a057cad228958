"""Laughter: the roll for anything funny, and getting over it."""

from math import inf

from spookshow.dice.source import Dice
from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Name
from spookshow.engine.play import Play, veil_for
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.health import hurt
from spookshow.games.clowns.rules.rolls.checks import Chart, look_up
from spookshow.games.clowns.state import Feature, GutBuster, Person

rules = Rules[Feature]()

CHART: Chart = (
    (5, "gut_buster"),
    (7, "break_up"),
    (9, "wet_pants"),
    (11, "cackle"),
    (12, "chortle"),
    (13, "giggle"),
    (inf, "deadpan"),
)
QUIET = ("giggle", "deadpan")


class Shake(About):
    target: Name


def roll_laughter(dice: Dice, bonus: int) -> str:
    return look_up(CHART, dice.total("roll", 2) + bonus)


def laugh(play: Play[Feature], person: Person, modifier: int) -> str:
    feature, abilities = play.state, person.abilities
    cool, brains = abilities["cool"], abilities["brains"]
    outcome = play.dice.decide(roll_laughter, cool + brains + modifier)
    if "hiding" in person.conditions and outcome not in QUIET:
        person.lose("hiding")
    match outcome:
        case "gut_buster":
            person.gain("gut_busted")
            feature.gut_busters.append(GutBuster(person.name, feature.turn + 1))
        case "break_up":
            person.gain("laughing", feature.turn + play.dice.total("duration"))
        case "wet_pants":
            person.gain("wet_pants")
        case "cackle":
            person.gain("laughing", feature.turn)
            feature.noise += 1
    if play.telling:
        bonuses = {"Cool": cool, "Brains": brains, "modifier": modifier}
        working = play.show("roll", "Laughter", bonuses, veil=veil_for(person))
        lasting = play.show("duration", "More turns")
        play.tell(f"laugh_{outcome}", person, None, working, lasting, outcome=outcome)
    return outcome


def land_gut_busters(play: Play[Feature], due_by: float) -> None:
    feature = play.state
    # A death rewrites the list, so it is read afresh each time.
    while feature.gut_busters and feature.gut_busters[0].due <= due_by:
        victim = feature.people[feature.gut_busters.pop(0).who]
        play.rolling = (victim.name, "gut_buster", "")
        amount = play.dice.total("damage", 2)
        hurt(play, victim, amount, "gut_buster", play.show("damage", "Damage"))


def shake_out_of_it(play: Play[Feature], friend: Person, victim: Person) -> None:
    feature = play.state
    acting.must_have_action(play, friend)
    acting.must_be_in_scene(play, victim)
    if friend is victim:
        play.bar("It takes another person to shake someone out of it.")
    if "gut_busted" not in victim.conditions:
        play.bar(f"{victim.name} is not gut-busted, so a shake would only be rude.")
    acting.spend_action(feature, friend)
    stop_gut_buster(feature, victim)
    play.tell("shaken", friend, victim)


def stop_gut_buster(feature: Feature, victim: Person) -> None:
    victim.lose("gut_busted")
    if feature.rulings["gut_buster"] == "shake_prevents":
        feature.gut_busters = [each for each in feature.gut_busters if each.who != victim.name]


@rules.command("shake", players=("who", "target"))
def shake(play: Play[Feature], command: Shake) -> None:
    """Shake another person out of a Gut-Buster."""
    friend = acting.find_person(play, command.who)
    shake_out_of_it(play, friend, acting.find_person(play, command.target))


@rules.command("clean_up", players=("who",))
def clean_up(play: Play[Feature], command: About) -> None:
    """Do something about wet pants."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    if "wet_pants" not in person.conditions:
        play.bar(f"{person.name} has nothing to clean up.")
    acting.spend_action(play.state, person)
    person.lose("wet_pants")
    play.tell("cleaned_up", person)
