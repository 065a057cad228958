"""All that the editor needs to know of one game: its forms, and what they have to choose from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, cast

from msgspec import Struct

from spookshow.adventures.format import loading
from spookshow.engine.game import Game
from spookshow.engine.seat import GM
from spookshow.files.document import LATER_FORMATS
from spookshow.generator.order import MOST_PLAYERS
from spookshow.web.editor.forms import FormField, Forms
from spookshow.web.editor.wording import Things, editor_wording
from spookshow.web.render import art

_FIGURE = re.compile(r"{(\w+)}")


class Listed(Struct, omit_defaults=True):
    """One of the game's own foes, people or items."""

    word: str
    name: str
    face: str = ""
    blurb: str = ""
    figures: dict[str, object] = {}


class Kit(Struct):
    title: str
    formats: Mapping[str, int]
    forms: dict[str, list[FormField]]
    things: dict[str, Things]
    listed: dict[str, list[Listed]]
    # The game's own drawings, by what they are for and then by name.
    drawings: dict[str, dict[str, str]]
    backdrop: str
    party: dict[str, int]


@cache
def kit_for(game: Game[Any]) -> Kit:
    things = editor_wording(game).things
    catalogue = game.screens.catalogue(game.new_state(), GM)
    listed = {kind: list(_listed(game.id, each, catalogue)) for kind, each in things.items()}
    features = (each for each in loading.catalogue() if each["game"] == game.id)
    listed["adventure"] = [Listed(each["id"], each["title"]) for each in features]
    for kind, names in game.screens.nameable().items():
        listed[kind] = [Listed(word, name) for word, name in names.items()]
    forms = Forms(game).forms
    for field in (field for form in forms.values() for field in form):
        # A hint may quote one of the catalogue's figures, as {points}.
        field.hint = _FIGURE.sub(lambda at: str(catalogue.get(at[1], at[0])), field.hint or "")
    return Kit(
        title=game.title,
        formats=LATER_FORMATS,
        forms=forms,
        things=things,
        listed=listed,
        drawings={"backdrop": art.backdrops(game.id), "face": art.portraits(game.id)},
        backdrop=art.backdrop_url(game.id),
        party={"usual": 4, "most": MOST_PLAYERS},
    )


def _listed(game_id: str, things: Things, catalogue: Mapping[str, object]) -> Iterator[Listed]:
    yield from (Listed(each, each) for each in things.suggested)
    for section in things.listed:
        for each in cast(Sequence[str | Mapping[str, object]], catalogue[section]):
            if isinstance(each, str):
                yield Listed(each, each)
            elif isinstance(words := each[things.word], Mapping):
                yield from (Listed(word, word) for word in words)
            elif each.get("role", things.role) == things.role:
                yield Listed(
                    word=str(words),
                    name=str(each["name"]),
                    face=art.face_url(game_id, {**each, "role": things.role})
                    if things.role
                    else "",
                    blurb=str(each.get("blurb", "")),
                    figures={name: each.get(name) for name in things.figures},
                )
