from html import unescape

import pytest
from markdown_it import MarkdownIt

from spookshow import Table
from spookshow.engine.seat import GM, STAGE
from spookshow.recap.credits import recap_of
from spookshow.recap.markdown import as_markdown, plain


def played(game, *commands):
    table = Table(game, seed=1)
    for command in commands:
        table.submit(command)
    return table


def recap(table, secrets=False):
    seat = GM if secrets else STAGE
    return recap_of(table.game, table.view(seat), table.log(seat), secrets=secrets)


def person(name, **more):
    return {"do": "add_character", "name": name, "abilities": {"brawl": 7}, **more}


def test_a_feature_and_its_sequel():
    blow = {"attack": [6, 6], "damage": [6], "chart": [6]}
    table = played(
        "clowns",
        person("Ada"),
        person("Bo"),
        {"do": "next_scene", "title": "The car park"},
        {"do": "say", "text": "Fog."},
        {"do": "spawn", "kind": "mime"},
        {"do": "attack", "who": "Ada", "target": "Mime 1", "dice": blow},
        {"do": "harm", "who": "Bo", "amount": 99},
        {"do": "x_card"},
        {"do": "resume"},
        {"do": "sequel"},
        {"do": "say", "text": "A year later."},
        {"do": "harm", "who": "Ada", "amount": 99},
        {"do": "undo"},
    )
    made = recap(table)
    headings = ["Scene 1", "Scene 2: The car park", "Part 2, scene 1"]
    assert [scene.heading for scene in made.scenes] == headings
    assert [beat.text for beat in made.scenes[-1].beats] == ["A year later."]
    assert [(each.name, each.fate) for each in made.stars] == [("Ada", "Alive")]
    assert "1 kill" in made.stars[0].notes
    assert list(made.farewells) == ["Bo"]
    assert any("Mime 1" in moment.text for moment in made.moments)
    assert "X-card" not in as_markdown(made)


def test_monsters_are_credited_with_their_tests_and_knockouts():
    table = played(
        "pumpkin",
        {"do": "add_character", "name": "Grub", "kind": "goblin"},
        {"do": "add_character", "name": "Mort", "hp": 1},
        {"do": "test", "who": "Grub", "difficulty": 5, "dice": {"roll": [9]}},
        {"do": "test", "who": "Grub", "difficulty": 5, "dice": {"roll": [2]}},
        {"do": "melee", "who": "Mort", "opponent": {"who": "Grub", "modifier": 50}},
    )
    grub, mort = recap(table).stars
    assert grub.notes == ["goblin", "passed 1 of 2 tests", "knockouts: 1"]
    assert (mort.fate, mort.notes[-1]) == ("In Hell", "trips to Hell: 1")


def test_secrets_are_only_in_the_gms_cut():
    def story(secret, kind):
        return played(
            "clowns",
            person("Ada"),
            {"do": "note", "text": secret},
            {"do": "spawn", "kind": kind, "name": f"{secret} clown", "hidden": True},
            {"do": "roll", "expression": f"d1000 {secret}", "secret": True},
            {"do": "whisper", "to": "Ada", "text": secret},
        )

    first, second = story("Canary", "evil"), story("Other", "mime")
    assert as_markdown(recap(first)) == as_markdown(recap(second))
    assert as_markdown(recap(first, secrets=True)).count("Canary") >= 4


NAMES = ["**Honk**", "<textarea>", 'Tom & "Jo" O\'Hare', "[x](y)", "# 1", "1. a", "- b", "&amp;"]


@pytest.mark.parametrize("name", [*NAMES, "`a`_b_", "~~c~~", "\\*", "---", "> d", "Pip 🤡"])
def test_names_stay_text_in_markdown(name):
    rendered = MarkdownIt().enable("strikethrough").render(plain(name))
    assert rendered.count("<") == 2
    assert unescape(rendered) == f"<p>{name}</p>\n"
