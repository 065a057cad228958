"""The story says what happened, in plain words."""

import re

import pytest

from spookshow import Table, direct


def kinds(result):
    return [each["kind"] for each in result["events"]]


def test_bare_fists_that_cannot_parry_a_knife_say_so_and_hit_back(town):
    town.do("stance", who="Imp", melee={"parry": True})
    lost = {"opponent": {"who": "Imp"}, "dice": {"roll": [1], "opposing": [9]}}
    assert kinds(town.do("melee", who="Grub", **lost)) == ["melee_parried"]
    told = town.do("melee", who="Grub", weapon="frying pan", **lost)["events"]
    assert told[0]["text"].startswith("Imp cannot parry the frying pan")
    assert town.hp("Grub") == 12


def test_a_friend_patches_up_whoever_is_bleeding(town):
    town.do("add_character", name="Bo")
    town.do("harm", who="Bo", amount=22)
    (offer,) = (each for each in town.table.offers(town.pat) if each.group == "care")
    assert offer.label == "Patch Bo up"
    assert kinds(town.table.submit(offer.command, town.pat)) == ["patched_up"]
    town.do("pass_minutes", minutes=9)
    assert (town.hp("Bo"), town.names("Bo", "conditions")) == (-2, ["unconscious", "stable"])
    for target in ("Bo", "Hob"):
        assert town.refusal("patch_up", town.pat, who="Grub", target=target) == "against_rules"
    town.do("harm", who="Grub", amount=20)
    assert town.refusal("patch_up", town.pat, who="Grub", target="Grub") == "against_rules"


def test_with_no_gm_patching_up_takes_ones_go():
    table = Table("pumpkin", seed=1)
    yard = {"title": "Yard", "foes": ["Goblin Rowdy"], "fight": {"won": {"go": "home"}}}
    script = {"format": 1, "type": "adventure", "game": "pumpkin", "title": "Yard"}
    script |= {"scenes": {"yard": yard}, "endings": {"home": {"title": "Home"}}}
    table.submit({"do": "start_adventure", "document": script, "directed": True})
    pat = table.add_seat("Pat", host=True)
    for name in ("Grub", "Jack"):
        table.submit({"do": "add_ready_made", "template": name}, pat)
    table.submit({"do": "set_scene"})
    table.submit({"do": "harm", "who": "Jack", "amount": 21})
    assert direct(table) == [pat.id]
    table.submit(next(e.command for e in table.offers(pat) if e.label == "Patch Jack up"), pat)
    fight = {"do": "melee", "who": "Grub", "opponent": {"who": "Goblin Rowdy"}}
    assert "has had a go" in table.answer(fight, pat)["error"]["message"]


def test_a_secret_test_has_a_reason_that_only_the_gm_reads(town):
    before = town.table.view(town.pat)
    result = town.do("test", who="Grub", difficulty=6, reason="the tripwire", secret=True)
    assert result["events"][0]["line"].startswith("The tripwire: Grub")
    assert town.table.log(town.pat, result["view"]["version"]) == []
    assert town.table.view(town.pat) | {"version": before["version"]} == before


def test_a_gang_attacks_odds_are_its_first_exchanges_once_all_have_closed_in(town):
    sides = {"opponent": {"who": "Grub"}, "odds": True}
    alone = town.do("melee", who="Hob", **sides)["odds"]
    gang = town.do("gang_attack", attackers=["Hob", "Imp"], **sides)["odds"]
    assert town.sheet("Grub")["engaged"] == []
    town.do("engage", who="Grub", targets=["Hob", "Imp"])
    assert town.do("melee", who="Hob", **sides)["odds"] == gang != alone


def test_a_numbered_name_never_runs_into_a_number(town):
    for _ in range(2):
        town.do("add_ready_made", template="Goblin Rowdy")
    town.versus("melee", "Goblin Rowdy 2", "Grub", 8, 1)
    for _ in range(2):
        town.do("spend_candy", who="Grub", amount=1, to="Goblin Rowdy 2")
    story = " ".join(each["text"] for each in town.table.log())
    assert "Goblin Rowdy 2: 8 + 1 Nimble = 9" in story
    assert not re.search(r"Rowdy 2 \d", story)


@pytest.mark.parametrize(
    "asked",
    [
        {"difficulty": "rank-7(C:Magic related skill)"},
        {"difficulty": "Rank\u20117 (c: Magic)"},
        {"difficulty": 7, "requires": ["Magic related skill"]},
        {"difficulty": 7, "requires": ["Perception or magic–related skills"]},
    ],
)
def test_a_call_for_a_family_says_which_skill_opens_it(town, asked):
    town.do("add_character", name="Nettle", skills={"Black Magic": 2, "Magical Thinking": 3})
    nettle, grub = town.do("call", who=["Nettle", "Grub"], **asked)["view"]["calls"]
    assert (nettle["barred"], nettle["opened_by"]) == ("", ["Black Magic"])
    assert ("closed test" in grub["barred"], grub["opened_by"]) == (True, [])


def test_a_sequel_opens_at_scene_one(town):
    town.do("start_adventure", adventure="rent-asunder")
    story = town.table.run.adventure
    for scene in (*list(story.scenes)[:3], next(iter(story.endings))):
        town.do("set_scene", scene=scene)
    assert town.table.view()["scene"] == 3
    town.do("start_adventure", adventure="vote-turnip")
    opened = town.do("set_scene")
    assert opened["view"]["scene"] == 1
    assert opened["events"][0]["text"].startswith("Scene 1: ")
