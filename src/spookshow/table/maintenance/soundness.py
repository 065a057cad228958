"""What play takes on trust in a journal, and so what an import or a repair must make sure of."""

from typing import Any

from pydantic import TypeAdapter

from spookshow.engine.fields import Name
from spookshow.engine.game import Game
from spookshow.engine.seat import GM
from spookshow.engine.state import Settings
from spookshow.engine.telling.narration import narrate
from spookshow.table.journal import Entry
from spookshow.table.steps import name_of

_NAMES: TypeAdapter[str] = TypeAdapter(Name)


class Chain:
    """Entries from the first on. Undo and redo follow their links blindly, so each is checked."""

    def __init__(self) -> None:
        self.length = 0
        # For each command, the version that has its state stored.
        self.stored_in: dict[int, int] = {}
        self._undos: set[int | None] = {None}

    def fits(self, entry: Entry, *, has_state: bool) -> bool:
        """Whether it can come next: each link leads back, to the right kind of entry."""
        version, commands, undos, record = self.length, self.stored_in, self._undos, entry.record
        if entry.head == version:
            follows = entry.undo in commands if version else entry.undo is None
            same_as = entry.same_as
            stored = same_as is not None and commands.get(same_as) == same_as
            linked = follows and entry.redo is None and (same_as is None if has_state else stored)
        elif entry.redo == version:
            linked = entry.head in commands and entry.undo in undos and entry.moved in commands
        else:
            linked = entry.head in commands and entry.redo in undos
        return (
            linked
            and entry.version == version
            and all(link is None or link in commands for link in (entry.moved, record.step))
            and record.redo in undos
            and not (version == 0 and record.command)
        )

    def add(self, entry: Entry) -> None:
        if entry.head == entry.version:
            self.stored_in[entry.version] = (
                entry.version if entry.same_as is None else entry.same_as
            )
        elif entry.redo == entry.version:
            self._undos.add(entry.version)
        self.length += 1


def is_seat_name(name: object) -> bool:
    try:
        return _NAMES.validate_python(name) == name
    except ValueError:
        return False


def try_telling(game: Game[Any], entry: Entry) -> None:
    """Wording trusts a record, so a wrong one can raise anything at all."""
    name_of(entry)
    narrate(game.wording, entry.record.events, entry.version, GM, Settings())
