"""What is wrong with a file, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from typing_extensions import override

from spookshow.engine.refusal import Refusal
from spookshow.files.typed import as_typed

MOST_PROBLEMS_TOLD = 100


class Problem(NamedTuple):
    file: str
    # 0 when it is about the file as a whole.
    line: int
    message: str

    @override
    def __str__(self) -> str:
        place = as_typed(f"{self.file}:{self.line}" if self.line else self.file)
        # A file's name, like its words, could hold codes that repaint a terminal.
        return "".join(c if c.isprintable() else "\ufffd" for c in f"{place}: {self.message}")


class Unreadable(Refusal):
    """A file cannot be used. The message has a line for each problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        found = sorted(dict.fromkeys(problems), key=lambda each: (each.file, each.line))
        self.problems = found[:MOST_PROBLEMS_TOLD]
        lines = [str(each) for each in self.problems]
        if untold := len(found) - len(lines):
            lines.append(f"There are {untold} more problems after these.")
        super().__init__("bad_command", "\n".join(lines), problems=lines)

    def for_upload(self) -> Refusal:
        """For a file that has no name worth repeating."""
        said = [f"Line {e.line}: {e.message}" if e.line else e.message for e in self.problems]
        said += self.details["problems"][len(said) :]
        return Refusal(self.code, "\n".join(said), **self.details)


class Garbled(Exception):
    """Stops the reading of a file, at one or more lines."""

    def __init__(self, message: str, *lines: int) -> None:
        self.message, self.lines = message, lines or (0,)
