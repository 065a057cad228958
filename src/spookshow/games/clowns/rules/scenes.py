"""The next scene, and the next feature."""

from math import inf
from typing import Annotated

from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.fields import LARGEST_CAST, Line, Name, Names
from spookshow.engine.names import named
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.engine.story import Luggage
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.health import restore
from spookshow.games.clowns.rules.infection import tick
from spookshow.games.clowns.rules.rolls.answers import answer_all
from spookshow.games.clowns.rules.rolls.laughter import land_gut_busters
from spookshow.games.clowns.state import (
    OUTLASTS_SCENE,
    Feature,
    FeatureTally,
    Item,
    Person,
    SceneTally,
)

rules = Rules[Feature]()

REST_HEALS = 1
OUTLASTS_FEATURE = frozenset({"infected", "fever"})


class NextScene(Command):
    title: Line = ""
    objective: Line = ""
    keep: Names = []


class Sequel(Command):
    keep: Annotated[dict[Name, Names], Field(max_length=LARGEST_CAST)] = {}


def _strike_set(feature: Feature, lasting: frozenset[str]) -> None:
    feature.turn, feature.floor, feature.noise = 1, [], 0
    feature.clowns_coming = feature.din_made = feature.picked_clean = False
    feature.scenery, feature.task, feature.ideas = [], None, []
    for member in feature.cast:
        member.engaged, member.acted_in = [], 0
        member.conditions = {
            name: end for name, end in member.conditions.items() if name in lasting
        }
    for person in feature.people.values():
        person.temporary_damage, person.left_behind = 0, []
        person.this_scene = SceneTally(hurt_before=person.this_scene.hurt)
    for clown in feature.clowns.values():
        clown.reaction, clown.directed_at, clown.taunted = None, None, []


@rules.command("next_scene")
def next_scene(play: Play[Feature], command: NextScene) -> None:
    """End the scene. Clowns leave, but for living ones in `keep`; infections tick."""
    feature = play.state
    kept = [acting.find_clown(play, name) for name in command.keep]
    answer_all(play)
    land_gut_busters(play, inf)
    for person in feature.people.values():
        if "resting" in person.conditions and person.hp < person.max_hp:
            restore(play, person, REST_HEALS)
    feature.clowns = {
        name: clown for name, clown in feature.clowns.items() if clown in kept and clown.alive
    }
    _strike_set(feature, OUTLASTS_SCENE)
    feature.scene += 1
    feature.title, feature.objective = command.title, command.objective
    kind = "scene_titled" if command.title else "scene_began"
    play.tell(kind, scene=feature.scene, title=command.title, objective=command.objective)
    for person in feature.people.values():
        if person.conditions.get("collapsed", inf) < feature.scene:
            person.lose("collapsed")
            play.tell("condition_ended", person, term="collapsed")
        tick(play, person)


def most_kept(person: Person) -> int:
    return person.level


def _keepsakes(play: Play[Feature], person: Person, names: list[str]) -> list[Item]:
    if not (person.alive and person.role == "pc"):
        play.bar(f"Only living PCs are in the sequel, so {person.name} keeps nothing.")
    if len(names) > most_kept(person):
        play.bar(f"A PC keeps one item a level, so {person.name} keeps {most_kept(person)}.")
    kept = []
    for name in names:
        kept.append(gear.must_carry(person, name))
        person.items.remove(kept[-1])
    return kept


@rules.command("sequel")
def sequel(play: Play[Feature], command: Sequel) -> None:
    """Start a new feature with the living PCs, each keeping at most one named item a level."""
    feature = play.state
    packing: dict[Person, list[str]] = {}
    for name, items in command.keep.items():
        packing.setdefault(acting.find_person(play, name), []).extend(items)
    kept = {person: _keepsakes(play, person, items) for person, items in packing.items()}
    for person in feature.people.values():
        feature.see_off(person)
    feature.carry_flags()
    feature.turned = [each.name for each in feature.pcs if each.status == "turned"]
    feature.returned_in = 0
    feature.people = {
        name: person
        for name, person in feature.people.items()
        if person.alive and person.role == "pc"
    }
    feature.clowns, feature.calls, feature.gut_busters = {}, [], []
    _strike_set(feature, OUTLASTS_FEATURE)
    feature.scene, feature.title, feature.objective = 1, "", ""
    feature.story = feature.set_aside = None
    for person in feature.people.values():
        person.hp, person.left_behind, person.items = person.max_hp, person.items, []
        person.new_in = 0
        person.this_scene, person.this_feature = SceneTally(), FeatureTally()
        for item in kept.get(person, ()):
            gear.gain_item(person, item)
    play.tell("sequel")


def why_no_swap(feature: Feature) -> str:
    is_casting = feature.story is not None and not feature.story.at
    return "" if is_casting else "Luggage is chosen before a sequel's first scene."


@rules.command("repack", players=("who", "item"))
def repack(play: Play[Feature], command: gear.WithItem) -> None:
    """Bring an item that was left behind into the sequel after all, in place of the first kept."""
    feature, person = play.state, acting.find_person(play, command.who)
    if rule := why_no_swap(feature):
        play.bar(rule)
    item = named(command.item, person.left_behind)
    if item is None:
        raise Refusal("against_rules", f'{person.name} left no "{command.item}" behind.')
    person.left_behind.remove(item)
    if len(person.items) >= most_kept(person):
        person.left_behind.append(person.items.pop(0))
    gear.gain_item(person, item)
    kept, left = (tuple(each.name for each in pile) for pile in (person.items, person.left_behind))
    if story := feature.story:
        packed = Luggage(person.name, kept, left)
        story.luggage = [packed if each.who == person.name else each for each in story.luggage]
    play.tell("story_packed", person, kept=", ".join(kept), left=", ".join(left) or "nothing")
