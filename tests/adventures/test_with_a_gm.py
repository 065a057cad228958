import json

import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import STAGE
from tests.adventures.showing import LEAVE, adventure, items, member, with_gm

JUMP = {
    "label": "Jump",
    "check": {"ability": "run", "difficulty": 9},
    "success": {"text": "{chooser} lands.", "go": "home"},
    "failure": {"effects": [{"do": "harm", "who": "chooser", "amount": 1}]},
}


def labels(table):
    return [*dict.fromkeys(each.label for each in table.offers() if each.group == "story")]


def choose(table, label, who=None, **fields):
    return table.submit({"do": "choose", "choice": label, "who": who, **fields})


def hurt(table):
    return [each["name"] for each in table.view()["cast"] if each["hp"] < each["max_hp"]]


def test_one_command_sets_up_text_foes_and_calls_and_one_undo_takes_it_back():
    scene = {"text": "It is dark.", "objective": "Leave", "calls": [{"check": "freak_out"}]}
    table = with_gm(adventure(foes=[{"kind": "mime", "count": 2}], **scene))
    view = table.view(STAGE)
    assert (view["scene"], view["title"], view["story"]["text"]) == (1, "Hall", "It is dark.")
    assert [each["name"] for each in view["cast"]] == ["Ada", "Bo", "Mime 1", "Mime 2"]
    assert [each["who"] for each in view["calls"]] == ["Ada", "Bo"]
    view = table.submit({"do": "undo"})["view"]
    assert (view["story"]["phase"], len(view["cast"]), view["calls"]) == ("casting", 2, [])


def test_a_choice_has_the_odds_of_its_roll_and_follows_the_dice():
    table = with_gm(adventure(choices=[JUMP, LEAVE]))
    odds = {"success": "13/18", "failure": "5/18"}
    assert choose(table, "jump", "Bo", odds=True)["odds"] == odds
    offer = next(each for each in table.offers() if each.label == "Jump")
    assert (offer.command["who"], str(offer.odds["success"])) == ("Bo", "13/18")
    assert choose(table, "Jump", "Ada", dice={"roll": [1, 1]})["outcome"] == "failure"
    assert (hurt(table), labels(table)) == (["Ada"], ["Leave"])
    table.submit({"do": "undo"})
    choose(table, "Jump", "Ada", dice={"roll": [6, 6]})
    story = table.submit({"do": "set_scene"})["view"]["story"]
    assert (story["phase"], story["lead_in"]) == ("ended", ["Ada lands."])


@pytest.mark.parametrize(
    ("aim", "harmed"),
    [
        ("chooser", ["Bo"]),
        ("others", ["Ada", "Cy"]),
        ("everyone", ["Ada", "Bo", "Cy"]),
        ("Cy", ["Cy"]),
    ],
)
def test_effects_are_aimed(aim, harmed):
    slip = {"label": "Slip", "effects": [{"do": "harm", "who": aim, "amount": 1}]}
    table = with_gm(adventure(choices=[slip, LEAVE]), ("Ada", "Bo", "Cy"))
    choose(table, "Slip", "Bo")
    assert hurt(table) == harmed


def test_an_effect_that_the_rules_bar_is_skipped():
    table = with_gm(adventure(effects=[{"do": "take", "who": "everyone", "item": "rope"}]))
    assert items(table, "Ada") == ["axe"]


def test_needs_open_choices_and_find_the_holder():
    choices = [
        {"label": "Search", "set": "seen", "effects": [{"do": "give", "who": "Bo", "item": "key"}]},
        {"label": "Guess", "needs": {"no_flag": "seen"}},
        {
            "label": "Unlock",
            "needs": {"item": "KEY", "flag": "seen"},
            "effects": [{"do": "take", "who": "holder", "item": "key"}],
        },
        LEAVE,
    ]
    table = with_gm(adventure(choices=choices))
    assert labels(table) == ["Search", "Guess", "Leave"]
    with pytest.raises(Refusal, match="not open"):
        choose(table, "Unlock")
    choose(table, "Search")
    assert labels(table) == ["Unlock", "Leave"]
    choose(table, "Unlock", "Ada")
    assert items(table, "Bo") == ["axe"]


def test_a_test_adds_what_helps_and_a_closed_one_is_only_for_the_able():
    pick = {"difficulty": 10, "traits": ["nimble", "Sneaky"], "skills": ["Climb", "Locks"]}
    hexed = {"difficulty": "rank-7(C:Magic related skill)"}
    choices = [{"label": "Pick", "test": pick}, {"label": "Dispel", "test": hexed}, LEAVE]
    table = with_gm(adventure("pumpkin", choices=choices))
    chances = {(each.label, each.command.get("who")): each.chance for each in table.offers()}
    assert (chances["Pick", "Bo"], chances["Dispel", "Ada"]) == (0.5, 0.5)
    assert ("Dispel", "Bo") not in chances
    assert labels(with_gm(adventure("pumpkin", choices=choices), ["Bo"])) == ["Pick", "Leave"]


def test_a_scene_visited_again_keeps_what_was_done_there():
    hall = {"again": "Still dark.", "foes": ["mime"], "finds": ["rope"], "go": "home"}
    table = with_gm(adventure(**hall), ["Ada"])
    table.submit({"do": "end_fight", "how": "won"})
    view = table.submit({"do": "set_scene", "scene": "hall"})["view"]
    assert (view["story"]["text"], len(view["cast"])) == ("Still dark.", 1)
    assert (items(table, "Ada"), view["story"]["script"]["finds"]) == (["axe", "rope"], [])


def test_players_and_the_stage_learn_nothing_of_the_script():
    choices = [{"label": "CANARY choice", "needs": {"item": "key"}, "go": "canary_room"}, LEAVE]
    document = adventure(
        more={"canary_room": {"title": "CANARY", "text": "CANARY", "go": "home"}},
        notes="CANARY",
        foes=[{"kind": "evil", "name": "CANARY", "hidden": True}],
        reinforcements=[{"foes": ["mime"], "text": "CANARY"}],
        finds=["CANARY"],
        choices=choices,
    )
    table = with_gm(document)
    seat = table.add_seat("Pat")
    table.submit({"do": "assign", "who": "Ada", "seat": seat.id})
    assert "CANARY" in json.dumps(table.view())
    for viewer in (seat, STAGE):
        heard = repr((table.view(viewer), table.log(viewer), table.offers(viewer)))
        assert "canary" not in heard.lower()
        assert table.view(viewer)["story"]["phase"] == "scene"


def test_the_text_is_kept_once_and_not_in_states_or_commands():
    table = with_gm(adventure(notes="CANARY"))
    entries = [table.journal.entry(version) for version in range(table.version + 1)]
    assert "CANARY" not in repr(entries)
    assert ["CANARY" in each for each in table.journal.documents.values()] == [True]


def test_homebrew_comes_with_the_adventure():
    extra = {"items": [{"name": "mop", "use": "melee", "damage_dice": 3}]}
    table = with_gm(adventure(extra=extra, finds=["mop"]))
    table.submit({"do": "hand_out", "who": "Bo"})
    assert member(table, "Bo")["items"][-1]["damage_dice"] == 3


def test_the_gm_can_leave_and_play_on():
    table = with_gm(adventure(foes=["mime"]))
    view = table.submit({"do": "leave_adventure"})["view"]
    assert ("story" in view, len(view["cast"])) == (False, 3)
    with pytest.raises(Refusal, match="No adventure"):
        table.submit({"do": "set_scene"})


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "either"),
        ({"adventure": "nonesuch"}, "no bundled adventure"),
        ({"document": adventure("pumpkin")}, "not written for"),
        ({"document": adventure(foes=["mim"])}, "mime"),
        ({"document": {"title": 3}}, "missing"),
    ],
)
def test_a_bad_start_is_refused(fields, words):
    with pytest.raises(Refusal, match=words):
        Table("clowns").submit({"do": "start_adventure", **fields})
