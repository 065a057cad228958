"""Generated features: their shape, their fitting, and that anyone can finish them."""

import re
import subprocess
import sys
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest
from typer.testing import CliRunner

from spookshow import Table, direct
from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import Length
from spookshow.adventures.dealing.joining import heading
from spookshow.adventures.format.dead_ends import dead_ends
from spookshow.adventures.format.loading import check_adventure
from spookshow.adventures.format.model import Adventure
from spookshow.cli import build_app
from spookshow.cli.commands.generate import write
from spookshow.director.autoplay import autoplay
from spookshow.generator.danger import AIMS, fit
from spookshow.generator.fights import Fitter
from spookshow.generator.generate import fresh_seed, generate
from spookshow.generator.order import Order
from spookshow.generator.writing import as_yaml
from spookshow.rehearsal.workers import Workers
from spookshow.web.render import art
from tests.generator.dealt import GAME, deck, document


@cache
def every_card_dealt():
    """The first seeds that each bring something new, until every card has been dealt."""
    cards, unseen, deals = deck(), set(deck().cards), {}
    for seed in range(400):
        dealt = deal(cards, seed, get_args(Length)[seed % 3 > 0])
        if unseen & dealt.scenes.keys():
            unseen -= {*dealt.scenes, *dealt.premises}
            deals[seed] = dealt
    assert not unseen
    return deals


@cache
def fitted(seed):
    players = 1 + seed % 4
    return Fitter(every_card_dealt()[seed], players, seed).at(seed % 7 - 2), players


def test_automatic_players_finish_features_that_between_them_have_every_card():
    endings = set()
    for seed in every_card_dealt():
        written, players = fitted(seed)
        assert set(re.findall(r"\{(\w+)\}", str(written))) <= {"chooser", "who", "target"}
        adventure = Adventure.model_validate(written)
        endings.add(autoplay(adventure, seed, players=players).ending)
    assert endings - {"wipeout"} == {"triumph", "escape"}


def test_random_players_finish_them_and_are_never_shown_a_slot():
    for seed in every_card_dealt():
        table, chance = Table("clowns", seed=seed), Random(seed)
        table.submit({"do": "start_adventure", "document": fitted(seed)[0], "directed": True})
        seat = table.add_seat("Ada", host=True)
        table.submit({"do": "take_part"}, seat)
        while direct(table):
            table.submit(chance.choice(table.offers(seat)).command, seat)
        assert table.view(seat)["story"]["phase"] == "ended"
        assert [e["text"] for e in table.log() if "{" in e["text"]] == []
        assert [e["text"] for e in table.log(seat) if e["kind"] == "story_skipped"] == []


def test_every_feature_has_forks_a_villain_a_plant_that_pays_off_and_three_endings():
    for seed, dealt in every_card_dealt().items():
        adventure = Adventure.model_validate(fitted(seed)[0])
        by_role = {card.role: adventure.scenes[name] for name, card in dealt.scenes.items()}
        assert sorted(each.result for each in adventure.endings.values()) == [
            "loss",
            "mixed",
            "win",
        ]
        ways = ({each.go for each in scene.choices} - {None} for scene in adventure.scenes.values())
        assert sum(len(each) > 1 for each in ways) >= 2
        assert by_role["showdown"].foes[0]["name"].lower() == dealt.words["villain"].lower()
        [planted] = by_role["plant"].asides[0].set
        assert any(planted in each.needs.flag for each in by_role["showdown"].fight.choices)
        assert any(planted in each.needs.flag for each in by_role["getaway"].asides)
        assert all(scene.scenery for scene in adventure.scenes.values() if scene.foes)
        assert all(scene.weakness.effects for scene in adventure.scenes.values() if scene.weakness)
        assert art.set_url(adventure.model_dump())


def test_the_file_reads_back_as_it_was_dealt():
    written = fitted(0)[0]
    adventure = check_adventure(document(as_yaml(written)))
    assert adventure.scenes == Adventure.model_validate(written).scenes
    assert list(dead_ends(GAME, adventure)) == []


def test_more_heat_or_more_players_bring_more_foes_and_the_villain_has_the_most():
    def foes(players, heat):
        scenes = Fitter(deal(deck(), 1, "evening"), players, 1).at(heat)["scenes"]
        counts = (
            [e.get("count", 1) if isinstance(e, dict) else 1 for e in scene.get("foes", ())]
            for scene in scenes.values()
        )
        return [sum(each) for each in counts if each]

    usual = foes(4, 1)
    assert sum(foes(4, -2)) < sum(usual) > sum(foes(2, 1))
    assert usual[0] < usual[-1] == max(usual)


def test_a_sequel_is_dealt_none_of_the_last_features_scenes():
    seen = deal(deck(), 1, "evening").scenes.keys()
    seed = fresh_seed(deck(), Order(players=3), seen, range(1, 30))
    assert not seen & deal(deck(), seed, "evening").scenes.keys()


FLAGS = ["--seed", "7", "--players", "1", "--length", "Short", "--danger", "gentle"]


def test_the_same_flags_give_the_same_file_in_any_process(tmp_path):
    file = tmp_path / "tonight.yaml"
    command = [sys.executable, "-m", "spookshow", "generate", str(file), *FLAGS]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    made = generate("clowns", Order(seed=7, players=1, length="short", danger="Gentle"))
    assert file.read_bytes() == made.text.encode()
    assert "Seed 7: short, Gentle, for a party of 1." in said


def test_the_heat_follows_the_rehearsals_and_a_label_that_cannot_be_had_is_not_given():
    def fitted_to(danger, effects):
        scenes = {"hall": {"title": "Hall", "effects": effects, "go": "home"}}
        story = {"title": "?", "scenes": scenes, "endings": {"home": {"title": "Home"}}}
        unfittable = SimpleNamespace(at=lambda heat: heading("clowns") | story)
        return fit(Order(players=3, danger=danger), unfittable, 1, Workers())

    harmless, fatal = [], [{"do": "harm", "who": "everyone", "amount": 99}]
    assert (
        fitted_to("Deadly", fatal).heat
        < AIMS["Deadly"].usual[2]
        < fitted_to("Deadly", harmless).heat
    )
    assert fitted_to("Massacre", harmless).label == "Gentle"


def test_a_file_is_replaced_only_by_its_like(tmp_path):
    file = tmp_path / "tonight.yaml"
    for _ in range(2):
        write(file, b"a feature")
    with pytest.raises(FileExistsError):
        write(file, b"another")
    assert file.read_bytes() == b"a feature"


def test_a_bad_flag_is_named(tmp_path):
    words = ["generate", str(tmp_path / "x.yaml"), "--danger", "spicy", "--players", "40"]
    refused = CliRunner().invoke(build_app(), words)
    assert refused.exit_code == 2
    assert "at most 8" in refused.output and "Massacre" in refused.output
