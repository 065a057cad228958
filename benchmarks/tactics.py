"""Whether a clown fight rewards thought, for a lone player with a party of three.

Each style of play goes through the same features with the same seeds. A style with one favourite
move makes the best such move that it has, and otherwise plays as the mixed style does.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median

from spookshow.adventures.format.loading import bundled, catalogue, read_adventure
from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.offers import seat_offers
from spookshow.director.autoplay import BareTable, casting
from spookshow.director.director import Waiting, next_step
from spookshow.director.players import seat_move
from spookshow.engine.foresight import Foresight
from spookshow.engine.game_support.players import Offered
from spookshow.engine.offer import Offer
from spookshow.engine.seat import GM, Seat
from spookshow.files.document import read_bytes
from spookshow.games.clowns.automatic.players import PLAYER, ClownPlayer
from spookshow.generator.generate import generate
from spookshow.generator.order import Order

PARTY = 3
SEAT = Seat("seat-1", "Solo", host=True)


class Stubborn(ClownPlayer):
    def __init__(self, *commands: str) -> None:
        self.commands = commands

    def pick(self, look, who, offers, chance):
        if offers.listed("attack") and (favourites := offers.among(*self.commands)):
            narrowed = Offered(favourites, lambda sifted: sifted, {})
            return self.fight(look(), who, narrowed, chance) or chance.choice(favourites)
        return super().pick(look, who, offers, chance)


STYLES = {
    "mixed": PLAYER,
    "always attack": Stubborn("attack"),
    "always flee": Stubborn("flee", "break_away"),
    "always improvise": Stubborn("improvise"),
}


@dataclass
class Figures:
    results: Counter[str] = field(default_factory=Counter)
    # How many options each prompt had, and how many turns each fight.
    prompts: list[int] = field(default_factory=list)
    fights: list[int] = field(default_factory=list)
    moves: Counter[str] = field(default_factory=Counter)

    def share(self, result: str) -> float:
        return self.results[result] / self.results.total()

    @property
    def single(self) -> float:
        return self.prompts.count(1) / len(self.prompts)


def options(table: BareTable) -> list[Offer]:
    """What the player is asked to choose from. A rummage is no answer to a story's choice."""
    game, state, run = table.game, table.state, table.run
    foresight = Foresight(game, table.rules, state, SEAT, documents=table.documents)
    who = next((each.name for each in run.pending()), None)
    offers = seat_offers(game, state, run, foresight, who)
    return [each for each in offers if who or each.command.get("aim") != "search"]


def play(adventure: Adventure, seed: int, style: str, figures: Figures) -> None:
    table, chance = BareTable(adventure, seed, [SEAT]), Random(f"solo {seed}")
    for command in casting(adventure, PARTY, chance):
        table.submit(command, SEAT)
    while not (run := table.run).ending:
        step, was_fighting, turn = next_step(run, [SEAT], chance), run.fighting, table.state.turn
        if isinstance(step, Waiting):
            if style == "mixed":
                figures.prompts.append(len(options(table)))
            move = seat_move(run, SEAT, [SEAT], chance, STYLES[style])
            figures.moves[move["do"]] += was_fighting
            table.submit(move, SEAT)
        else:
            table.submit(step, GM)
        if was_fighting and not table.run.fighting:
            figures.fights.append(turn)
    figures.results[run.ending.result] += 1


def measure(features: Sequence[Adventure], runs: int) -> dict[str, Figures]:
    measured = {style: Figures() for style in STYLES}
    for style, figures in measured.items():
        for seed in range(runs):
            play(features[seed % len(features)], seed, style, figures)
    return measured


def report(title: str, measured: dict[str, Figures]) -> None:
    print(f"\n{title}\n{'':19} win  mixed   loss  median fight")
    for style, each in measured.items():
        shares = "".join(f"{each.share(result):7.0%}" for result in ("win", "mixed", "loss"))
        print(f"{style:16}{shares}{median(each.fights):8g} turns")
    mixed = measured["mixed"]
    moves = (f"{do} {n / mixed.moves.total():.0%}" for do, n in mixed.moves.most_common(4))
    print(f"Mixed: {', '.join(moves)}. Prompts with one option: {mixed.single:.1%}.")


def generated(seed: int) -> Adventure:
    made = generate("clowns", Order(seed=seed, players=PARTY))
    return read_adventure(read_bytes(made.text.encode(), made.file_name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300, help="for each style and each table")
    parser.add_argument("--features", type=int, default=10, help="how many to generate")
    asked = parser.parse_args()
    for each in catalogue():
        if each["game"] == "clowns":
            report(each["title"], measure([bundled(each["id"])], asked.runs))
    features = [generated(seed) for seed in range(1, asked.features + 1)]
    report(f"{len(features)} generated features", measure(features, asked.runs))


if __name__ == "__main__":
    main()
