import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import STAGE
from spookshow.games import GAME_IDS


@pytest.fixture(params=GAME_IDS)
def table(request):
    return Table(request.param, seed=1)


def test_a_roll_shows_how_it_was_read_and_every_face(table):
    sent = {"do": "roll", "expression": "4D6k3+d4 run!", "dice": {"roll": [1, 5, 3, 4, 2]}}
    result = table.submit(sent)
    assert result["total"] == 14
    assert result["events"][0]["line"] == "The GM rolls 4d6kh3 + 1d4 # run!: 14."
    assert [each["text"] for each in result["events"][0]["sums"]] == [
        "4d6kh3 1, 5, 3, 4: counts as 5+4+3 = 12, by hand",
        "1d4: 2, by hand",
    ]


@pytest.mark.parametrize(
    "fields", [{"expression": "d6 CANARY", "secret": True}, {"expression": "/gmroll d6 CANARY"}]
)
def test_a_secret_roll_reaches_the_roller_and_the_gm_until_it_is_revealed(table, fields):
    ada, bo = table.add_seat("Ada"), table.add_seat("Bo")
    assert "total" not in table.answer({"do": "roll", **fields}, ada, viewer=bo)
    assert "CANARY" in str(table.log(ada))
    assert "CANARY" in str(table.log())
    assert table.log(bo) == table.log(STAGE) == []
    table.submit({"do": "reveal_roll", "version": 1})
    assert "CANARY" in str(table.log(bo))


def test_by_hand_asks_for_each_explosion(table):
    sent = {"do": "roll", "expression": "2d8!", "by_hand": True, "dice": {"roll": [8, 3]}}
    with pytest.raises(Refusal) as refused:
        table.submit(sent)
    details = refused.value.details
    asking = details.pop("asking")
    assert details == {"roll": "roll", "count": 1, "sides": 8, "purpose": "2d8!"}
    assert table.submit(sent | {"asking": asking, "dice": {"roll": [8, 3, 2]}})["total"] == 13
