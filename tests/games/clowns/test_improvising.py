from fractions import Fraction

import pytest

from spookshow.engine.seat import STAGE
from tests.games.clowns.scene import Scene

GOOD, BAD = {"roll": [6, 6]}, {"roll": [1, 1], "attack": [6, 6], "damage": [2]}


def brawl(*pieces, clowns=2):
    scene = Scene("Ada", "Bo")
    scene.spawn("mime", count=clowns)
    for aim in pieces:
        scene.do("add_scenery", name=f"the {aim} thing", aim=aim, text="{who} gets {target}.")
    return scene


def lines(scene):
    return [each["line"] for each in scene.result["events"]]


def test_hurting_is_the_games_own_attack_with_brains():
    scene = brawl()
    trap = scene.odds("attack", "Ada", target="Mime 2", weapon="trap")
    assert scene.odds("improvise", "Ada", aim="hurt", target="Mime 2") == trap


def test_scenery_hurts_with_twice_the_dice_and_the_best_of_the_chart_and_is_used_up():
    scene = brawl("hurt")
    trick = {"aim": "hurt", "scenery": "Hurt Thing", "text": "I {who} it"}
    # 2d6 + 3 beats DF 4 on anything, and each of four dice reaches Body 3 and then rolls a 6.
    destroyed = 1 - (1 - Fraction(4, 6) * Fraction(1, 6)) ** 4
    assert scene.odds("improvise", "Ada", **trick)["destroyed"] == str(destroyed)
    dice = {"attack": [1, 1], "damage": [1, 2, 3, 4], "chart": [2, 6]}
    assert scene.do("improvise", "Ada", dice=dice, **trick) == "destroyed"
    assert lines(scene)[:2] == ["Ada: “I {who} it”", "The hurt thing! Ada gets Mime 1."]
    assert (scene.calls, scene["Ada"]["kills"], scene.view["scenery"]) == ([], 1, [])
    assert "used up" in scene.refuses("improvise", "Bo", **trick)


def test_a_hindered_clown_lets_go_loses_two_goes_and_is_wide_open():
    scene = brawl()
    scene.do("attack", "Mime 2", target="Ada", dice={"attack": [1, 1]})
    assert scene.do("improvise", "Ada", aim="hinder", dice=GOOD) == "success"
    assert (scene.conditions("Mime 2"), scene["Ada"]["engaged"]) == (["hindered"], [])
    destroyed = 1 - (1 - Fraction(4, 6) * Fraction(1, 6)) ** 3
    assert scene.odds("attack", "Bo", target="Mime 2")["destroyed"] == str(destroyed)
    assert scene.turns_until_rid_of("Mime 2", "hindered") == 2


def test_help_frees_a_friend_and_adds_to_one_roll():
    scene = brawl()
    scene.do("add_condition", "Bo", condition="panicked")
    plain = scene.odds("flee", "Ada")
    scene.do("improvise", "Ada", aim="help", dice=GOOD)
    assert scene.conditions("Bo") == ["helped"]
    assert Fraction(scene.odds("flee", "Bo")["success"]) > Fraction(plain["success"])
    dice = {"attack": [1, 1], "damage": [3, 3, 1], "chart": [4, 6]}
    assert scene.do("attack", "Bo", target="Mime 1", dice=dice) == "destroyed"
    assert scene.conditions("Bo") == []


def test_a_place_is_searched_once_but_its_scenery_has_better():
    scene = brawl("search")
    scene.do("improvise", "Ada", aim="search", dice={**GOOD, "find": [5]})
    assert "picked clean" in scene.refuses("improvise", "Bo", aim="search")
    scene.do("improvise", "Bo", aim="search", scenery="search thing", dice={**GOOD, "find": [5]})
    assert (scene.items("Ada"), scene.items("Bo")) == (["bat", "knife"], ["bat", "shotgun"])


def test_a_task_is_harder_for_each_clown_closing_in_and_scenery_counts_twice():
    scene = brawl("objective", "hinder")
    assert "no task" in scene.refuses("improvise", "Ada", aim="objective")
    scene.do("set_task", text="Reach the house", ability="run")

    def like_a_check(difficulty):
        check = scene.odds("check", "Bo", ability="run", difficulty=difficulty)
        return scene.odds("improvise", "Bo", aim="objective") == check

    assert like_a_check(9)
    scene.do("improvise", "Ada", aim="hinder", scenery="hinder thing", dice=GOOD)
    assert like_a_check(7)
    scene.do("improvise", "Ada", aim="objective", scenery="objective thing", dice=GOOD)
    assert scene.view["task"]["progress"] == 2
    scene.do("improvise", "Bo", aim="objective", dice=GOOD)
    assert scene.result["events"][-1]["kind"] == "task_done"
    scene.do("next_scene")
    assert scene.view["task"] is None


def test_repeating_a_trick_gets_harder_for_that_person_until_the_next_scene():
    def chance(who):
        return scene.odds("improvise", who, aim="hinder", target="Mime 2")["success"]

    scene = brawl()
    scene.do("improvise", "Ada", aim="hinder", dice=GOOD)
    assert (chance("Ada"), chance("Bo")) == ("7/12", "5/6")
    scene.do("next_scene", keep=["Mime 2"])
    assert chance("Ada") == "5/6"


@pytest.mark.parametrize(
    ("clowns", "price", "hp"),
    [(True, "Mime 1 gets a free attack", 9), (False, "Ada loses 1 hit point", 10)],
)
def test_failure_costs_what_the_offer_said(clowns, price, hp):
    scene = brawl() if clowns else Scene("Ada")
    offer = next(e for e in scene.table.offers(who="Ada") if e.command.get("aim") == "search")
    assert offer.price == f"If it fails, {price}."
    assert scene.table.submit(offer.command | {"dice": BAD})["outcome"] == "failure"
    assert scene["Ada"]["hp"] == hp


def test_a_players_idea_waits_for_the_gm_who_adjusts_it():
    scene = brawl()
    seat, idea = scene.seat("Ada"), {"aim": "hinder", "text": "I throw a chair"}
    odds = scene.odds("improvise", "Ada", by=seat, **idea)
    assert scene.do("improvise", "Ada", by=seat, **idea) is None
    assert scene.view["ideas"][0]["text"] == "I throw a chair"
    assert "chair" not in str([scene.table.view(STAGE), scene.table.log(STAGE)])
    scene.refuses("grant_idea", "Ada", by=seat, code="not_allowed")
    assert scene.odds("grant_idea", "Ada") == odds
    assert scene.do("grant_idea", "Ada", modifier=2, dice={"roll": [1, 2]}) == "success"
    assert (lines(scene)[0], scene.view["ideas"]) == ("Ada: “I throw a chair”", [])
    assert "has acted" in scene.refuses("improvise", "Ada", by=seat, **idea)


def test_a_ruling_lands_only_on_the_idea_that_was_read_and_a_refusal_costs_nothing():
    scene = brawl()
    seat = scene.seat("Ada")
    scene.do("improvise", "Ada", by=seat, aim="hinder")
    grant = next(each for each in scene.table.offers(who="Ada") if each.label == "Grant it")
    scene.do("improvise", "Ada", by=seat, aim="search")
    assert "another idea" in scene.table.answer(grant.command)["error"]["message"]
    scene.do("drop_idea", "Ada", reason="There is no chair.")
    assert (scene.view["ideas"], scene["Ada"]["acted"]) == ([], False)


def test_hidden_numbers_keep_back_the_odds_of_hindering():
    scene = brawl()
    seat = scene.seat("Ada")
    scene.do("settings", hide_foe_numbers=True)
    scene.refuses("improvise", "Ada", by=seat, aim="hinder", odds=True, code="not_allowed")
    scene.do("improvise", "Ada", aim="hinder", dice=GOOD)
    assert [each["against"] for each in scene.table.log(seat)[-2]["sums"]] == [""]
