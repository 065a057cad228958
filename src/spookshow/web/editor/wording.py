"""The editor's words for the models' fields, from `forms.toml` and each game's `editor.toml`.

A field that neither names still gets a control, labelled by its title and description.
"""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal

import msgspec
from msgspec import Struct

from spookshow.engine.game import Game


class Words(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How one field is put to a GM."""

    label: str = ""
    hint: str | None = None
    # What one entry of it is called, as in "Add a choice".
    one: str = ""
    # What it says while it is empty.
    empty: str = ""
    # A field that is empty is under "More", unless it is always there, offered in view, or never.
    # "on its card": always there, but not where the same form is a part of another.
    shown: Literal["always", "on its card", "offered", "never"] | None = None
    # It applies only with one of these fields filled, or with none of those.
    given: list[str] = []
    unless: list[str] = []
    # The kind of thing that its values name, or its keys do. `defines`: the keys are those things.
    names: str = ""
    keys: str = ""
    defines: bool = False
    # Its entries fold up, or are chosen by face.
    entries: Literal["cards", "faces"] | None = None
    # A form that may be absent is shown blank, with no button to add it.
    inline: bool = False
    # Its value in a new entry. For effects, whom a new one befalls.
    start: int | str | None = None
    # Words for its choices, and for the slots that its text may have.
    options: dict[str, str] = {}
    slots: dict[str, str] = {}


class Things(Struct, kw_only=True, forbid_unknown_fields=True):
    """Where the things of one kind come from."""

    # Whether one is picked from a menu, as against typed.
    picked: bool = False
    # Sections of the document, the first being where a new one goes, and of the game's catalogue.
    sections: list[str] = []
    listed: list[str] = []
    suggested: list[str] = []
    # The field of the catalogue that holds the word for one, or has such words as its keys.
    word: str = "name"
    # The role by which their faces are drawn, and the only role that is offered.
    role: str = ""
    # Numbers to show under a name, by field.
    figures: dict[str, str] = {}


class EditorWording(Struct, kw_only=True, forbid_unknown_fields=True):
    # By a field's name, wherever it is; then by a model's name, in the order of its form.
    fields: dict[str, Words] = {}
    forms: dict[str, dict[str, Words]] = {}
    # The slots of any text that is a list of wordings.
    slots: dict[str, str] = {}
    # Models whose fields are worded as another's.
    alike: dict[str, str] = {}
    # The effects that are offered first.
    effects: dict[str, str] = {}
    things: dict[str, Things] = {}

    def of_form(self, model: str, module: str = "") -> dict[str, Words]:
        """Where two models have one name, `module.Name` tells one from the other."""
        if own := self.forms.get(f"{module.rpartition('.')[2]}.{model}"):
            return own
        return self.forms.get(self.alike.get(model, ""), {}) | self.forms.get(model, {})


@cache
def editor_wording(game: Game[Any]) -> EditorWording:
    shared, own = _read(files(__package__) / "forms.toml"), _read(game.data / "editor.toml")
    return msgspec.convert(_overlaid(shared, own), EditorWording)


def _read(file: Traversable) -> dict[str, object]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def _overlaid(under: object, over: object) -> object:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _overlaid(under.get(key), value) for key, value in over.items()}
