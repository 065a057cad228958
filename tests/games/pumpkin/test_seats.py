"""What a player may send, and what they may learn."""

import json

import pytest

from tests.games.pumpkin.town import Town

HOB = {"who": "Hob"}
SHOT = {"do": "missile", "who": "Grub", "weapon": "crossbow", "opponent": HOB}


@pytest.mark.parametrize(
    "command",
    [
        {"do": "test", "who": "Grub", "difficulty": 5, "modifier": 1},
        {"do": "test", "who": "Grub", "difficulty": 5, "secret": True},
        {"do": "test", "who": "Hob", "difficulty": 5},
        {"do": "contest", "who": "Grub", "opponent": {**HOB, "traits": []}},
        {"do": "melee", "who": "Grub", "opponent": {**HOB, "parry": True}},
        {"do": "melee", "who": "Grub", "opponent": {**HOB, "modifier": -5}},
        {"do": "melee", "who": "Grub", "opponent": HOB, "dice": {"opposing": [1]}},
        {**SHOT, "cover": {"hard": 0}},
        {**SHOT, "known": True},
        {"do": "add_character", "name": "Bo", "role": "npc"},
        {"do": "add_character", "name": "Bo", "candy": 999},
        {"do": "journey", "who": "Grub"},
        {"do": "heal", "who": "Grub", "amount": 1},
    ],
)
def test_what_is_the_gm_s_alone(town, command):
    town.do("settings", real_dice=True)
    assert town.table.answer(command, town.pat)["error"]["code"] == "not_allowed"


def test_with_real_dice_a_player_is_asked_only_for_their_own(town):
    town.do("settings", real_dice=True)
    asked = town.table.answer({**SHOT, "by_hand": True}, town.pat)["error"]
    assert (asked["roll"], asked["sides"]) == ("roll", 10)
    assert town.table.answer({**SHOT, "by_hand": True, "dice": {"roll": [7]}}, town.pat)["ok"]


def test_a_secret_test_is_never_asked_for_and_tells_a_player_nothing(town):
    secret = {"do": "test", "who": "Grub", "difficulty": 5, "secret": True, "by_hand": True}
    heard = town.table.answer(secret, viewer=town.pat)
    assert (heard["ok"], heard["events"], "outcome" in heard) == (True, [], False)
    assert town.table.log()[-1]["secret"]


def test_a_hidden_npc_is_no_side_until_revealed(town):
    town.do("add_quick_npc", name="Lurker", hidden=True)
    fight = {"who": "Grub", "opponent": {"who": "Lurker"}}
    assert town.refusal("melee", **fight) == "against_rules"
    assert town.refusal("test", who="Lurker", difficulty=5) == "against_rules"
    assert town.refusal("melee", town.pat, **fight) == "unknown_name"
    town.do("reveal", who="Lurker")
    assert town.do("melee", town.pat, **fight)["ok"]


def _heard_with_a_hidden(template, name):
    town = Town()
    town.do("add_ready_made", template=template, name=name, hidden=True)
    lurker = town.table.view()["cast"][-1]["name"]
    forced = [
        {"do": "engage", "who": "Grub", "targets": [lurker, "Hob"]},
        {"do": "call", "who": [lurker, "Grub"], "difficulty": 5},
        {"do": "answer", "who": lurker},
        {"do": "contest", "who": "Grub", "opponent": {"who": lurker}},
        {"do": "spend_candy", "who": "Grub", "amount": 1, "to": lurker},
        {"do": "edit", "who": lurker, "hp": 0},
        {"do": "harm", "who": "Grub", "amount": 20},
        {"do": "pass_minutes", "minutes": 2},
        {"do": "next_shift"},
        {"do": "next_shift"},
        {"do": "pumpkinus"},
        {"do": "add_ready_made", "template": "Old Hob"},
    ]
    heard = [town.table.answer({**each, "force": True}, viewer=town.pat) for each in forced]
    assert all(each["ok"] for each in heard)
    heard.append(town.table.answer({**SHOT, "opponent": {"who": "Old Hob 2"}}, town.pat))
    return json.dumps([heard, town.table.log(town.pat)])


def test_who_is_hidden_makes_no_difference_to_a_player():
    assert _heard_with_a_hidden("Old Hob", None) == _heard_with_a_hidden("Night Reaper", "CANARY")


def test_a_blow_from_hiding_names_nobody(town):
    town.do("add_ready_made", template="Night Reaper", hidden=True)
    town.versus("melee", "Night Reaper", "Grub", 5, 5, force=True)
    heard = json.dumps([town.table.log(town.pat), town.table.view(town.pat)])
    assert town.hp("Grub") == 13
    assert "Reap" not in heard and "scythe" not in heard


def test_veiled_foes_show_no_numbers_odds_or_sums(town):
    town.do("settings", hide_foe_numbers=True)
    town.do("stance", who="Hob", melee={"traits": ["Strong"]})
    town.versus("melee", "Hob", "Grub", 9, 1)
    assert not {"hp", "max_hp", "traits", "skills", "stance"} & set(town.sheet("Hob", town.pat))
    assert "Strong" not in json.dumps(town.table.log(town.pat))
    assert town.table.answer({**SHOT, "odds": True}, town.pat)["error"]["code"] == "not_allowed"
    assert {offer.odds for offer in town.table.offers(town.pat)} == {None}
