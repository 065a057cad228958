"""Plays a whole adventure with the Director and automatic players."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from spookshow.adventures.format.loading import as_document, from_document
from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.rulebook import rules_with_story
from spookshow.adventures.running.run import AdventureRun
from spookshow.dice.seeded import SeededDice
from spookshow.director.director import MOST_STEPS, Stalled, Waiting, next_step
from spookshow.director.players import own_move, seat_move, vote_for
from spookshow.engine.command import Json
from spookshow.engine.play import Play
from spookshow.engine.referee import carry_out, permit, read
from spookshow.engine.seat import GM, Seat
from spookshow.engine.state import Character
from spookshow.engine.story import Story
from spookshow.games import load_game

USUAL_PLAYERS = 4
# Beyond these, a run is going round in circles.
MOST_VISITS_A_SCENE = 3
SPARE_VISITS = 60


@dataclass
class Summary:
    ending: str = ""
    # "win", "mixed" or "loss".
    result: str = ""
    scenes: list[str] = field(default_factory=list)
    # Each PC who died, turned or went to Hell: their name, the scene's id, and their new status.
    deaths: list[tuple[str, str, str]] = field(default_factory=list)
    # The PCs at the start, and those alive at the end, replacements included.
    party: list[str] = field(default_factory=list)
    survivors: list[str] = field(default_factory=list)
    steps: int = 0


class BareTable:
    """An adventure with no GM, at a table with no journal or events."""

    def __init__(
        self,
        adventure: Adventure,
        seed: int,
        seats: list[Seat],
        rulings: Mapping[str, str] | None = None,
    ) -> None:
        self.game, self.seats, self._dice = load_game(adventure.game), seats, SeededDice(seed)
        self.state, self.rules = self.game.new_state(rulings), rules_with_story(self.game)
        self.documents = {"adventure": as_document(adventure)}
        # The adventure has been checked already, which is all that `start_adventure` would add.
        self.state.story = Story(adventure="adventure", directed=True)
        if homebrew := from_document(self.documents["adventure"]).homebrew:
            self.submit({**homebrew, "do": "homebrew"}, GM)

    @property
    def run(self) -> AdventureRun:
        return AdventureRun(self.game, self.state, self.documents)

    def submit(self, sent: Json, seat: Seat) -> None:
        rule, command = read(self.rules, sent, seat)
        play: Play[Any] = Play(
            self.state,
            self._dice,
            seat,
            force=command.force,
            seats=self.seats,
            documents=self.documents,
            game=self.game,
        )
        permit(play, rule, command)
        carry_out(play, rule, command)


def turns(run: AdventureRun, seats: list[Seat], chance: Random) -> Iterator[tuple[Json, Seat]]:
    """Each command, with its sender, at a table where every seat is automatic.

    Each must be carried out on the run's own state before the next is asked for. Parties tend to
    agree, so one seat votes, and the others abstain once they have nothing else to do.
    """
    settled: set[str] = set()
    while not run.ending:
        step = next_step(run, seats, chance, settled)
        if not isinstance(step, Waiting):
            settled.clear()
            yield step, GM
        elif step.characters or settled.issuperset(step.seats):
            yield next_move(run, seats, step.seats, chance, step.characters)
        else:
            party = run.party
            for seat in (each for each in seats if each.id in step.seats):
                if move := own_move(run, seat, party, chance):
                    yield move, seat
                    break
                if not settled:
                    yield vote_for(run, seat, seats, chance), seat
                settled.add(seat.id)


def next_move(
    run: AdventureRun,
    seats: list[Seat],
    awaited: list[str],
    chance: Random,
    pending: Sequence[Character] = (),
) -> tuple[Json, Seat]:
    """The command of the first awaited seat that has one, and that seat."""
    for seat in seats:
        if seat.id in awaited and (move := seat_move(run, seat, seats, chance, pending=pending)):
            return move, seat
    raise Stalled(f'Nobody has a move in "{run.story.at}".')


def casting(adventure: Adventure, players: int, chance: Random) -> list[Json]:
    """The commands with which that many players take parts at random."""
    names = [each["name"] for each in adventure.cast]
    picked = [{"name": name} for name in chance.sample(names, min(players, len(names)))]
    return [{"do": "take_part", **each} for each in picked + [{}] * (players - len(picked))]


def autoplay(
    adventure: Adventure,
    seed: int,
    *,
    players: int = USUAL_PLAYERS,
    rulings: Mapping[str, str] | None = None,
) -> Summary:
    """One run, with no journal or events. A refusal or `Stalled` is a bug, and is raised."""
    chance = Random(f"players {seed}")
    seats = [Seat(f"seat-{n}", f"Player {n}", host=n == 1) for n in range(1, players + 1)]
    table = BareTable(adventure, seed, seats, rulings)
    for seat, command in zip(seats, casting(adventure, players, chance), strict=True):
        table.submit(command, seat)

    summary = Summary(party=[each.name for each in table.state.cast])
    alive = set(summary.party)
    most_visits = MOST_VISITS_A_SCENE * len(adventure.scenes) + SPARE_VISITS
    run = table.run
    for turn in turns(run, seats, chance):
        if summary.steps == MOST_STEPS or len(run.story.visits) > most_visits:
            raise Stalled(f'No ending after {summary.steps:,} steps; now in "{run.story.at}".')
        table.submit(*turn)
        summary.steps += 1
        for who in table.state.pcs:
            if who.status == "alive":
                alive.add(who.name)
            elif who.name in alive:
                alive.remove(who.name)
                summary.deaths.append((who.name, run.story.at, who.status))
    *summary.scenes, summary.ending = run.story.visits
    assert run.ending, "the turns go on until there is one"
    summary.result = run.ending.result
    summary.survivors = [each.name for each in run.pcs if each.name in alive]
    return summary
