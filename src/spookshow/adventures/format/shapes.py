"""The adventure format with one game's fields filled in: for reading files, and for the schema."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, Field, create_model

from spookshow.adventures.format import model as form
from spookshow.engine.command import Command, Json, Rule
from spookshow.engine.fields import Line, Model, Name
from spookshow.engine.game import Game
from spookshow.files.tidying import Step
from spookshow.games import GAME_IDS, load_game

# The story moves between scenes by `go`, and has its homebrew from the start.
_NO_EFFECTS = ("next_scene", "homebrew")
# An outcome may be written as its `go` alone, and a weakness as its text alone.
_MAY_BE_TEXT = (form.Outcome, form.Passage, form.Temptation)


def effect_rules(game: Game[Any]) -> dict[str, Rule[Any]]:
    barred = (*_NO_EFFECTS, *game.adventures.not_effects)
    return {name: rule for name, rule in game.rules.items() if name not in barred}


@cache
def model_for(game: Game[Any]) -> type[form.Adventure]:
    """The format, with that game's sections of homebrew as its only other fields."""
    sections: dict[str, Any] = dict.fromkeys(game.pack_sections, (Any, None))
    strict = {"extra": "forbid"}
    return create_model("Adventure", __base__=form.Adventure, __cls_kwargs__=strict, **sections)


def without_idle_sections(game: Game[Any], data: Json) -> Json:
    """A file begun for another game may still have its sections, empty."""
    idle = {key for key in data.keys() - model_for(game).model_fields.keys() if not data[key]}
    if idle:
        idle &= {name for each in GAME_IDS for name in load_game(each).pack_sections}
    return {key: value for key, value in data.items() if key not in idle}


def own_fields(model: type[BaseModel], title: str, **changes: Any) -> type[Model]:
    """A command's fields, less those that any command may carry."""
    fields: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in model.model_fields.items()
        if name not in Command.model_fields
    }
    return create_model(title, __base__=Model, **(fields | changes))


@cache
def shape(game: Game[Any], *, for_schema: bool = False) -> type[Model]:
    parts = game_parts(game, for_schema=for_schema)
    pack = game.rules["homebrew"].model.model_fields
    made: dict[type, type[Model]] = {}

    def fill(annotation: Any) -> Any:
        origin, inner = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return fill(inner[0])
        if origin in (Union, UnionType):
            return reduce(or_, map(fill, inner))
        if origin is list:
            one = fill(inner[0])
            return list[one] | one  # type: ignore[valid-type]
        if origin is dict:
            return dict[str, fill(inner[1])]  # type: ignore[misc]
        if isinstance(annotation, type) and issubclass(annotation, Model):
            return remake(annotation) | str if annotation in _MAY_BE_TEXT else remake(annotation)
        return parts.get(annotation, annotation)

    def remake(model: type[Model]) -> type[Model]:
        if model not in made:
            fields: dict[str, Any] = {}
            for name, field in model.model_fields.items():
                if model is form.Adventure and name == "scenes":
                    fields |= {
                        each: (pack[each].annotation, pack[each]) for each in game.pack_sections
                    }
                if name not in form.ROLLS or name in game.adventures.rolls:
                    default = ... if field.is_required() else None
                    extra = field.json_schema_extra
                    described = Field(
                        default, description=field.description, json_schema_extra=extra
                    )
                    fields[name] = (fill(field.annotation), described)
                if model is form.Adventure and name == "scenes":
                    plain_list = list[remake(form.Scene) | str]  # type: ignore[misc, valid-type]
                    fields[name] = (fields[name][0] | plain_list, described)
            title = model.__name__
            made[model] = create_model(title, __base__=Model, __doc__=model.__doc__, **fields)
        return made[model]

    return remake(form.Adventure)


def game_parts(game: Game[Any], *, for_schema: bool) -> dict[Any, Any]:
    rules, shapes = game.rules, game.adventures.rolls
    anyone = {"who": (Name | list[Name], "everyone")}

    def effect(name: str, rule: Rule[Any]) -> type[Model]:
        changes: dict[str, object] = {"do": (Literal[name], ...)}
        if takes_several(rule):
            changes |= anyone
        return own_fields(rule.model, f"do_{name}", **changes)

    effects = (effect(name, rule) for name, rule in effect_rules(game).items())
    return {
        form.Effect: reduce(or_, effects) if for_schema else Step,
        form.Member: own_fields(rules["add_character"].model, "Part", about=(Line, "")),
        form.Call: own_fields(rules["call"].model, "EntryCall", **anyone),
        form.Find: rules["give"].model.model_fields["item"].annotation | str,
        form.Foe: arrival_shape(game, foe=True) | str,
        form.Npc: arrival_shape(game, foe=False) | str,
        form.Check: shapes.get("check"),
        form.Test: shapes.get("test"),
        form.Contest: shapes.get("contest"),
    }


@cache
def arrival_shape(game: Game[Any], *, foe: bool) -> type[BaseModel]:
    """The fields of one entry of a scene's `foes` or `npcs`."""
    model = game.adventures.foe if foe else game.adventures.npc
    return own_fields(model, model.__name__) if issubclass(model, Command) else model


def takes_several(rule: Rule[Any]) -> bool:
    """Whether the command's `who` is a list of names."""
    field = rule.model.model_fields.get("who")
    return field is not None and _holds_list(field.annotation)


def _holds_list(annotation: Any) -> bool:
    return get_origin(annotation) is list or any(map(_holds_list, get_args(annotation)))
