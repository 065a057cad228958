import pytest

from spookshow import Refusal, Table
from tests.games.clowns.scene import Scene


@pytest.mark.parametrize("ties", ["fail", "succeed"])
def test_ties_settle_every_over(ties):
    scene = Scene("Ada", "Bo", "Cy", ties=ties)
    scene.spawn("mime")
    outcomes = [
        scene.do("attack", "Ada", target="Mime 1", dice={"attack": [1, 1], "damage": [1, 1, 1]}),
        scene.do("break_away", "Ada", dice={"roll": [2, 2], "opposing": [2, 3]}),
        scene.do("flee", "Bo", dice={"roll": [2, 2], "opposing": [4]}),
        scene.answer("Cy", "bile", 6),
        scene.do("ambush", "Mime 1", target="Cy", dice={"roll": [2, 2], "opposing": [4]}),
    ]
    assert (
        outcomes
        == {
            "fail": ["miss", "failure", "failure", "failure", "surprised"],
            "succeed": ["no_effect", "success", "success", "success", "avoided"],
        }[ties]
    )


@pytest.mark.parametrize(
    ("reading", "miss"), [("2d6+speed", "1/12"), ("2d6", "5/18"), ("1d6+speed", "1/2")]
)
def test_clown_attack(reading, miss):
    scene = Scene("Ada", clown_attack=reading)
    assert scene.odds("attack", scene.spawn("hobo"), target="Ada")["miss"] == miss


@pytest.mark.parametrize(
    ("reading", "outcome"), [("damage_dice", "wounded"), ("any_die", "infected")]
)
def test_infection(reading, outcome):
    scene = Scene("Ada", infection=reading)
    dice = {"attack": [1, 6], "damage": [1]}
    assert scene.do("attack", scene.spawn("hobo"), target="Ada", dice=dice) == outcome


@pytest.mark.parametrize(("reading", "outcome"), [("hit", "wounded"), ("keep_df", "miss")])
def test_helpless_targets(reading, outcome):
    scene = Scene("Ada", helpless_targets=reading)
    scene.answer("Ada", "laughter", 10)
    dice = {"attack": [1, 1], "damage": [1]}
    assert scene.do("attack", scene.spawn("hobo"), target="Ada", dice=dice) == outcome


@pytest.mark.parametrize(("reading", "hp"), [("always", 7), ("shake_prevents", 11)])
def test_gut_buster(reading, hp):
    scene = Scene("Ada", "Bo", gut_buster=reading)
    scene.answer("Ada", "laughter", 5)
    scene.answer("Ada", "laughter", 5)
    scene.do("shake", "Bo", target="Ada")
    scene.do("next_scene", dice={"damage": [1, 1, 1, 1]})
    assert scene["Ada"]["hp"] == hp


@pytest.mark.parametrize(("faces", "calls"), [([2, 3], ["Ada freak_out"]), ([3, 3], [])])
def test_evil_taunt_as_a_cool_check(faces, calls):
    scene = Scene("Ada", evil_taunt="ds_7")
    scene.do("taunt", scene.spawn("evil"), target="Ada")
    assert scene.calls == ["Ada cool"]
    scene.do("answer", "Ada", dice={"roll": faces})
    assert scene.calls == calls
    assert all(call["modifier"] == 0 for call in scene.view["calls"])


@pytest.mark.parametrize(("reading", "hp"), [("half_die", 3), ("one_die", 4), ("two_dice", 8)])
def test_first_aid(reading, hp):
    scene = Scene(first_aid=reading)
    scene.add("Ada", items=["medicine"])
    scene.do("harm", "Ada", amount=10)
    scene.do("next_scene")
    scene.do("first_aid", "Ada", target="Ada", dice={"roll": [3, 3], "healing": [3, 4]})
    assert (scene["Ada"]["hp"], scene["Ada"]["items"][0]["uses"]) == (hp, 2)


def test_build_with_at_least_one_holds_for_every_way_of_making_a_pc():
    scene = Scene(build="at_least_one")
    scene.refuses("add_character", name="Ada", abilities={"cool": 7})
    scene.do("add_random", name="Bo")
    for _ in range(9):
        scene.do("add_ready_made")
    for member in scene.view["cast"]:
        assert (min(member["abilities"].values()), sum(member["abilities"].values())) == (1, 7)


def test_an_unknown_option_is_refused_with_a_hint():
    with pytest.raises(Refusal, match='Did you mean "succeed"'):
        Table("clowns", {"ties": "suceed"})
