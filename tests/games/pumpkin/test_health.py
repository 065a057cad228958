import pytest


@pytest.mark.parametrize(
    ("amount", "hp", "conditions", "status"),
    [
        (19, 1, [], "alive"),
        (20, 0, ["unconscious"], "alive"),
        (39, -19, ["unconscious"], "alive"),
        (40, 20, [], "in_hell"),
    ],
)
def test_down_to_hell(town, amount, hp, conditions, status):
    town.do("engage", who="Grub", targets=["Hob"])
    town.do("harm", who="Grub", amount=amount)
    assert (town.hp("Grub"), town.names("Grub", "conditions")) == (hp, conditions)
    assert town.sheet("Grub")["status"] == status
    assert town.sheet("Hob")["engaged"] == (["Grub"] if amount < 20 else [])
    assert town.names("Grub", "items") == ["frying pan", "crossbow"]


def test_waking_takes_more_than_zero_and_healing_stops_at_the_most(town):
    town.do("harm", who="Grub", amount=25)
    town.do("stabilise", who="Grub")
    town.do("heal", who="Grub", amount=5)
    assert town.names("Grub", "conditions") == ["unconscious", "stable"]
    town.do("heal", who="Grub", amount=99)
    assert (town.hp("Grub"), town.names("Grub", "conditions")) == (20, [])


def test_each_minute_bleeds_everyone_down_in_cast_order(town):
    town.do("harm", who="Imp", amount=6)
    town.do("harm", who="Grub", amount=35)
    town.do("pass_minutes", minutes=3, dice={"bleed": [1, 2, 4, 3, 5]})
    assert (town.sheet("Grub")["status"], town.hp("Imp")) == ("in_hell", -10)
    assert town.table.view()["minutes"] == 3


def test_stable_lasts_until_hurt_again(town):
    assert town.refusal("stabilise", who="Grub") == "against_rules"
    town.do("harm", who="Grub", amount=20)
    town.do("stabilise", who="Grub")
    town.do("pass_minutes", minutes=9999)
    town.do("harm", who="Grub", amount=1)
    town.do("pass_minutes", minutes=1, dice={"bleed": [2]})
    assert town.hp("Grub") == -3


@pytest.mark.parametrize("legs", [0, 1, 2])
def test_on_the_road_there_are_only_tests(town, legs):
    town.do("harm", who="Grub", amount=99)
    for _ in range(legs):
        town.do("journey", who="Grub")
    for do in ("harm", "heal"):
        assert town.refusal(do, who="Grub", amount=1) == "against_rules"
    for do in ("contest", "melee"):
        assert town.refusal(do, who="Hob", opponent={"who": "Grub"}) == "against_rules"
    town.do("call", who=["Grub"], difficulty=5)
    assert town.refusal("ordeal", who="Grub") == "against_rules"
    assert town.do("answer", who="Grub", dice={"roll": [6]})["outcome"] == "success"


def test_ordeals_get_easier_and_lead_up_to_the_gm(town):
    assert (
        town.refusal("journey", who="Grub") == town.refusal("ordeal", who="Grub") == "against_rules"
    )
    town.do("harm", who="Grub", amount=99)
    legs = []
    for _ in range(4):
        town.do("ordeal", who="Grub", dice={"roll": [8]})
        legs.append(town.sheet("Grub")["status"])
    assert legs == ["in_hell", "catacombs", "grave", "grave"]
    assert town.sheet("Grub")["knocking"]
    assert town.refusal("ordeal", town.pat, who="Grub") == "against_rules"
    town.do("journey", who="Grub")
    assert town.sheet("Grub")["standing"]


def test_dusk_rolls_only_for_the_hurt_in_town(town):
    town.do("harm", who="Grub", amount=99)
    town.do("harm", who="Imp", amount=9)
    town.do("next_shift")
    assert town.hp("Imp") == -3
    town.do("next_shift", dice={"healing": [4, 1]})
    assert (town.hp("Imp"), town.sheet("Grub")["status"]) == (1, "in_hell")


def test_the_pumpkinus_wakes_the_town_and_fetches_nobody_back(town):
    town.do("harm", who="Grub", amount=99)
    town.do("harm", who="Hob", amount=39)
    town.do("pumpkinus")
    assert (town.hp("Hob"), town.names("Hob", "conditions")) == (20, [])
    assert town.sheet("Grub")["status"] == "in_hell"


@pytest.mark.parametrize("command", [{"do": "next_scene"}, {"do": "remove", "who": "Grub"}])
def test_what_ends_engagements_and_calls(town, command):
    town.do("engage", who="Grub", targets=["Hob"])
    town.do("call", who=["Grub"], difficulty=5)
    town.table.submit(command)
    assert (town.called(), town.sheet("Hob")["engaged"]) == ([], [])
