"""Losing and regaining hit points, down to Hell."""

from spookshow.engine.command import About, Rules
from spookshow.engine.event import Sum
from spookshow.engine.fields import Amount, Name
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.combat.ganging_up import break_away
from spookshow.games.pumpkin.rules.sides import must_be_able
from spookshow.games.pumpkin.state import STABLE, UNCONSCIOUS, Monster, Status, Town, find
from spookshow.games.pumpkin.town.numbers import WAY_UP

rules = Rules[Town]()

DISCORPORATES_AT = -20


class PatchUp(About):
    target: Name


class ChangeHealth(About):
    amount: Amount


def hurt(
    play: Play[Town], who: Monster, amount: int, kind: str = "hurt", working: Sum | None = None
) -> None:
    who.hp -= amount
    if STABLE in who.conditions:
        who.conditions.remove(STABLE)
    play.tell(kind, who, None, working, amount=amount)
    if who.hp <= 0:
        collapse(play, who)


def restore(
    play: Play[Town], who: Monster, amount: int, kind: str = "healed", working: Sum | None = None
) -> None:
    regained = min(amount, who.max_hp - who.hp)
    who.hp += regained
    # How much a foe can regain would tell how much they have.
    if who.is_foe:
        play.tell(f"{kind}_some", who, None, working)
    else:
        play.tell(kind if regained else "unhealed", who, None, working, amount=regained)
    if who.hp > 0:
        wake(play, who)


def collapse(play: Play[Town], who: Monster) -> None:
    """What follows from having no hit points left."""
    if who.hp <= DISCORPORATES_AT:
        move_to(play.state, who, "in_hell")
        play.tell("discorporated", who)
    else:
        knock_out(play, who)


def knock_out(play: Play[Town], who: Monster) -> None:
    if UNCONSCIOUS not in who.conditions:
        who.conditions.append(UNCONSCIOUS)
        break_away(play.state, who)
        play.tell("knocked_out", who)


def wake(play: Play[Town], who: Monster) -> None:
    if UNCONSCIOUS in who.conditions:
        who.conditions = [each for each in who.conditions if each not in (UNCONSCIOUS, STABLE)]
        play.tell("woke", who)


def move_to(town: Town, who: Monster, status: Status) -> None:
    """Put them in town or on a leg of the road. Whoever leaves town leaves their wounds behind."""
    if status == "in_hell" or (who.in_town and status != "alive"):
        who.hp, who.conditions = who.max_hp, []
        break_away(town, who)
    if who.lived and status != "alive":
        who.lived.place = WAY_UP
    who.status, who.setbacks, who.knocking = status, 0, False


def _in_reach(play: Play[Town], name: str) -> Monster:
    who = find(play, name)
    if not who.in_town:
        play.bar(f"Neither harm nor healing reaches {who.name} until they are back from Hell.")
    return who


@rules.command("harm")
def harm(play: Play[Town], command: ChangeHealth) -> None:
    """Lose hit points, with all that follows."""
    hurt(play, _in_reach(play, command.who), command.amount)


@rules.command("heal")
def heal(play: Play[Town], command: ChangeHealth) -> None:
    """Regain hit points, up to the maximum."""
    restore(play, _in_reach(play, command.who), command.amount)


@rules.command("stabilise")
def stabilise(play: Play[Town], command: About) -> None:
    """House rule: stop someone unconscious from bleeding, until they wake or are hurt again."""
    who = find(play, command.who)
    _make_stable(play, who)
    play.tell("stabilised", who)


@rules.command("patch_up", players=("who", "target"))
def patch_up(play: Play[Town], command: PatchUp) -> None:
    """House rule: spend one's action on stabilising someone who is bleeding."""
    friend, who = find(play, command.who), find(play, command.target)
    must_be_able(play, friend)
    if STABLE in who.conditions:
        play.bar(f"{who.name} is stable already.")
    _make_stable(play, who)
    play.tell("patched_up", friend, who)


def _make_stable(play: Play[Town], who: Monster) -> None:
    if UNCONSCIOUS not in who.conditions:
        play.bar(f"Only the unconscious can be stabilised, and {who.name} is awake.")
    if STABLE not in who.conditions:
        who.conditions.append(STABLE)
