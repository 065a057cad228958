"""A fight, played over and over from one saved state."""

from dataclasses import dataclass
from typing import Any

from spookshow.dice.seeded import ReplayedDice, SeededDice
from spookshow.dice.source import Dice
from spookshow.engine.game import Game
from spookshow.engine.game_support.tactics import Bout, Outcome, Plan
from spookshow.engine.seat import GM
from spookshow.engine.telling.narration import narrate
from spookshow.games import load_game
from spookshow.rehearsal.report import Story, StoryLine
from spookshow.rehearsal.tally import Tally, seed_of

MOST_TURNS = 100
# A story stops here, however long its fight went on.
MOST_LINES = 1000


def preload(game_id: str) -> None:
    """Have a worker load a game before it is needed."""
    _ = load_game(game_id).tactics


@dataclass(frozen=True)
class FightTrial:
    game_id: str
    frozen: bytes
    plan: Plan = "finish"
    seed: int = 0

    @property
    def game(self) -> Game[Any]:
        return load_game(self.game_id)

    def play(self, runs: range) -> Tally:
        game, tally = self.game, Tally(len(runs))
        tactics, counts = game.tactics, tally.counts
        falling = next(iter(tactics.fates))
        for run in runs:
            bout = self._bout(game, SeededDice(seed_of(self.seed, run)))
            outcome, turns = _fight_out(bout)
            fallen = 0
            for who in bout.party:
                for fate in bout.fates(who):
                    counts["fate", who.name, fate] += 1
                    fallen += fate == falling
            for cause, amount in bout.harm.items():
                counts["harm", cause, amount] += 1
            shape = outcome, fallen, turns
            counts["shape", shape] += 1
            tally.examples.setdefault(shape, run)
        return tally

    def _bout(self, game: Game[Any], dice: Dice) -> Bout[Any]:
        bout = game.tactics.bout(game.thaw(self.frozen), dice)
        bout.begin(self.plan)
        return bout

    def story(self, run: int) -> Story:
        """That run again, told turn by turn."""
        game, dice = self.game, ReplayedDice(seed_of(self.seed, run))
        bout = self._bout(game, dice)
        turns: list[list[StoryLine]] = []
        outcome, room = None, MOST_LINES
        while not outcome and len(turns) < MOST_TURNS:
            outcome = bout.take_turn()
            told = narrate(game.wording, bout.events[:room], len(turns), GM, bout.state.settings)
            turns.append([{"kind": e["kind"], "line": e["line"], "text": e["text"]} for e in told])
            room -= len(told)
            bout.forget()
        return {
            "run": run,
            "outcome": outcome or "cut_off",
            "fates": {who.name: [*bout.fates(who)] for who in bout.party},
            "turns": turns,
            "abridged": not room,
        }


def _fight_out(bout: Bout[Any]) -> tuple[Outcome, int]:
    for turn in range(1, MOST_TURNS + 1):
        if outcome := bout.take_turn():
            return outcome, turn
    return "cut_off", MOST_TURNS
