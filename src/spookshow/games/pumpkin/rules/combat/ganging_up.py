"""Who is engaged with whom, and what it costs to be outnumbered."""

from typing import Annotated

from pydantic import Field

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import Names
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.sides import must_be_able, must_differ
from spookshow.games.pumpkin.state import Monster, Town, find, find_all

rules = Rules[Town]()


class Engage(About):
    targets: Annotated[Names, Field(min_length=1)]


def join(who: Monster, rival: Monster) -> None:
    """Engage the two. Someone down or hidden, whom the GM forces into a fight, crowds nobody."""
    if rival.name in who.engaged or who.hidden or rival.hidden:
        return
    if who.standing and rival.standing:
        who.engaged.append(rival.name)
        rival.engaged.append(who.name)


def break_away(town: Town, who: Monster) -> None:
    if who.engaged:
        for other in town.monsters:
            if other.name in who.engaged:
                other.engaged.remove(who.name)
        who.engaged.clear()


def outnumbered(town: Town, who: Monster) -> int:
    """Their penalty on melee and missile rolls: 0, or minus the number that they face."""
    facing = len(who.engaged)
    if facing > 1:
        for other in town.monsters:
            if len(other.engaged) < facing and who.name in other.engaged:
                return -facing
    return 0


@rules.command("engage", players=("who", "targets"))
def engage(play: Play[Town], command: Engage) -> None:
    """Close in on the targets before any blow, so that ganging up counts from the first."""
    who, targets = find(play, command.who), find_all(play, command.targets)
    must_be_able(play, who, *targets)
    for target in targets:
        must_differ(who, target)
        join(who, target)
        play.tell("engaged", who, target)


@rules.command("disengage")
def disengage(play: Play[Town], command: About) -> None:
    """End all of someone's engagements."""
    who = find(play, command.who)
    break_away(play.state, who)
    play.tell("disengaged", who)
