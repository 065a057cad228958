"""The commands that adventures, rehearsals and packs send to any game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Generic

from spookshow.engine.command import Rule, Runner, S

_SENT_WITH = {
    "add_character": ("name",),
    "call": ("who",),
    "give": ("who", "item"),
    "next_scene": ("title", "objective"),
    "remove": ("who",),
    "reveal": ("who",),
}


@dataclass(frozen=True, kw_only=True)
class CoreCommands(Generic[S]):
    """Each is registered under the name that it has here, and takes the fields in `_SENT_WITH`."""

    add_character: Runner[S, Any]
    # With no fields, it adds any PC.
    add_ready_made: Runner[S, Any]
    # `who` is a list.
    call: Runner[S, Any]
    give: Runner[S, Any]
    # Its fields are the sections of the game's packs.
    homebrew: Runner[S, Any]
    next_scene: Runner[S, Any]
    remove: Runner[S, Any]
    reveal: Runner[S, Any]

    def check(self, rules: Mapping[str, Rule[S]]) -> None:
        for each in fields(self):
            rule = rules.get(each.name)
            if rule is None or rule.run is not getattr(self, each.name):
                raise TypeError(f'The game must register its "{each.name}" under that name.')
            for name in _SENT_WITH.get(each.name, ()):
                if name not in rule.model.model_fields:
                    raise TypeError(f'The game\'s "{each.name}" must take "{name}".')
