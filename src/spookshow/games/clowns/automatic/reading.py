"""Guesses what a player means by their own words, so that they have only to say yes."""

import re
from collections.abc import Iterable

from spookshow.engine.names import N, fold
from spookshow.engine.offer import Offer
from spookshow.games.clowns.presentation.improvising import ideas, offer_of
from spookshow.games.clowns.rules.improvising.tricks import friends
from spookshow.games.clowns.state import Feature, Person

_HINTS = {
    "hurt": "hit throw smash stab kill hurt burn crush drop shoot fry whack bash electrocute ram",
    "hinder": "trip tie block push shove distract blind stop pin tangle lock slow hinder tackle",
    "help": "help calm slap pull rescue save cover comfort encourage free cheer",
    "search": "search look find rummage loot check scavenge",
    "objective": "work task objective reach start open climb",
}
_IDLE = frozenset({"the", "a", "an", "at", "to", "of", "and", "on", "in", "for", "with", "clown"})


def _words(text: str) -> set[str]:
    return {each.removesuffix("s") for each in re.findall(r"\w+", fold(text))} - _IDLE


def _meant(said: set[str], among: Iterable[N]) -> N | None:
    best = max(among, key=lambda each: len(said & _words(each.name)), default=None)
    return best if best and said & _words(best.name) else None


def readings(feature: Feature, person: Person, words: str) -> list[Offer]:
    said, scored = _words(words), []
    clown, friend = _meant(said, feature.present_clowns()), _meant(said, friends(feature, person))
    for idea in ideas(feature, person):
        named = friend if idea.aim == "help" else clown
        score = 2 * len(said & _words(_HINTS[idea.aim]))
        if idea.target and named:
            idea.target, score = named.name, score + 1
        if idea.aim == "objective" and feature.task:
            score += 2 * len(said & _words(feature.task.text))
        if idea.scenery:
            # Scenery is used up, so it is never the first guess unless they mention it.
            score += 4 if said & _words(idea.scenery) else -1
        idea.text = words
        scored.append((score, offer_of(feature, person, idea)))
    return [offer for _, offer in sorted(scored, key=lambda each: -each[0])]
