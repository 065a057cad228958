"""`spookshow.direct`, and what is on offer at the tables that it runs."""

from random import Random

import pytest

from spookshow import Refusal, Table, direct
from spookshow.adventures.format.loading import bundled, bundled_ids
from tests.adventures.showing import adventure, directed, with_gm


def play(name, seed):
    table, chance = Table(bundled(name).game, seed=seed), Random(seed)
    table.submit({"do": "start_adventure", "adventure": name, "directed": True})
    seats = {each.id: each for each in (table.add_seat("Ada", host=True), table.add_seat("Bo"))}
    while awaited := direct(table):
        offers = [table.offers(seats[each]) for each in awaited]
        assert all(offers)
        table.submit(chance.choice(offers[0]).command, seats[awaited[0]])
    assert table.view()["story"]["phase"] == "ended"
    return table.log()


@pytest.mark.parametrize("name", bundled_ids())
def test_every_awaited_seat_has_an_offer_until_the_end_and_a_seed_repeats(name):
    assert play(name, 7) == play(name, 7)


def test_it_can_be_stepped():
    table = directed(adventure(), ["Ada"])
    table.submit({"do": "vote", "choice": "Go on"}, table.seats[0])
    version = table.version
    assert (direct(table, most=1), table.version) == ([], version + 1)
    assert table.view()["story"]["phase"] == "moving"


def test_a_pause_waits_for_the_host_who_is_offered_its_end():
    table = directed(adventure())
    table.submit({"do": "x_card"}, table.seats[1])
    assert direct(table) == ["seat-1"]
    assert [each.command for each in table.offers(table.seats[0])] == [{"do": "resume"}]


def test_a_table_with_a_gm_is_not_its_to_run():
    with pytest.raises(Refusal, match="no part at this table"):
        direct(with_gm(adventure()))


def commands(table, who="Ada"):
    return {each.command["do"] for each in table.offers(table.seats[0], who)}


def test_with_no_gm_nothing_pointless_is_offered_and_a_call_comes_first():
    assert not {"check", "hide"} & commands(directed(adventure()))
    fight = directed(adventure(foes=["mime"]))
    assert ("hide" in commands(fight), "check" in commands(fight)) == (True, False)
    assert commands(directed(adventure(foes=["mime"], calls=[{"check": "laughter"}]))) == {"answer"}


def test_with_no_gm_bystanders_are_left_alone():
    table = directed(adventure("pumpkin", foes=["Goblin Rowdy"], npcs=["Old Hob"]))
    attacks = [each for each in table.offers(table.seats[0]) if each.group == "attack"]
    assert {each.command["opponent"]["who"] for each in attacks} == {"Goblin Rowdy"}


@pytest.mark.parametrize("game", ["clowns", "pumpkin"])
def test_an_automatic_player_is_shown_no_hidden_foe(game, monkeypatch):
    foes = {
        "clowns": ["mime", {"kind": "evil", "name": "CANARY", "hidden": True}],
        "pumpkin": ["Goblin Rowdy", {"name": "CANARY", "hidden": True}],
    }
    table, shown = directed(adventure(game, foes=foes[game])), []
    player = table.game.auto_player
    pick = player.pick

    def watched(look, who, offers, chance):
        listed = [*map(offers.listed, offers.commands)]
        shown.append((look(), listed, offers.among(*offers.commands)))
        return pick(look, who, offers, chance)

    monkeypatch.setattr(player, "pick", watched)
    direct(table, absent=["seat-1"], most=1)
    assert "CANARY" in str(table.view())
    assert shown
    assert "CANARY" not in str(shown)
