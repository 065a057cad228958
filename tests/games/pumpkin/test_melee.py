import pytest

MELEE = {
    0: ["fist", "tentacle", "pseudopod"],
    1: ["claws", "bite", "dagger", "knife", "meat cleaver", "frying pan", "baseball bat", "torch"],
    2: ["axe", "red-hot poker", "pitchfork", "spell", "sugar-mining pick", "huge bite"],
    3: ["chainsaw", "shovel", "scythe", "massive attack"],
}
MISSILE = {
    1: ["dart", "dagger", "rock", "rotten egg", "rotten tomato"],
    2: ["spell", "short bow", "pitchfork"],
    3: ["crossbow", "long bow", "blunderbuss"],
}
WEAPONS = sorted({name for table in (MELEE, MISSILE) for row in table.values() for name in row})
PAN = {"who": "Grub", "weapon": "frying pan", "parry": True}


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_does_its_damage_and_only_in_its_kind_of_attack(town, weapon):
    if weapon not in MELEE[0]:
        assert (
            town.refusal("melee", who="Imp", weapon=weapon, opponent={"who": "Hob"})
            == "against_rules"
        )
        town.do("give", who="Imp", item=weapon.upper())
    for do, table in (("melee", MELEE), ("missile", MISSILE)):
        bonus = next((bonus for bonus, row in table.items() if weapon in row), None)
        if bonus is None:
            assert (
                town.refusal(do, who="Imp", weapon=weapon, opponent={"who": "Hob"})
                == "against_rules"
            )
        else:
            before = town.hp("Hob")
            town.versus(do, "Imp", "Hob", 6, 5, weapon=weapon)
            assert before - town.hp("Hob") == 1 + bonus


def test_the_gm_sizes_anything_else(town):
    town.do("give", who="Imp", item="chair leg")
    assert (
        town.refusal("melee", who="Imp", weapon="chair leg", opponent={"who": "Hob"})
        == "against_rules"
    )
    town.do("give", who="Imp", item={"name": "Chair Leg", "size": "medium"})
    town.versus("melee", "Imp", "Hob", 6, 5, weapon="chair leg")
    assert town.hp("Hob") == 17
    town.do("give", who="Imp", item={"name": "crossbow", "size": "small"})
    town.versus("missile", "Imp", "Hob", 6, 5, weapon="crossbow")
    assert town.hp("Hob") == 15


@pytest.mark.parametrize(
    ("defence", "roll", "lost"),
    [
        ({}, 9, 8 + 3 - 1),
        ({"traits": ["Nimble"], "skill": "Swing"}, 9, 5 + 3 - 4),
        ({"traits": ["Nimble"], "skill": "Swing"}, 5, 0),
        ({"traits": ["Nimble"], "skill": "Dodge"}, 6, 0),
        ({"traits": ["Clumsy"]}, 2, 4 + 3),
        ({"modifier": 2}, 9, 6 + 3 - 1),
    ],
)
def test_a_losing_parry_turns_aside_weapon_skill_and_traits(town, defence, roll, lost):
    assert town.versus("melee", "Hob", PAN | defence, roll, 1, weapon="shovel") == "win"
    assert town.hp("Grub") == 20 - lost


def test_bare_hands_parry_only_bare_hands(town):
    bare = {"who": "Grub", "weapon": "tentacle", "parry": True}
    assert town.refusal("melee", who="Hob", weapon="shovel", opponent=bare) == "against_rules"
    town.versus("melee", "Hob", bare, 1, 9)
    town.versus("melee", "Hob", bare, 1, 9, weapon="shovel", force=True)
    assert town.hp("Hob") == 20


def test_a_stance_fills_in_only_what_is_left_out(town):
    town.do(
        "stance", who="Grub", melee={"traits": ["Nimble"], "skill": "Swing", "weapon": "frying pan"}
    )
    town.do("stance", who="Grub", dodge={"skill": "Dodge"})
    assert town.versus("melee", "Grub", "Hob", 2, 5) == "tie"
    assert town.versus("melee", "Grub", "Hob", 3, 5, skill=None) == "tie"
    assert town.versus("melee", "Grub", "Hob", 4, 5, traits=[]) == "tie"
    town.versus("melee", "Grub", "Hob", 3, 5)
    town.versus("melee", "Grub", "Hob", 3, 5, weapon=None)
    assert town.hp("Hob") == 20 - 2 - 1
    assert town.versus("contest", "Grub", "Hob", 5, 5) == "tie"


def test_a_stance_never_blocks_an_exchange(town):
    assert town.refusal("stance", who="Grub", melee={"weapon": "crossbow"}) == "against_rules"
    town.do("stance", who="Grub", melee={"skill": "Swing", "weapon": "frying pan", "parry": True})
    town.versus("melee", "Grub", "Hob", 5, 5)
    assert town.hp("Hob") == 18, "an attacker does not parry"
    town.do("take", who="Grub", item="frying pan")
    town.do("edit", who="Grub", skills={"swing": None})
    town.versus("melee", "Hob", "Grub", 4, 5, weapon="shovel")
    assert town.hp("Hob") == 17, "fists cannot parry a shovel, so they hit back"


def test_an_even_brawl_costs_nothing(town):
    town.do("add_character", name="Wen")
    town.do("engage", who="Grub", targets=["Hob", "Imp"])
    assert [town.sheet(name)["outnumbered"] for name in ("Grub", "Hob")] == [-2, 0]
    town.do("engage", who="Wen", targets=["Hob", "Imp"])
    assert {each["outnumbered"] for each in town.table.view()["cast"]} == {0}
    town.do("disengage", who="Imp")
    assert town.sheet("Hob")["outnumbered"] == -2
    assert town.sheet("Grub")["engaged"] == ["Hob"]


def test_being_outnumbered_counts_in_fights_and_nowhere_else(town):
    town.do("engage", who="Grub", targets=["Hob"])
    assert town.versus("melee", "Grub", "Imp", 7, 5) == "tie"
    assert town.versus("missile", "Grub", "Hob", 7, 5, weapon="crossbow") == "miss"
    town.do("give", who="Hob", item="rock")
    assert town.versus("missile", "Hob", "Grub", 5, 6, weapon="rock") == "hit"
    assert town.versus("contest", "Grub", "Hob", 5, 5) == "tie"
    assert town.do("test", who="Grub", difficulty=5, dice={"roll": [6]})["outcome"] == "success"


def test_a_gang_engages_before_the_first_blow_and_stops_when_its_victim_drops(town):
    gang = {"attackers": ["Hob", "Imp"], "opponent": {"who": "Grub"}}
    town.do("gang_attack", **gang, dice={"roll": [5, 5], "opposing": [5, 6]})
    assert town.hp("Grub") == 20 - 2 - 1
    town.do("edit", who="Grub", hp=1)
    town.do("gang_attack", **gang, dice={"roll": [5, 10], "opposing": [5, 1]})
    assert (town.hp("Grub"), town.sheet("Imp")["engaged"]) == (-1, [])


def test_a_crossbow_will_do_to_parry_with_though_not_to_fight_with(town):
    crossbow = {"who": "Grub", "weapon": "crossbow"}
    assert town.refusal("melee", who="Hob", opponent=crossbow) == "against_rules"
    town.versus("melee", "Hob", crossbow | {"parry": True}, 9, 1)
    assert town.hp("Grub") == 20 - (8 - 3)
