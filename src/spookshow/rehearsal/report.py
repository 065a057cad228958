"""The JSON of a rehearsal's report."""

from typing import Literal, NotRequired, TypedDict

from spookshow.engine.game_support.tactics import Plan
from spookshow.rehearsal.estimates import Estimate

FORMAT = 1
Status = Literal["running", "done", "cancelled", "out_of_time"]


class Shares(TypedDict):
    outcomes: dict[str, float]
    intervals: dict[str, list[float]]


Band = TypedDict("Band", {"from": int, "to": int, "value": float, "low": float, "high": float})


class Turns(TypedDict):
    mean: Estimate
    spread: list[Band]


class Findings(Shares):
    runs: int
    fallen: Estimate


class FightFindings(Findings):
    # By PC, and then by fate.
    fates: dict[str, dict[str, Estimate]]
    turns: Turns
    harm: dict[str, Estimate]


class Billing(TypedDict):
    """Who fights whom, and on what terms."""

    game: str
    seed: int
    tactics: Plan
    rulings: dict[str, str]
    party: list[str]
    foes: dict[str, int]


class StoryLine(TypedDict):
    kind: str
    line: str
    text: str


class Story(TypedDict):
    run: int
    outcome: str
    fates: dict[str, list[str]]
    turns: list[list[StoryLine]]
    abridged: bool


class Progress(TypedDict):
    """What is added to a report as it is handed out."""

    format: NotRequired[int]
    status: NotRequired[Status]
    progress: NotRequired[float]
    stories: NotRequired[dict[str, Story]]


class FightReport(Progress, Billing, FightFindings):
    type: Literal["fight"]


class Side(FightFindings):
    value: str


class ComparisonReport(Progress, Billing):
    type: Literal["comparison"]
    runs: int
    compared: str
    sides: list[Side]
    difference: Estimate


class Proposal(FightFindings):
    foes: dict[str, int]
    label: str
    changes: str
    near: bool


class FitReport(Progress, Billing):
    type: Literal["fit"]
    runs: int
    level: str
    aim: float
    proposals: list[Proposal]


class EndingShare(Estimate):
    title: str
    result: str


class SceneFindings(TypedDict):
    title: str
    reached: Estimate
    deaths: Estimate


class AdventureReport(Progress, Findings):
    type: Literal["adventure"]
    game: str
    title: str
    seed: int
    players: int
    home: dict[str, Estimate]
    difficulty: str
    endings: dict[str, EndingShare]
    scenes: dict[str, SceneFindings]


Report = FightReport | ComparisonReport | FitReport | AdventureReport
