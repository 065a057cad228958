"""Rolling a trick, and what each aim does when it works."""

from functools import partial

from msgspec.structs import replace

from spookshow.engine.event import Sum
from spookshow.engine.fields import MOST_ITEMS
from spookshow.engine.names import fold, listed
from spookshow.engine.play import Bonuses, Play
from spookshow.games.clowns.rules import acting, gear
from spookshow.games.clowns.rules.combat.attacks import Stunt, plain_attack, stunt_attack
from spookshow.games.clowns.rules.health import hurt
from spookshow.games.clowns.rules.improvising import tricks
from spookshow.games.clowns.rules.improvising.tricks import Trick
from spookshow.games.clowns.rules.pack import CustomItem, bundled, listed_items, make_item
from spookshow.games.clowns.rules.rolls.checks import roll_over
from spookshow.games.clowns.rules.rolls.laughter import stop_gut_buster
from spookshow.games.clowns.state import Clown, Feature, Person

FAILURES = ("miss", "failure")
DIFFICULTY = 7
# Hindering a clown is this much harder than hitting it.
OVER_DF = 2
MOST_CLOSING_IN = 3
# By a d6: what turns up anywhere, and in scenery that is good for searching.
FINDS = ("rubber chicken", "booze", "pie", "bandages", "knife", "bat")
GOOD_FINDS = ("medicine", "lucky charm", "machete", "axe", "shotgun", "grenade")


def pull_off(
    play: Play[Feature], trick: Trick, modifier: int = 0, ability: str | None = None
) -> str:
    """Roll a trick that is allowed, as its person's action."""
    feature, person = play.state, trick.person
    ability, bonuses = ability or trick.ability(feature), trick.bonuses | {"modifier": modifier}
    # The price is the one that was shown, whomever the trick itself provokes.
    avenger = next(iter(tricks.closing_in(feature, person)), None)
    roll = _strike if trick.aim == "hurt" else _check
    outcome = roll(play, trick, ability, bonuses)
    acting.spend_action(feature, person)
    person.lose("hiding")
    if trick.piece:
        feature.scenery.remove(trick.piece)
    else:
        tried = person.this_scene.tricks
        tried[trick.aim] = tried.get(trick.aim, 0) + 1
    if outcome in FAILURES and avenger:
        play.tell("left_open", person, avenger)
        plain_attack(play, avenger, person)
    elif outcome in FAILURES:
        play.tell("backfired", person)
        hurt(play, person, tricks.BACKFIRE, "harm")
    return outcome


def _tell(play: Play[Feature], trick: Trick, working: Sum | None, worked: bool) -> None:
    person, target, piece = trick.person, trick.target, trick.piece
    if trick.words:
        # Their own words take the place of ours, and of the roll's line.
        play.tell("improvised", person, target, working, text=trick.words)
        working = None
    if piece and worked and trick.is_apt and piece.text:
        whom = target.name if target else "everyone" if trick.aim == "help" else "the nearest clown"
        text = whom.join(
            each.replace("{who}", person.name) for each in piece.text.split("{target}")
        )
        if fold(piece.name).split()[-1] not in fold(text):
            text = f"{piece.name[0].upper()}{piece.name[1:]}! {text}"
        play.tell("scenery_worked", person, target, working, text=text)
    elif piece:
        play.tell("scenery_used", person, target, working, piece=piece.name)
    elif not trick.words:
        play.tell(f"trick_{trick.aim}", person, target, working)


def _strike(play: Play[Feature], trick: Trick, ability: str, bonuses: Bonuses) -> str:
    assert trick.target, "hurting is aimed"
    trap = bundled().items["trap"]
    if trick.is_apt:
        trap = replace(trap, damage_dice=2 * trap.damage_dice)
    stunt = Stunt(bonuses, trick.is_apt, partial(_tell, play, trick))
    return stunt_attack(play, trick.person, trick.target, trap, ability, stunt)


def _check(play: Play[Feature], trick: Trick, ability: str, bonuses: Bonuses) -> str:
    feature, person, target = play.state, trick.person, trick.target
    clown = target if isinstance(target, Clown) else None
    difficulty, extras = DIFFICULTY, {"help": acting.lent(person), **bonuses}
    if clown:
        difficulty = clown.df + OVER_DF
    elif trick.aim == "objective" and feature.task:
        difficulty = feature.task.difficulty
        extras["clowns closing in"] = -min(MOST_CLOSING_IN, len(tricks.closing_in(feature, person)))
    play.rolling = (person.name, ability, target.name if target else "")
    outcome, working = roll_over(play, person, ability, difficulty, extras, clown)
    person.lose("helped")
    _tell(play, trick, working, outcome == "success")
    if outcome == "success":
        _WORKS[trick.aim](play, trick)
    return outcome


def _hinder(play: Play[Feature], trick: Trick) -> None:
    feature = play.state
    others = [each for each in tricks.closing_in(feature, trick.person) if each is not trick.target]
    for clown in (trick.target, *others[: trick.is_apt]):
        assert isinstance(clown, Clown), "only clowns are hindered"
        clown.gain("hindered", feature.turn + 1)
        clown.reaction = "attack"
        acting.disengage(feature, clown)
        play.tell("hindered", trick.person, clown)


def _help(play: Play[Feature], trick: Trick) -> None:
    feature, person = play.state, trick.person
    everyone = [person, *tricks.friends(feature, person)]
    helped = [trick.target] if isinstance(trick.target, Person) and not trick.is_apt else everyone
    play.tell("helped", person, names=listed(each.name for each in helped), bonus=acting.HELP)
    for friend in helped:
        for condition in sorted(tricks.SHAKEN_OFF & friend.conditions.keys()):
            if condition == "gut_busted":
                stop_gut_buster(feature, friend)
            friend.lose(condition)
            play.tell("condition_ended", friend, term=condition)
        friend.gain("helped")
        acting.disengage(feature, friend)


def _search(play: Play[Feature], trick: Trick) -> None:
    feature, person = play.state, trick.person
    name = trick.piece.find if trick.piece else ""
    if not name:
        play.rolling = (person.name, "search", "")
        name = (GOOD_FINDS if trick.is_apt else FINDS)[play.dice.total("find") - 1]
    item = make_item(CustomItem(name=name), listed_items(feature))
    if len(person.items) < MOST_ITEMS:
        gear.gain_item(person, item)
    else:
        feature.floor.append(item)
    feature.picked_clean |= not trick.is_apt
    play.tell("found", person, None, play.show("find", "Find"), item=item.name)


def _work(play: Play[Feature], trick: Trick) -> None:
    task = play.state.task
    assert task, "there is a task to work at"
    task.progress = min(task.successes, task.progress + 1 + trick.is_apt)
    kind = "task_done" if task.is_done else "task_advanced"
    play.tell(kind, trick.person, task=task.text, progress=task.progress, successes=task.successes)


_WORKS = {"hinder": _hinder, "help": _help, "search": _search, "objective": _work}
