"""Which offers are worth working out for a page."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from spookshow.engine.offer import Offer

# Of one character's in one group: more than anyone would scroll through, and quick to draw.
MOST_ON_A_PAGE = 60


def shortlist(groups: Collection[str], offers: Iterable[Offer]) -> Iterator[Offer]:
    """Those of these groups or, with none, of all. One with many targets counts for as many."""
    shown: dict[str, int] = defaultdict(int)
    for offer in offers:
        if (not groups or offer.group in groups) and shown[offer.group] < MOST_ON_A_PAGE:
            shown[offer.group] += len(offer.command.get("targets", "1"))
            yield offer
