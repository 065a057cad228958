import re
from typing import get_args

import pytest

from scripts import rulings
from spookshow.engine.game_support.reference import options_of, reference_of
from spookshow.games import GAME_IDS, load_game

pytestmark = pytest.mark.parametrize("game", [*map(load_game, GAME_IDS)], ids=GAME_IDS)


def test_every_result_links_to_a_section(game):
    wording = game.wording
    linked = {each.rule for each in (*wording.events.values(), *wording.terms.values())} - {""}
    assert linked
    assert linked <= {section.id for section in reference_of(game).sections}


def test_every_value_of_every_option_is_explained_with_the_default_first(game):
    explained = {option.name: list(option.values) for option in options_of(game)}
    assert explained.keys() == game.rulings.model_fields.keys()
    for name, field in game.rulings.model_fields.items():
        assert explained[name][0] == field.default
        assert set(explained[name]) == set(get_args(field.annotation))


def test_every_chart_is_shown_and_is_square(game):
    shown = [chart for section in reference_of(game).sections for chart in section.charts]
    for chart in game.figures.charts().values():
        assert chart in shown
        assert {len(row) for row in chart.rows} == {len(chart.head)}


def test_the_paper_names_only_real_events(game):
    paper = game.paper
    named = {*paper.new_scene, *paper.new_feature, *paper.worth_telling, *paper.farewells}
    assert named <= game.wording.events.keys()


def test_the_rulings_page_is_in_step(game):
    page = rulings.PAGE.read_text(encoding="utf-8")
    assert page == rulings.page(), "Run scripts/rulings.py."
    assert re.search(rf"^## {game.title}", page, re.M)
