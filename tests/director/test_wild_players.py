"""People do what no automatic player would, and the Director must still get them to an ending."""

from random import Random

import pytest

from spookshow import Table
from spookshow.adventures.format.loading import bundled, bundled_ids
from tests.adventures.showing import run


def play_wildly(name, seed):
    chance = Random(seed)
    table = Table(bundled(name).game, seed=seed)
    seats = [table.add_seat(f"Player {n}", host=not n) for n in range(1 + seed % 3)]
    table.submit({"do": "start_adventure", "adventure": name, "directed": True})
    for seat in (*seats, seats[0]):
        table.submit({"do": "take_part"}, seat)
    for _ in range(3000):
        waited_for = run(table, absent=[each.id for each in seats if chance.random() < 0.1])
        if table.view(seats[0])["story"]["phase"] == "ended":
            return
        assert waited_for, "The Director waits for nobody."
        seat = next(each for each in seats if each.id in waited_for)
        offers = table.offers(seat)
        if chance.random() < 0.6:
            offers = [each for each in offers if each.group in ("story", "call")] or offers
        table.submit(chance.choice(offers).command, seat)
        if chance.random() < 0.03:
            table.submit({"do": "undo"}, seats[0])
    raise AssertionError("The story never ends.")


@pytest.mark.parametrize("name", bundled_ids())
@pytest.mark.parametrize("seed", [0, 1])
def test_any_offer_at_all_leads_to_an_ending(name, seed):
    play_wildly(name, seed)
