import base64
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from spookshow.cli import build_app
from spookshow.games import GAME_IDS, load_game
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.games.pumpkin.town.numbers import EVENINGS_TO_ANSWER
from tests.campaign.group import Group
from tests.serving import HOST_KEY, bearer
from tests.web.in_process import refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
# What belongs to one table, one scene or the GM. Every other field of a sheet must be in its file.
LEFT_BEHIND = {
    *("role", "status", "hidden", "seat", "new_in", "calls_had", "conditions", "engaged"),
    *("arrival", "pin"),
    *("acted_in", "fell_in", "temporary_damage", "infection", "left_behind", "this_scene"),
    *("this_feature", "setbacks", "knocking", "stock"),
}
FRIEND = next(iter(bundled_town().people))
PRESS = {"do": "press", "who": "Pip", "leaning": "kind"}
ANSWER = {"do": "answer_question", "who": "Pip", "answer": "kind"}


def fixture(game):
    return FIXTURES / f"character-format-1-{game}.yaml"


def bring(group, token, file):
    sent = group.upload(token, file)
    assert sent.status_code == 202, sent.text
    admitted = group.call("POST", f"guests/{sent.json()['id']}", group.gm, {"admit": True})
    return group.room.table.state.called(admitted.json()["name"])


def carried(who):
    return {key: repr(getattr(who, key)) for key in {*who.__struct_fields__} - LEFT_BEHIND}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_file_in_format_1_carries_every_field_of_a_sheet(api, game):
    first, second = Group(api, game), Group(api, game)
    pip = bring(first, first.ann, fixture(game).read_bytes())
    assert (pip.name, pip.seat) == ("Pip Núñez 🎈", "seat-1")
    kind = type(pip)
    usual = dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False))
    assert [key for key in carried(pip) if getattr(pip, key) in (usual.get(key), [], {})] == []

    saved = first.get("character", first.ann, who=pip.name)
    again = bring(second, second.ben, saved)
    assert (carried(again), again.seat) == (carried(pip), "seat-2")
    checked = CliRunner().invoke(build_app(), ["validate", str(fixture(game))])
    assert "a sound character" in checked.output


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_ready_made_can_be_saved_and_brought(api, game):
    group = Group(api, game)
    for _ in range(6):
        name = group.send({"do": "add_ready_made"})["view"]["cast"][-1]["name"]
        twin = bring(group, group.gm, group.get("character", group.gm, who=name))
        original = group.room.table.state.called(name)
        assert carried(twin) == carried(original) | {"name": repr(f"{name} 2")}


@pytest.mark.parametrize("name", ["no", "1e3", "a: b # c", "null", "'Q'", "007"])
def test_a_name_that_yaml_would_misread_comes_back_as_it_was(api, group, name):
    group.send({"do": "rename", "who": "Ada", "name": name})
    assert (
        group.upload(group.ben, group.get("character", group.ann, who=name)).json()["name"] == name
    )


def test_a_file_is_only_ones_own_and_holds_no_secret(group):
    clean = group.get("character", group.ann, who="Ada")
    group.send({"do": "add_condition", "who": "Ada", "condition": "infected"})
    assert group.room.table.state.called("Ada").infection
    assert group.get("character", group.ann, who="Ada") == clean
    assert refusal(group.call("GET", "character?who=Ada", group.ben)) == (404, "unknown_name")


def test_nobody_comes_in_unseen_or_unasked(group):
    file = fixture("clowns").read_text(encoding="utf-8")
    seen = group.upload(group.ann, file).json()["id"]
    swapped = group.upload(group.ann, file.replace("max_hp: 13", "max_hp: 99")).json()["id"]
    assert group.call("POST", f"guests/{seen}", group.gm, {"admit": True}).status_code == 404
    assert [each["sheet"]["max_hp"] for each in group.get("guests", group.gm)["guests"]] == [99]
    assert group.call("POST", f"guests/{swapped}", group.gm, {"admit": False}).is_success
    assert group.call("POST", f"guests/{swapped}", group.gm, {"admit": True}).status_code == 404
    assert len(group.room.table.state.cast) == 2


def test_with_no_gm_the_host_agrees(api):
    keys = api.ok("POST", "/api/adventures/vote-turnip/tables", HOST_KEY, {"host": "Hal"})
    path, ann = f"/api/tables/{keys['code']}/guests", api.join(keys["code"], "Ann")
    sent = api.http.post(path, content=fixture("pumpkin").read_bytes(), headers=bearer(ann))
    api.ok("POST", f"{path}/{sent.json()['id']}", keys["token"], {"admit": True})
    assert [each["seat"] for each in api.view(keys["code"], ann)["cast"]] == ["seat-2"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 1", "format: 2", "Update Spookshow"),
        ("type: character", "type: pack", "no character's file"),
        ("level:", "levle:", 'Did you mean "level"?'),
        ("max_hp: 13", "max_hp: lots", "Line "),
        ("face: ", "face: picture_", "There is no face"),
        ("face: ", "portrait: not a picture! ", "base64"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(group, old, new, said):
    file = fixture("clowns").read_text(encoding="utf-8").replace(old, new)
    assert said in group.upload(group.ann, file).json()["error"]["message"]


def test_a_character_stays_in_their_own_game(group):
    refused = group.upload(group.ann, fixture("pumpkin").read_bytes())
    assert f"is from {load_game('pumpkin').title}" in refused.text


def test_a_portrait_travels_in_the_file(api):
    first, second, picture = Group(api), Group(api), BytesIO()
    Image.new("RGB", (64, 64), "red").save(picture, "PNG")
    line = f"portrait: {base64.b64encode(picture.getvalue()).decode()}\n"
    pip = bring(first, first.ann, fixture("clowns").read_text(encoding="utf-8") + line)
    saved = first.get("character", first.ann, who=pip.name)
    assert pip.face not in saved
    shown = second.call("GET", f"pictures/{bring(second, second.ben, saved).face}", second.ann)
    red, green, _ = Image.open(BytesIO(shown.content)).convert("RGB").getpixel((5, 5))
    assert red > 240 > 15 > green


def test_a_monster_brings_their_spells_and_question_and_leaves_their_friends(api):
    first, second = Group(api, "pumpkin"), Group(api, "pumpkin")
    for command in (
        {"do": "add_character", "name": "Pip", "spells": ["hindsight"]},
        {"do": "set_regard", "who": "Pip", "person": FRIEND, "regard": 3},
        {"do": "wonder", "who": "Pip", "question": "nice"},
        *[PRESS, {"do": "next_shift"}, {"do": "next_shift"}] * (EVENINGS_TO_ANSWER - 1),
    ):
        first.send(command)
    file = first.get("character", first.gm, who="Pip")
    pip = bring(
        second, second.ann, file.replace("- hindsight", "- hindsight in ADVANCE\n- home_brew")
    )
    assert (pip.spells, pip.life.regard) == (["hindsight", "home_brew"], {})
    assert second.room.table.answer(ANSWER)["error"]["code"] == "against_rules"
    # The first evening here is their last of wondering.
    second.send(PRESS)
    second.send(ANSWER, second.ann)
    second.send({"do": "remove", "who": "Pip"})
    lists = second.get("notebook", second.gm)["offstage"][0]["sheet"]["lists"]
    assert lists["Spells (House)"] == [
        "Hindsight in Advance",
        "home brew (from a pack that this table lacks)",
    ]
    assert lists["Knows (House)"] == ["Am I, underneath it all, rather nice? I am afraid so."]


def test_a_monsters_sheet_tells_their_spells_and_question_once(api):
    group = Group(api, "pumpkin")
    group.send({"do": "add_character", "name": "Pip", "spells": ["hindsight"]})
    group.send({"do": "wonder", "who": "Pip", "question": "nice"})
    group.send({"do": "remove", "who": "Pip"})
    sheet = str(group.get("notebook", group.gm)["offstage"][0]["sheet"])
    assert sheet.count("Hindsight in Advance") == sheet.count("rather nice?") == 1
