"""Keeps a long menu short, by folding each large group of offers into one line."""

from collections.abc import Callable, Mapping

from spookshow.engine.offer import Offer

# A group of no more than this is left as it is.
UNFOLDED = 2


class Submenu(Offer):
    def __init__(self, label: str, offers: list[Offer]) -> None:
        super().__init__(f"{label}…", {}, offers[0].group)
        self.offers = offers


def folded(
    offers: list[Offer], labels: Mapping[str, str], prominence: Callable[[Offer], int]
) -> list[Offer]:
    """The groups that have a label follow the rest, in its order."""
    ordinary = [each for each in offers if not prominence(each)]
    menu = [each for each in offers if prominence(each) > 0]
    menu += [each for each in ordinary if each.group not in labels]
    for group, label in labels.items():
        members = [each for each in ordinary if each.group == group]
        menu += [Submenu(label, members)] if len(members) > UNFOLDED else members
    return menu + [each for each in offers if prominence(each) < 0]
