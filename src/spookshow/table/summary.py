"""Enough about a saved table to pick it from a list. It holds no secrets."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import TypedDict

import msgspec
from msgspec import Struct

from spookshow.engine.fields import LONGEST_NAME
from spookshow.engine.names import listed, shortened
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import STAGE
from spookshow.engine.story import Story
from spookshow.games import load_game
from spookshow.table.campaign.papers import LISTING, NAME, Ending, Listing, Papers, TableName
from spookshow.table.journal import Damaged, Journal
from spookshow.table.store import Store
from spookshow.table.table import Table

_MOST_NAMED = 3


class Summary(TypedDict):
    code: str
    name: str
    game: str
    game_title: str
    started: str
    played: str
    version: int
    scene: int
    title: str
    adventure: str
    players: list[str]
    characters: list[str]
    locked: bool
    directed: bool
    ended: bool
    endings: list[Ending]


class _Titled(Struct):
    title: str


class _Script(_Titled):
    """As much of an adventure as a list needs. Reading it whole takes far longer."""

    scenes: dict[str, msgspec.Raw] = {}
    endings: dict[str, _Titled] = {}
    open_play: bool = False


class _StoryOnly(Struct):
    story: Story | None = None


def summaries(store: Store) -> Iterator[Summary]:
    """Every table that opens, the last played first. The others are then in `store.damaged`."""
    return filter(None, summing_up(store, keep=False))


def summing_up(store: Store, *, keep: bool) -> Iterator[Summary | None]:
    """As `summaries`, with None between short pieces of work.

    Only a table that has been played since its listing was last kept is opened.
    """
    for code in store.codes():
        # It may have been deleted since the last one was taken.
        if not store.holds(code):
            continue
        journal = Journal(store, code)
        try:
            yield from _summary(journal, keep=keep)
        except Refusal as refusal:
            if not store.holds(code):
                store.damaged.pop(code, None)
            elif refusal.code != "not_saved":
                # Such as an unknown game, in a heading that was damaged before it had a checksum.
                journal.damaged("its heading")
            elif not isinstance(refusal, Damaged):
                raise


def _summary(journal: Journal, *, keep: bool) -> Iterator[Summary | None]:
    papers, game, last = Papers(journal), load_game(journal.game()), journal.last()
    listing = papers.get(LISTING, Listing)
    if listing is None or listing.version != last.version:
        table, endings = Table.open(journal), []
        for logged in journal.telling("story_ended"):
            endings += _endings_at(journal, logged.version) if logged else []
            yield None
        if not journal.store.holds(journal.code):
            return
        listing = _listing(table, endings)
        if keep and journal.store.is_free():
            # It will do next time.
            with suppress(Refusal):
                papers.put(LISTING, listing)
    started, at = journal.started(), last.record.at
    yield {
        "code": journal.code,
        "name": _name(papers, listing, game.title),
        "game": game.id,
        "game_title": game.title,
        "started": started,
        "played": datetime.fromtimestamp(at, UTC).isoformat() if at else started,
        "version": listing.version,
        "scene": listing.scene,
        "title": listing.title,
        "adventure": listing.adventure,
        "players": [seat.name for seat in journal.seats()],
        "characters": listing.characters,
        "locked": journal.locked(),
        "directed": listing.directed,
        "ended": listing.ended,
        "endings": listing.endings,
    }


def name_of(table: Table) -> str:
    return _name(Papers(table.journal), _listing(table, []), table.game.title)


def give_name(journal: Journal, name: str) -> None:
    """With none, it goes back to the one that its story gives it."""
    Papers(journal).put(NAME, TableName(name))


def _name(papers: Papers, listing: Listing, game_title: str) -> str:
    if (given := papers.get(NAME, TableName)) and given.title:
        return given.title
    cast = listing.characters
    stars = cast if len(cast) <= _MOST_NAMED else [*cast[: _MOST_NAMED - 1], "friends"]
    billed = f"{listed(stars)} in {game_title}" if stars else game_title
    return listing.adventure or shortened(billed, LONGEST_NAME)


def _listing(table: Table, endings: list[Ending]) -> Listing:
    state = table.state
    script = state.story and _script(table.journal, state.story)
    return Listing(
        version=table.version,
        scene=state.scene,
        title=state.title,
        adventure=script.title if script else "",
        characters=[each.name for each in state.cast_for(STAGE) if each.role == "pc"],
        directed=state.directed,
        endings=list(dict.fromkeys(endings)),
        ended=bool(state.story and script and state.story.at not in ("", *script.scenes)),
    )


def _script(journal: Journal, story: Story) -> _Script:
    if story.adventure not in journal.documents:
        raise journal.damaged("its copy of the adventure")
    return msgspec.json.decode(journal.documents[story.adventure], type=_Script)


def _endings_at(journal: Journal, version: int) -> list[Ending]:
    """The ending that was reached then, unless it is only bedtime, or an unwritten wipe-out."""
    same_as = journal.entry(version).same_as
    frozen = journal.state(version if same_as is None else same_as)
    story = msgspec.json.decode(frozen, type=_StoryOnly).story
    script = story and _script(journal, story)
    if not (story and script and story.at in script.endings) or script.open_play:
        return []
    return [Ending(script.title, script.endings[story.at].title, len(script.endings))]
