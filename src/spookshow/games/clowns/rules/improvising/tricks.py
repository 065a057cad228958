"""What an idea comes to as things stand: whom it is aimed at, what is rolled, and its price."""

from typing import NamedTuple

from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.foes.reactions import HOSTILE
from spookshow.games.clowns.rules.improvising.scenery import find_piece, open_task
from spookshow.games.clowns.state import ABILITIES, Clown, Feature, Idea, Person, Piece

SCENERY_BONUS = 2
REPEATING = -2
BACKFIRE = 1
# The abilities that each aim may be rolled with. A person uses the best of them.
ROLLED_WITH = {
    "hurt": ("brains",),
    "hinder": ("brawl", "shoot"),
    "help": ("cool",),
    "search": ("brains",),
    "objective": ABILITIES,
}
# What a friend's help puts an end to.
SHAKEN_OFF = frozenset({"laughing", "gut_busted", "hesitating", "panicked", "prone", "stunned"})
_KEEN = (None, *HOSTILE)


class Trick(NamedTuple):
    person: Person
    aim: str
    target: Person | Clown | None
    piece: Piece | None
    words: str

    @property
    def is_apt(self) -> bool:
        """Whether it uses scenery for what that is good for, which does twice as much."""
        return self.piece is not None and self.piece.aim == self.aim

    @property
    def bonuses(self) -> dict[str, int]:
        if self.piece:
            return {"scenery": SCENERY_BONUS}
        return {"old trick": REPEATING * self.person.this_scene.tricks.get(self.aim, 0)}

    def ability(self, feature: Feature) -> str:
        if self.aim == "objective" and feature.task and feature.task.ability:
            return feature.task.ability
        return max(ROLLED_WITH[self.aim], key=self.person.abilities.__getitem__)


def closing_in(feature: Feature, person: Person) -> list[Clown]:
    """The clowns that are fit and minded to strike, those that have hold of this person first."""
    keen = [each for each in feature.clowns.values() if each.reaction in _KEEN and each.can_act()]
    return (
        sorted(keen, key=lambda each: each.name not in person.engaged) if person.engaged else keen
    )


def price(feature: Feature, person: Person) -> str:
    if clowns := closing_in(feature, person):
        return f"If it fails, {clowns[0].name} gets a free attack."
    return f"If it fails, {person.name} loses {BACKFIRE} hit point."


def friends(feature: Feature, person: Person) -> list[Person]:
    """The others on their side, those who most need a hand first."""
    here = [each for each in feature.people.values() if each is not person and each.in_scene()]
    return sorted(
        [each for each in here if not each.is_foe],
        key=lambda each: (
            SHAKEN_OFF.isdisjoint(each.conditions),
            not each.can_act() or "helped" in each.conditions,
            feature.has_acted(each),
        ),
    )


def usual_target(feature: Feature, person: Person, aim: str) -> Person | Clown | None:
    if aim == "help":
        return next(iter(friends(feature, person)), None)
    if aim not in ("hurt", "hinder"):
        return None
    clowns = closing_in(feature, person) + feature.present_clowns()
    if aim == "hinder":
        clowns = [each for each in clowns if "hindered" not in each.conditions]
    return clowns[0] if clowns else None


def size_up(play: Play[Feature], person: Person, idea: Idea) -> Trick:
    """Refuse an idea that cannot be tried. It changes nothing, and leaves the action unchecked."""
    feature, aim = play.state, idea.aim
    piece = find_piece(feature, idea.scenery) if idea.scenery else None
    trick = Trick(person, aim, None, piece, idea.text)
    if aim == "objective" and not open_task(feature):
        raise Refusal("against_rules", "This scene has no task to work at.")
    if aim == "search" and feature.picked_clean and not trick.is_apt:
        play.bar("This place has been picked clean.")
    if aim in ("search", "objective"):
        if idea.target:
            raise Refusal("bad_command", f'The aim "{aim}" takes no "target".')
        return trick
    if aim == "help" and trick.is_apt and not idea.target:
        return trick
    find = {"hurt": acting.find_anyone, "hinder": acting.find_clown, "help": acting.find_person}[
        aim
    ]
    target = find(play, idea.target) if idea.target else usual_target(feature, person, aim)
    if target is None or target is person:
        whom = "nobody else" if aim == "help" else "no clown"
        raise Refusal("against_rules", f"There is {whom} here to {aim}.")
    acting.must_be_in_scene(play, target)
    return trick._replace(target=target)
