"""Guesses what a player means who types what their monster does."""

import re
from collections.abc import Iterator

from spookshow.engine.names import fold
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.presentation.town_offers import aimed, idea, town_offers
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.bonuses import Prospects
from spookshow.games.pumpkin.town.where import gazetteer, trouble_now

MOST_READINGS = 6
_IDLE = "the and for with out some what him her them his its into from that this off you your"


def _words(*texts: str) -> set[str]:
    found = (each for each in re.findall(r"\w{3,}", fold(" ".join(texts))))
    return {each.removesuffix("s") for each in found if each not in _IDLE.split()}


def _scored(town: Town, who: Monster, said: set[str]) -> Iterator[tuple[float, Offer]]:
    known, trouble = gazetteer(town), trouble_now(town)
    fit = {
        key: len(said & _words(each.name, each.words, *each.traits, *each.skills))
        for key, each in known.approaches.items()
    }
    offers = [*town_offers(town, who)]
    for offer in offers:
        command, label = offer.command, _words(offer.label)
        if command["do"] != "improvise":
            # A written choice is meant only if they say most of it.
            if 2 * len(said & label) > len(label):
                yield 2 * len(said & label) + 0.5, offer
        elif aim := known.aims.get(command["aim"]):
            person, usable = command.get("target", ""), aim.by or [*fit]
            by = [key for key in usable if fit[key]]
            score = 2 * len(said & _words(aim.words)) + len(said & label) + bool(by)
            side = Prospects(town, who).improvising(by or usable, person)
            yield score, aimed(town, command["aim"], side)
    if trouble and any(each.command["do"] == "walk_away" for each in offers):
        usual = [each.command.get("by") for each in offers]
        for key in fit:
            yield 2 * fit[key] + (key in usual) / 4, idea(town, who, trouble, key)


def readings(town: Town, who: Monster, words: str) -> list[Offer]:
    """The likeliest first."""
    scored = sorted(_scored(town, who, _words(words)), key=lambda each: -each[0])
    found = [offer for _, offer in scored[:MOST_READINGS]]
    for each in found:
        if each.command["do"] == "improvise":
            each.command["how"] = words
    return found
