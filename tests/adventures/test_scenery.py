"""Format 2: scenery, tasks, and weaknesses that have a price."""

from pathlib import Path

import pytest

from spookshow import Refusal
from spookshow.adventures.format.loading import check_adventure, document_of
from spookshow.director.autoplay import autoplay
from spookshow.engine.seat import GM
from tests.adventures.showing import adventure, directed, items, member, run, with_gm

FIXTURE = check_adventure(
    document_of(Path(__file__).parents[1] / "fixtures/adventure-format-2.yaml")
)
DOCUMENT = FIXTURE.model_dump(mode="json", exclude_unset=True)
FRYER = {"name": "the fryer", "aim": "hurt"}


def work(table, who, aim="objective", **fields):
    table.submit({"do": "improvise", "who": who, "aim": aim, "dice": {"roll": [6, 6]}, **fields})


def scenery(table):
    return [each["name"] for each in table.view()["scenery"]]


def test_the_fixture_plays_to_its_ending():
    assert "home" in {autoplay(FIXTURE, seed, players=3).ending for seed in range(3)}


@pytest.mark.parametrize("seated", [with_gm, directed])
def test_a_task_that_is_done_ends_the_fight_and_leads_on(seated):
    table = seated(DOCUMENT)
    work(table, "Ada", scenery="the forklift")
    assert table.view()["story"]["phase"] == "fight"
    work(table, "Bo")
    view = table.view()
    assert (view["story"]["told"], view["task"]) == (["Bo gets the door open."], None)
    assert [each["name"] for each in view["cast"]] == ["Ada", "Bo"]
    assert "pie" in items(table, "Ada")
    assert (table.state.story.next, table.state.story.flags) == ("home", ["drove"])
    table.submit({"do": "set_scene"})
    assert scenery(table) == []


def test_with_no_gm_the_director_allows_an_idea_at_once():
    table = directed(DOCUMENT)
    offers = table.offers(table.seats[0])
    offer = next(each for each in offers if each.label == "Search the staff lockers")
    assert table.submit(offer.command, table.seats[0])["outcome"] in offer.odds
    assert run(table) == ["seat-2"]


def test_what_was_used_up_stays_so_after_a_detour_or_on_a_later_visit():
    table = with_gm(DOCUMENT)
    work(table, "Bo", "search", scenery="the staff lockers")
    left = scenery(table)
    assert (len(left), items(table, "Bo")) == (4, ["knife", "van key"])
    table.submit({"do": "next_scene", "title": "Detour"})
    assert scenery(table) == []
    for back in ({"do": "resume_adventure"}, {"do": "set_scene", "scene": "counter"}):
        table.submit(back)
        assert (scenery(table), table.view()["task"]["text"]) == (left, "Get to the van")


@pytest.mark.parametrize("seated", [with_gm, directed])
def test_a_weakness_names_its_price_and_takes_it_of_the_first_taker_even_in_a_fight(seated):
    table = seated(DOCUMENT)
    seat = table.seats[0] if table.seats else GM
    offer = next(each for each in table.offers(seat) if each.command["do"] == "play_up")
    assert offer.price == "Earns a point, and costs 1 hp."
    told = table.submit(offer.command, seat)["view"]["story"]["told"]
    ada = member(table, "Ada")
    assert (ada["xp"], ada["max_hp"] - ada["hp"], told) == (1, 1, ["Ada reaches into the fryer."])
    assert not table.answer({"do": "play_up", "who": "Bo"})["ok"]


@pytest.mark.parametrize(
    ("document", "said"),
    [
        (adventure(scenery=[FRYER]), 'Write "format: 2"'),
        (adventure("pumpkin", extra={"format": 2}, scenery=[FRYER]), "has no scenery"),
        (adventure(extra={"format": 2}, scenery=[FRYER, FRYER]), '"the fryer" already'),
        (adventure(extra={"format": 2}, scenery=[FRYER | {"aim": "objective"}]), 'needs a "task"'),
        (adventure(extra={"format": 2}, task={"text": "Go", "ability": "rum"}), 'mean "run"'),
        (adventure(extra={"format": 2}, task={"text": "Go", "done": "hoem"}), 'mean "home"'),
    ],
)
def test_a_slip_in_the_new_fields_is_named(document, said):
    with pytest.raises(Refusal, match=said):
        with_gm(document)


def test_words_that_are_rewound_under_the_x_card_leave_every_players_log():
    table = directed(DOCUMENT)
    host, player = table.seats
    table.submit({"do": "improvise", "who": "Bo", "aim": "search", "text": "CANARY"}, player)
    assert "CANARY" in str(table.log(host))
    table.submit({"do": "x_card"}, host)
    table.submit({"do": "take_back"}, host)
    assert "CANARY" not in str([table.log(host), table.log(player), table.view(player)])
