"""Passing, and the end of a turn."""

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.play import GM_ONLY, Play
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.foes.reactions import UNDECIDED, react_together
from spookshow.games.clowns.rules.rolls.answers import answer_all
from spookshow.games.clowns.rules.rolls.laughter import land_gut_busters
from spookshow.games.clowns.state import ENDS_BY_TURN, UNSEEING, Feature, Member

rules = Rules[Feature]()


def finish_turn(play: Play[Feature]) -> None:
    feature = play.state
    if feature.calls:
        answer_all(play)
    if feature.gut_busters:
        land_gut_busters(play, feature.turn)
    for person in feature.people.values():
        if person.conditions and not ENDS_BY_TURN.isdisjoint(person.conditions):
            _end_conditions(play, person)
    undecided = []
    for clown in feature.clowns.values():
        if clown.conditions and not ENDS_BY_TURN.isdisjoint(clown.conditions):
            _end_conditions(play, clown)
        clown.directed_at = None
        if clown.reaction in UNDECIDED and clown.in_scene():
            undecided.append(clown)
    feature.turn += 1
    if play.telling:
        play.tell("turn_began", turn=feature.turn)
    if undecided:
        react_together(play, undecided)
    if chance := chance_of_company(feature):
        _listen_for_company(play, chance)


def _end_conditions(play: Play[Feature], member: Member) -> None:
    for condition, until in [*member.conditions.items()]:
        if condition in ENDS_BY_TURN and until <= play.state.turn:
            del member.conditions[condition]
            if play.telling:
                play.tell("condition_ended", member, term=condition)


def chance_of_company(feature: Feature) -> int:
    chance = feature.noise
    for person in feature.people.values():
        if "wet_pants" in person.conditions and UNSEEING.isdisjoint(person.conditions):
            chance += 1
    return chance


def _listen_for_company(play: Play[Feature], chance: int) -> None:
    coming = play.dice.secret.total("encounter") <= chance
    if coming:
        play.state.clowns_coming, play.state.noise = True, 0
    if play.telling:
        working = play.show("encounter", "Encounter", against=f"company on {chance} or less")
        play.tell("company" if coming else "no_company", None, None, working, to=GM_ONLY)


@rules.command("end_turn")
def end_turn(play: Play[Feature], command: Command) -> None:
    """Answer open calls, land what is due, end timed conditions and start the next turn."""
    finish_turn(play)


@rules.command("pass", players=("who",))
def pass_turn(play: Play[Feature], command: About) -> None:
    """Do nothing this turn, so that nobody waits."""
    member = acting.find_anyone(play, command.who)
    acting.must_be_able(play, member, getting_away=True)
    acting.must_not_have_acted(play, member)
    member.acted_in = play.state.turn
    acting.drop_ideas(play.state, member)
    play.tell("passed", member)
