"""Commands, and the rules that answer them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar, get_type_hints

from pydantic import Field
from typing_extensions import override

from spookshow.engine.fields import MOST_FACES, AnyCase, Flag, Model, Name, Whole
from spookshow.engine.play import Play
from spookshow.engine.state import State

S = TypeVar("S", bound=State)
Json = dict[str, Any]
TypedFaces = Annotated[list[Whole], Field(max_length=MOST_FACES)]


class Command(Model):
    """The fields that any command may carry."""

    do: Annotated[Name, AnyCase]
    dice: Annotated[dict[Annotated[Name, AnyCase], TypedFaces], Field(max_length=50)] = Field(
        default_factory=dict, json_schema_extra={"default": {}}
    )
    by_hand: Flag = False
    odds: Flag = False
    force: Flag = False
    preview: Flag = False
    moment: Name | None = None
    asking: Name | None = None


class About(Command):
    """A command about one character."""

    who: Name


Cmd = TypeVar("Cmd", bound=Command)
Runner = Callable[[Play[S], Cmd], str | None]


@dataclass(frozen=True, slots=True)
class Rule(Generic[S]):
    name: str
    model: type[Command]
    run: Runner[S, Any]
    # The fields that a player may send (`a.b` for a nested one), or None if it is the GM's alone.
    # A player's `who` must be a character of their own.
    players: tuple[str, ...] | None = None
    # The rolls that a player may make with real dice.
    own_rolls: tuple[str, ...] = ()
    # Whether the host of a table with no GM may send it.
    host: bool = False
    has_outcome: bool = False
    # Whether the stage, which otherwise only watches, may send it.
    stage: bool = False
    # Whether it may be sent with `preview`, to hear what it would tell.
    previews: bool = False


class Rules(Mapping[str, Rule[S]]):
    """Commands by name. Each is closed to players until `players` opens it."""

    def __init__(self, *chapters: Mapping[str, Rule[Any]]) -> None:
        self._rules: dict[str, Rule[S]] = {}
        # Every command is looked up, and a dict's own method is far quicker than a mapping's.
        self.get = self._rules.get  # type: ignore[method-assign]
        for chapter in chapters:
            for rule in chapter.values():
                self._add(rule)

    def command(
        self,
        name: str,
        *,
        players: tuple[str, ...] | None = None,
        own_rolls: tuple[str, ...] = (),
        host: bool = False,
        has_outcome: bool = False,
        stage: bool = False,
        previews: bool = False,
    ) -> Callable[[Runner[S, Cmd]], Runner[S, Cmd]]:
        """Register `run(play, command)`, whose `command` annotation gives the fields."""

        def register(run: Runner[S, Cmd]) -> Runner[S, Cmd]:
            model = get_type_hints(run)["command"]
            self._add(
                Rule(name, model, run, players, own_rolls, host, has_outcome, stage, previews)
            )
            return run

        return register

    def _add(self, rule: Rule[S]) -> None:
        if rule.name in self._rules:
            raise ValueError(f"Two commands are called {rule.name}.")
        self._rules[rule.name] = rule

    @override
    def __getitem__(self, name: str) -> Rule[S]:
        return self._rules[name]

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    @override
    def __len__(self) -> int:
        return len(self._rules)
