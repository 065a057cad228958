"""Describes the models of an adventure or a pack as forms, for the editor's script to draw."""

from collections.abc import Iterator, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import asdict
from pydantic import BaseModel, BeforeValidator
from pydantic.fields import FieldInfo

from spookshow.adventures.dealing.deck import CardPack, has_deck
from spookshow.adventures.format import model as form
from spookshow.adventures.format.shapes import arrival_shape, game_parts
from spookshow.engine.fields import LONGEST_LINE, AnyCase
from spookshow.engine.game import Game
from spookshow.games.packs import pack_model
from spookshow.web.editor.wording import Words, editor_wording

Kind = Literal[
    "line", "text", "number", "flag", "choice", "picture", "list", "map", "form", "one_of"
]
# A model with no wording of its own shows this many fields at first.
_FIRST_FIELDS = 4
_PROBE = "?"


class Option(Struct, omit_defaults=True):
    value: str | int
    label: str
    hint: str = ""
    # For an effect, the form that it has, and whether it is among the first offered.
    form: str = ""
    usual: bool = False


class Shape(Struct, omit_defaults=True):
    """What a value may be."""

    kind: Kind | Literal["unknown"]
    # The bounds of a number, or the most characters or entries.
    least: int | None = None
    most: int | None = None
    options: list[Option] = []
    of: "Shape | None" = None
    keys: "Shape | None" = None
    form: str = ""
    # The field that bare text stands for. If the form has no such field, the text stands alone.
    short: str = ""
    # Whether it may be absent, as against merely empty.
    optional: bool = False
    # Whether a list of one is better written as that one.
    lone: bool = False
    picture: str = ""
    # Whether its spaces are underscores in a file.
    keyword: bool = False


class FormField(Words, kw_only=True, omit_defaults=True):
    name: str
    shape: Shape
    required: bool = False
    default: bool | int | str | None = None


class Forms:
    """Gathers a form for each model that it meets, by name."""

    def __init__(self, game: Game[Any]) -> None:
        self._game, self._wording = game, editor_wording(game)
        self._parts = game_parts(game, for_schema=True)
        self._names: dict[type[BaseModel], str] = {}
        self.forms: dict[str, list[FormField]] = {}
        pack = pack_model(game).model_fields
        sections = {name: pack[name] for name in game.pack_sections}
        cards = {"cards": CardPack.model_fields["cards"]} if has_deck(game) else {}
        self._add("Adventure", form.Adventure.model_fields | sections)
        self._add("Pack", pack | cards)

    def form_of(self, model: type[BaseModel]) -> str:
        if model not in self._names:
            name = model.__name__
            while name in self._names.values():
                name += "+"
            self._names[model] = name
            model.model_rebuild()
            self._add(name, model.model_fields, model.__module__)
        return self._names[model]

    def _add(self, name: str, fields: dict[str, FieldInfo], module: str = "") -> None:
        worded = self._wording.of_form(name.rstrip("+"), module)
        order = dict.fromkeys(each for each in (*worded, *fields) if each in fields)
        made = [self._field(each, fields[each], worded.get(each)) for each in order]
        self.forms[name] = [each for each in made if self._is_in_game(each)]
        if not worded:
            for each in [each for each in self.forms[name] if not each.shown][:_FIRST_FIELDS]:
                each.shown = "always"

    def _is_in_game(self, field: FormField) -> bool:
        if field.name in form.ROLLS and field.shape.kind == "unknown":
            return False
        furniture = {self._names.get(form.Scenery), self._names.get(form.Task)}
        return (
            self._game.adventures.has_scenery
            or (field.shape.of or field.shape).form not in furniture
        )

    def _field(self, name: str, info: FieldInfo, own: Words | None) -> FormField:
        shape = self._shape(info.annotation, [*info.metadata, info])
        said: dict[str, Any] = {"label": info.title or _in_words(name), "hint": info.description}
        if kind := _extra([info], "ids_of"):
            said["keys" if shape.kind == "map" else "names"] = kind
        if shape.of and shape.of.kind == "text":
            said["slots"] = self._wording.slots
        # A field with a title has been worded by its model, whatever others of its name are called.
        for words in filter(None, (None if info.title else self._wording.fields.get(name), own)):
            said |= {key: value for key, value in asdict(words).items() if _is_given(key, value)}
        if info.is_required():
            said.setdefault("shown", "always")
        shape.optional &= not said.pop("inline", False)
        for option in (shape.of or shape).options:
            option.label = said.get("options", {}).get(str(option.value), option.label)
        default = info.default if isinstance(info.default, bool | int | str) else None
        name = info.alias or name
        return FormField(
            name=name, shape=shape, required=info.is_required(), default=default, **said
        )

    def _shape(self, annotation: Any, marks: Sequence[object] = ()) -> Shape:
        origin, inner = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._shape(inner[0], [*_flattened(inner[1:]), *marks])
        if origin in (Union, UnionType):
            return self._either(inner, marks)
        if annotation is form.Effect:
            return self._effects()
        if annotation in (form.Foe, form.Npc):
            return self._arrival(foe=annotation is form.Foe)
        if annotation is form.Find:
            item = self._game.rules["give"].model.model_fields["item"]
            return self._shape(item.annotation, item.metadata)
        if hasattr(annotation, "__supertype__") and self._parts.get(annotation):
            return self._shape(self._parts[annotation], marks)
        most = _mark(marks, "max_length")
        if origin is Literal:
            return Shape("choice", options=[self._option(each) for each in inner])
        if origin in (list, tuple, set, frozenset):
            return Shape("list", most=most, of=self._shape(inner[0]))
        if origin is dict:
            return Shape("map", most=most, keys=self._shape(inner[0]), of=self._shape(inner[1]))
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return Shape("form", form=self.form_of(annotation), short=_short_form(marks))
        if annotation is bool:
            return Shape("flag")
        if annotation is int:
            return Shape("number", least=_mark(marks, "ge"), most=_mark(marks, "le"))
        if annotation is str and (picture := _extra(marks, "x-picture")):
            return Shape("picture", picture=picture)
        if annotation is str:
            return Shape(
                "text" if (most or 0) > LONGEST_LINE else "line",
                most=most,
                keyword=AnyCase in marks,
            )
        return Shape("unknown")

    def _either(self, members: Sequence[Any], marks: Sequence[object]) -> Shape:
        """The fullest of a union's members, of which the others are short forms."""
        shapes = [self._shape(each, marks) for each in members if each is not NoneType]
        shape = max(shapes, key=lambda each: (each.kind == "list", each.kind == "form"))
        shape.optional = NoneType in members
        shape.lone = shape.kind == "list" and len(shapes) > 1
        return shape

    def _option(self, value: str | int) -> Option:
        wording, word = self._game.wording, str(value)
        return Option(value, _in_words(wording.label(word)), wording.meaning(word))

    def _effects(self) -> Shape:
        usual = self._wording.effects
        models = {
            get_args(each.model_fields["do"].annotation)[0]: each
            for each in get_args(self._parts[form.Effect])
        }
        options = [
            Option(
                do, usual.get(do, _in_words(do)), form=self.form_of(models[do]), usual=do in usual
            )
            for do in dict.fromkeys([*usual, *sorted(models)])
            if do in models
        ]
        return Shape("one_of", options=options, short="do")

    def _arrival(self, *, foe: bool) -> Shape:
        sent = self._game.adventures.arrivals(_PROBE, foe=foe)[0]
        short = next(name for name, value in sent.items() if value == _PROBE)
        return Shape("form", form=self.form_of(arrival_shape(self._game, foe=foe)), short=short)


def _in_words(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def _is_given(key: str, value: object) -> bool:
    """An empty hint takes away a description that was written for files, and 0 is a start."""
    return value is not None if key in ("hint", "start") else bool(value)


def _flattened(marks: Sequence[object]) -> Iterator[object]:
    for each in marks:
        yield each
        if isinstance(each, FieldInfo):
            yield from each.metadata


def _mark(marks: Sequence[object], name: str) -> int | None:
    found = (getattr(each, name, None) for each in reversed(marks))
    return next((each for each in found if isinstance(each, int)), None)


def _extra(marks: Sequence[object], key: str) -> str:
    extras = (getattr(each, "json_schema_extra", None) or {} for each in marks)
    return next((each[key] for each in extras if key in each), "")


def _short_form(marks: Sequence[object]) -> str:
    """The field that a validator would put bare text into."""
    readers: list[Any] = [each.func for each in marks if isinstance(each, BeforeValidator)]
    read = (reader(_PROBE) for reader in readers)
    return next((next(iter(each)) for each in read if isinstance(each, dict)), "")
