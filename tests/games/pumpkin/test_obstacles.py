import pytest

from spookshow.games.pumpkin.rules.difficulty import band_of, read_rank
from tests.games.pumpkin.town import Town


@pytest.mark.parametrize(
    ("ties", "face", "outcome"),
    [
        ("fail", 5, "failure"),
        ("fail", 6, "success"),
        ("succeed", 4, "failure"),
        ("succeed", 5, "success"),
    ],
)
def test_the_ruling_says_whether_meeting_the_difficulty_is_enough(ties, face, outcome):
    result = Town(ties=ties).do("test", who="Grub", difficulty=5, dice={"roll": [face]})
    assert result["outcome"] == outcome


def test_the_log_shows_every_bonus(town):
    side = {
        "who": "grub",
        "traits": ["nimble", "Clumsy", "NIMBLE"],
        "skill": "dodge",
        "modifier": 3,
    }
    result = town.do("test", **side, difficulty=7, dice={"roll": [4]})
    assert result["outcome"] == "success"
    assert (
        "4 + 2 Nimble − 3 Clumsy + 2 Dodge + 3 modifier = 8, to beat 7"
        in result["events"][0]["text"]
    )


@pytest.mark.parametrize(
    ("difficulty", "band"),
    [
        (1, "trivial"),
        (3, "trivial"),
        (4, "average"),
        (6, "average"),
        (7, "hard"),
        (10, "hard"),
        (11, "monstrous"),
    ],
)
def test_bands(difficulty, band):
    assert band_of(difficulty).name == band


def test_only_a_trivial_test_needs_no_dice(town):
    hopeless = {"who": "Grub", "modifier": -20, "by_hand": True}
    assert town.do("test", **hopeless, difficulty=3)["outcome"] == "success"
    assert town.refusal("test", **hopeless, difficulty=4) == "needs_dice"
    assert town.refusal("test", **hopeless, difficulty=3, roll=True) == "needs_dice"
    assert town.refusal("test", **hopeless, difficulty=3, requires=["magic"]) == "against_rules"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("rank-5(C:Perception or magic related skill)", (5, ["Perception", "magic"])),
        ("rank-7(C:Magic related skill)", (7, ["Magic"])),
        (
            " Rank 12 ( c: Traps, lockpicks, or tools-related ) ",
            (12, ["Traps", "lockpicks", "tools"]),
        ),
        ("rank-4", (4, [])),
    ],
)
def test_ranks(text, read):
    assert read_rank(text) == read


@pytest.mark.parametrize("difficulty", [0, "5", "rank-0", "rank-5(C:)", "rank-5(magic)", 5.5, None])
def test_what_is_no_difficulty(town, difficulty):
    assert town.refusal("test", who="Grub", difficulty=difficulty) == "bad_command"


def test_a_closed_test_opens_to_a_skill_an_item_or_a_tag_of_either(town):
    hex_ = {"who": "Grub", "difficulty": "rank-7(C:Magic related skill)"}
    town.do("edit", who="Grub", tags={"wand": ["MAGIC"], "Nimble": ["magic"]})
    assert town.refusal("test", **hex_) == "against_rules"
    assert town.do("test", **hex_, force=True)["events"][-1]["kind"] == "overruled_rule"
    for item in ("Wand", "magic", {"name": "broom", "tags": ["magic"]}):
        town.do("give", who="Grub", item=item)
        assert town.do("test", **hex_, dice={"roll": [8]})["outcome"] == "success"
        town.do("undo"), town.do("undo")
    assert town.refusal("test", who="Grub", difficulty=5, requires=["Nimble"]) == "against_rules"


def test_a_contest_takes_two_who_are_up_and_about(town):
    assert town.versus("contest", "Grub", {"who": "Hob", "traits": ["Strong"]}, 6, 5) == "loss"
    assert town.versus("contest", "Grub", "Hob", 6, 5) == "win"
    assert town.refusal("contest", who="Grub", opponent={"who": "GRUB"}) == "against_rules"
    town.do("harm", who="Imp", amount=6)
    assert town.refusal("contest", who="Grub", opponent={"who": "Imp"}) == "against_rules"


def test_calls_are_answered_oldest_first(town):
    town.do("call", who=["Grub", "Hob", "grub"], difficulty=9, reason="The trap")
    town.do("call", who=["Grub"], difficulty=4)
    assert town.called() == ["Grub", "Hob", "Grub"]
    first = town.do("answer", who="Grub", dice={"roll": [6]})
    assert (first["outcome"], first["events"][0]["text"][:9]) == ("failure", "The trap:")
    assert town.do("answer", who="Grub", dice={"roll": [6]})["outcome"] == "success"
    assert (
        town.refusal("answer", who="Grub") == town.refusal("waive", who="Grub") == "against_rules"
    )


def test_a_player_may_waive_only_what_they_cannot_try(town):
    town.do("call", who=["Grub"], difficulty=5, requires=["magic"])
    town.do("call", who=["Grub"], difficulty=5)
    assert [
        offer.command["do"] for offer in town.table.offers(town.pat) if offer.group == "call"
    ] == ["waive"]
    town.do("waive", town.pat, who="Grub")
    assert town.refusal("waive", town.pat, who="Grub") == "not_allowed"
    town.do("waive", who="Grub")
    assert town.called() == []


def test_a_call_made_in_place_of_an_undone_one_is_not_answered_as_it(town):
    (first,) = town.do("call", who=["Grub"], difficulty=6)["view"]["calls"]
    town.do("take_back")
    town.do("call", who=["Grub"], difficulty=9)
    assert town.refusal("answer", town.pat, who="Grub", call=first["id"]) == "against_rules"
    second, third = town.do("call", who=["Grub"], difficulty=9)["view"]["calls"]
    assert second["id"] != third["id"]
