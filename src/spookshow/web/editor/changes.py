"""What each save changed, in a few words, by which a GM can tell one version from the next."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from spookshow.engine.names import listed, shortened
from spookshow.web.editor.forms import FormField

MOST_NAMED = 3
_LONGEST_TITLE = 40


class Card(NamedTuple):
    title: str
    holds: object


# By the name of a section, and then by a card's id or, in a list, its name.
Cards = dict[str, dict[object, Card]]


def cards_of(document: object, forms: Mapping[str, Sequence[FormField]]) -> Cards:
    """Whatever is in no section is the poster's."""
    fields = {each.name: each for each in (*forms["Adventure"], *forms["Pack"])}
    poster: dict[str, object] = {}
    cards: Cards = {"": {"": Card("the poster", poster)}}
    for name, field, value in _opened(document, fields, forms):
        if not (field and field.shape.of and field.shape.of.kind == "form"):
            poster[name] = value
        elif isinstance(value, dict):
            cards[name] = {key: _card(each, field) for key, each in value.items()}
        else:
            found = [_card(each, field) for each in (value if isinstance(value, list) else [value])]
            cards[name], twins = {}, Counter[str]()
            for card in found:
                cards[name][card.title, twins[card.title]] = card
                twins[card.title] += 1
    return cards


def what_changed(before: Cards, after: Cards) -> str:
    added, gone, changed = [], [], []
    for section in after | before:
        old, new = before.get(section, {}), after.get(section, {})
        fresh = [key for key in new if key not in old]
        lost = [key for key in old if key not in new]
        changed += [new[key].title for key in new if key in old and old[key] != new[key]]
        # In a list, one that has taken another's place is that one under a new name.
        while fresh and lost and isinstance(fresh[0], tuple):
            changed.append(new[fresh.pop(0)].title)
            lost.pop(0)
        added += [new[key].title for key in fresh]
        gone += [old[key].title for key in lost]
    told = {"Deleted": gone, "Added": added, "Changed": changed}
    return " ".join(f"{verb} {_few(titles)}." for verb, titles in told.items() if titles) or (
        "Changed the order." if _order(before) != _order(after) else ""
    )


def _opened(
    holder: object, fields: Mapping[str, FormField], forms: Mapping[str, Sequence[FormField]]
) -> Iterator[tuple[str, FormField | None, object]]:
    """A form at the top, such as a town, has sections of its own."""
    for name, value in holder.items() if isinstance(holder, dict) else ():
        field = fields.get(name)
        if field and field.shape.kind == "form" and isinstance(value, dict):
            inner = {each.name: each for each in forms[field.shape.form]}
            yield from ((f"{name}.{key}", inner.get(key), each) for key, each in value.items())
        else:
            yield name, field, value


def _card(value: object, section: FormField) -> Card:
    words = map(value.get, ("title", "name", "label")) if isinstance(value, dict) else [value]
    if title := next((each for each in words if isinstance(each, str) and each.strip()), None):
        return Card(f"“{shortened(title.strip(), _LONGEST_TITLE)}”", value)
    return Card(f"an unnamed {section.one or section.label.lower().removesuffix('s')}", value)


def _order(cards: Cards) -> list[object]:
    return [key for section in cards.values() for key in section]


def _few(titles: list[str]) -> str:
    rest = len(titles) - MOST_NAMED
    return listed([*titles[:MOST_NAMED], f"{rest} more"] if rest > 0 else titles, "and")
