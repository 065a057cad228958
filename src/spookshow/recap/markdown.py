"""A recap as Markdown, in which people's words stay words."""

import re
from collections.abc import Iterator

from spookshow.recap.credits import Beat, Credit, Recap

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(text: str) -> str:
    """Text on one line, with nothing left in it that Markdown would act on."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def as_markdown(recap: Recap) -> str:
    return "\n\n".join(_blocks(recap)) + "\n"


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {plain(recap.title)}"
    cut = " The GM's cut, with secrets." if recap.has_secrets else ""
    yield f"A {plain(recap.game_title)} picture.{cut}"
    if recap.scenes:
        yield "## The story"
    for scene in recap.scenes:
        yield f"### {plain(scene.heading)}"
        yield from map(_passage, scene.beats)
    lists = {
        "Starring": [_credit(each) for each in recap.stars],
        "With": [_credit(each) for each in recap.others],
        "In memoriam": [f"{plain(who)}: {plain(how)}" for who, how in recap.farewells.items()],
        "Great moments": [_beat(each) for each in recap.moments],
    }
    for heading, entries in lists.items():
        if entries:
            yield f"## {heading}"
            yield "\n".join(f"- {entry}" for entry in entries)
    yield f"## The End: {plain(recap.ending)}" if recap.ending else "## The End?"


def _passage(beat: Beat) -> str:
    first, *rest = [line for line in beat.text.splitlines() if line.strip()] or [""]
    paragraphs = [_beat(beat._replace(text=first)), *map(plain, rest)]
    if beat.narration:
        return "\n>\n".join(f"> {each}" for each in paragraphs)
    return "\n\n".join(paragraphs)


def _beat(beat: Beat) -> str:
    card = f"**{plain(beat.card)}** " if beat.card else ""
    return f"{'*Secret:* ' if beat.secret else ''}{card}{plain(beat.text)}"


def _credit(credit: Credit) -> str:
    return plain(billing(credit))


def billing(credit: Credit) -> str:
    """Its line, not yet escaped."""
    player = f", played by {credit.player}" if credit.player else ""
    return f"{credit.name}{player}: {'; '.join([credit.fate, *credit.notes])}"
