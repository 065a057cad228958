import pytest

from spookshow import Table
from tests.adventures.showing import adventure, directed, member, run, vote
from tests.games.clowns.scene import Scene


def pair():
    """Ada and Bo on one seat, and Cy on none."""
    scene = Scene("Ada", "Bo", "Cy")
    seat = scene.seat("Ada")
    scene.do("assign", "Bo", seat=seat.id)
    return scene, seat


def test_one_tap_answers_the_calls_that_a_seat_was_shown():
    scene, seat = pair()
    scene.do("call", check="laughter")
    scene.do("call", ["Ada"], check="freak_out")
    (offer,) = [each for each in scene.table.offers(seat) if each.command["do"] == "answer_all"]
    assert offer.label == "Roll them all (3)"
    scene.do("call", ["Bo"], check="bile")
    scene.table.submit(offer.command, seat)
    assert scene.calls == ["Cy laughter", "Bo bile"]
    assert "dealt with" in scene.table.answer(offer.command, seat)["error"]["message"]


def test_a_seat_can_have_its_calls_rolled_as_they_come_unless_dice_are_real():
    scene, seat = pair()
    scene.do("give", "Ada", item="lucky charm")
    scene.do("roll_for_me", by=seat)
    scene.do("call", check="freak_out", modifier=-9)
    assert (scene.calls, scene.view["rolled_for"]) == (["Cy freak_out"], [seat.id])
    assert (scene.conditions("Ada"), scene.conditions("Bo")) == ([], ["collapsed"])
    scene.do("settings", real_dice=True)
    scene.do("call", ["Ada"], check="bile")
    assert scene.calls == ["Cy freak_out", "Ada bile"]


def keeping_at_it():
    scene, seat = pair()
    scene.spawn("mime", df=99)
    scene.refuses("keep_at_it", "Ada", by=seat)
    scene.do("attack", "Ada", by=seat, target="Mime 1")
    scene.do("end_turn")
    assert scene.do("keep_at_it", "Ada", by=seat) == "miss"
    return scene, seat


def swings_as_the_turn_ends(scene):
    scene.do("end_turn")
    return [each["kind"] for each in scene.result["events"]].count("attack_melee")


@pytest.mark.parametrize(
    "change",
    [
        {"do": "harm", "who": "Ada", "amount": 1},
        {"do": "harm", "who": "Cy", "amount": 99},
        {"do": "spawn", "kind": "hobo"},
        {"do": "take", "who": "Ada", "item": "bat"},
        {"do": "remove", "who": "Mime 1"},
        {"do": "ease_off", "who": "Ada"},
    ],
)
def test_an_attack_is_kept_at_until_something_changes(change):
    scene, _ = keeping_at_it()
    assert [swings_as_the_turn_ends(scene) for _ in range(2)] == [1, 1]
    scene.table.submit(change)
    assert swings_as_the_turn_ends(scene) == 0


def test_neither_a_hidden_clown_nor_a_new_name_is_a_change():
    scene, _ = keeping_at_it()
    scene.spawn("evil", hidden=True)
    scene.do("rename", "Mime 1", name="Marcel")
    assert swings_as_the_turn_ends(scene) == 1


def test_the_director_does_not_wait_for_someone_who_could_only_back_off():
    table = directed(adventure(foes=[{"kind": "mime", "speed": 99}]))
    table.submit({"do": "flee", "who": "Ada"}, table.seats[0])
    table.submit({"do": "add_condition", "who": "Mime 1", "condition": "busy"})
    table.submit({"do": "end_turn"})
    assert run(table) == ["seat-1", "seat-2"]
    table.submit({"do": "add_condition", "who": "Ada", "condition": "panicked"})
    assert run(table) == ["seat-2"]


def test_a_lone_player_is_led_to_a_party_of_three_which_is_kept_up_and_rolled_for():
    extra = {"format": 2, "difficulty_by_size": ["Deadly", "Dangerous", "Gentle"]}
    table = Table("clowns", seed=1)
    seat = table.add_seat("Solo", host=True)
    document = adventure(extra=extra, calls=[{"check": "laughter", "modifier": 20}])
    table.submit({"do": "start_adventure", "document": document, "directed": True})
    view = table.submit({"do": "take_part", "name": "Bo"}, seat)["view"]
    assert view["story"]["difficulty"] == "Deadly for a party of 1"
    view = table.submit(table.offers(seat)[-2].command, seat)["view"]
    assert [each["name"] for each in view["cast"]] == ["Bo", "Ada", "Cy"]
    assert view["story"]["difficulty"] == "Gentle for a party of 3"
    assert not table.answer({"do": "fill_party"}, seat)["ok"]
    vote(table, "Roll the film")
    assert [each["kind"] for each in table.log(seat)].count("laugh_deadpan") == 3
    table.submit({"do": "harm", "who": "Bo", "amount": 99})
    run(table)
    assert member(table, "Di")["seat"] == seat.id
