"""Makes a dealt feature as hard as a given heat, by rehearsing each of its fights."""

from copy import deepcopy
from dataclasses import dataclass
from itertools import count, cycle, islice

from spookshow.adventures.dealing.deal import Deal
from spookshow.adventures.dealing.deck import FeatureCard
from spookshow.adventures.dealing.joining import join, parts_of, with_crowd
from spookshow.adventures.format.checks import entrance
from spookshow.engine.command import Json
from spookshow.engine.fields import with_suffix
from spookshow.engine.game_support.adventures import MOST_SUCCESSES
from spookshow.rehearsal.fight import FightTrial
from spookshow.rehearsal.setups import after, in_scene, ready

RUNS = 24
# Cards are written for a party of this size, at a heat of 0.
WRITTEN_FOR = 3
# The harm that a fight to the finish does each PC, at a heat of 0 and a pressure of 1.
USUAL_HARM = 5.5
# How much heat doubles the harm of a fight, and that of a mishap.
DOUBLES_FIGHTS = 1.5
DOUBLES_MISHAPS = 2.0
WORST_BY = 2.5
HARDEST_BY = 4
EASIEST_BY = 2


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
        parts = islice(cycle(self.written["cast"]), players)
        party = [
            entrance(each) | {"name": with_suffix(each["name"], f" {number}")}
            for number, each in enumerate(parts)
        ]
        homebrew = [{**deal.deck.homebrew, "do": "homebrew"}] if deal.deck.homebrew else []
        empty = FightTrial(game.id, game.freeze(game.new_state()), seed=seed)
        self._party = after(empty, [*homebrew, *party])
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
            wanted = USUAL_HARM * fight.pressure * 2 ** (heat / DOUBLES_FIGHTS)
            scenes[name] = with_crowd(scenes[name], fight.card, self._crowd(fight, wanted, heat))
        for scene in scenes.values():
            self._fit_task(scene)
            _fit_mishaps(scene, heat)
        return adventure

    def _crowd(self, fight: _Fight, wanted: float, heat: float) -> int:
        """The size that does the harm nearest to what is wanted."""
        # Any more would make every turn a long wait, and the first fight as big as the last.
        most = round(fight.pressure * (self.players + max(1, heat - 1)))
        for size in count():
            if size == len(fight.harms):
                fight.harms.append(self._harm(with_crowd(fight.scene, fight.card, size)))
            if fight.harms[size] >= wanted or size >= most:
                break
        return min(range(size + 1), key=lambda each: abs(fight.harms[each] - wanted))

    def _harm(self, scene: Json) -> float:
        trial = ready(in_scene(self._party, scene["foes"]))
        tally, harms = trial.play(range(RUNS)), trial.game.tactics.harms
        unit = next(iter(harms.values())).unit
        causes = (cause for cause, harm in harms.items() if harm.unit == unit)
        amounts = (each for cause in causes for each in tally.under("harm", cause).items())
        return float(sum(amount * runs for amount, runs in amounts)) / RUNS / self.players

    def _fit_task(self, scene: Json) -> None:
        """So that it takes about as many turns, however many work at it."""
        if task := scene.get("task"):
            scaled = round(task.get("successes", WRITTEN_FOR) * self.players / WRITTEN_FOR)
            task["successes"] = min(max(scaled, 2), MOST_SUCCESSES)


def _fit_mishaps(scene: Json, heat: float) -> None:
    """Failed rolls hurt more, and the rolls that end a scene are harder."""
    harder = min(max(round(heat / 2), -EASIEST_BY), HARDEST_BY)
    worse = min(2 ** (heat / DOUBLES_MISHAPS), WORST_BY)
    for choice in (*scene.get("choices", ()), *scene.get("fight", {}).get("choices", ())):
        for part in parts_of(choice):
            if part.get("do") == "harm":
                part["amount"] = max(1, round(part["amount"] * worse))
            if type(part.get("difficulty")) is int:
                part["difficulty"] += harder
