"""From an order to an adventure file."""

from collections.abc import Collection, Iterable, Sequence

from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import CardPack, Deck, bundled_deck
from spookshow.adventures.format.loading import poster
from spookshow.adventures.format.shapes import model_for
from spookshow.engine.command import Json
from spookshow.engine.faults import checked
from spookshow.games import load_game
from spookshow.generator.danger import fit
from spookshow.generator.fights import Fitter
from spookshow.generator.order import Generated, Order
from spookshow.generator.writing import as_yaml
from spookshow.rehearsal.asking import any_seed
from spookshow.rehearsal.workers import Workers

SEEDS_TRIED = 40


def generate(
    game_id: str,
    order: Order,
    packs: Sequence[CardPack] = (),
    *,
    seen: Collection[str] = (),
    workers: Workers | None = None,
) -> Generated:
    """With no seed in the order, it picks one that deals as few as may be of the `seen` scenes."""
    deck = bundled_deck(load_game(game_id)).with_packs(packs)
    seeds = (any_seed() for _ in range(SEEDS_TRIED if seen else 1))
    seed = fresh_seed(deck, order, seen, seeds) if order.seed is None else order.seed
    fitter = Fitter(deal(deck, seed, order.length), order.players, seed)
    heat, label = fit(order, fitter, seed, workers or Workers())
    document = _billed(fitter.at(heat), order, seed, label)
    return Generated(seed, poster(checked(model_for(deck.game), document)), as_yaml(document))


def fresh_seed(deck: Deck, order: Order, seen: Collection[str], seeds: Iterable[int]) -> int:
    return min(seeds, key=lambda seed: len(deal(deck, seed, order.length).scenes.keys() & seen))


def _billed(adventure: Json, order: Order, seed: int, label: str) -> Json:
    """With its label, and all that it takes to make it again, under the title."""
    made = f"Seed {seed}: {order.length}, {order.danger}, for a party of {order.players}"
    if label != order.danger:
        made += f". It could be made no worse than {label}"
    billed: Json = {}
    for key, value in adventure.items():
        billed[key] = value
        if key == "title":
            billed |= {"author": made, "difficulty": label}
    return billed
