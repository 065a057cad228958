"""What the bundled features promise. That all of each can be reached is the Director's test."""

import pytest

from spookshow import Table
from spookshow.adventures.format.loading import bundled, bundled_ids
from spookshow.director.autoplay import USUAL_PLAYERS, autoplay
from spookshow.games import load_game

CLOWNS = ("last-laugh-motel", "the-greatest-show-left")
PUMPKIN = ("rent-asunder", "vote-turnip")
KINDS = {"mime", "hobo", "white_face", "fat", "auguste", "rodeo", "bumbling", "evil", "famous"}
REWARD = {"do": "award", "who": "everyone", "reason": "getting away"}
# Read-aloud text is kept short, for phones.
LONGEST_TEXT = 400


def fights(adventure):
    return {name: each for name, each in adventure.scenes.items() if each.foes}


def ways_on(scene):
    choices = [*scene.choices, *scene.fight.choices]
    return {go for choice in choices for go in choice.leads_to if go}


def runs(adventure):
    return (autoplay(adventure, seed, players=2) for seed in range(60))


def test_each_game_has_its_two():
    games = {name: bundled(name).game for name in bundled_ids() if not bundled(name).open_play}
    assert games == dict.fromkeys(CLOWNS, "clowns") | dict.fromkeys(PUMPKIN, "pumpkin")


@pytest.mark.parametrize("name", CLOWNS + PUMPKIN)
def test_a_feature_is_full_length_and_branches(name):
    adventure = bundled(name)
    assert len(adventure.scenes) >= 10
    assert sum(len(ways_on(scene)) > 1 for scene in adventure.scenes.values()) >= 4
    assert {each.result for each in adventure.endings.values()} == {"win", "mixed", "loss"}
    assert len({scene.backdrop for scene in adventure.scenes.values()}) >= 5
    assert adventure.pitch
    assert adventure.content_notes
    assert len(adventure.cast) == 6
    assert all(each["about"] and each["items"] for each in adventure.cast)


@pytest.mark.parametrize("name", CLOWNS + PUMPKIN)
def test_every_scene_has_notes_an_objective_and_text_that_fits_a_phone(name):
    adventure = bundled(name)
    for scene in adventure.scenes.values():
        assert all((scene.text, scene.notes, scene.objective)), scene.title
    told = [*adventure.scenes.values(), *adventure.endings.values()]
    told += [passage for _, passage in adventure.passages]
    assert [each.text for each in told if len(each.text) > LONGEST_TEXT] == []


def test_the_clown_features_use_all_nine_clowns():
    foes = [foe for name in CLOWNS for each in fights(bundled(name)).values() for foe in each.foes]
    assert {foe if isinstance(foe, str) else foe["kind"] for foe in foes} == KINDS


@pytest.mark.parametrize("name", CLOWNS)
def test_running_away_always_earns_a_point_and_never_loses_the_feature(name):
    adventure = bundled(name)
    for scene in fights(adventure).values():
        fled = scene.fight.fled
        assert REWARD in fled.effects, scene.title
        assert fled.go in adventure.scenes or adventure.endings[fled.go].result != "loss"


@pytest.mark.parametrize("name", CLOWNS)
def test_weaknesses_get_their_moments_and_each_has_a_price(name):
    chances = [scene.weakness for scene in bundled(name).scenes.values() if scene.weakness]
    assert len(chances) >= 5
    price = load_game("clowns").adventures.price
    assert [each.text for each in chances if not any(map(price, each.effects))] == []


@pytest.mark.parametrize("name", CLOWNS)
def test_every_fight_has_scenery(name):
    for scene in fights(bundled(name)).values():
        assert len(scene.scenery) >= 2, scene.title
        assert all("{who}" in each.text for each in scene.scenery), scene.title


def test_the_key_won_at_the_motel_opens_a_way_into_the_big_top():
    table = Table("clowns", seed=1)
    for command in (
        {"do": "start_adventure", "adventure": "last-laugh-motel"},
        {"do": "take_part", "name": "Bernadette"},
        {"do": "set_scene", "scene": "little_car"},
        {"do": "end_fight", "how": "won"},
        {"do": "set_scene"},
        {"do": "start_adventure", "adventure": "the-greatest-show-left"},
        {"do": "set_scene", "scene": "quayside"},
        {"do": "choose", "choice": "Try the wind-up key in the tiny cars"},
        {"do": "set_scene"},
        {"do": "choose", "choice": "Slip past while he checks his list"},
        {"do": "set_scene"},
    ):
        table.submit(command)
    assert table.state.story.at == "wings"


def test_the_sequel_follows_the_first_with_a_fresh_cast():
    first, sequel = map(bundled, CLOWNS)
    assert sequel.sequel_to == CLOWNS[0]
    # Survivors keep their names, so a shared one would cost the sequel a part.
    assert not {each["name"] for each in first.cast} & {each["name"] for each in sequel.cast}


@pytest.mark.parametrize("name", PUMPKIN)
def test_pumpkin_town_is_mostly_tests_and_some_are_closed(name):
    adventure = bundled(name)
    scenes = adventure.scenes.values()
    tested = [scene for scene in scenes if any(choice.roll for choice in scene.choices)]
    assert len(tested) > len(scenes) / 2
    assert len(fights(adventure)) <= 1
    tests = [choice.test for scene in scenes for choice in scene.choices if choice.test]
    assert sum("requires" in test or "C:" in str(test["difficulty"]) for test in tests) >= 3


@pytest.mark.parametrize("name", PUMPKIN)
def test_pumpkin_town_can_be_won_with_no_fight(name):
    adventure = bundled(name)
    brawls = fights(adventure).keys()
    assert any(run.result == "win" and brawls.isdisjoint(run.scenes) for run in runs(adventure))


@pytest.mark.parametrize("name", PUMPKIN)
def test_the_road_back_from_hell_brings_everyone_home(name):
    run = next(run for run in runs(bundled(name)) if "grave" in run.scenes)
    assert {who for who, _, status in run.deaths if status == "in_hell"} == set(run.party)
    assert run.survivors == run.party


@pytest.mark.parametrize("name", CLOWNS)
def test_the_posters_label_is_that_of_the_usual_party(name):
    adventure = bundled(name)
    assert adventure.difficulty_by_size[USUAL_PLAYERS - 1] == adventure.difficulty
