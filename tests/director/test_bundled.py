import pytest

from spookshow.adventures.format.loading import bundled, bundled_ids
from spookshow.director.autoplay import autoplay

FEWEST_RUNS, MOST_RUNS = 25, 400
PARTIES = (4, 1, 3, 2, 6)


@pytest.mark.parametrize("name", bundled_ids())
def test_automatic_players_always_finish_and_between_them_see_everything(name):
    adventure = bundled(name)
    unseen = {*adventure.scenes, *adventure.endings}
    # Open play has no branches, and its many evenings have a test of their own.
    fewest = len(PARTIES) if adventure.open_play else FEWEST_RUNS
    for seed in range(MOST_RUNS):
        run = autoplay(adventure, seed, players=PARTIES[seed % len(PARTIES)])
        unseen -= {*run.scenes, run.ending}
        if seed + 1 >= fewest and not unseen:
            break
    assert not unseen


def test_a_seed_gives_the_same_run():
    adventure = bundled(bundled_ids()[0])
    assert autoplay(adventure, 3) == autoplay(adventure, 3) != autoplay(adventure, 4)
