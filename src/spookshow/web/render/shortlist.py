"""Which offers are worth working out for a page."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from spookshow.engine.offer import MOST_WEAPONS_OFFERED, Offer

# Of one character's with one weapon: more than anyone would scroll through, and quick to draw.
MOST_ON_A_PAGE = 60
# Room for the weapon in hand, another that was picked, and a chip for each of the rest.
_MOST_IN_A_GROUP = 2 * MOST_ON_A_PAGE + MOST_WEAPONS_OFFERED


def shortlist(groups: Collection[str], offers: Iterable[Offer]) -> Iterator[Offer]:
    """Those of these groups or, with none, of all. One with many targets counts for as many."""
    shown: dict[object, int] = defaultdict(int)
    for offer in offers:
        group, kind = offer.group, (offer.group, offer.command.get("weapon"))
        has_room = shown[kind] < MOST_ON_A_PAGE and shown[group] < _MOST_IN_A_GROUP
        if has_room and (not groups or group in groups):
            size = len(offer.command.get("targets", "1"))
            shown[kind] += size
            shown[group] += size
            yield offer
