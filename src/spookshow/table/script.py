"""Scripts: a game, its options and a list of commands, to be played in memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import create_model

from spookshow.engine.faults import Fault
from spookshow.engine.fields import Line, Model, Name
from spookshow.files.document import Document, read_file
from spookshow.files.tidying import Step
from spookshow.games.packs import game_of
from spookshow.table.rulebook import rulebook
from spookshow.table.table import Table

# Refusals that are the writer's slip, where `against_rules` may be what a script sets out to show.
_SLIPS = {"bad_command", "unknown_name", "name_taken", "bad_dice"}
_TRIALS = 3


class _ScriptFile(Model):
    format: Literal[1] = 1
    type: Literal["script"] = "script"
    title: Line = ""
    game: Name
    # Anything may stand as a step: a bad one is refused when its turn comes.
    steps: list[Step | Any]


@dataclass(frozen=True)
class Script:
    game: str
    title: str
    rulings: dict[str, str]
    steps: list[Any]
    document: Document

    def table(self, seed: int | None = None) -> Table:
        """A new table for it, with no step played yet."""
        return Table(self.game, self.rulings, seed=seed)

    def line(self, index: int) -> int:
        return self.document.line(("steps", index))


def load_script(path: str | Path) -> Script:
    """Read a script file, or raise `Unreadable`."""
    document = read_file(path)
    script = _read(document)
    document.finish()
    return script


def check_script(document: Document) -> Script:
    """Read a script, and raise `Unreadable` also for steps that no luck would get accepted."""
    script = _read(document, check_steps=True)
    document.finish(() if document.problems else _slips(script))
    return script


def _read(document: Document, *, check_steps: bool = False) -> Script:
    if (kind := document.word("type")) in ("pack", "adventure"):
        message = f'This file\'s type is "{kind}". A script has a "game" and a list of "steps".'
        document.fail(Fault(("type",), message))
    game = game_of(document)
    options: Any = game.rulings | None
    model = create_model("Script", __base__=_ScriptFile, rulings=(options, None))
    data = document.tidy(model, rulebook(game))
    read = document.attempt(model, data)
    if check_steps:
        document.check_steps(rulebook(game))
    if read is None:
        document.finish()
    rulings = data.get("rulings") or {}
    return Script(game.id, data.get("title", ""), rulings, data["steps"], document)


def _slips(script: Script) -> Iterator[Fault]:
    slips = _trial(script, 0)
    for seed in range(1, _TRIALS if slips else 0):
        again = _trial(script, seed)
        slips = {index: message for index, message in slips.items() if index in again}
    return (Fault(("steps", index), message) for index, message in slips.items())


def _trial(script: Script, seed: int) -> dict[int, str]:
    table = script.table(seed)
    errors = (table.answer(step).get("error") for step in script.steps)
    return {n: each["message"] for n, each in enumerate(errors) if each and each["code"] in _SLIPS}
