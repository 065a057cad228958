"""Finds all that is wrong with an adventure's file at once, however unfinished it is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from spookshow.adventures.format.checks import review
from spookshow.adventures.format.dead_ends import dead_ends
from spookshow.adventures.format.model import MOST_SCENES, Adventure, by_id
from spookshow.adventures.format.pruning import pruned
from spookshow.adventures.format.reachability import Need, way_faults
from spookshow.adventures.format.shapes import effect_rules, model_for, shape, without_idle_sections
from spookshow.engine.command import Json
from spookshow.engine.faults import Fault, Place, Worded
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.files.document import Document
from spookshow.games import GAME_IDS, is_game, load_game


class Examined(NamedTuple):
    game: Game[Any]
    # The file's values in their proper types, with its scenes by id.
    data: Json
    # With any faulty parts cut out, and whether its map is none the worse for that.
    adventure: Adventure | None
    is_whole: bool

    def unmet_needs(self) -> Iterator[tuple[Need, Fault]]:
        """What the Director would need, beyond what a GM does."""
        if self.adventure:
            yield from way_faults(self.adventure, self.game.adventures)
            yield from (("possible", each) for each in dead_ends(self.game, self.adventure))

    def finish(self, document: Document) -> Adventure:
        document.finish()
        assert self.adventure is not None, "a failed attempt leaves a problem"
        return self.adventure


def is_adventure(document: Document) -> bool:
    kind = document.word("type")
    return kind == "adventure" if kind else "scenes" in document.keys()  # noqa: SIM118


def examine(document: Document, *, directed: bool = False, assumed: bool = False) -> Examined:
    """Notes each problem in the document. It raises only if nothing more could be checked.

    One that is `assumed` to be an adventure need not say so, even before it has any scenes.
    """
    if not (is_adventure(document) or (assumed and not document.word("type"))):
        document.fail(Fault(("type",), 'This is no adventure: those say "type: adventure".'))
    game = _game_of(document)
    data = without_idle_sections(game, document.tidy(shape(game), effect_rules(game)))
    _name_the_scenes(data, document)
    adventure, whole, misspelt = document.attempt(model_for(game), data), True, set[Place]()
    if not adventure and (rest := pruned(model_for(game), data)):
        adventure, whole, misspelt = (
            rest.adventure,
            rest.is_whole,
            {*map(document.as_written, rest.misspelt)},
        )
    _note_spellings(data, document)
    if adventure:
        found = review(game, adventure, whole=whole, directed=directed)
        document.note(each for each in found if document.as_written(each.place) not in misspelt)
    return Examined(game, data, adventure, whole)


def _game_of(document: Document) -> Game[Any]:
    game_id = document.word("game")
    if not is_game(game_id):
        lines = listed((f'"game: {each}"' for each in GAME_IDS), "or")
        hint = did_you_mean(game_id, GAME_IDS) or f" Use {listed(GAME_IDS, 'or')}."
        said = f"There is no game {quoted(game_id)}.{hint}"
        said = said if game_id else f"The file names no game. Add the line {lines}."
        document.fail(Fault(("game",), Worded(said, "Pick which game this is for.")))
    return load_game(game_id)


def _name_the_scenes(data: Json, document: Document) -> None:
    if isinstance(listing := data.get("scenes"), list) and len(listing) <= MOST_SCENES:
        data["scenes"] = by_id(listing)
        numbered = enumerate(data["scenes"])
        document.written_at |= {("scenes", name): ("scenes", n) for n, name in numbered}


def _note_spellings(data: Json, document: Document) -> None:
    for section in ("scenes", "endings"):
        seen = set()
        for name in data[section] if isinstance(data.get(section), dict) else ():
            if (read := keyword(str(name))) in seen:
                said = f"{quoted(name)} is given twice. Rename one."
                document.note([Fault((section, name), said)])
            elif read != name:
                document.written_at[section, read] = section, name
            seen.add(read)
