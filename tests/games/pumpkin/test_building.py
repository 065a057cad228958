"""Making, mending and withdrawing a monster, and the advice on what suits it."""

import pytest

SAWYER = {
    "name": "Sawyer",
    "traits": {"Nimble": 2, "Strong": 1},
    "skills": {"Chainsaw": 3, "Dodge": 2},
    "items": ["knife", "chainsaw"],
    "fit_stance": True,
}


def advice(town, who):
    return town.table.game.screens.advice(town.table.state, who)


def talents(stance):
    return [*stance["traits"], stance["skill"]]


@pytest.mark.parametrize("skill", ["Chainsaw", "chainsaws", "Chainsaw Juggling"])
def test_the_builder_proposes_a_stance_and_says_so(town, skill):
    sheet = SAWYER | {"skills": {skill: 3, "Dodge": 2}}
    version = town.table.version
    told = town.do("add_character", town.pat, **sheet, preview=True)["events"][1]["text"]
    assert (
        f"fights with the chainsaw (Strong and {skill}), and dodges with Nimble and Dodge" in told
    )
    assert town.table.version == version
    town.do("add_character", town.pat, **sheet)
    assert (
        town.do("melee", town.pat, who="Sawyer", opponent={"who": "Imp"}, odds=True)["bonus"] == 4
    )


def test_without_being_asked_it_proposes_none(town):
    town.do("add_character", **SAWYER | {"fit_stance": False})
    assert talents(town.sheet("Sawyer")["stance"]["melee"]) == [None]
    assert talents(advice(town, "Sawyer")["melee"]["chainsaw"]) == ["Strong", "Chainsaw"]


def test_every_ready_made_comes_through_the_builder_with_its_own_way_of_fighting(town):
    table = town.table
    for sheet in table.game.screens.catalogue(table.state, town.pat)["monsters"]:
        sent = {key: sheet[key] for key in ("traits", "skills", "tags", "stance")}
        sent["items"] = [{k: v for k, v in e.items() if k != "damage"} for e in sheet["items"]]
        town.do("add_character", name=f"My {sheet['name']}", **sent, fit_stance=True)
        assert town.sheet(f"My {sheet['name']}")["stance"]["melee"] == sheet["stance"]["melee"]


def test_a_spell_is_cast_with_magic_and_a_knack_suits_anything(town):
    town.do("add_ready_made", template="Granny Wormwood")
    town.do("add_quick_npc", name="Baker", bonus=2)
    town.do("give", who="Baker", item="rock")
    for who, weapon, bonus in (("Granny Wormwood", "spell", 3), ("Baker", "rock", 2)):
        ticked = advice(town, who)["missile"][weapon]
        shot = next(e.command for e in town.table.offers(who=who) if e.command["do"] == "missile")
        assert talents({"traits": [], "skill": None} | shot) == talents(ticked)
        assert town.table.submit(shot | {"odds": True})["bonus"] == bonus


@pytest.mark.parametrize("again", ["nimble", "Nim\u00adble"])
@pytest.mark.parametrize(
    "sent", [{"do": "add_character", "name": "Bo"}, {"do": "edit", "who": "Grub"}]
)
def test_a_trait_given_twice_is_refused_by_name(town, sent, again):
    error = town.table.answer(sent | {"traits": {"Nimble": 2, again: 1}})["error"]
    assert (error["code"], error["message"]) == ("bad_command", f'"traits" has "{again}" twice.')


def test_the_builder_follows_a_renamed_trait_into_both_stances(town):
    stance = {"melee": {"traits": ["Nimble"]}, "dodge": {"traits": ["nimble"], "skill": "Gone"}}
    sheet = {"name": "Bo", "traits": {"Bendy": 2, "Strong": 1}, "stance": stance}
    town.do("add_character", town.pat, **sheet, fit_stance=True, renamed={"Nimble": "Bendy"})
    assert [talents(each) for each in town.sheet("Bo")["stance"].values()] == [["Bendy", None]] * 2


@pytest.mark.parametrize("rest", [{}, {"traits": {"Nimble": None, "NIMBLE!": 2}}])
def test_the_gm_renames_a_trait_and_a_skill_and_all_else_follows(town, rest):
    melee = {"traits": ["Nimble"], "skill": "Swing"}
    town.do("stance", who="Grub", melee=melee, dodge={"traits": ["Nimble"]})
    town.do("edit", who="Grub", renamed={"nimble": "NIMBLE!", "Swing": "Bash"}, **rest)
    grub = town.sheet("Grub")
    assert grub["traits"] == {"NIMBLE!": 2, "Perceptive": 1, "Clumsy": -3}
    assert (grub["skills"]["Bash"], grub["tags"]) == (1, {"Bash": ["weapon"]})
    assert [*map(talents, grub["stance"].values())] == [["NIMBLE!", "Bash"], ["NIMBLE!", None]]


def test_a_rename_may_change_only_the_case_but_never_swallows_another_trait(town):
    town.do("edit", who="Grub", traits={"Nimble": None, "nimble": 2}, renamed={"Nimble": "nimble"})
    assert town.refusal("edit", who="Grub", renamed={"nimble": "clumsy"}) == "bad_command"
    assert town.refusal("edit", who="Grub", renamed={"Nimbel": "Quick"}) == "unknown_name"
    assert town.sheet("Grub")["traits"] == {"nimble": 2, "Perceptive": 1, "Clumsy": -3}


def test_a_player_mends_a_new_monster_and_keeps_its_seat_face_and_purse(town):
    town.do("choose_face", town.pat, who="Grub", face="bat")
    town.do("give_candy", who="Grub", amount=2)
    town.do("add_character", town.pat, **SAWYER, replaces="grub")
    mended = town.sheet("Sawyer")
    assert [mended[key] for key in ("seat", "face", "candy")] == [town.pat.id, "bat", 7]
    town.do("withdraw", town.pat, who="Sawyer")
    assert [each["name"] for each in town.table.view()["cast"]] == ["Hob", "Imp"]


def test_a_mending_that_is_refused_loses_nothing(town):
    sam, before = town.table.add_seat("Sam"), town.table.frozen
    assert town.refusal("add_character", town.pat, name="Hob", replaces="Grub") == "name_taken"
    assert town.refusal("add_character", town.pat, name="Bo", replaces="Hob") == "not_allowed"
    assert town.refusal("add_character", sam, name="Bo", replaces="Grub") == "not_allowed"
    assert town.refusal("withdraw", sam, who="Grub") == "not_allowed"
    assert town.table.frozen == before


@pytest.mark.parametrize(
    "play",
    [
        {"do": "harm", "who": "Grub", "amount": 1},
        {"do": "call", "who": ["Grub"], "difficulty": 7},
        {"do": "engage", "who": "Hob", "targets": ["Grub"]},
        {"do": "next_scene"},
    ],
)
def test_once_in_play_a_sheet_is_no_way_out_of_trouble(town, play):
    assert town.sheet("Grub", town.pat)["new"]
    town.table.submit(play)
    assert not town.sheet("Grub", town.pat)["new"]
    assert town.refusal("add_character", town.pat, name="Grub", replaces="Grub") == "against_rules"
    assert town.refusal("withdraw", town.pat, who="Grub") == "against_rules"
