"""A report laid out as bars and sentences, for the terminal and for pages alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from spookshow.dice.chances import percent
from spookshow.engine.game_support.tactics import PLANS, Tactics
from spookshow.engine.names import listed
from spookshow.games import load_game
from spookshow.rehearsal.estimates import Estimate
from spookshow.rehearsal.fight import MOST_TURNS
from spookshow.rehearsal.findings import in_words
from spookshow.rehearsal.report import (
    AdventureReport,
    ComparisonReport,
    FightReport,
    Findings,
    FitReport,
    Report,
    Shares,
    Story,
)

OUTCOMES = {"win": "Win", "escape": "Escape", "loss": "Wipe-out", "cut_off": "Cut off"}
STORIES = {"typical": "A typical run", "disaster": "The worst run"}
_TONES = {"win": "good", "escape": "warn", "mixed": "warn", "loss": "bad", "cut_off": "plain"}
_LEVELS = {"fair": "fair", "tough": "tough", "massacre": "a massacre"}
_STOPPED = {"cancelled": "cancelled early", "out_of_time": "stopped at the time limit"}


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    interval: str
    tone: str
    # As shares of the chart's width.
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    note: str = ""
    # The foes that a proposal would bring on.
    foes: Mapping[str, int] | None = None


@dataclass(frozen=True)
class Sheet:
    title: str
    verdict: str
    terms: str
    charts: list[Chart] = field(default_factory=list)


Row = tuple[str, Estimate, str]
AnyTactics = Tactics[Any, Any, Any]


def _percent(chance: float) -> str:
    return percent(Fraction(chance))


def _bars(rows: Iterable[Row], *, amounts: bool = False, stretch: bool = False) -> list[Bar]:
    rows = list(rows)
    longest = max((each["high"] for _, each, _ in rows), default=1)
    width = max(longest, 1) if amounts else longest if stretch else 1
    said = "{:.2f}".format if amounts else _percent
    bars = []
    for label, each, tone in rows:
        value, low, high = each["value"], each["low"], each["high"]
        interval = f"{said(low)} to {said(high)}"
        bars.append(
            Bar(label, said(value), interval, tone, *(x / width for x in (value, low, high)))
        )
    return bars


def _outcome(found: Shares, name: str) -> Estimate:
    low, high = found["intervals"][name]
    return {"value": found["outcomes"][name], "low": low, "high": high}


def _outcomes(
    title: str, found: Shares, note: str = "", foes: Mapping[str, int] | None = None
) -> Chart:
    names = [name for name in OUTCOMES if name != "cut_off" or found["outcomes"][name]]
    if "cut_off" in names:
        note = f"{note} A fight is cut off after {MOST_TURNS} turns.".strip()
    rows = ((OUTCOMES[name], _outcome(found, name), _TONES[name]) for name in names)
    return Chart(title, _bars(rows), note, foes)


def _amount(each: Estimate, places: int = 2) -> str:
    return "{value:.{0}f} ({low:.{0}f} to {high:.{0}f})".format(places, **each)


def _chance(each: Estimate) -> str:
    return f"{_percent(each['value'])} ({_percent(each['low'])} to {_percent(each['high'])})"


def _fallen(found: Findings) -> str:
    return f"On average {_amount(found['fallen'])} PCs fall."


def _fight(found: FightReport, tactics: AnyTactics) -> tuple[str, list[Chart]]:
    charts = [_outcomes("How it ends", found, _fallen(found))]
    for fate, label in tactics.fates.items():
        rows = [(name, fates[fate], "bad") for name, fates in found["fates"].items()]
        charts.append(Chart(label, _bars(rows)))
    for unit in dict.fromkeys(harm.unit for harm in tactics.harms.values()):
        harms = ((cause, harm) for cause, harm in tactics.harms.items() if harm.unit == unit)
        rows = [(harm.label, found["harm"][cause], "warn") for cause, harm in harms]
        title = f"What did the harm: {unit}"
        charts.append(Chart(title, _bars(rows, amounts=True), "For the whole party, in one fight."))
    rows = [
        ("–".join(map(str, sorted({band["from"], band["to"]}))), band, "plain")
        for band in found["turns"]["spread"]
    ]
    note = f"On average {_amount(found['turns']['mean'])}."
    charts.append(Chart("Turns", _bars(rows, stretch=True), note))
    name = "escape" if found["tactics"] == "run" else "win"
    return (
        f"Chance of {'an' if name == 'escape' else 'a'} {name}: {_chance(_outcome(found, name))}.",
        charts,
    )


def _comparison(found: ComparisonReport, tactics: AnyTactics) -> tuple[str, list[Chart]]:
    gain, (first, second) = found["difference"], (side["value"] for side in found["sides"])
    what = found["compared"].replace("_", " ").capitalize()
    points = _amount(
        Estimate(value=100 * gain["value"], low=100 * gain["low"], high=100 * gain["high"]), 1
    ).replace("-", "−")
    verdict = f"From {first} to {second}, the chance of a win moves by {points} points."
    if gain["low"] <= 0 <= gain["high"]:
        verdict += " That may be mere luck."
    sides = found["sides"]
    charts = [_outcomes(f"{what}: {side['value']}", side, _fallen(side)) for side in sides]
    for fate, label in tactics.fates.items():
        for side in sides:
            rows = [(name, fates[fate], "bad") for name, fates in side["fates"].items()]
            charts.append(Chart(f"{label}, with {side['value']}", _bars(rows)))
    return verdict, charts


def _fit(found: FitReport) -> tuple[str, list[Chart]]:
    verdict = f"To make it {_LEVELS[found['level']]}, aim for a {found['aim']:.0%} chance of a win."
    charts = []
    for each in found["proposals"]:
        note = _fallen(each) + ("" if each["near"] else " This is as near as these foes come.")
        changes = each.get("changes", "")
        charts.append(_outcomes(each["label"], each, f"{changes} {note}".strip(), each["foes"]))
    return verdict, charts


def _adventure(found: AdventureReport) -> tuple[str, list[Chart]]:
    home, scenes = found["home"], found["scenes"].values()
    homecomings = [(who.capitalize(), each, "good") for who, each in home.items()]
    endings: list[Row] = [
        (each["title"], each, _TONES[each["result"]]) for each in found["endings"].values()
    ]
    if found["outcomes"]["cut_off"]:
        endings.append(("Cut off, with no ending", _outcome(found, "cut_off"), "plain"))
    deaths = [(each["title"], each["deaths"], "bad") for each in scenes if each["deaths"]["value"]]
    reached = [(each["title"], each["reached"], "plain") for each in scenes]
    charts = [
        Chart("Who gets home", _bars(homecomings), _fallen(found)),
        Chart("Endings", _bars(endings)),
        Chart("Where people die", _bars(deaths, amounts=True), "Deaths in one run, on average."),
        Chart("Scenes reached", _bars(reached)),
    ]
    verdict = f"{found['difficulty']}: someone gets home {_chance(home['someone'])} of the time."
    if found["outcomes"]["cut_off"] > 0.5:
        stuck = f"No verdict: {_chance(_outcome(found, 'cut_off'))} of runs never reach an ending."
        return f"{stuck} `spookshow validate` may find the dead end.", charts[1:2]
    return verdict, charts


def _verdict_and_charts(report: Report) -> tuple[str, list[Chart]]:
    if report["type"] == "adventure":
        return _adventure(report)
    if report["type"] == "fit":
        return _fit(report)
    tactics = load_game(report["game"]).tactics
    return _fight(report, tactics) if report["type"] == "fight" else _comparison(report, tactics)


def lay_out(report: Report) -> Sheet:
    verdict, charts = _verdict_and_charts(report)
    if report["type"] == "adventure":
        title, how = report["title"], f"Players: {report['players']}"
    else:
        title, how = listed(report["party"] or ["Nobody"]), PLANS[report["tactics"]]
        if report["type"] != "fit":
            title += f" against {in_words(report['foes']) or 'nobody'}"
    runs = f"Runs: {report['runs']:,}"
    if report["status"] in _STOPPED:
        runs += f", {_STOPPED[report['status']]}"
    terms = f"{how}. {runs}. Seed: {report['seed']}. Ranges are 95% intervals."
    return Sheet(title, verdict, terms, [chart for chart in charts if chart.bars])


def story_title(name: str, story: Story) -> str:
    return f"{STORIES[name]}: {OUTCOMES[story['outcome']].lower()} in turn {len(story['turns'])}"
