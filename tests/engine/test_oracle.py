"""The yes-or-no oracle of both games."""

from fractions import Fraction

import pytest

from spookshow import Refusal, Table
from spookshow.games import GAME_IDS, load_game


def lines(result):
    return [each["line"] for each in result["events"]]


@pytest.mark.parametrize(
    ("likelihood", "tenths"),
    [("very unlikely", 1), ("unlikely", 3), ("Even", 5), ("likely", 7), ("very_likely", 9)],
)
def test_a_yes_is_as_likely_as_was_said_and_a_third_of_answers_twist(likelihood, tenths):
    odds = Table("clowns").submit({"do": "oracle", "likelihood": likelihood, "odds": True})["odds"]
    yes = Fraction(tenths, 10)
    assert {outcome: Fraction(chance) for outcome, chance in odds.items()} == {
        "yes": yes * 2 / 3,
        "yes_twist": yes / 3,
        "no": (1 - yes) * 2 / 3,
        "no_twist": (1 - yes) / 3,
    }


@pytest.mark.parametrize("game", GAME_IDS)
def test_it_answers_first_and_twists_in_the_games_own_voice(game):
    table, twists = Table(game), load_game(game).wording.events["oracle_twist"].lines
    asked = {"do": "oracle", "question": "Is it {locked}?", "dice": {"answer": [6], "twist": [4]}}
    question, answer = lines(table.submit(asked))
    assert question.endswith("Is it {locked}?")
    assert answer.startswith("Yes")
    answer, twist = lines(table.submit({"do": "oracle", "dice": {"answer": [5], "twist": [5]}}))
    assert answer.startswith("No")
    assert twist in twists
    assert len(set(twists)) >= 30


def test_players_hear_no_secret_answer_and_ask_only_with_no_gm():
    table = Table("clowns", seed=1)
    seat = table.add_seat("Ada", host=True)
    result = table.submit({"do": "oracle", "question": "CANARY?", "secret": True})
    assert len(result["events"][1]["sums"]) == 2
    assert table.log(seat) == []
    with pytest.raises(Refusal, match="the GM is the oracle"):
        table.submit({"do": "oracle"}, seat)
    table.submit({"do": "start_adventure", "adventure": "last-laugh-motel", "directed": True})
    assert table.submit({"do": "oracle"}, seat)["outcome"].startswith(("yes", "no"))
