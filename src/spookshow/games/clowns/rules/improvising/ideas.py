"""Having an idea. With a GM, it waits until they grant, adjust or refuse it."""

from typing import Annotated

from msgspec.structs import replace

from spookshow.dice.odds import ForeseeingDice
from spookshow.engine.command import About, Rules
from spookshow.engine.fields import AnyCase, Bonus, Count, Line, Name
from spookshow.engine.game_support.adventures import Aim
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.improvising.aims import pull_off
from spookshow.games.clowns.rules.improvising.tricks import Trick, size_up
from spookshow.games.clowns.state import Ability, Feature, Idea, Person

rules = Rules[Feature]()


class Adjusted(About):
    modifier: Bonus = 0
    ability: Ability | None = None
    target: Name | None = None


class Improvise(Adjusted):
    aim: Annotated[Aim, AnyCase]
    scenery: Name | None = None
    text: Line = ""


class Grant(Adjusted):
    idea: Count | None = None


class DropIdea(About):
    idea: Count | None = None
    reason: Line = ""


def idea_of(feature: Feature, person: Person) -> Idea | None:
    return next((each for each in feature.ideas if each.who == person.name), None)


def _waiting(feature: Feature, person: Person, meant: int | None) -> Idea:
    idea = idea_of(feature, person)
    if idea is None:
        raise Refusal("against_rules", f"{person.name} has no idea waiting.")
    if meant not in (None, idea.id):
        raise Refusal("against_rules", f"{person.name} has had another idea since. Read it first.")
    return idea


def _carry_out(play: Play[Feature], person: Person, idea: Idea, command: Adjusted) -> str:
    trick = size_up(play, person, idea)
    acting.must_have_action(play, person)
    return pull_off(play, trick, command.modifier, command.ability)


def _ask(play: Play[Feature], idea: Idea, trick: Trick) -> None:
    feature, person = play.state, trick.person
    acting.must_be_able(play, person)
    acting.must_not_have_acted(play, person)
    acting.must_have_no_call(play, person)
    acting.drop_ideas(feature, person)
    idea.id = feature.ideas_had = feature.ideas_had + 1
    idea.target = trick.target.name if trick.target else None
    idea.scenery = trick.piece.name if trick.piece else None
    feature.ideas.append(idea)
    play.tell("idea_asked", person)


@rules.command(
    "improvise",
    players=("who", "aim", "target", "scenery", "text"),
    own_rolls=("roll", "attack", "damage", "chart", "find"),
    has_outcome=True,
)
def improvise(play: Play[Feature], command: Improvise) -> str | None:
    """Try a trick with that `aim`. A player's waits for the GM, if the table has one."""
    person = acting.find_person(play, command.who)
    idea = Idea(person.name, command.aim, command.target, command.scenery, command.text)
    # Its odds are those of the idea as it would be granted.
    if play.seat.is_gm or play.state.directed or isinstance(play.dice, ForeseeingDice):
        return _carry_out(play, person, idea, command)
    _ask(play, idea, size_up(play, person, idea))
    return None


@rules.command("grant_idea", has_outcome=True)
def grant_idea(play: Play[Feature], command: Grant) -> str:
    """Roll the idea that a player has asked to try, perhaps at another `target` or `ability`."""
    person = acting.find_person(play, command.who)
    idea = _waiting(play.state, person, command.idea)
    return _carry_out(play, person, replace(idea, target=command.target or idea.target), command)


@rules.command("drop_idea", players=("who", "idea"))
def drop_idea(play: Play[Feature], command: DropIdea) -> None:
    """Refuse an idea that is waiting, or withdraw one's own. It costs no action."""
    person = acting.find_person(play, command.who)
    _waiting(play.state, person, command.idea)
    acting.drop_ideas(play.state, person)
    if not play.seat.is_gm:
        play.tell("idea_dropped", person)
    else:
        kind = "idea_refused_because" if command.reason else "idea_refused"
        play.tell(kind, person, reason=command.reason)
