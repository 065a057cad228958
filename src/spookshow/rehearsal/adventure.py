"""A whole adventure, played over and over by the Director and automatic players."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from spookshow.adventures.format.loading import as_document, from_document
from spookshow.adventures.format.model import Adventure
from spookshow.director.autoplay import autoplay
from spookshow.director.director import Stalled
from spookshow.rehearsal.estimates import mean, share
from spookshow.rehearsal.findings import shares
from spookshow.rehearsal.jobs import Job, Step, Steps
from spookshow.rehearsal.report import AdventureReport
from spookshow.rehearsal.tally import Tally, seed_of
from spookshow.rehearsal.workers import Workers

RESULTS = ("win", "mixed", "loss", "cut_off")
# Each label, with the least chance that someone gets home.
DIFFICULTIES = {"Gentle": 0.9, "Dangerous": 0.75, "Deadly": 0.6, "Massacre": 0.0}


@dataclass(frozen=True)
class AdventureTrial:
    document: str
    players: int
    seed: int
    rulings: Mapping[str, str] | None = None

    def play(self, runs: range) -> Tally:
        adventure, tally = from_document(self.document), Tally(len(runs))
        counts = tally.counts
        for number in runs:
            seed = seed_of(self.seed, number)
            try:
                run = autoplay(adventure, seed, players=self.players, rulings=self.rulings)
            except Stalled:
                counts["result", "cut_off"] += 1
                continue
            someone = run.ending != adventure.wipeout_id and bool(run.survivors)
            counts["result", run.result] += 1
            counts["ending", run.ending] += 1
            counts["home", "someone"] += someone
            counts["home", "everyone"] += someone and set(run.party) <= set(run.survivors)
            counts["fallen", len(run.deaths)] += 1
            places = [scene for _, scene, _ in run.deaths]
            for scene in {*run.scenes, *places}:
                counts["reached", scene] += 1
                counts["deaths", scene, places.count(scene)] += 1
        return tally


def difficulty(someone_home: float) -> str:
    return next(label for label, least in DIFFICULTIES.items() if someone_home >= least)


def whole_adventure(
    adventure: Adventure,
    runs: int,
    *,
    players: int,
    seed: int,
    rulings: Mapping[str, str] | None = None,
) -> Job:
    trial = AdventureTrial(as_document(adventure), players, seed, rulings)

    def steps(workers: Workers) -> Steps:
        for tally in workers.tallies(trial, range(runs)):
            yield Step(tally.runs / runs, partial(_report, adventure, trial, tally))

    return steps


def _report(adventure: Adventure, trial: AdventureTrial, tally: Tally) -> AdventureReport:
    runs, counts = tally.runs, tally.counts
    home = {who: share(counts["home", who], runs) for who in ("someone", "everyone")}
    endings = {name: adventure.ending(name) for name in (*adventure.endings, adventure.wipeout_id)}
    return {
        "type": "adventure",
        "game": adventure.game,
        "title": adventure.title,
        "seed": trial.seed,
        "players": trial.players,
        "runs": runs,
        **shares({result: share(counts["result", result], runs) for result in RESULTS}),  # type: ignore[typeddict-item]
        "home": home,
        "difficulty": difficulty(home["someone"]["value"]),
        "fallen": mean(tally.under("fallen"), runs),
        "endings": {
            name: {
                "title": each.title,
                "result": each.result,
                **share(counts["ending", name], runs),
            }
            for name, each in endings.items()
            if each
        },
        "scenes": {
            name: {
                "title": place.title,
                "reached": share(counts["reached", name], runs),
                "deaths": mean(tally.under("deaths", name), runs),
            }
            # A turning can fall on the way into an ending.
            for name, place in (adventure.scenes | endings).items()
            if place and (name in adventure.scenes or counts["reached", name])
        },
    }
