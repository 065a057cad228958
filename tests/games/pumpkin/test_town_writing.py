"""What the bundled town promises, beyond being valid."""

import re
from collections import Counter, defaultdict

import pytest

from spookshow.adventures.format.loading import bundled
from spookshow.cards.slots import slots_in
from spookshow.games.pumpkin.rules.pack import bundled as bundled_pack
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.games.pumpkin.town.format.parts import Happening, Needs, Remark, parts_of


@pytest.fixture(scope="module")
def town():
    return bundled_town()


@pytest.fixture(scope="module")
def parts(town):
    sections = [getattr(town, name) for name in type(town).model_fields]
    return [each for _, each in parts_of(sections)]


@pytest.fixture(scope="module")
def outcomes(parts):
    return [each for each in parts if isinstance(each, Happening)]


def test_it_is_as_large_as_promised(town):
    assert len(town.places) >= 14
    assert len(town.people) >= 30
    assert len(town.spells) >= 24
    assert len(town.troubles) >= 80
    assert {each.kind for each in town.spells.values()} == {"spell", "hex", "brew"}


@pytest.mark.parametrize("shift", ["dusk", "night"])
def test_every_place_has_people_things_and_troubles_in_each_shift(town, shift):
    haunts = {
        (shift == "night" and each.night_haunt) or each.haunt for each in town.people.values()
    }
    at_any_time = [
        each
        for key, each in town.troubles.items()
        if key not in town.sequels and not each.needs.model_fields_set
    ]
    for key, place in town.places.items():
        assert key in haunts
        assert len(place.things) >= 2, key
        assert not {*place.dusk} & {*place.night}, key
        assert sum(key in each.at and each.shift in (None, shift) for each in at_any_time) >= 2, key


def test_every_person_can_be_won_over_and_fallen_out_with(town):
    for key, each in town.people.items():
        assert each.secret, key
        assert each.favour.win.regard[key] > 0, key
        assert all((each.says, each.warmly, each.gift)), key
        # An enemy has nothing else to say, evening after evening.
        assert min(len(each.coldly), len(each.spite.text)) >= 2, key


def test_five_chains_go_on_to_later_evenings_however_each_part_ends(town):
    chains = defaultdict(list)
    for key, each in town.troubles.items():
        if each.chain:
            chains[each.chain].append(key)
    assert len(chains) >= 5
    for keys in chains.values():
        assert len(keys) >= 3
        assert keys[0] not in town.sequels
        assert [town.troubles[key].after.later for key in keys[:-1]] == [[key] for key in keys[1:]]


def test_every_trouble_has_several_ways_with_no_fight(town):
    for key, each in town.troubles.items():
        open_to_all = (
            way
            for way in each.ways
            if not (way.fight or way.spell or way.requires or way.needs.model_fields_set)
        )
        assert len([*open_to_all]) >= 2, key
        assert each.improvised, key


def test_every_question_has_a_trouble_that_could_lead_to_each_answer(town):
    for key, question in town.questions.items():
        own = [each for each in town.troubles.values() if key in each.needs.asking]
        shown = {leaning for each in own for way in each.ways for leaning in way.shows}
        assert shown >= {*question.answers}, key


def test_every_spell_can_be_learnt_and_every_ware_had(town, outcomes):
    taught = {spell for each in town.people.values() for spell in each.teaches}
    assert taught | {key for key, each in town.spells.items() if each.starter} == {*town.spells}
    sold = {ware for each in town.shops.values() for ware in each.stock}
    assert sold | {ware for each in outcomes for ware in each.give} == {*town.wares}


def test_whatever_the_town_remembers_it_brings_up_again(town, parts, outcomes):
    remembered = {name for each in outcomes for name in (*each.set, *each.mark)}
    needs = [each for each in parts if isinstance(each, Needs)]
    asked = {name for each in needs for name in (*each.flag, *each.no_flag, *each.mark)}
    asked |= {name for each in needs for name in each.no_mark}
    asked |= {slot for _, slot in slots_in(town.model_dump(exclude_defaults=True))}
    assert remembered - asked == set()


def test_no_field_has_slipped_into_the_prose(parts):
    told = [text for each in parts if isinstance(each, Happening | Remark) for text in each.text]
    fields = re.compile(rf"(^| )({'|'.join(['needs', *Happening.model_fields])}): [^A-Z]|^text:")
    assert [text for text in told if fields.search(text)] == []


def test_no_joke_is_written_twice(outcomes):
    told = Counter(text for each in outcomes for text in each.text)
    assert [text for text, times in told.items() if times > 1] == []


def test_the_people_of_the_features_live_here(town):
    kinds = {each.name: each.kind for each in town.people.values()}
    known = {each.name: each.kind for each in bundled_pack().people if not each.stock}
    for feature in ("rent-asunder", "vote-turnip"):
        known |= {each["name"]: each["kind"] for each in bundled(feature).model_dump()["people"]}
    assert len(known) > 10
    assert known.items() <= kinds.items()
