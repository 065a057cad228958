"""The mechanism, which knows no game, and packs of cards."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.joining import join
from spookshow.adventures.dealing.packs import read_any_pack
from spookshow.cards.card import Card, Situation
from spookshow.cards.slots import filled
from spookshow.engine.refusal import Refusal
from spookshow.files.problems import Unreadable
from tests.generator.dealt import GAME, PACK, deck, document

TROUBLES = {
    "rent": Card(role="trouble", when={"shift": "Dusk"}, changes={"owed": "rent"}),
    "bailiff": Card(role="trouble", when={"rumour": ["fog", "x"], "owed": "rent"}),
    "fog": Card(role="rumour", repeats=True, unless={"shift": "night"}, words={"it": "the fog"}),
}


def test_a_card_comes_up_only_when_it_may_and_changes_what_may_follow():
    situation, pick = Situation(facts={"shift": "dusk"}), Random(1).choice
    roles = ["trouble", "trouble", "rumour", "rumour", "trouble", "trouble"]
    drawn = [situation.draw(TROUBLES, role, pick) for role in roles]
    assert drawn == ["rent", None, "fog", "fog", "bailiff", None]
    assert filled(["{It} has {it}, {who}."], situation.words) == ["The fog has the fog, {who}."]
    assert Situation(facts={"shift": "night"}).draw(TROUBLES, "rumour", pick) is None


def test_a_heavier_card_comes_up_more():
    cards, pick = {"a": Card(role="x", weight=9), "b": Card(role="x")}, Random(1).choice
    assert 160 < Counter(Situation().draw(cards, "x", pick) for _ in range(200))["a"] < 195


def test_the_manual_has_the_fixture_as_its_example_and_counts_the_cards_rightly():
    manual = (Path(__file__).parents[2] / "docs/generated-features.md").read_text(encoding="utf-8")
    assert PACK in manual
    cards = deck()
    scenes = sum(each.scene is not None for each in cards.cards.values())
    counts = len(cards.in_role("setting")), len(cards.in_role("plot")), scenes
    assert "{} settings, {} plots and {} scenes".format(*counts) in manual


def test_a_bundled_file_is_a_pack_that_anyone_could_have_written():
    text = (GAME.data / "cards/ferry.yaml").read_text(encoding="utf-8")
    assert deck(text).cards == deck().cards


def test_a_packs_card_is_dealt_in_its_own_setting_with_its_homebrew():
    cards = deck(PACK)
    deals = [deal(cards, seed, "evening") for seed in range(40)]
    having = [each for each in deals if "quiet_lounge" in each.scenes]
    assert having and all("ferry" in each.premises for each in having)
    adventure = join(having[0])
    assert having[0].words["villain"] in adventure["scenes"]["quiet_lounge"]["text"]
    assert adventure["clowns"][0]["name"] == "Pierrot"
    assert "his poems" in str(adventure["endings"]["escape"])
    assert "his poems" not in str(adventure["endings"]["wipeout"])


def test_cards_that_do_not_expect_a_fork_or_a_repeat_or_a_missing_flag_still_join_up():
    only = """{format: 2, type: pack, game: clowns, cards: {
        muster: {role: opening, when: {setting: ferry}, scene: {title: Aboard, go: next,
            asides: {needs: {flag: never}, text: Unsaid.}}},
        gull: {role: fight, repeats: true, weight: 10, scene: {title: Gull, go: next}}}}"""
    cards = deck(only)
    dealt = (deal(cards, seed, "short", {"setting": "ferry"}) for seed in range(20))
    scenes = join(next(each for each in dealt if "gull_2" in each.scenes))["scenes"]
    assert [each for each in scenes["muster"]["asides"] if "earlier" not in each["needs"]] == []
    assert [each["go"] for each in scenes[scenes["muster"]["go"]]["choices"]] == ["gull", "gull_2"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("role: fight", "role: fihgt", 'There is no role "fihgt". Did you mean "fight"?'),
        ("{setting: ferry}", "{setting: fery}", 'makes the setting "fery". Did you mean "ferry"?'),
        ("{setting: ferry}", "{seting: ferry}", 'the fact "seting". Did you mean "setting"?'),
        ("{villain}", "{vilain}", 'the slot {vilain}. Did you mean "villain"?'),
        ("crowd: mime", "crowd: mmie", 'no kind of clown "mmie"'),
        ("foes: pierrot", "foes: pirate", 'no kind of clown "pirate"'),
        ("fish., go: next", "fish., go: nxet", 'no scene or ending "nxet"'),
        ("weight: 3", "weight: 30", "must be at most 10"),
        ("      ending:", "      endnig:", 'no "endnig" to add to'),
    ],
)
def test_a_slip_in_a_card_is_told_with_its_line(right, wrong, said):
    text = PACK.replace(right, wrong)
    with pytest.raises(Unreadable, match=re.escape(said)) as raised:
        read_any_pack(document(text))
    [problem] = raised.value.problems
    assert wrong in text.splitlines()[problem.line - 1]


def test_cards_need_format_2_and_a_game_with_a_deck():
    with pytest.raises(Unreadable, match='Write "format: 2"'):
        read_any_pack(document(PACK.replace("format: 2", "format: 1")))
    with pytest.raises(Unreadable, match="Pumpkin Town has no deck"):
        read_any_pack(document(PACK.replace("game: clowns", "game: pumpkin")))


def test_a_new_setting_is_told_what_it_lacks():
    start = "{format: 2, type: pack, game: clowns, cards: {moon: {role: setting, words: {%s}}}}"
    with pytest.raises(Refusal, match='needs "words" for "marquee", "lair"'):
        deck(start % "place: the moon")
    words = ", ".join(f"{slot}: it" for slot in deck().outline.premises["setting"])
    with pytest.raises(Refusal, match='role "opening" can go with the setting "moon"'):
        deck(start % words)
