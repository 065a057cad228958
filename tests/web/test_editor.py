"""What the server tells the editor: forms made from the models, and the story's map."""

import re
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import pytest
from pydantic import Field

from spookshow.adventures.format.model import MOST_SCENES, Scene
from spookshow.engine.fields import LONGEST_TEXT, Model, Text
from spookshow.games import GAME_IDS, load_game
from spookshow.web.editor.forms import Forms
from spookshow.web.editor.kit import kit_for
from spookshow.web.editor.story_map import Story, lay_out
from spookshow.web.editor.wording import editor_wording
from tests.serving import HOST_KEY
from tests.web.in_process import refusal

DOCS = Path(__file__).parents[2] / "docs"
every_game = pytest.mark.parametrize("game", [*map(load_game, GAME_IDS)], ids=GAME_IDS)


def shapes_in(shape):
    yield shape
    for inner in filter(None, (shape.of, shape.keys)):
        yield from shapes_in(inner)


def by_name(form):
    return {field.name: field for field in form}


@every_game
def test_every_field_has_a_control_and_every_menu_has_something_in_it(game):
    kit, jargon = kit_for(game), []
    for name, form in kit.forms.items():
        for field in form:
            assert "unknown" not in [each.kind for each in shapes_in(field.shape)], (name, field)
            if re.search(r"[_`{]|\bids?\b|\bflags?\b", f"{field.label} {field.hint}".lower()):
                jargon.append(f"{name}.{field.name}: {field.label}. {field.hint}")
            for kind in {field.names, field.keys} - {"scene", "ending", "who"}:
                assert kind not in kit.things or not kit.things[kind].picked or kit.listed[kind]
    assert jargon == []


def test_the_wording_names_only_fields_that_there_are():
    fields, worded = set(), set()
    for game in map(load_game, GAME_IDS):
        forms, wording = kit_for(game).forms, editor_wording(game)
        for name, form in forms.items():
            known = {name.rstrip("+"), wording.alike.get(name), ""}
            fields |= {(each, field.name) for each in known for field in form}
        worded |= {("", field) for field in wording.fields}
        for name, form in wording.forms.items():
            worded |= {(name.rpartition(".")[2], field) for field in form}
    assert worded - fields == set()


def test_limits_choices_and_short_forms_are_the_models_own():
    forms = kit_for(load_game("clowns")).forms
    scene = by_name(forms["Scene"])
    assert scene.keys() == Scene.model_fields.keys() - {"test"}
    assert (scene["text"].shape.kind, scene["text"].shape.most) == ("text", LONGEST_TEXT)
    assert by_name(forms["Adventure"])["scenes"].shape.most == MOST_SCENES
    assert [scene[each].shape.of.short for each in ("foes", "finds")] == ["kind", "name"]
    assert by_name(forms["Choice"])["success"].shape.short == "go"
    assert by_name(forms["Choice"]).keys().isdisjoint({"test", "contest"})
    assert "scenery" not in by_name(kit_for(load_game("pumpkin")).forms["Scene"])


def test_a_model_that_nobody_has_worded_gets_a_form():
    class Curse(Model):
        grip: Annotated[int, Field(ge=2, le=9, title="Its grip", description="How hard.")] = 3
        falls_on: Literal["one_monster", "all"] = "all"
        wordings: list[Text] = []
        lifted_by: "Curse | None" = None
        rare: bool = False

    forms = Forms(load_game("pumpkin"))
    grip, falls_on, wordings, lifted_by, rare = forms.forms[forms.form_of(Curse)]
    assert (grip.label, grip.hint, grip.default) == ("Its grip", "How hard.", 3)
    assert (grip.shape.least, grip.shape.most) == (2, 9)
    assert (falls_on.label, falls_on.shape.options[0].label) == ("Falls on", "One monster")
    assert (wordings.shape.of.kind, lifted_by.shape.form) == ("text", "Curse")
    assert (grip.shown, rare.shown) == ("always", None)


@every_game
def test_the_manual_documents_every_homebrew_field(game):
    """Each in the table of its own section, or for a town in the page that is linked."""
    forms = kit_for(game).forms
    manual = (DOCS / "adventures.md").read_text(encoding="utf-8")
    part = manual.partition(f"\n### {game.title} homebrew\n")[2].partition("\n### ")[0]

    def names(form, seen):
        for field in forms[form]:
            yield field.name
            for shape in shapes_in(field.shape):
                yield from (str(each.value) for each in shape.options)
                if shape.form and shape.form not in seen:
                    seen.add(shape.form)
                    yield from names(shape.form, seen)

    for section in (each for each in forms["Pack"] if each.name in game.pack_sections):
        if section.shape.of:
            table = re.search(rf"\| in [^|]*`{section.name}`.*?(\n\n|\Z)", part, re.S)[0]
            own = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", table))))
            items = {by_name(forms["Pack"])["items"].shape.of.form}
            assert set(names(section.shape.of.form, items)) - own == set(), section.name
        else:
            linked = re.search(rf"`{section.name}`.*?\]\((.*?\.md)", part)[1]
            words = set(re.findall(r"\w+", (DOCS / linked).read_text(encoding="utf-8")))
            fields = {f.name for form in forms.values() for f in form}
            assert set(names(section.shape.form, set())) & fields - words == set()


def test_the_map_starts_at_the_top_and_runs_down_but_for_a_way_back():
    links = [(0, 3), (0, 1), (3, 2), (1, 2), (0, 2), (2, 0), (2, 2), (4, 5)]
    layout = lay_out(Story(scenes=7, links=links))
    assert [row for _, row in layout.places] == [0, 1, 2, 1, 3, 4, 5]
    assert [[row for _, row in each] for each in layout.bends] == [[], [], [], [], [1], [1], [], []]


@pytest.mark.parametrize("seed", range(8))
def test_no_two_scenes_overlap_and_each_link_passes_every_row_between(seed):
    random = Random(seed)
    scenes = random.randrange(1, 40)
    links = [(random.randrange(scenes), random.randrange(scenes)) for _ in range(5 * seed)]
    layout = lay_out(Story(scenes=scenes, links=links))
    assert min(min(each) for each in layout.places) >= 0
    for (x, row), (other_x, other_row) in combinations(layout.places, 2):
        assert row != other_row or abs(x - other_x) > 0.95
    for (start, end), bends in zip(links, layout.bends, strict=True):
        top, foot = (int(layout.places[each][1]) for each in (start, end))
        step = 1 if top < foot else -1
        assert [row for _, row in bends] == list(range(top + step, foot, step))


def test_a_map_of_nothing_is_empty_and_one_of_missing_scenes_is_refused(api):
    assert api.ok("POST", "/workshop/map", HOST_KEY, {"scenes": 0}) == {"places": [], "bends": []}
    asked = api.call("POST", "/workshop/map", HOST_KEY, {"scenes": 1, "links": [[0, 1]]})
    assert refusal(asked) == (400, "bad_command")


def test_each_version_says_what_it_changed(api):
    roof, lift = {"title": "Roof"}, {"title": "Lift"}
    moths = {"troubles": {"t": {"title": "Moths"}}}
    crowd = [{"name": name} for name in "ABCDE"]
    steps = [
        ({"title": "Mall"}, "Changed the poster."),
        ({"scenes": {"a": roof, "b": {}}}, "Added “Roof” and an unnamed scene."),
        ({"scenes": {"a": roof, "b": lift}}, "Changed “Lift”."),
        ({"scenes": {"b": lift, "a": roof}}, "Changed the order."),
        ({"scenes": {"b": lift}, "town": moths}, "Deleted “Roof”. Added “Moths”."),
        ({"people": crowd}, "Added “A”, “B”, “C” and 2 more."),
        ({"people": crowd[1:]}, "Deleted “A”."),
        ({"people": [{"name": "Bo"}, *crowd[2:]]}, "Changed “Bo”."),
        ({"town": 7, "items": "rope"}, "Deleted “Moths”. Added “rope”. Changed the poster."),
    ]
    document = {"game": "pumpkin"}
    entry = api.ok("POST", "/api/shelf", HOST_KEY, {"document": document})["id"]
    for revision, (change, _) in enumerate(steps, 1):
        document |= change
        api.ok("PUT", f"/api/shelf/{entry}", HOST_KEY, {"document": document, "revision": revision})
    told = api.ok("GET", f"/workshop/{entry}/changes", HOST_KEY)["changes"]
    assert [*told.values()] == ["As it began.", *(words for _, words in steps)]


def test_a_problem_is_told_in_a_form_s_words(api):
    scene = {"title": "A", "scenery": {"name": "a bin", "aim": "hurt", "find": "axe"}}
    document = {"game": "clowns", "title": "T", "scenes": [scene]}
    document["clowns"] = [{"name": "Santa", "df": 5, "speed": 2}]
    problems = api.ok("POST", "/api/shelf", HOST_KEY, {"document": document})["problems"]
    assert [each["message"] for each in problems] == [
        "Give it a Body or hit points, but not both.",
        "Only what is good to search can hold a find.",
    ]
