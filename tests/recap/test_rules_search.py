"""Every word on a button or a chip finds its rule."""

import re
from functools import cache

import pytest
from markupsafe import Markup

from spookshow import Table
from spookshow.games import GAME_IDS, load_game
from spookshow.web.render.templates import env
from tests.random_play import Monkey
from tests.web.in_process import InProcess

ADVICE = "Add them to a section's `words` in reference.toml."
# These work the app, and have no rule to find.
NO_RULE = {"Hand over", "No phone", "Offline", "Remove", "Save", "Save the sheet"}


def plain(text):
    return re.sub("[-−–_]", " ", text.lower())


@cache
def sections(game):
    with InProcess() as api:
        page = api.call("GET", f"/rules/{game}").text
    found = re.findall(r'<section id="([^"]+)"(.*?)</section>', page, re.S)
    return {key: plain(Markup(f"<p{html}").striptags()) for key, html in found}


def search(game, typed):
    """As the page does: the sections that hold the phrase, or else all its words."""
    words = plain(typed).split()
    if found := {key for key, text in sections(game).items() if " ".join(words) in text}:
        return found
    return {key for key, text in sections(game).items() if all(word in text for word in words)}


def names_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from names_in(each)
    elif isinstance(value, str):
        yield value


def own_words(offer):
    """Its label, less whom and what it names."""
    if offer.command.get("aim") == "objective":
        return "Task"
    if {"way", "answer"} & offer.command.keys() or "by" in offer.command:
        # The words are a card's own.
        return offer.command["do"].replace("_", " ")
    if {"person", "place", "spell", "ware"} & offer.command.keys() or offer.group == "hand":
        return offer.label.split()[0].rstrip(":")
    label = re.sub(r"\(.*\)", "", offer.label)
    for name in sorted(names_in(offer.command | {"do": None}), key=len, reverse=True):
        label = label.replace(name, "")
    return " ".join(label.replace(",", "").split())


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_button_finds_a_rule(game):
    table, monkey = Table(game, seed=1), Monkey(1, leave_out=("start_adventure",))
    labels = set(table.game.offer_groups.values())
    for _ in range(500):
        if not table.answer(*monkey.next(table))["ok"]:
            continue
        for who in (None, *table.state.cast):
            labels |= {own_words(each) for each in table.game.offers(table.state, who)}
    assert len(labels) > 14
    assert [each for each in labels if not search(game, each)] == [], ADVICE


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_button_that_only_a_template_names_finds_a_rule(game):
    own = [name for name in env.list_templates() if name.startswith(f"{game}/")]
    source = "".join(env.loader.get_source(env, name)[0] for name in own)
    labels = set(re.findall(r'parts\.(?:send|opens|chip)\("([^"%:]+)[":]', source))
    labels |= set(re.findall(r"([A-Z][^<>{}]+)(?:</span>)?</button>", source))
    assert len(labels) > 40
    assert {each for each in labels if not search(game, each)} <= NO_RULE, ADVICE


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_condition_and_outcome_finds_its_own_rule(game):
    terms = [each for each in load_game(game).wording.terms.values() if each.rule]
    assert len(terms) > 10
    for term in terms:
        assert term.rule in search(game, term.label) & search(game, term.mild_label), term


@pytest.mark.parametrize(
    ("game", "word", "section"),
    [
        ("pumpkin", "bleeding", "dying"),
        ("pumpkin", "stabilise", "dying"),
        ("pumpkin", "patch up", "dying"),
        ("pumpkin", "death", "hell"),
        ("pumpkin", "opposed", "contests"),
        ("clowns", "bleeding", "recovery"),
        ("clowns", "stabilise", "recovery"),
        ("clowns", "death", "people"),
        ("clowns", "opposed", "getting-away"),
    ],
)
def test_what_people_look_up(game, word, section):
    assert section in search(game, word)
    assert len(search(game, word)) <= 3
