"""Making people, and their coming and going."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.commands.cast import inherit, must_be_new
from spookshow.engine.fields import Line, Name, with_suffix
from spookshow.engine.names import did_you_mean, named
from spookshow.engine.play import Play, veil_for
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.foes.spawning import gives_way
from spookshow.games.clowns.rules.gear import gain_item
from spookshow.games.clowns.rules.health import forget
from spookshow.games.clowns.rules.pack import Sheet, listed_items, listed_people, make_item, scores
from spookshow.games.clowns.state import ABILITIES, POINTS, Feature, Item, Member, Person, ReadyMade

rules = Rules[Feature]()

WEAKNESSES = (
    "heights",
    "the dark",
    "sweets",
    "small spaces",
    "must check their phone",
    "cannot resist a pun",
    "gambling",
    "faints at blood",
    "balloons",
    "clowns",
)


class AddCharacter(Sheet, Command):
    replaces: Name | None = None


class AddReadyMade(Command):
    template: Name | None = None
    name: Name | None = None


class AddRandom(Command):
    name: Name


class Busy(About):
    job: Line = ""


def least_score(feature: Feature) -> int:
    return 1 if feature.rulings["build"] == "at_least_one" else 0


def fitted(feature: Feature, ready: ReadyMade) -> dict[str, int]:
    """A ready-made PC's abilities, with points moved from their best to any that is too low."""
    abilities = dict(ready.abilities)
    for ability in ABILITIES:
        if ready.role == "pc" and abilities[ability] < least_score(feature):
            abilities[max(abilities, key=abilities.__getitem__)] -= 1
            abilities[ability] += 1
    return abilities


def _must_be_well_built(play: Play[Feature], abilities: dict[str, int]) -> None:
    if (spent := sum(abilities.values())) != POINTS:
        play.bar(f"A PC spends exactly {POINTS} points on abilities, and this one spends {spent}.")
    if min(abilities.values()) < least_score(play.state):
        play.bar("At this table a PC needs at least 1 in every ability.")


def _add(play: Play[Feature], sheet: ReadyMade, items: Iterable[Item], rolled: int = 0) -> Person:
    if sheet.role == "pc":
        _must_be_well_built(play, sheet.abilities)
    else:
        play.gm_only("Only the GM may add an NPC.")
    play.make_room_for(sheet.name)
    bonuses = {"Cool": sheet.abilities["cool"], "Brawl": sheet.abilities["brawl"]}
    play.rolling = (sheet.name, "hp", "")
    hp = (rolled or play.dice.total("hp", 2)) + sum(bonuses.values())
    person = Person(
        name=sheet.name,
        role=sheet.role,
        abilities=sheet.abilities,
        weakness=sheet.weakness,
        blurb=sheet.blurb,
        face=sheet.face,
        hp=hp,
        max_hp=hp,
    )
    for item in items:
        gain_item(person, replace(item))
    play.state.arrive(person)
    play.seat_newcomer(person, None if play.seat.is_gm else play.seat.id)
    working = play.show("hp", "Hit points", bonuses, veil=veil_for(person))
    play.tell("mended" if rolled else "joined", person, None, working)
    return person


@rules.command(
    "add_character",
    players=("name", "abilities", "weakness", "blurb", "role", "replaces"),
    own_rolls=("hp",),
)
def add_character(play: Play[Feature], command: AddCharacter) -> None:
    """Add a PC or an NPC, and roll their hit points. One that `replaces` a PC keeps its roll."""
    known = listed_items(play.state)
    sheet = ReadyMade(
        abilities=scores(command.abilities),
        items=[make_item(item, known) for item in command.items],
        **command.model_dump(
            include={"name", "role", "weakness", "blurb", "face"}, exclude_none=True
        ),
    )
    if command.replaces is None:
        _add(play, sheet, sheet.items)
        return
    old = acting.find_person(play, command.replaces)
    must_be_new(play, old)
    _take_out(play.state, old)
    rolled = old.max_hp - old.abilities["cool"] - old.abilities["brawl"]
    inherit(play.state, old, _add(play, sheet, [*old.items, *sheet.items], max(rolled, 1)))


@rules.command("add_ready_made", players=("template", "name"), own_rolls=("hp",))
def add_ready_made(play: Play[Feature], command: AddReadyMade) -> None:
    """Add a listed person, or any listed PC. Their gear comes too if the GM sends it."""
    feature = play.state
    people = {
        key: each
        for key, each in listed_people(feature).items()
        if play.seat.is_gm or each.role == "pc"
    }
    ready: ReadyMade | None
    if command.template is None:
        pcs = [each for each in people.values() if each.role == "pc"]
        if not pcs:
            raise Refusal("bad_command", "This table's homebrew leaves no ready-made PC.")
        ready = play.dice.pick(
            [each for each in pcs if not named(each.name, feature.people.values())] or pcs
        )
    elif not (ready := named(command.template, people.values())):
        hint = did_you_mean(command.template, (each.name for each in people.values()))
        raise Refusal("unknown_name", f'No ready-made is called "{command.template}".{hint}')
    name = command.name or unused_name(feature, ready.name)
    sheet = replace(ready, name=name, abilities=fitted(feature, ready))
    _add(play, sheet, ready.items if play.seat.is_gm else ())


@rules.command("add_random", players=("name",), own_rolls=("hp",))
def add_random(play: Play[Feature], command: AddRandom) -> None:
    """Add a PC with abilities and a weakness drawn at random."""
    abilities = dict.fromkeys(ABILITIES, least_score(play.state))
    while sum(abilities.values()) < POINTS:
        abilities[play.dice.pick(ABILITIES)] += 1
    weakness = play.dice.pick(WEAKNESSES)
    sheet = ReadyMade(
        name=command.name, role="pc", abilities=abilities, weakness=weakness, blurb="", items=[]
    )
    _add(play, sheet, ())


def unused_name(feature: Feature, name: str) -> str:
    spellings = (name if number == 1 else with_suffix(name, f" {number}") for number in count(1))
    return next(
        each for each in spellings if not named(each, feature.cast) or gives_way(feature, each)
    )


@rules.command("remove")
def remove(play: Play[Feature], command: About) -> None:
    """Take someone out of the cast, with their engagements and open calls."""
    member = acting.find_anyone(play, command.who)
    _take_out(play.state, member)
    play.state.see_off(member)
    play.tell("removed", member)


def _take_out(feature: Feature, member: Member) -> None:
    forget(feature, member)
    del (feature.people if isinstance(member, Person) else feature.clowns)[member.name]


@rules.command("step_out")
def step_out(play: Play[Feature], command: About) -> None:
    """Send a person away from the scene, until they step in again."""
    person = acting.find_person(play, command.who)
    acting.must_live(play, person)
    if "away" in person.conditions:
        play.bar(f"{person.name} is away already.")
    person.gain("away")
    acting.disengage(play.state, person)
    play.tell("stepped_out", person)


@rules.command("step_in")
def step_in(play: Play[Feature], command: About) -> None:
    """Bring back someone who is away."""
    person = acting.find_person(play, command.who)
    if "away" not in person.conditions:
        play.bar(f"{person.name} is not away.")
    person.lose("away")
    play.tell("stepped_in", person)


@rules.command("busy")
def busy(play: Play[Feature], command: Busy) -> None:
    """Say that a job takes someone the rest of the scene."""
    member = acting.find_anyone(play, command.who)
    acting.must_live(play, member)
    member.gain("busy")
    play.tell("busy", member, job=command.job or "a long job")
    acting.end_rest(play, member)
