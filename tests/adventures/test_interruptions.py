"""A story keeps its place and its meaning, whatever the table does around it."""

from pathlib import Path

import pytest

from spookshow import Refusal, Table
from spookshow.adventures.format.loading import check_adventure, document_of, load_adventure
from spookshow.engine.fields import LARGEST_CAST
from spookshow.engine.seat import STAGE
from spookshow.files.problems import Unreadable
from tests.adventures.showing import LEAVE, adventure, directed, items, run, sent, vote, with_gm

INPUTS = Path(__file__).with_name("inputs")
PEEK = {"label": "Peek", "set": "peeked"}
HALL = adventure(text="It is dark.", finds=["key"], choices=[PEEK, LEAVE])


def written(name):
    return load_adventure(INPUTS / f"{name}.yaml").model_dump(mode="json", exclude_unset=True)


def script(table):
    return table.view()["story"]["script"]


def play(table, *names, **fields):
    for name in names:
        result = table.submit({"do": name, **fields})
    return result


def explored():
    table = with_gm(HALL)
    play(table, "choose", choice="Peek")
    play(table, "hand_out")
    return table


@pytest.mark.parametrize(
    "back", [{"do": "resume_adventure"}, {"do": "start_adventure", "document": HALL}]
)
def test_a_script_that_was_left_is_taken_up_with_its_flags_and_finds(back):
    table = explored()
    before = script(table)
    view = play(table, "leave_adventure")["view"]
    assert (view.get("story"), view["set_aside"]) == (None, "Trial")
    table.submit(back)
    assert script(table) == before
    assert (before["flags"], before["finds"]) == (["peeked"], [])


def test_a_script_is_forgotten_only_when_that_is_asked_for():
    table = explored()
    assert "set_aside" not in play(table, "leave_adventure", "abandon_adventure")["view"]
    play(table, "undo")
    play(table, "start_adventure", document=HALL, afresh=True)
    assert script(table)["flags"] == []


def test_the_script_waits_while_the_gm_runs_a_scene_of_their_own():
    table = explored()
    play(table, "next_scene", title="Detour")
    view = table.view(STAGE)
    assert (view["title"], view["story"]["text"], script(table)["waits"]) == ("Detour", "", True)
    play(table, "resume_adventure")
    view = table.view(STAGE)
    assert (view["title"], view["story"]["text"]) == ("Hall", "It is dark.")


def test_the_sequel_button_after_an_ending_starts_a_fresh_feature():
    table = with_gm(adventure())
    assert play(table, "set_scene")["view"]["story"]["phase"] == "ended"
    view = play(table, "sequel")["view"]
    assert (view.get("story"), view["scene"], view["title"]) == (None, 1, "")


@pytest.mark.parametrize("game", ["clowns", "pumpkin"])
def test_a_sequels_script_opens_at_scene_one(game):
    document = adventure(game, more={"yard": {"title": "Yard", "go": "home"}}, go="yard")
    table = with_gm(document)
    assert play(table, "set_scene", "set_scene")["view"]["scene"] == 2
    play(table, "start_adventure", document=document)
    view = play(table, "set_scene")["view"]
    assert (view["scene"], view["title"], view["story"]["phase"]) == (1, "Hall", "scene")


def test_each_player_picks_what_goes_into_the_sequel():
    gifts = [{"do": "give", "who": "Bo", "item": each} for each in ("wind-up key", "chainsaw")]
    table = directed(adventure(effects=gifts))
    host, player = table.seats
    vote(table, "Go on", "Go on")
    table.submit({"do": "start_adventure", "document": adventure()}, host)
    assert items(table, "Bo") == ["chainsaw"]
    swap = next(each for each in table.offers(player) if "wind-up key" in each.label)
    assert not table.answer(swap.command, host)["ok"]
    table.submit(swap.command, player)
    vote(table, "Roll the film", "Roll the film")
    assert items(table, "Bo") == ["wind-up key"]
    assert not table.answer(swap.command | {"item": "chainsaw"}, player)["ok"]


def test_the_gm_is_warned_of_a_fight_that_would_start_unarmed():
    table = Table("clowns", seed=1)
    play(table, "start_adventure", document=adventure(foes=["mime"]))
    table.submit({"do": "add_ready_made", "template": "Priya"}, table.add_seat("Pat"))
    assert script(table)["unarmed"] == ["Priya"]
    warning = next(e for e in play(table, "set_scene")["events"] if e["kind"] == "story_unarmed")
    assert (warning["facts"], warning["secret"]) == ({"names": "Priya"}, True)


def test_the_script_names_foes_and_flags_in_plain_words():
    table = Table("clowns", seed=1)
    play(table, "start_adventure", adventure="last-laugh-motel")
    play(table, "set_scene", scene="diner")
    assert script(table)["waves"][0]["foes"] == ["Fat Clown"]
    play(table, "set_scene", scene="forecourt")
    assert script(table)["choices"][-1]["needs"] == ["“knows door” (from Staff Only)"]


def test_the_stage_is_told_who_cannot_try_a_call():
    table = with_gm(adventure("pumpkin", calls=[{"difficulty": 5, "requires": ["magic"]}]))
    barred = {each["who"]: bool(each["barred"]) for each in table.view(STAGE)["calls"]}
    assert barred == {"Ada": False, "Bo": True}


@pytest.mark.parametrize(
    ("game", "boss"), [("clowns", {"kind": "evil", "name": "Boss"}), ("pumpkin", {"name": "Boss"})]
)
def test_a_boss_whose_name_is_taken_comes_under_another(game, boss):
    table = directed(
        adventure(game, more={"den": {"title": "Den", "foes": [boss], "go": "home"}}, go="den")
    )
    table.submit({"do": "rename", "who": "Ada", "name": "boss"}, table.seats[0])
    vote(table, "Go on", "Go on")
    story = table.view(STAGE)["story"]
    assert (story["phase"], story["foes"]) == ("fight", ["Boss the Second"])


def test_a_full_cast_stops_the_scene_and_says_why():
    table = Table("clowns", seed=1)
    play(table, "start_adventure", document=adventure(foes=["mime"]))
    play(table, "take_part")
    play(table, "spawn", kind="mime", count=LARGEST_CAST - 1)
    with pytest.raises(Refusal, match=r'"Hall" cannot bring on .* A cast holds at most'):
        play(table, "set_scene")


def test_the_director_never_goes_round_without_a_players_move():
    table = Table("pumpkin", seed=1)
    seat = table.add_seat("Ann", host=True)
    play(table, "start_adventure", document=written("try-again"), directed=True)
    table.submit({"do": "take_part"}, seat)
    for label in ("Roll the film", "Try again", "Try again"):
        vote(table, label)
        assert table.view()["story"]["phase"] == "fight"
        hero = table.state.cast[0]
        play(table, "harm", who=hero.name, amount=hero.hp)
        run(table, absent=[seat.id])
    assert sent(table).count("end_fight") == 3
    assert run(table, absent=[seat.id]) == [seat.id]
    vote(table, "Call it a night")
    assert table.view()["story"]["result"] == "loss"


def test_a_way_on_that_needs_what_nothing_gives_is_a_dead_end():
    with pytest.raises(Unreadable, match=r'no-key.yaml:8.*"hall" is a dead end.*needs "key"'):
        check_adventure(document_of(INPUTS / "no-key.yaml"))


def test_either_apostrophe_opens_the_door():
    table = directed(written("two-apostrophes"), parts=["Mo"])
    vote(table, "Unlock the door")
    assert table.view()["title"] == "Out"


def test_a_lone_pc_lost_on_the_cable_is_replaced():
    table = Table("clowns", seed=1)
    seat = table.add_seat("Ann", host=True)
    play(table, "start_adventure", adventure="last-laugh-motel", directed=True)
    table.submit({"do": "take_part", "name": "Kip"}, seat)
    play(table, "set_scene", scene="cable")
    play(table, "harm", who="Kip", amount=3)
    play(table, "choose", choice="Swing for the awning", dice={"roll": [1, 1]})
    assert run(table) == []
    view = table.view(seat)
    assert [each["status"] for each in view["cast"]] == ["dead", "alive"]
    assert view["title"] == "Late Checkout"
