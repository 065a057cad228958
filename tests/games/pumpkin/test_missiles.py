import pytest

SHOT = {"who": "Grub", "weapon": "crossbow", "opponent": {"who": "Hob"}}


@pytest.mark.parametrize(
    ("cover", "penalty"),
    [
        *(({"light": quarters}, cost) for quarters, cost in enumerate([0, 0, 1, 1, 2])),
        *(({"hard": quarters}, cost) for quarters, cost in enumerate([0, 1, 2, 3])),
        ({"light": 4, "hard": 1}, 2),
        ({"light": 2, "hard": 2}, 2),
    ],
)
def test_the_worse_cover_counts_once(town, cover, penalty):
    town.versus("missile", "Grub", "Hob", 9, 1, weapon="crossbow", cover=cover, known=True)
    assert town.hp("Hob") == 20 - (8 - penalty + 3)


def test_whole_cover(town):
    assert town.refusal("missile", **SHOT, cover={"hard": 4}, known=True) == "against_rules"
    assert town.refusal("missile", **SHOT, cover={"hard": 5}) == "bad_command"
    assert (
        town.versus(
            "missile", "Grub", "Hob", 9, 5, weapon="crossbow", cover={"hard": 4}, force=True
        )
        == "miss"
    )


def test_the_defender_dodges_in_their_stance_and_never_with_a_weapon_skill(town):
    town.do("give", who="Hob", item="rock")
    town.do("stance", who="Grub", dodge={"traits": ["Nimble"], "skill": "Dodge"})
    assert town.versus("missile", "Hob", "Grub", 9, 5, weapon="rock") == "miss"
    assert (
        town.versus("missile", "Hob", {"who": "Grub", "skill": None}, 8, 5, weapon="rock") == "hit"
    )
    swinging = {"who": "Grub", "skill": "Swing"}
    assert town.refusal("missile", who="Hob", weapon="rock", opponent=swinging) == "against_rules"
    assert town.refusal("stance", who="Grub", dodge={"skill": "Swing"}) == "against_rules"


def test_the_attacker_has_no_help_from_a_stance(town):
    town.do("stance", who="Grub", melee={"traits": ["Nimble"]}, dodge={"traits": ["Nimble"]})
    assert town.versus("missile", "Grub", "Hob", 5, 5, weapon="crossbow") == "miss"
