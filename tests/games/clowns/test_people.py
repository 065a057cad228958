import pytest

from tests.games.clowns.scene import ALL_ROUNDER, Scene


def test_a_player_has_one_action_a_turn_only_while_a_clown_is_present():
    scene = Scene("Ada")
    player, check = scene.seat("Ada"), {"ability": "run", "difficulty": 7}
    scene.do("check", "Ada", player, **check)
    scene.do("check", "Ada", player, **check)
    scene.spawn("mime")
    scene.do("end_turn")
    scene.do("pass", "Ada", player)
    scene.refuses("check", "Ada", player, **check)
    scene.do("drop", "Ada", player, item="bat")
    assert scene.do("check", "Ada", **check) in ("success", "failure")


@pytest.mark.parametrize(
    "sent",
    [
        {"do": "check", "who": "Bo", "ability": "run", "difficulty": 7},
        {"do": "check", "who": "Ada", "ability": "run", "difficulty": 7, "modifier": 5},
        {"do": "hide", "who": "Ada", "difficulty": 2},
        {"do": "hide", "who": "Ada", "force": True},
        {"do": "hide", "who": "Ada", "dice": {"roll": [6, 6]}},
        {"do": "attack", "who": "Ada", "target": "Bo", "damage_dice": 9},
        {"do": "add_character", "name": "Cy", "abilities": ALL_ROUNDER, "items": ["axe"]},
        {"do": "add_character", "name": "Cy", "role": "npc"},
    ],
)
def test_what_is_not_a_players_to_send(sent):
    scene = Scene("Ada", "Bo")
    assert scene.table.answer(sent, scene.seat("Ada"))["error"]["code"] == "not_allowed"


def test_with_real_dice_a_player_rolls_only_their_own():
    scene = Scene("Ada")
    player = scene.seat("Ada")
    scene.spawn("mime")
    scene.do("settings", real_dice=True)
    scene.refuses("flee", "Ada", player, dice={"opposing": [1]}, code="not_allowed")
    scene.refuses("flee", "Ada", player, by_hand=True, code="needs_dice")
    assert scene.do("flee", "Ada", player, by_hand=True, dice={"roll": [6, 6]}) == "success"
    assert [each["by_hand"] for each in scene.result["events"][0]["sums"]] == [True, False]


def test_a_trap_is_the_gms_to_name_or_an_item():
    scene = Scene("Ada")
    scene.spawn("mime", count=2)
    trap = {"weapon": "trap", "targets": ["Mime 1", "Mime 2"]}
    scene.refuses("attack", "Ada", scene.seat("Ada"), **trap)
    scene.refuses("attack", "Ada", targets=trap["targets"])
    scene.do("attack", "Ada", **trap)
    assert (scene["Ada"]["engaged"], scene["Ada"]["holding"]) == ([], "bat")


def test_holding_follows_gains_attacks_and_losses():
    scene = Scene()
    scene.add("Ada", items=["bat", "pie", "pie"])
    mime = scene.spawn("mime")
    scene.do("attack", "Ada", target=mime, weapon="punch", dice={"attack": [1, 1]})
    assert scene["Ada"]["holding"] == "bat"
    scene.do("attack", "Ada", target=mime, weapon="PIE", dice={"attack": [1, 1]})
    assert (scene["Ada"]["holding"], scene.items("Ada")) == (None, ["bat", "pie"])
    scene.do("give", "Ada", item={"name": "Axe", "damage_dice": 6})
    assert scene["Ada"]["holding"] == "axe"
    assert (
        scene["Ada"]["items"][-1] | {"use": "melee", "damage_dice": 6} == scene["Ada"]["items"][-1]
    )
    scene.do("ready", "Ada", item="bat")
    assert scene["Ada"]["holding"] == "bat"


def test_items_pass_between_friends_and_from_the_dead():
    scene = Scene("Ada", "Bo")
    scene.do("hand_over", "Ada", item="bat", target="Bo")
    scene.do("harm", "Bo", amount=11)
    scene.do("pick_up", "Ada", item="bat")
    assert (scene.items("Ada"), scene.items("Bo")) == (["bat"], ["bat"])
    scene.do("next_scene")
    scene.refuses("pick_up", "Ada", item="bat")


def test_out_cold_holds_exactly_while_temporary_damage_reaches_hp():
    scene = Scene("Ada")
    scene.do("harm", "Ada", amount=10, temporary=True)
    assert scene.conditions("Ada") == []
    scene.do("harm", "Ada", amount=1)
    assert scene.conditions("Ada") == ["out_cold"]
    scene.do("call", check="laughter")
    scene.do("heal", "Ada", amount=5)
    assert (scene.conditions("Ada"), scene["Ada"]["hp"], scene.calls) == ([], 11, [])


def test_death_clears_everything_and_only_force_reverses_it():
    scene = Scene("Ada")
    scene.answer("Ada", "laughter", 5)
    scene.do("attack", scene.spawn("hobo"), target="Ada", dice={"damage": [6]})
    scene.do("call", check="bile")
    scene.do("harm", "Ada", amount=5)
    ada = scene["Ada"]
    assert (ada["conditions"], ada["infection"], ada["engaged"], scene.calls) == ([], None, [], [])
    assert scene.view["gut_busters"] == []
    for do, fields in [("heal", {"amount": 1}), ("give", {"item": "axe"}), ("award", {})]:
        scene.refuses(do, "Ada", **fields)
    scene.do("heal", "Ada", amount=3, force=True)
    assert (scene["Ada"]["status"], scene["Ada"]["hp"]) == ("alive", 3)
    assert "Overruled: Ada is dead." in [event["text"] for event in scene.result["events"]]


def test_the_panicked_may_only_get_away():
    scene = Scene("Ada")
    mime = scene.spawn("mime")
    scene.answer("Ada", "freak_out", 6)
    scene.refuses("attack", "Ada", target=mime)
    offered = {offer.command["do"] for offer in scene.table.offers(scene.seat("Ada"))}
    assert offered == {"flee", "retreat", "pass"}


def test_fleeing_is_once_a_scene_and_free_if_no_clown_can_act():
    scene = Scene("Ada", "Bo")
    scene.refuses("flee", "Ada")
    mime = scene.spawn("mime")
    assert scene.do("flee", "Ada", dice={"roll": [1, 1], "opposing": [6]}) == "failure"
    scene.refuses("flee", "Ada")
    scene.hit("Ada", mime, 1)
    assert scene.odds("flee", "Bo") == scene.odds("break_away", "Ada") == {"success": "1"}


def test_an_infection_stands_still_while_away_and_outlasts_a_sequel():
    scene = Scene("Ada")
    scene.answer("Ada", "bile", 6, fever=[1], turning=[4])
    scene.do("step_out", "Ada")
    scene.do("next_scene")
    scene.do("step_in", "Ada")
    assert scene["Ada"]["infection"] == {"fever_in": 1, "clown_in": 4}
    scene.do("next_scene")
    scene.answer("Ada", "bile", 6, fever=[6], turning=[6])
    scene.do("sequel")
    assert scene["Ada"]["infection"] == {"fever_in": 0, "clown_in": 3}
    assert (scene.conditions("Ada"), scene.items("Ada")) == (["fever", "infected"], [])


def test_a_sequel_keeps_only_living_pcs_healed():
    scene = Scene("Ada", "Bo")
    scene.add("Clerk", role="npc")
    scene.spawn("mime")
    scene.do("harm", "Ada", amount=5)
    scene.do("harm", "Bo", amount=11)
    scene.refuses("sequel", keep={"Ada": ["axe"]})
    scene.do("sequel", keep={"ada": ["BAT"]})
    assert [(each["name"], each["hp"], each["holding"]) for each in scene.view["cast"]] == [
        ("Ada", 11, "bat")
    ]
    assert scene.spawn("mime") == "Mime 2"


def test_kept_clowns_lose_their_reaction_but_not_their_wounds():
    scene = Scene("Ada")
    scene.spawn("mime", count=3)
    scene.hit("Ada", "Mime 1", 5)
    scene.hit("Ada", "Mime 2", 6)
    scene.do("next_scene", keep=["Mime 1", "Mime 2"], title="The van")
    assert [each["name"] for each in scene.view["cast"]] == ["Ada", "Mime 1"]
    assert (scene["Mime 1"]["reaction"], scene.conditions("Mime 1")) == (None, ["disembowelled"])


def test_three_levels_a_feature_and_one_award_a_scene():
    scene = Scene("Ada")
    scene.do("award", "Ada", points=99)
    scene.refuses("award", "Ada")
    for ability in ("run", "cool", "shoot"):
        scene.do("level_up", "Ada", ability=ability)
    scene.refuses("level_up", "Ada", ability="run")
    assert (scene["Ada"]["level"], scene["Ada"]["max_hp"], scene["Ada"]["df"]) == (4, 12, 6)


@pytest.mark.parametrize(
    "disturbance",
    [
        {"do": "harm", "who": "Ada", "amount": 1, "temporary": True},
        {"do": "spawn", "kind": "mime"},
        {"do": "hide", "who": "Ada"},
    ],
)
def test_what_ends_a_rest(disturbance):
    scene = Scene("Ada")
    scene.do("rest", "Ada")
    scene.table.submit(disturbance)
    assert "resting" not in scene.conditions("Ada")


def test_busy_lasts_the_scene():
    scene = Scene("Ada")
    scene.do("busy", "Ada", job="hot-wiring the van")
    scene.refuses("hide", "Ada")
    scene.do("next_scene")
    assert scene.conditions("Ada") == []


def test_the_gm_edits_numbers_and_conditions():
    scene = Scene("Ada")
    scene.do("edit", "Ada", abilities={"Run": 4}, df=3, hp=20, xp=7)
    assert [scene["Ada"][each] for each in ("df", "hp", "max_hp", "xp")] == [3, 20, 20, 7]
    scene.refuses("edit", "Ada", speed=2, code="bad_command")
    scene.do("add_condition", "Ada", condition="stunned", lasts=2)
    assert scene.turns_until_rid_of("Ada", "stunned") == 3
    scene.do("add_condition", "Ada", condition="infected")
    scene.do("edit", "Ada", fever_in=1, clown_in=5)
    scene.do("next_scene")
    scene.do("lift_condition", "Ada", condition="infected")
    assert (scene.conditions("Ada"), scene["Ada"]["infection"]) == ([], None)


def test_the_gm_is_reminded_of_what_is_due():
    scene = Scene()
    scene.add("Ada", weakness="heights")
    scene.do("edit", "Ada", xp=10)
    scene.spawn("mime")
    scene.do("edit_scene", clowns_coming=True)
    kinds = [each["kind"] for each in scene.view["reminders"]]
    assert kinds == ["clowns_coming", "reaction", "level_up", "weakness"]


def test_the_clown_of_someone_with_the_longest_name_can_still_be_named():
    name = "A" * 80
    scene = Scene(name)
    scene.answer(name, "bile", 6, fever=[1], turning=[1])
    scene.do("next_scene")
    clown = scene.view["cast"][1]["name"]
    assert clown.endswith("A the Clown")
    scene.do("remove", clown)


def test_a_homebrew_pc_must_be_one_that_could_be_played():
    scene = Scene()
    assert "role: npc" in scene.refuses("homebrew", people=[{"name": "Clerk"}])
    scene.do("homebrew", people=[{"name": "Clerk", "role": "npc"}])


def test_real_dice_are_asked_for_by_name_when_a_turn_ends():
    scene = Scene("Ada", "Bo")
    scene.do("call", check="laughter")
    end = {"do": "end_turn", "by_hand": True, "dice": {"roll": [6, 6]}}
    assert scene.table.answer(end)["error"]["who"] == "Bo"


def test_neighbouring_misses_are_told_in_different_words():
    scene = Scene("Ada")
    scene.spawn("mime", count=3)
    scene.do("clowns_act", dice={"reaction": [4, 4], "attack": [1] * 6})
    assert len({each["line"] for each in scene.result["events"] if each["kind"] == "miss"}) == 3


def test_mild_wording_changes_the_words_and_not_the_rules():
    scene = Scene("Ada")
    scene.do("settings", mild_wording=True)
    scene.do("give", "Ada", item="booze")
    scene.do("drink", "Ada")
    assert scene.hit("Ada", scene.spawn("mime"), 5) == "disembowelled"
    story = " ".join(event["text"] for event in scene.table.log())
    assert story.count("fizzy pop") == 2
    assert not any(word in story for word in ("booze", "gut", "disembowelled", "insides"))
