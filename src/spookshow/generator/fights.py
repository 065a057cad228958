"""Makes a dealt feature as hard as a given heat, by rehearsing each of its fights."""

from copy import deepcopy
from dataclasses import dataclass
from math import ceil, floor

from spookshow.adventures.dealing.deal import Deal
from spookshow.adventures.dealing.deck import FeatureCard
from spookshow.adventures.dealing.joining import join, parts_of, with_crowd
from spookshow.adventures.format.checks import entrance
from spookshow.engine.command import Json
from spookshow.engine.game_support.adventures import MOST_SUCCESSES
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.setups import after, in_scene, ready

RUNS = 24
# Cards are written for a party of this size, at a heat of 0.
WRITTEN_FOR = 3
# The harm that a fight to the finish does each PC, at a heat of 0 and a pressure of 1.
USUAL_HARM = 5.5
# How much heat doubles the harm of a fight, doubles that of a failed roll, and adds 1 to a roll's
# difficulty; and how far the last two may go.
DOUBLES_FIGHTS, DOUBLES_MISHAPS, ADDS_ONE = 2.5, 4, 3
WORST_BY, HARDEST_BY, EASIEST_BY = 2.5, 5, 2
# Its multiples fall evenly between 0 and 1.
_SPREAD = 0.618


@dataclass
class _Fight:
    scene: Json
    card: FeatureCard
    pressure: float
    # By the size of its crowd, as far as that has been rehearsed.
    harms: list[float]


class Fitter:
    def __init__(self, deal: Deal, players: int, seed: int) -> None:
        self.players, self.written = players, join(deal)
        game, scenes = deal.deck.game, self.written["scenes"]
        # As at a table, ready-mades fill the places that the cast does not.
        party = [*map(entrance, self.written["cast"]), *[{"do": "add_ready_made"}] * players]
        homebrew = [{**deal.deck.homebrew, "do": "homebrew"}] if deal.deck.homebrew else []
        empty = FightTrial(game.id, game.freeze(game.new_state()), seed=seed)
        self._party = after(empty, [*homebrew, *party[:players]])
        self._fights = {
            name: _Fight(scenes[name], card, step.pressure, [])
            for step, cards in deal.steps
            for name, card in cards.items()
            if card.crowd
        }

    def at(self, heat: float) -> Json:
        """The adventure, with more foes, harder tasks and worse falls the higher the heat."""
        adventure = deepcopy(self.written)
        scenes = adventure["scenes"]
        for name, fight in self._fights.items():
            scenes[name] = with_crowd(scenes[name], fight.card, self._crowd(fight, heat))
        for number, scene in enumerate(scenes.values()):
            # Scenes get harder one at a time, so that danger rises with the heat by small steps.
            harder = floor(heat / ADDS_ONE + number * _SPREAD % 1)
            harder = min(max(harder, -EASIEST_BY), HARDEST_BY)
            self._fit_task(scene, harder)
            _fit_choices(scene, harder, min(2 ** (heat / DOUBLES_MISHAPS), WORST_BY))
        return adventure

    def _crowd(self, fight: _Fight, heat: float) -> int:
        """The size whose harm is nearest to what suits that heat, at that point in the story."""
        wanted, harms = USUAL_HARM * fight.pressure * 2 ** (heat / DOUBLES_FIGHTS), fight.harms
        # Any more would make every turn a long wait, and the first fight as big as the last.
        most = round(fight.pressure * (self.players + max(0, heat / 2)))
        for size in range(most + 1):
            if size == len(harms):
                harms.append(self._harm(with_crowd(fight.scene, fight.card, size)))
            if harms[size] >= wanted:
                return size - bool(size and wanted - harms[size - 1] < harms[size] - wanted)
        return most

    def _harm(self, scene: Json) -> float:
        trial = ready(in_scene(self._party, scene["foes"]))
        tally, harms = trial.play(range(RUNS)), trial.game.tactics.harms
        unit = next(iter(harms.values())).unit
        causes = (cause for cause, harm in harms.items() if harm.unit == unit)
        amounts = (each for cause in causes for each in tally.under("harm", cause).items())
        return float(sum(amount * runs for amount, runs in amounts)) / RUNS / self.players

    def _fit_task(self, scene: Json, harder: int) -> None:
        """So that it takes about as many turns, however many work at it."""
        if task := scene.get("task"):
            share = (self.players + 1) / (WRITTEN_FOR + 1)
            scaled = ceil(task.get("successes", WRITTEN_FOR) * share) + max(0, harder) // 2
            task["successes"] = min(scaled, MOST_SUCCESSES)


def _fit_choices(scene: Json, harder: int, worse: float) -> None:
    for choice in (*scene.get("choices", ()), *scene.get("fight", {}).get("choices", ())):
        for part in parts_of(choice):
            if part.get("do") == "harm":
                part["amount"] = max(1, round(part["amount"] * worse))
            if type(part.get("difficulty")) is int:
                part["difficulty"] += harder
