"""First aid, rest, weakness points and levels."""

from math import ceil

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Amount, Line, Name
from spookshow.engine.names import fold
from spookshow.engine.play import Play
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.health import restore, take_stock
from spookshow.games.clowns.rules.rolls.checks import make_check
from spookshow.games.clowns.state import Ability, Feature, Item, Person

rules = Rules[Feature]()

FIRST_AID_KIT = ("bandages", "medicine")
FIRST_AID_DIFFICULTY = 6
# For each reading of first aid: its dice, and what their sum is divided by.
HEALING = {"half_die": (1, 2), "one_die": (1, 1), "two_dice": (2, 1)}
XP_A_LEVEL = 10
MOST_LEVELS_A_FEATURE = 3


class FirstAid(About):
    target: Name


class Award(About):
    points: Amount = 1
    reason: Line = ""


class LevelUp(About):
    ability: Ability


def first_aid_kit(person: Person) -> Item | None:
    return next((item for item in person.items if fold(item.name) in FIRST_AID_KIT), None)


@rules.command(
    "first_aid", players=("who", "target"), own_rolls=("roll", "healing"), has_outcome=True
)
def first_aid(play: Play[Feature], command: FirstAid) -> str:
    """Patch up someone who lost hit points in the scene before this one."""
    medic, patient = acting.find_person(play, command.who), acting.find_person(play, command.target)
    acting.must_have_action(play, medic)
    acting.must_be_in_scene(play, patient)
    if not patient.this_scene.hurt_before:
        play.bar(f"First aid is for last scene's wounds, and {patient.name} took none.")
    if patient.this_scene.tried_first_aid:
        play.bar(f"{patient.name} has had one try at first aid in this scene.")
    kit = first_aid_kit(medic)
    if not kit:
        play.bar(f"{medic.name} has no bandages or medicine.")
    outcome = make_check(play, medic, "brains", FIRST_AID_DIFFICULTY, kind="first_aid")
    acting.spend_action(play.state, medic)
    patient.this_scene.tried_first_aid = True
    if outcome == "success":
        dice, share = HEALING[play.state.rulings["first_aid"]]
        amount = ceil(play.dice.total("healing", dice) / share)
        reading = f"half, rounded up, is {amount}" if share > 1 else ""
        restore(play, patient, amount, play.show("healing", "Healing", reading=reading))
    if kit:
        gear.use_up(play, medic, kit)
    return outcome


@rules.command("rest", players=("who",))
def rest(play: Play[Feature], command: About) -> None:
    """Spend the whole scene resting, for 1 hit point."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    if play.state.turn > 1 or person.acted_in:
        play.bar("Rest takes the whole scene, so it starts in turn 1, before any other action.")
    if play.state.any_clown_present():
        play.bar("Nobody can rest with a clown present.")
    acting.spend_action(play.state, person)
    person.gain("resting")
    play.tell("resting", person)


@rules.command("award")
def award(play: Play[Feature], command: Award) -> None:
    """Give a PC xp for playing up their weakness, or for another `reason`, once a scene."""
    person = acting.find_person(play, command.who)
    acting.must_live(play, person)
    if person.role != "pc":
        play.bar("Only PCs earn weakness points.")
    if person.this_scene.awarded:
        play.bar(f"{person.name} has had a weakness award in this scene.")
    person.this_scene.awarded = True
    person.xp += command.points
    kind = "awarded_for" if command.reason else "awarded"
    play.tell(kind, person, points=command.points, reason=command.reason)


def xp_needed(person: Person) -> int:
    return XP_A_LEVEL * person.level


def may_level(feature: Feature, person: Person) -> bool:
    # Asked for every view and list of offers, where wording the usual reason would be wasted.
    return person.xp >= xp_needed(person) and not why_no_level(feature, person)


def why_no_level(feature: Feature, person: Person) -> str:
    if person.role != "pc" or not person.alive:
        return "Only living PCs gain levels."
    if person.xp < xp_needed(person):
        return f"{person.name} needs {xp_needed(person)} xp for a level, and has {person.xp}."
    if person.this_feature.levels >= MOST_LEVELS_A_FEATURE:
        return f"A PC gains at most {MOST_LEVELS_A_FEATURE} levels in one feature."
    if feature.turn > 1 or person.acted_in:
        return "A level is gained in turn 1 of a scene, before the PC's first action."
    return f"{person.name} cannot gain a level while helpless." if person.helpless else ""


@rules.command("level_up", players=("who", "ability"))
def level_up(play: Play[Feature], command: LevelUp) -> None:
    """Gain a level, and a point in one ability."""
    person = acting.find_person(play, command.who)
    if rule := why_no_level(play.state, person):
        play.bar(rule)
    person.level += 1
    person.this_feature.levels += 1
    person.abilities[command.ability] += 1
    if command.ability in ("cool", "brawl"):
        person.hp += 1
        person.max_hp += 1
    play.tell("levelled", person, level=person.level, term=command.ability)
    take_stock(play, person)
