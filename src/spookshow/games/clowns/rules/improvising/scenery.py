"""The things in a scene: scenery that gets used up, and a task that takes several successes."""

from typing import Annotated

from pydantic import Field

from spookshow.engine.command import Command, Rules
from spookshow.engine.faults import Worded
from spookshow.engine.fields import AnyCase, Count, Filled, Line, Name, NewName, Number, Text, Whole
from spookshow.engine.game_support.adventures import MOST_SUCCESSES, Aim
from spookshow.engine.names import did_you_mean, fold
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.state import Ability, Feature, Piece, Task

rules = Rules[Feature]()

MOST_PIECES = 8
TASK_DIFFICULTY = 7


class AddScenery(Command):
    name: NewName
    aim: Annotated[Aim, AnyCase]
    text: Text = ""
    find: Name | None = None


class RemoveScenery(Command):
    name: Name


class SetTask(Command):
    text: Annotated[Line, Filled]
    successes: Annotated[Whole, Field(ge=1, le=MOST_SUCCESSES)] = 3
    ability: Ability | None = None
    difficulty: Number = TASK_DIFFICULTY
    progress: Count = 0


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")


def piece_called(feature: Feature, name: str) -> Piece | None:
    return next((each for each in feature.scenery if _bare(each.name) == _bare(name)), None)


def find_piece(feature: Feature, name: str) -> Piece:
    if piece := piece_called(feature, name):
        return piece
    hint = did_you_mean(name, (each.name for each in feature.scenery))
    raise Refusal("against_rules", f'There is no "{name}" here, or it has been used up.{hint}')


def open_task(feature: Feature) -> Task | None:
    return feature.task if feature.task and not feature.task.is_done else None


@rules.command("add_scenery")
def add_scenery(play: Play[Feature], command: AddScenery) -> None:
    """Put something in the scene that is good for one `aim`, with the `text` of its success."""
    feature = play.state
    if piece_called(feature, command.name):
        raise Refusal("name_taken", f'This scene has "{command.name}" already.')
    if len(feature.scenery) >= MOST_PIECES:
        raise Refusal("bad_command", f"A scene holds at most {MOST_PIECES} pieces of scenery.")
    if command.find and command.aim != "search":
        said = 'Only scenery with "aim: search" has a "find".'
        raise Refusal("bad_command", Worded(said, "Only what is good to search can hold a find."))
    feature.scenery.append(Piece(command.name, command.aim, command.text, command.find or ""))
    play.tell("scenery_added", piece=command.name)


@rules.command("remove_scenery")
def remove_scenery(play: Play[Feature], command: RemoveScenery) -> None:
    """Take a piece of scenery away unused."""
    piece = find_piece(play.state, command.name)
    play.state.scenery.remove(piece)
    play.tell("scenery_removed", piece=piece.name)


@rules.command("set_task")
def set_task(play: Play[Feature], command: SetTask) -> None:
    """Give the scene an objective that takes several `successes`, in place of any that it has."""
    task = play.state.task = Task(**command.model_dump(include=set(Task.__struct_fields__)))
    task.progress = min(task.progress, task.successes)
    play.tell("task_set", task=task.text, progress=task.progress, successes=task.successes)


@rules.command("drop_task")
def drop_task(play: Play[Feature], command: Command) -> None:
    """Take the scene's task away."""
    task, play.state.task = play.state.task, None
    if task is None:
        raise Refusal("against_rules", "This scene has no task.")
    play.tell("task_dropped", task=task.text)
