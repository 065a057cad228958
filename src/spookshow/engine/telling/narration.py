"""Events as one seat is told them: its own share, in words, with the arithmetic."""

from collections import Counter
from collections.abc import Iterable

from spookshow.engine.event import Event, Sum
from spookshow.engine.seat import Seat
from spookshow.engine.state import Settings
from spookshow.engine.telling.wording import Wording
from spookshow.engine.views import EventView, SumView


def narrate(
    wording: Wording, events: Iterable[Event], version: int, seat: Seat, settings: Settings
) -> list[EventView]:
    veiled = settings.hide_foe_numbers and not seat.is_gm
    mild = settings.mild_wording
    told: list[EventView] = []
    # Ids and lines count only what the seat hears, so that no gap betrays a secret event.
    said: Counter[tuple[str, bool]] = Counter()
    for event in events:
        if not event.reaches(seat):
            continue
        sort = (event.kind, event.to is None)
        line = wording.line(event, version + said[sort], mild=mild)
        said[sort] += 1
        sums = [_shown(each, veiled) for each in event.sums if not (veiled and each.veil == "all")]
        arithmetic = "; ".join(each["text"] for each in sums)
        told.append(
            {
                "id": f"{version}.{len(told)}",
                "version": version,
                "kind": event.kind,
                "text": f"{line} ({arithmetic})" if sums else line,
                "line": line,
                "who": event.who,
                "target": event.target,
                "facts": dict(event.facts),
                "sums": sums,
                "rule": wording.events[event.kind].rule,
                "card": wording.card(event, mild=mild),
                "secret": event.to is not None,
            }
        )
    return told


def _shown(working: Sum, veiled: bool) -> SumView:
    against = "" if veiled and working.veil else working.against
    faces = (", " if working.reading else "+").join(map(str, working.faces))
    terms = [faces] if faces else []
    for name, bonus in working.bonuses:
        sign = "− " if bonus < 0 else "+ " if terms else ""
        terms.append(f"{sign}{abs(bonus)} {name}".rstrip())
    if working.reading:
        terms = [f"{faces}: {working.reading}" if faces else working.reading]
    elif len(working.faces) + len(working.bonuses) != 1:
        terms.append(f"= {working.total}".replace("-", "−"))
    # A label that ends in a number would run into the first face.
    label = (
        f"{working.label}:"
        if working.label[-1:].isdigit() and not working.reading
        else working.label
    )
    text = f"{label} {' '.join(terms)}" + (f", {against}" if against else "")
    return {
        "text": text + (", by hand" if working.by_hand else ""),
        "label": working.label,
        "faces": list(working.faces),
        "sides": working.sides,
        "bonuses": [{"name": name, "bonus": bonus} for name, bonus in working.bonuses],
        "total": None if working.reading else working.total,
        "reading": working.reading,
        "against": against,
        "by_hand": working.by_hand,
    }
