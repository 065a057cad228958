"""How a fight stands. The clowns, the Director and rehearsals all ask here."""

from collections.abc import Iterable

from spookshow.games.clowns.rules.foes.reactions import HOSTILE
from spookshow.games.clowns.state import ENDS_BY_TURN, HELPLESS, UNSEEING, Clown, Feature, Person

_DOWN_UNTIL_HELPED = HELPLESS - ENDS_BY_TURN
_OVERLOOKED = UNSEEING | {"hiding"}
_MAY_STRIKE = frozenset({None, *HOSTILE})


def yet_to_act(feature: Feature, clown: Clown) -> bool:
    """One with no reaction counts, as it rolls one first."""
    return clown.reaction in _MAY_STRIKE and clown.can_act() and not feature.has_acted(clown)


def is_down(who: Person) -> bool:
    """Helpless in a way that no turn's end will mend."""
    return not _DOWN_UNTIL_HELPED.isdisjoint(who.conditions)


def noticed(feature: Feature) -> list[Person]:
    """Those whom a clown that has hold of nobody would go for."""
    return feature.witnesses(_OVERLOOKED)


def all_distracted(clowns: Iterable[Clown]) -> bool:
    return all(each.reaction == "distracted" for each in clowns)
