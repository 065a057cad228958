"""The bundled town, and what packs may do to it."""

from functools import reduce

import pytest
from typer.testing import CliRunner

from scripts.check_town import problems
from spookshow import Refusal, Table, direct
from spookshow.cli import build_app
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.games.pumpkin.town.format.model import Gazetteer
from spookshow.games.pumpkin.town.format.parts import parts_of
from tests.games.pumpkin.abroad.wash_house import MANUAL, PACK, WashHouse, pack


def test_the_bundled_town_is_sound_and_large():
    town = bundled_town()
    assert list(problems()) == []
    least = {"places": 14, "people": 30, "spells": 24, "troubles": 60}
    assert [name for name, count in least.items() if len(getattr(town, name)) < count] == []
    assert len({each.chain for each in town.troubles.values()} - {""}) >= 5
    assert all(each.dusk != each.night and each.things for each in town.places.values())
    assert all(each.price for each in town.spells.values())
    peaceful = ([way for way in each.ways if not way.fight] for each in town.troubles.values())
    assert min(map(len, peaceful)) >= 2


def test_the_manual_names_every_field():
    models = {type(each) for _, each in parts_of(bundled_town())} | {Gazetteer}
    fields = {name for model in models for name in model.model_fields}
    assert {
        name for name in fields if f"`{name}" not in MANUAL and f"{name}:" not in MANUAL
    } == set()


def test_validate_passes_the_manuals_pack_and_gives_the_line_of_a_slip(tmp_path):
    def validate(text):
        (tmp_path / "wash.yaml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(build_app(), ["validate", str(tmp_path / "wash.yaml")])

    assert validate(PACK).exit_code == 0
    result = validate(PACK.replace("haunt: wash_house", "haunt: wash_hose"))
    line = PACK[: PACK.index("haunt:")].count("\n") + 1
    assert result.exit_code == 2
    assert f"{line}" in result.output
    assert 'Did you mean "wash_house"?' in " ".join(result.output.split())


def test_a_pack_replaces_what_has_its_id_at_its_own_table_only():
    square = {"name": "Drying Green", "dusk": "Pegs.", "night": "More pegs."}
    town = pack()
    town["places"]["square"] = square
    names = [
        {each["id"]: each["name"] for each in WashHouse(town=each).life()["places"]}
        for each in (town, pack())
    ]
    assert [each["square"] for each in names] == ["Drying Green", "Lantern Square"]
    assert names[0].keys() == {*bundled_town().places, "wash_house", "airing_cupboard"}


SLIPS = [
    ("jobs.folding.lose", {"candy": 4}, "Nothing hangs on this roll"),
    ("jobs.folding.then", "Done.", 'no "then"'),
    ("jobs.folding.label", "Fold {whoo}", "Nothing fills the slot"),
    ("jobs.folding.label", "x" * 201, "200"),
    ("jobs.folding.needs", {"flag": "pink_wish"}, 'Did you mean "pink_wash"'),
    ("jobs.folding.shows", "frseh", "No question has an answer"),
    ("places.wash_house.asides", "text: Pink. needs: {flag: pink_wash}", "Players would read"),
    ("places.wash_house.hex", "stitch", "is not a hex"),
    ("places.wash_house.bones", "old_hob", "never here to play"),
    ("spells.wet_floor.springs", None, "A hex needs"),
    ("spells.wet_floor.kind", "spell", "changes nothing"),
    ("troubles.red_sock.ignored", {"trouble": "red_sock"}, "straight back"),
    (
        "troubles.red_sock.ways",
        {"label": "Pray", "then": "No.", "needs": {"evening": 9}},
        "open to",
    ),
    ("troubles.red_sock.ways", {"label": "Hit", "fight": "Bo", "win": "A", "lose": "B"}, "No NPC"),
]


@pytest.mark.parametrize(("path", "value", "said"), SLIPS, ids=[each[2] for each in SLIPS])
def test_a_senseless_pack_is_refused_whole_with_the_cause(path, value, said):
    town, table, (*steps, last) = pack(), Table("pumpkin"), path.split(".")
    reduce(dict.get, steps, town)[last] = value
    with pytest.raises(Refusal, match=said):
        table.submit({"do": "homebrew", "town": town})
    assert table.version == 0


def scene_with(effect):
    scenes = {
        "only": {"title": "Only", "effects": effect, "choices": [{"label": "On", "go": "end"}]}
    }
    document = {"format": 2, "type": "adventure", "game": "pumpkin", "title": "Lessons"}
    document |= {"cast": [{"name": "Mag"}], "scenes": scenes, "endings": {"end": {"title": "End"}}}
    return {"do": "start_adventure", "document": document, "directed": True}


def test_a_scene_can_teach_a_spell():
    table = Table("pumpkin")
    seat = table.add_seat("Ann", host=True)
    table.submit(scene_with({"do": "teach", "who": "everyone", "spell": "nerve"}))
    table.submit({"do": "take_part"}, seat)
    while direct(table):
        table.submit(table.offers(seat)[-1].command, seat)
    assert table.state.pcs[0].spells == ["nerve"]


@pytest.mark.parametrize(
    "effect", [{"do": "learn", "who": "everyone", "spell": "nerve"}, {"do": "draw_trouble"}]
)
def test_an_effect_that_needs_a_go_is_refused_before_play(effect):
    with pytest.raises(Refusal, match=effect["do"]):
        Table("pumpkin").submit(scene_with(effect))
