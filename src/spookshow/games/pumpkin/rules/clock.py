"""The town clock: minutes, shifts, the Pumpkinus and scenes."""

from spookshow.engine.command import Command, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Amount, Line, Text
from spookshow.engine.play import Play, veil_for
from spookshow.games.pumpkin.rules.health import hurt, restore
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import shifts

rules = Rules[Town]()


class PassMinutes(Command):
    minutes: Amount


class NextScene(Command):
    title: Line = ""
    objective: Text = ""


def _d6(play: Play[Town], who: Monster, roll: str, label: str) -> tuple[int, Sum | None]:
    play.rolling = (who.name, label, "")
    face = (play.dice.secret if who.hidden else play.dice).total(roll)
    return face, play.show(roll, label, veil=veil_for(who))


def _hurt_in_town(town: Town) -> list[Monster]:
    return [who for who in town.monsters if who.in_town and who.hp < who.max_hp]


@rules.command("pass_minutes")
def pass_minutes(play: Play[Town], command: PassMinutes) -> None:
    """Let minutes go by. In each, everyone unconscious and not stable loses d6."""
    town = play.state
    town.minutes += command.minutes
    play.tell(
        "minute_passed" if command.minutes == 1 else "minutes_passed", minutes=command.minutes
    )
    for _ in range(command.minutes):
        bleeding = [who for who in town.monsters if who.bleeding]
        if not bleeding:
            break
        for who in bleeding:
            lost, working = _d6(play, who, "bleed", "Bleeding")
            hurt(play, who, lost, "bled", working)


@rules.command("next_shift")
def next_shift(play: Play[Town], command: Command) -> None:
    """Go from Dusk to Night, or back. As Dusk begins, everyone hurt in town regains d6."""
    town = play.state
    if town.lived:
        shifts.end_shift(play)
    town.shift = "night" if town.shift == "dusk" else "dusk"
    town.minutes = 0
    play.tell(f"{town.shift}_began")
    if town.shift == "dusk":
        town.day += 1
        for who in _hurt_in_town(town):
            regained, working = _d6(play, who, "healing", "Healing")
            restore(play, who, regained, "rested", working)
    if town.lived:
        shifts.begin_shift(play)


@rules.command("pumpkinus")
def pumpkinus(play: Play[Town], command: Command) -> None:
    """The Pumpkinus Magnificatus gets to the bottom of the tower, and heals everyone in town."""
    play.tell("pumpkinus")
    for who in _hurt_in_town(play.state):
        restore(play, who, who.max_hp - who.hp)
    shifts.announce(play, "pumpkinus")


@rules.command("next_scene")
def next_scene(play: Play[Town], command: NextScene) -> None:
    """House rule: begin a new scene, which ends engagements and drops open calls."""
    town = play.state
    town.scene += 1
    town.title, town.objective = command.title, command.objective
    town.calls.clear()
    for who in town.monsters:
        who.engaged.clear()
    kind = "scene_titled" if town.title else "scene_began"
    play.tell(kind, scene=town.scene, title=town.title, objective=town.objective)
