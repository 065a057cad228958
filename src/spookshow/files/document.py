"""A file that has been parsed, and can be checked against a model."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from pydantic import BaseModel, ValidationError

from spookshow.engine.command import Json, Rule
from spookshow.engine.faults import Fault, M, Place, faults
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.files.encoding import decode
from spookshow.files.json_text import parse_json
from spookshow.files.problems import MOST_PROBLEMS_TOLD, Garbled, Problem, Unreadable
from spookshow.files.tidying import Tidying, word_in
from spookshow.files.tree import Node, check_extent

LARGEST_FILE = 2_000_000
FORMAT = 1
# The types of file that have a later format.
LATER_FORMATS = {"adventure": 2, "pack": 2, "character": 1}
_STRAY = ' Inside "{ }", put a space after each colon, and text with a comma in quotes.'
# What comes along when an example is copied from Markdown.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)

Rulebook = Mapping[str, Rule[Any]]


class Document:
    """Problems gather in it, so that `finish` can report them all at once."""

    def __init__(self, name: str, root: Node) -> None:
        self.name = name
        self.problems: list[Problem] = []
        # The same by place, for a form.
        self.faults: list[Fault] = []
        # Where the file has each part that goes by another name once it is read.
        self.written_at: dict[Place, Place] = {}
        self._root = root
        self._tidying = Tidying({})
        # So that a fault can be placed before any model is known.
        self._tidying.lines = {(keyword(key.text[:80]),): key.line for key, _, _ in root.pairs}

    def word(self, key: str) -> str:
        """A top-level keyword, such as `game` or `type`, or nothing."""
        return keyword(word_in(self._root, key))

    def keys(self) -> list[str]:
        """The top-level keys, as keywords."""
        return [keyword(pair.key.text[:80]) for pair in self._root.pairs]

    def tidy(self, model: type[BaseModel], rules: Rulebook | None = None) -> Json:
        """Plain data, in the types that the model wants. Each `Step` is read by its rule."""
        self._tidying = Tidying(rules or {})
        data: Json = self._tidying.tidy(self._root, model)
        self.problems += self.repeats
        self.faults += [fault for _, fault in self._tidying.repeats]
        return data

    @property
    def repeats(self) -> list[Problem]:
        """The keys that `tidy` met a second time, and left out."""
        return [Problem(self.name, line, said) for line, (_, said) in self._tidying.repeats]

    def attempt(self, model: type[M], data: object, at: Place = ()) -> M | None:
        """Tidied data, found at that place, as a model; or None, with its problems noted."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            found = faults(model, error, MOST_PROBLEMS_TOLD + 1)
            self.note(Fault(at + each.place, each.message) for each in _without_echoes(found))
            return None

    def check_steps(self, rules: Rulebook) -> None:
        """Note what is wrong with each `Step` that `tidy` met."""
        for place, step in self._tidying.steps.items():
            if len(self.problems) > MOST_PROBLEMS_TOLD:
                return
            name = step.get("do")
            if not isinstance(name, str):
                self.note([Fault(place, 'This command has no "do". Add one, as in "do: note".')])
            elif rule := rules.get(keyword(name[:80])):
                self.attempt(rule.model, step, place)
            else:
                hint = did_you_mean(name, rules) or f" The commands are {listed(sorted(rules))}."
                self.note([Fault((*place, "do"), f"There is no command {quoted(name)}.{hint}")])

    def check(self, model: type[M], rules: Rulebook | None = None) -> M:
        """The whole file as that model, with its steps checked if there are `rules`."""
        read = self.attempt(model, self.tidy(model, rules))
        if rules is not None:
            self.check_steps(rules)
        self.finish()
        assert read is not None, "a failed attempt leaves a problem"
        return read

    def line(self, place: Place) -> int:
        """The line of that place, or of the nearest thing that holds it."""
        lines = self._tidying.lines
        known: Place = ()
        for step in place:
            # Pydantic's places also name the members of unions, which the file does not.
            if (*known, step) in lines:
                known = (*known, step)
        return lines.get(known, self._root.line)

    def as_written(self, place: Place) -> Place:
        return self.written_at.get(place[:2], place[:2]) + place[2:]

    def note(self, found: Iterable[Fault]) -> None:
        for read_at, said in found:
            place = self.as_written(read_at)
            self.faults.append(Fault(place, said))
            hint = _STRAY if place in self._tidying.strays and not said.endswith("?") else ""
            self.problems.append(Problem(self.name, self.line(place), said + hint))

    def finish(self, found: Iterable[Fault] = ()) -> None:
        """Raise `Unreadable` if there is any problem, these included."""
        self.note(found)
        if self.problems:
            raise Unreadable(self.problems)

    def fail(self, fault: Fault) -> NoReturn:
        """Stop at a problem that leaves nothing more to check."""
        self.note([fault])
        raise Unreadable(self.problems)


def _without_echoes(found: list[Fault]) -> Iterator[Fault]:
    """Leave out a missing field where a misspelt one has been told in its name."""
    meant = {(each.place[:-1], each.message.rpartition("Did you mean ")[2]) for each in found}
    for each in found:
        is_echo = each.place and (each.place[:-1], f'"{each.place[-1]}"?') in meant
        if not (is_echo and each.message.endswith(" is missing.")):
            yield each


def read_file(path: str | Path, name: str = "") -> Document:
    """Text, or the text of a bundle whose pictures are all sound."""
    name = name or str(path)
    try:
        with Path(path).open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        if raw.startswith(b"PK\x03\x04"):
            # Imported here, since zips are rare and slow to load.
            from spookshow.files.bundle import Bundle

            with told_of(name), Bundle.open(Path(path)) as bundle:
                raw = bundle.text(LARGEST_FILE)
                for id in bundle.sizes:
                    bundle.picture(id)
    except OSError as error:
        raise Unreadable([Problem(name, 0, _why_closed(Path(path), error))]) from None
    return read_bytes(raw, name)


@contextmanager
def told_of(name: str) -> Iterator[None]:
    """Makes whatever stops the reading a problem of the file of that name."""
    try:
        yield
    except Garbled as garbled:
        raise Unreadable(Problem(name, line, garbled.message) for line in garbled.lines) from None


def _why_closed(path: Path, error: OSError) -> str:
    try:
        if path.is_dir():
            return "This is a folder. Name a file in it."
        if isinstance(error, FileNotFoundError):
            beside = [each.name for each in path.parent.iterdir()] if path.parent.is_dir() else []
            return f"There is no such file.{did_you_mean(path.name, beside)}"
    except OSError:
        pass
    return f"It cannot be opened: {error.strerror}."


def read_bytes(raw: bytes, name: str) -> Document:
    """Parse YAML or JSON. `name` is what problems call the file."""
    with told_of(name):
        if len(raw) > LARGEST_FILE:
            raise Garbled(f"The file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
        root = _parse(decode(raw), name)
        if root.shape != "mapping":
            what = "empty" if root.shape == "scalar" and not root.text else "not a set of fields"
            raise Garbled(f'The file is {what}. Start it with a line such as "game: ...".', 1)
    document = Document(name, root)
    untyped = "adventure" if "scenes" in document.keys() else "script"  # noqa: SIM118
    written, kind = document.word("format"), document.word("type") or untyped
    # A misspelt type is told as that, and not as a format that is too new.
    newest = FORMAT if kind == "script" else LATER_FORMATS.get(kind, max(LATER_FORMATS.values()))
    if written.isdecimal() and int(written) > newest:
        message = f"The file is in format {written}, and this Spookshow reads format {newest}."
        document.fail(Fault(("format",), f"{message} Update Spookshow."))
    return document


def _parse(text: str, name: str) -> Node:
    check_extent(text)
    if _FENCE.match(text):
        text = _FENCE.sub("", text)
    if text.lstrip().startswith(("{", "[", "//", "/*")):
        try:
            return parse_json(text)
        except Garbled:
            if name.lower().endswith(".json"):
                raise
    # Imported here, because JSON has no need of it and it is slow to load.
    from spookshow.files.yaml_text import parse_yaml

    return parse_yaml(text)
