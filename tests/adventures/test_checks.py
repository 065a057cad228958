import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from spookshow.adventures.format.loading import (
    bundled,
    bundled_ids,
    catalogue,
    load_adventure,
    poster,
    read_adventure,
)
from spookshow.adventures.format.schema import json_schema
from spookshow.files.document import read_bytes
from spookshow.files.problems import Unreadable
from spookshow.games import GAME_IDS, load_game
from tests.adventures.showing import LEAVE, adventure

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.search(r"```yaml\n(.*?)```", (DOCS / "adventures.md").read_text("utf-8"), re.S)[1]


def read(text):
    return read_adventure(read_bytes(text.encode(), "mine.yaml"))


def problems(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    return str(caught.value).splitlines()


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def test_every_problem_is_told_at_once_with_its_line():
    text = (
        EXAMPLE.replace("kind: mime", "kind: mimme")
        .replace("failure: hung_out", "failure: hung_ot")
        .replace("flag: stood_firm", "flag: stood_form")
        .replace("brawl: 3, brains: 1", "brawl: 3, brains: 2")
    )
    told = "\n".join(problems(text))
    for where, words in {
        "kind: mimme": 'Did you mean "mime"',
        "failure: hung_ot": 'Did you mean "hung_out"',
        "flag: stood_form": 'Did you mean "stood_firm"',
        "  hung_out:": "cannot be reached",
        "- name: Dot": "7",
    }.items():
        assert re.search(rf"^mine.yaml:{line_of(text, where)}: .*{words}", told, re.M), told


def test_a_misspelt_key_does_not_hide_the_other_scenes_problems():
    text = EXAMPLE.replace("objective: Get", "objectiv: Get").replace("[hobo]", "[hoho]")
    first, second = problems(text)
    assert 'Did you mean "objective"' in first
    assert second.startswith(f"mine.yaml:{line_of(text, '[hoho]')}:")


def test_case_and_quoted_numbers_read_the_same_inside_the_games_fields():
    loose = (
        EXAMPLE.replace("{ability: run, difficulty: 8}", '{Ability: RUN, DIFFICULTY: "8"}')
        .replace("[{kind: mime, count: 2}]", '{Kind: mime, Count: "2"}')
        .replace("do: give, who:", "DO: give, Who:")
        .replace("  clean_getaway:\n", "  Clean Getaway:\n")
    )
    assert read(loose).model_dump() == read(EXAMPLE).model_dump()


def test_a_weakness_called_no_stays_text():
    assert read(EXAMPLE.replace("the dark", "no")).cast[1]["weakness"] == "no"


CHECK = {"ability": "run", "difficulty": 7}
LOOP = {"attic": {"title": "Attic", "go": "cellar"}, "cellar": {"title": "Cellar", "go": "attic"}}


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (adventure(choices=[{"label": "Sit"}, LEAVE | {"once": True}]), "cannot always be left"),
        (adventure(choices=[LEAVE | {"needs": {"item": "key"}}]), "cannot always be left"),
        (
            adventure(choices=[{"label": "Try", "check": CHECK, "success": "home"}]),
            "always be left",
        ),
        (
            adventure("pumpkin", choices=[LEAVE | {"test": {"difficulty": "rank-5(C:magic)"}}]),
            "cannot always be left",
        ),
        (adventure(more=LOOP), '"attic" cannot be reached'),
        (adventure(more=LOOP, choices=[LEAVE, {"label": "Up", "go": "attic"}]), "No ending can be"),
        (adventure(extra={"wipeout": "hom"}), 'Did you mean "home"'),
        (adventure(more={"Hall": {"title": "Again"}}), "twice"),
        (adventure(effects=[{"do": "undo"}]), "An effect needs a command"),
        (adventure(effects=[{"do": "next_scene"}]), "An effect needs a command"),
        (adventure(effects=[{"do": "heal", "who": "Ada", "amount": 1, "force": True}]), '"force"'),
        (adventure(effects=[{"do": "harm", "who": "choser", "amount": 1}]), 'mean "chooser"'),
        (adventure(effects=[{"do": "harm", "who": "chooser"}]), '"amount" is missing'),
        (adventure(choices=[LEAVE | {"test": {"difficulty": 5}}]), 'no "test"'),
        (adventure(choices=[LEAVE | {"failure": "home"}]), "follow a roll"),
        (adventure(choices=[LEAVE | {"check": CHECK | {"ability": "rum"}}]), 'mean "run"'),
        (adventure(foes=["mime"], fight={"choices": [LEAVE]}), "needs a roll"),
        (adventure(asides=[{"needs": {"at_least": {"levle": 2}}}]), 'mean "level"'),
        (adventure("pumpkin", foes=["Nobody At All"]), "no ready-made"),
        (adventure("pumpkin", foes=[{"template": "Old Hob", "hp": 3}]), "cannot also set hp"),
        (
            adventure("pumpkin", choices=[LEAVE | {"contest": {"opponent": {"who": "Zed"}}}]),
            'Nobody here is called "Zed"',
        ),
        (adventure(extra={"monsters": [{"name": "Zed"}]}), 'no field "monsters"'),
        (adventure(npcs=["Marge"]), "is a PC"),
        (adventure(extra={"game": "clown"}), 'Did you mean "clowns"'),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_faults_are_named(document, words):
    assert words in "\n".join(problems(json.dumps(document)))


def test_a_near_miss_for_a_bundled_id_is_suggested():
    name = bundled_ids()[0]
    with pytest.raises(Unreadable, match=f'Did you mean "{name}"'):
        load_adventure(name[:-1])


def test_the_catalogue_matches_the_adventures():
    assert {each["id"]: each for each in catalogue()} == {
        name: {"id": name, **poster(bundled(name))} for name in bundled_ids()
    }


def test_the_published_schema_is_current():
    published = json.loads((DOCS / "adventure.schema.json").read_text("utf-8"))
    assert published == json_schema(), "Remake it with `spookshow adventures --schema`."


def test_the_schema_takes_what_is_sound_and_refuses_what_is_not():
    validator, parse = Draft202012Validator(json_schema()), YAML(typ="safe").load
    starters = [load_game(game).data / "starter.yaml" for game in GAME_IDS]
    for text in (EXAMPLE, *(each.read_text("utf-8") for each in starters)):
        validator.validate(parse(text))
    for name in bundled_ids():
        validator.validate(bundled(name).model_dump(mode="json", exclude_unset=True))
    for right, wrong in [
        ("objective:", "objectiv:"),
        ("count: 2", "count: two"),
        ("do: give", "do: x"),
    ]:
        assert not validator.is_valid(parse(EXAMPLE.replace(right, wrong)))
