"""What a screen is told before something is lost, and which tap may come first."""

import pytest

from spookshow import Refusal
from tests.games.clowns.scene import Scene


def offer(scene, who, label, seat=None):
    offers = scene.table.offers(*([seat] if seat else []), who=who)
    return next(each for each in offers if each.label == label)


@pytest.mark.parametrize(("condition", "warned"), [("fled", True), ("away", False)])
def test_the_gm_is_warned_of_whoever_will_turn_even_out_of_the_scene(condition, warned):
    scene = Scene("Ada", "Bo")
    scene.answer("Ada", "bile", 2, fever=[1], turning=[1])
    scene.do("add_condition", "Ada", condition=condition)
    turning = [each["who"] for each in scene.view["reminders"] if each["kind"] == "turning"]
    assert turning == [["Ada"]] * warned
    scene.do("next_scene")
    assert (scene["Ada"]["status"] == "turned") == warned


def test_resting_with_a_level_due_asks_first_and_the_gm_can_still_raise_it():
    scene = Scene("Ada")
    seat = scene.seat("Ada")
    scene.do("harm", "Ada", amount=2)
    assert not offer(scene, "Ada", "Rest for the scene", seat).warning
    scene.do("award", "Ada", points=10)
    assert "can level up first" in offer(scene, "Ada", "Rest for the scene", seat).warning
    assert not offer(scene, "Ada", "Raise Run", seat).warning
    scene.do("rest", "Ada", by=seat)
    late = offer(scene, "Ada", "Raise Run")
    assert "before the PC's first action" in late.barred
    scene.table.submit(late.command | {"force": True})
    assert scene["Ada"]["level"] == 2


def test_a_check_while_resting_asks_first_and_tells_that_the_rest_is_over():
    scene = Scene("Ada")
    seat = scene.seat("Ada")
    scene.do("harm", "Ada", amount=2)
    scene.do("rest", "Ada", by=seat)
    check = offer(scene, "Ada", "Brains", seat)
    assert "ends Ada’s rest" in check.warning
    told = scene.table.submit(check.command, seat)["events"]
    assert "rest_ended" in [each["kind"] for each in told]
    assert scene.conditions("Ada") == []


def test_the_chance_to_destroy_leads_unless_the_clown_has_hit_points():
    scene = Scene("Ada")
    fat, star = scene.spawn("fat"), scene.spawn("famous")
    swing = offer(scene, "Ada", f"Attack {fat} with the bat")
    assert (swing.hope, swing.chance) == ("to destroy", float(swing.odds["destroyed"]))
    assert swing.chance < 1 / 6
    assert offer(scene, "Ada", f"Attack {star} with the bat").hope == "to hurt"


@pytest.mark.parametrize("action", [{"do": "attack", "target": "Mime 1"}, {"do": "flee"}])
def test_a_call_comes_before_a_players_action(action):
    scene = Scene("Ada")
    seat = scene.seat("Ada")
    scene.spawn("mime")
    scene.do("call", ["Ada"], check="freak_out", modifier=9)
    assert "a roll to make first" in scene.refuses(who="Ada", by=seat, **action)
    assert {"attack", "escape", "pass"}.isdisjoint(each.group for each in scene.table.offers(seat))
    scene.do("answer", "Ada", by=seat)
    assert scene.do(who="Ada", by=seat, **action)


def test_real_dice_keep_their_target_when_someone_chats():
    def asked(**more):
        with pytest.raises(Refusal) as refused:
            scene.do("clowns_act", by_hand=True, **more)
        assert refused.value.code == "needs_dice"
        return refused.value.details

    scene = Scene(*"ABCDEFGH")
    seat = scene.seat("A")
    scene.spawn("mime")
    scene.do("react", dice={"reaction": [4, 4]})
    first = asked()
    assert (first["who"], first["purpose"], first["roll"]) == ("Mime 1", "attack", "attack")
    for _ in range(4):
        scene.do("say", text="Not me!", by=seat)
        second = asked(asking=first["asking"], dice={"attack": [6, 6]})
        assert (second["roll"], second["target"]) == ("damage", first["target"])
    dice = {"attack": [6, 6], "damage": [3]}
    scene.do("clowns_act", by_hand=True, asking=second["asking"], dice=dice)
    assert scene[first["target"]]["hp"] == 8
