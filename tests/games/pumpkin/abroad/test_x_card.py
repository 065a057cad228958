import pytest

from spookshow.games.pumpkin.town import drawing
from tests.games.pumpkin.abroad.wash_house import WashHouse
from tests.random_play import copy_of


def may_come_up(table):
    town = table.state
    mag = town.called("Mag")
    return {*drawing.pile(town, mag, "wash_house")} | {
        each.trouble for each in drawing.due_for(town, mag)
    }


def drawn(house):
    house.do("draw_trouble", who="Mag")
    return house.table.state.card_in_play()


def rewind(house):
    for do in ("x_card", "take_back", "resume"):
        house.do(do)


def test_a_rewound_trouble_stays_away_through_undoing_and_reloading():
    house = WashHouse()
    before, trouble = may_come_up(house.table), drawn(house)
    assert trouble in before
    rewind(house)
    assert may_come_up(house.table) == before - {trouble}
    house.do("undo")
    assert may_come_up(copy_of(house.table, 0)) == before - {trouble}
    house.do("draw_trouble", trouble=trouble)
    assert house.table.state.card_in_play() == trouble


@pytest.mark.parametrize("steps", [["undo"], ["x_card", "resume", "undo"]])
def test_one_that_is_only_undone_may_come_again(steps):
    house = WashHouse()
    trouble = drawn(house)
    for do in steps:
        house.do(do)
    assert trouble in may_come_up(house.table)


def test_one_that_was_due_is_not_brought_up_after_a_rewind():
    house = WashHouse()
    house.do("give", who="Mag", item={"name": "plunger", "tags": ["plumbing"]})
    job = house.offers(house.ann)["Unblock the drain"].command
    house.table.submit(job | {"dice": {"roll": [10]}})
    house.next_evening()
    assert drawn(house) == "sock_returns"
    rewind(house)
    assert drawn(house) != "sock_returns"
