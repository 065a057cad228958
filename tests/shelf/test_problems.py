"""All of a draft's problems at once, in their places; and what a plain list of scenes can do."""

import re

import pytest

from spookshow import Refusal, Table
from spookshow.adventures.format.loading import bundled, poster, read_adventure
from spookshow.cli.rehearsal_request import prepare
from spookshow.files.document import read_bytes
from spookshow.generator.order import Generated
from spookshow.rehearsal.workers import Workers
from spookshow.web.routes import features
from tests.shelf.shelving import MALL, ask, cli, keep, mall, ok, send_file, titles


def test_every_problem_is_on_its_own_field_in_plain_words(api):
    choices = [{"go": "gone"}, {"label": "Duck", "success": "Lift"}]
    scenes = {
        "Food Court": {"title": "", "foes": ["mimme", {"kind": "mime", "count": 0}]},
        "Lift": {"title": "Lift", "choices": choices, "Effects": {}, "handouts": [{}]},
    }
    clowns = [{"name": "Elf", "df": 3, "body": 1, "speed": 2}, {"name": "Santa", "speed": 2}]
    people = [{"name": "Al", "abilities": {"run": 1}}]
    made = keep(api, mall(pitch=[], scenes=scenes, clowns=clowns, people=people))
    assert {tuple(each["path"]) for each in made["problems"]} == {
        ("pitch",),
        ("clowns", 1, "df"),
        ("people", 0),
        ("scenes", "Food Court", "title"),
        ("scenes", "Food Court", "foes", 0),
        ("scenes", "Food Court", "foes", 1, "count"),
        ("scenes", "Lift", "choices", 0, "label"),
        ("scenes", "Lift", "choices", 0, "go"),
        ("scenes", "Lift", "choices", 1),
        ("scenes", "Lift", "Effects"),
        ("scenes", "Lift", "handouts", 0, "picture"),
    }
    needs = [each for need in made["director"] for each in need["problems"]]
    for each in made["problems"] + needs:
        assert not re.search(r'_|"\w+:|\w\.\w|mapping', each["message"]), each


def test_a_new_draft_is_told_where_to_begin(api):
    (problem,) = keep(api, mall(scenes={}))["problems"]
    assert problem == {"path": ["scenes"], "message": "Write the first scene."}


def test_a_half_written_roll_is_told_and_the_rest_is_still_checked(api):
    scenes = {"a": {"title": "A", "choices": [{"label": "Try", "test": {}, "go": "out"}]}}
    made = keep(api, mall(game="pumpkin", format=2, scenes=scenes, endings={"out": {"title": "O"}}))
    (problem,) = made["problems"]
    assert problem["path"] == ["scenes", "a", "choices", 0, "test", "difficulty"]
    assert all(each["met"] for each in made["director"])


def test_a_name_given_twice_is_placed_and_a_broken_character_is_refused(api):
    cast = [{"name": "Al", "traits": {"Big": 1, "BIG": 2}}]
    (problem,) = keep(api, mall(game="pumpkin", scenes=["A"], cast=cast))["problems"]
    assert (problem["path"], "line" in problem["message"]) == (["cast", 0, "traits", "BIG"], False)
    assert "Unicode" in send_file(api, MALL + 'pitch: "\\ud800"').text


def test_a_generated_feature_is_shelved_once(api, monkeypatch):
    async def generated(*_):
        return Generated(
            1, poster(read_adventure(read_bytes(MALL.encode(), "it"), directed=False)), MALL
        )

    monkeypatch.setattr(features, "generated", generated)
    made = api.ok("POST", "/api/features", api.host_key, {"players": 2})
    assert send_file(api, made["file"], "/api/adventures/tables").is_success
    assert [(e["id"], e["origin"]) for e in ok(api, "GET")["entries"]] == [
        (made["entry"], "generated")
    ]


def test_a_packs_problems_are_placed_too(api):
    people = [{"name": "Al", "stance": {"melee": {"traits": ["Big"]}}}, {"hp": 3}]
    made = keep(api, {"type": "pack", "game": "pumpkin", "people": people})
    assert sorted(each["path"] for each in made["problems"]) == [
        ["people", 0],
        ["people", 1, "name"],
    ]
    assert made["director"] == []
    town = {"rumours": {"socks": {"text": "Heels.", "needs": {"flag": "unheard_of"}}}}
    for heading in ({"type": "pack"}, {"title": "A", "scenes": ["B"]}):
        made = keep(api, heading | {"game": "pumpkin", "people": [{"hp": 3}], "town": town})
        paths = [["people", 0, "name"], ["town", "rumours", "socks", "needs", "flag"]]
        assert sorted(each["path"] for each in made["problems"]) == paths


def test_the_directors_needs_are_a_checklist_that_stops_no_gm(api):
    def unmet(document):
        made = keep(api, document)
        assert made["problems"] == []
        return made["status"], [n for n, each in enumerate(made["director"]) if not each["met"]]

    document = mall()
    assert unmet(document) == ("gm", [0, 1, 2, 3])
    document["endings"] = {"out": {"title": "Out"}}
    for scene, to in zip(
        document["scenes"].values(), ["food_court", "grotto", "grotto"], strict=True
    ):
        scene["go"] = to
    assert unmet(document) == ("gm", [1, 3])
    way_out = {"label": "Unlock it", "go": "out", "needs": {"item": "key"}}
    document["scenes"]["grotto"]["choices"] = [way_out]
    assert unmet(document) == ("gm", [4])
    document["scenes"]["car_park"]["finds"] = ["key"]
    assert unmet(document) == ("ready", [])


@pytest.mark.parametrize("game", ["clowns", "pumpkin"])
def test_a_gm_goes_through_a_plain_list_and_back(game):
    document = {"game": game, "title": "List", "scenes": ["Lift", {"title": "2"}, "Lift"]}
    table = Table(game, seed=1)
    with pytest.raises(Refusal, match="There is no ending"):
        table.submit({"do": "start_adventure", "document": document, "directed": True})
    table.submit({"do": "start_adventure", "document": document})
    table.submit({"do": "take_part"})

    def go(scene=None):
        script = table.submit({"do": "set_scene", "scene": scene})["view"]["story"]["script"]
        return [each and each["id"] for each in (script["previous"], script["next"])]

    assert [go(), go(), go("lift"), go()] == 2 * [[None, "scene_2"], ["lift", "lift_3"]]
    assert [go(), go()] == [["scene_2", "the_end"], ["lift_3", None]]
    assert table.view()["story"]["phase"] == "ended"


def test_a_plain_list_in_a_file_is_sound_for_a_gm_and_is_found_again(api, tmp_path):
    (file := tmp_path / "mall.yaml").write_text(MALL, encoding="utf-8")
    checked = cli("validate", str(file))
    assert checked.exit_code == 0
    assert "a sound adventure for a GM" in checked.output
    assert f'{file}:6: "the_food_court" cannot be reached' in checked.output
    played = cli("play", str(file), "--auto")
    assert (played.exit_code, f"{file}: It is written for a GM" in played.output) == (2, True)
    jobs, _ = prepare(str(file), runs=20, players=2)
    report = [*jobs.pop("the_food_court")(Workers())][-1].report()
    assert (len(report["party"]), report["foes"], jobs) == (2, {"Mime": 2}, {})
    file.write_text(MALL.replace("mime", "mine"), encoding="utf-8")
    assert f"{file}:7: There is no kind" in cli("validate", str(file)).output

    assert "no ending" in send_file(api, MALL, "/api/adventures/tables?host=Al").text
    assert titles(api) == []
    for _ in range(2):
        assert send_file(api, MALL, "/api/adventures/tables").status_code == 201
    assert len(api.ok("GET", "/api/tables", api.host_key)["tables"]) == 2
    (entry,) = ok(api, "GET")["entries"]
    assert (entry["title"], entry["origin"], entry["status"]) == ("Mall Rats", "uploaded", "gm")
    refused = ask(api, "POST", f"/{entry['id']}/tables", {"host": "Al"}).json()["error"]
    assert "Nothing leads to “The food court” yet." in refused["message"]


def test_a_bundled_feature_goes_through_the_shelf_unchanged(api):
    made = ok(api, "POST", "/copies", {"of": "vote-turnip"})
    assert (made["status"], made["problems"]) == ("ready", [])
    file = ask(api, "GET", f"/{made['id']}/file")
    assert 'filename="vote-turnip.yaml"' in file.headers["content-disposition"]
    assert (
        read_adventure(read_bytes(file.content, "it")).document == bundled("vote-turnip").document
    )
    assert ok(api, "POST", "/copies", {"of": made["id"]})["title"] == f"{made['title']} (copy)"
