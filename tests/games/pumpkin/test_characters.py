import pytest

from spookshow import Table
from spookshow.games.pumpkin.rules.pack import bundled
from spookshow.games.pumpkin.rules.sheets import oddities


def test_the_ready_made_monsters_follow_the_builder_s_own_advice():
    shelf = bundled()
    assert len({each.kind for each in shelf.monsters}) == len(shelf.people) == 12
    assert [oddities(each) for each in shelf.monsters] == [[]] * 12


def test_an_odd_sheet_is_remarked_on_and_let_in(town):
    result = town.do("add_character", town.pat, name="Titan", traits={"Huge": 5}, hp=30)
    assert (
        "Huge at +5, skills worth 0 where 5 are usual and 30 hit points"
        in result["events"][1]["text"]
    )
    assert town.sheet("Titan")["seat"] == town.pat.id


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " GRUB "}, "name_taken"),
        ({"name": "Bo", "hidden": True}, "bad_command"),
        ({"name": "Bo", "traits": {"Shy": 1, "shy": 2}}, "bad_command"),
        ({"name": "Bo", "hp": 0}, "bad_command"),
        ({"name": "Bo", "stance": {"dodge": {"skill": "Duck"}}}, "unknown_name"),
    ],
)
def test_bad_sheets(town, fields, code):
    assert town.refusal("add_character", **fields) == code


def test_ready_mades_are_copies_and_repeats_are_numbered(town):
    for _ in range(2):
        town.do("add_ready_made", template="WITCH")
    town.do("edit", who="Wendeline", traits={"Clever": -1})
    town.do("add_ready_made", template="Wendeline", name="Agnes")
    assert [town.sheet(name)["traits"]["Clever"] for name in ("Wendeline 2", "Agnes")] == [3, 3]
    assert town.refusal("add_ready_made", template="dragon") == "bad_command"


def test_a_random_monster_is_one_that_is_not_here_yet(town):
    for _ in range(11):
        town.do("add_ready_made", town.pat)
    names = {each["name"] for each in town.table.view()["cast"] if each["seat"]}
    assert names == {each.name for each in bundled().monsters}


def test_a_quick_npc_fights_and_dodges_with_their_one_bonus(town):
    town.do("add_quick_npc", name="Baker", bonus=3, hp=9)
    assert town.versus("melee", "Grub", "Baker", 8, 5) == "tie"
    town.versus("missile", "Grub", "Baker", 9, 5, weapon="crossbow")
    assert town.hp("Baker") == 5


def test_homebrew_adds_and_replaces(town):
    troll = {"name": "Troll", "items": ["bridge"], "stance": {"melee": {"weapon": "bridge"}}}
    items = [{"name": "bridge", "size": "large"}, {"name": "dart", "size": "medium"}]
    town.do("homebrew", people=[troll], items=items)
    town.do("add_ready_made", template="troll")
    town.versus("melee", "Troll", "Grub", 6, 5)
    town.do("give", who="Troll", item="dart")
    town.versus("missile", "Troll", "Grub", 6, 5, weapon="dart")
    assert town.hp("Grub") == 20 - 4 - 3
    assert town.table.view(town.pat)["homebrew"]["people"] == []
    assert town.refusal("add_ready_made", town.pat, template="troll") == "bad_command"


def test_editing_hit_points_has_its_consequences(town):
    town.do("edit", who="Grub", hp=0)
    assert town.names("Grub", "conditions") == ["unconscious"]
    assert (
        town.refusal("edit", who="Grub", hp=21) == town.refusal("edit", who="Grub") == "bad_command"
    )
    town.do("edit", who="Grub", hp=30, max_hp=30)
    town.do("edit", who="Grub", max_hp=8)
    assert (town.hp("Grub"), town.names("Grub", "conditions")) == (8, [])
    town.do("edit", who="Grub", hp=-20)
    assert town.sheet("Grub")["status"] == "in_hell"


def test_any_condition_can_be_added_and_lifted(town):
    town.do("add_condition", who="Grub", condition="Hexed")
    town.do("add_condition", who="Grub", condition="UNCONSCIOUS")
    assert town.refusal("test", who="Grub", difficulty=5) == "against_rules"
    town.do("lift_condition", who="Grub", condition="unconscious")
    assert town.names("Grub", "conditions") == ["Hexed"]
    town.do("lift_condition", who="Grub", condition="hexed")
    assert town.refusal("lift_condition", who="Grub", condition="hexed") == "against_rules"


def test_one_of_several_items_is_taken(town):
    town.do("give", who="Grub", item="Crossbow")
    town.do("take", who="Grub", item="CROSSBOW")
    assert town.names("Grub", "items") == ["frying pan", "crossbow"]
    assert town.refusal("take", who="Grub", item="moon") == "against_rules"


def test_candy(town):
    town.do("give_candy", who="Grub", amount=4)
    town.do("spend_candy", town.pat, who="Grub", amount=7, to="Hob")
    assert town.refusal("spend_candy", town.pat, who="Grub", amount=3) == "against_rules"
    assert [town.sheet(name)["candy"] for name in ("Grub", "Hob")] == [2, 12]


def test_a_stance_can_be_fitted_to_the_sheet():
    wished = {"melee": {"traits": ["Big", "Sly"], "skill": "Brawling", "weapon": "axe"}}
    sheet = {"name": "Ada", "traits": {"Big": 2}, "items": ["rock", "shovel"], "stance": wished}
    view = Table("pumpkin").submit({"do": "add_character", "fit_stance": True, **sheet})["view"]
    melee = {"traits": ["Big"], "skill": None, "weapon": "shovel", "parry": False}
    assert view["cast"][0]["stance"]["melee"] == melee


def test_odds_come_with_the_whole_bonus_even_when_they_are_hidden():
    table = Table("pumpkin")
    seat = table.add_seat("Ann")
    sheet = {"name": "Ada", "traits": {"Big": 3}, "skills": {"Brawling": 2}}
    table.submit({"do": "add_character", **sheet}, seat)
    for name in ("Imp", "Ghoul"):
        table.submit({"do": "add_quick_npc", "name": name})
    table.submit({"do": "engage", "who": "Imp", "targets": ["Ada"]})
    side = {"who": "Ada", "traits": ["Big"], "skill": "Brawling", "odds": True}
    assert table.submit({"do": "test", "difficulty": 7, **side}, seat)["bonus"] == 5
    melee = {"do": "melee", "opponent": {"who": "Ghoul"}, **side}
    assert table.submit(melee, seat)["bonus"] == 3
    table.submit({"do": "settings", "hide_foe_numbers": True})
    assert table.answer(melee, seat)["error"]["bonus"] == 3
