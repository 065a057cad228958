"""What hangs on a choice, said broadly enough to leave the joke untold."""

from collections.abc import Iterator, Sequence

from spookshow.engine.names import listed
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.bonuses import in_words
from spookshow.games.pumpkin.town.format.parts import TARGET, Happening
from spookshow.games.pumpkin.town.life import Effect
from spookshow.games.pumpkin.town.numbers import HELL
from spookshow.games.pumpkin.town.where import gazetteer, place_of

_DEATH = "death"


def stakes(
    town: Town, who: Monster, win: Sequence[Happening], lose: Sequence[Happening], person: str = ""
) -> str:
    """Such as "For 4 candy. Brings Norm’s ill will. Risks harm." `person` is the target."""
    parts = {
        "For": [each for what in win for each in _gains(town, who, what, person)],
        "Brings": [each for what in win for each in _losses(town, what, person)],
        "Risks": [each for what in lose for each in _losses(town, what, None)],
    }
    return " ".join(
        f"{lead} {listed(dict.fromkeys(found))}." for lead, found in parts.items() if found
    )


def is_fatal(said: str) -> bool:
    """Whether those stakes are death even if all goes well."""
    return f"Brings {_DEATH}" in said


def _will(town: Town, what: Happening, person: str | None, sign: int, word: str) -> Iterator[str]:
    """With a `person`, even a blank one, it says whose."""
    moved = [person if key == TARGET else key for key, by in what.regard.items() if by * sign > 0]
    names = [gazetteer(town).people[key].name for key in moved if key]
    if person is not None and len(names) == 1:
        yield f"{names[0]}’s {word}"
    elif moved:
        yield word


def _gains(town: Town, who: Monster, what: Happening, person: str) -> Iterator[str]:
    if what.candy > 0:
        yield f"{what.candy} candy"
    yield from _will(town, what, person, 1, "goodwill")
    if what.condition and sum(what.condition.bonus.values()) >= 0 and what.condition.bonus:
        yield in_words(town, what.condition.bonus, what.condition.lasts)
    gains = {
        "healing": what.heal or what.cure,
        "something to keep": what.give,
        "a spell": set(what.learn) - set(who.spells),
        "a secret": {person if key == TARGET else key for key in what.reveal}
        - {*town.life.secrets},
        "a rumour": what.rumour,
        "a way up": not who.in_town and what.go not in (None, HELL, place_of(town, who)),
    }
    yield from (name for name, holds in gains.items() if holds)


def _losses(town: Town, what: Happening, person: str | None) -> Iterator[str]:
    losses = {
        _DEATH: what.go == HELL,
        "harm": what.harm,
        "expense": what.candy < 0 or what.take,
        "a handicap": what.condition and sum(what.condition.bonus.values()) < 0,
        "more trouble": what.trouble,
    }
    yield from (name for name, holds in losses.items() if holds)
    yield from _will(town, what, person, -1, "ill will")


def is_idle(
    town: Town, what: Happening, effects: list[Effect], who: Monster | None = None, person: str = ""
) -> bool:
    """Whether it would change nothing for whoever, or wherever, has those effects."""
    would = {
        "heal": who and who.in_town and who.hp < who.max_hp,
        "cure": any(sum(each.bonus.values()) < 0 for each in effects),
        "condition": what.condition and all(each.name != what.condition.name for each in effects),
        "reveal": {person if key == TARGET else key for key in what.reveal} - {*town.life.secrets},
        "go": who and what.go != place_of(town, who),
        # Nobody does it for the ill will.
        "regard": any(change > 0 for change in what.regard.values()) or not what.reveal,
        "text": False,
    }
    return not any(would.get(name, True) for name in what.model_fields_set if getattr(what, name))
