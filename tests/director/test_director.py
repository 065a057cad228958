import pytest

from spookshow import Refusal, Table
from tests.adventures.showing import LEAVE, adventure, directed, member, run, sent, vote

ROOMS = {name: {"title": name.title(), "go": "home"} for name in ("attic", "cellar", "porch")}
DOORS = adventure(more=ROOMS, choices=[{"label": name.title(), "go": name} for name in ROOMS])
EVERYONE = ("seat-1", "seat-2", "seat-3")
THREE = ("Ada", "Bo", "Cy")


def at(table):
    return table.state.story.at


def corridor(game="clowns", length=5, **opening):
    steps = {f"step_{n}": {"title": f"Step {n}", "go": f"step_{n + 1}"} for n in range(length)}
    steps[f"step_{length - 1}"]["go"] = "home"
    return adventure(game, more=steps, **{"go": "step_0", **opening})


def harm(who, amount=99):
    return {"do": "harm", "who": who, "amount": amount}


def test_the_most_votes_win_once_all_are_in():
    table = directed(DOORS, THREE)
    assert vote(table, "Attic", "Cellar") == ["seat-3"]
    vote(table, "Attic", "Cellar", "Cellar")
    assert at(table) == "cellar"


def test_whoever_dies_before_the_film_rolls_is_offered_another_part():
    table = Table("clowns", seed=1)
    seat = table.add_seat("Ann", host=True)
    table.submit({"do": "start_adventure", "document": DOORS, "directed": True})
    table.submit({"do": "take_part", "name": "Ada"}, seat)
    table.submit(harm("Ada"))
    assert run(table) == [seat.id]
    assert [each.label for each in table.offers(seat)] == ["Play Bo", "Play Cy", "Play Di"]


def test_the_host_breaks_a_tie():
    table = directed(DOORS)
    vote(table, "Attic", "Cellar")
    assert at(table) == "attic"


def test_a_host_who_voted_for_neither_is_asked_again():
    table = directed(DOORS, THREE)
    extra = [table.add_seat(name) for name in ("Four", "Five")]
    for seat in extra:
        table.submit({"do": "take_part"}, seat)
    assert vote(table, "Porch", "Attic", "Attic", "Cellar", "Cellar") == ["seat-1"]
    assert table.view(extra[0])["story"]["tied"]
    vote(table, "Cellar")
    assert at(table) == "cellar"


def test_an_absent_seat_is_not_waited_for():
    table = directed(DOORS)
    assert vote(table, "Porch") == ["seat-2"]
    run(table, absent=["seat-2"])
    assert at(table) == "porch"


def test_an_absent_players_rolls_are_made_for_them():
    table = directed(adventure(calls=[{"check": "laughter"}]))
    assert run(table, absent=["seat-2"]) == ["seat-1"]
    assert [each["who"] for each in table.view()["calls"]] == ["Ada"]


def test_nothing_happens_while_the_x_card_is_up():
    table = directed(DOORS, ["Ada"])
    table.submit({"do": "vote", "choice": "Attic"}, table.seats[0])
    table.submit({"do": "x_card"}, table.seats[0])
    version = table.version
    assert (run(table, EVERYONE), table.version) == (["seat-1"], version)
    table.submit({"do": "resume"}, table.seats[0])
    run(table)
    assert at(table) == "attic"


def test_the_hosts_undo_goes_back_past_the_director_and_redo_returns():
    table = directed(DOORS, ["Ada"])
    before = table.frozen
    vote(table, "Attic")
    after = table.frozen
    for command, state in (("undo", before), ("redo", after), ("undo", before)):
        table.submit({"do": command}, table.seats[0])
        assert (run(table), table.frozen) == (["seat-1"], state)


def test_the_host_cannot_undo_the_adventure_away():
    table = directed(DOORS, ["Ada"])
    for _ in range(4):
        table.submit({"do": "undo"}, table.seats[0])
        run(table)
    assert table.view(table.seats[0])["story"]["phase"] == "casting"


def test_a_reopened_table_goes_on_mid_step():
    table = directed(DOORS, ["Ada"])
    table.submit({"do": "vote", "choice": "Attic"}, table.seats[0])
    reopened = Table.open(table.journal)
    run(reopened)
    assert at(reopened) == "attic"


def test_the_host_has_no_more_secrets_or_powers_than_anyone():
    table = directed(
        adventure(notes="CANARY", choices=[LEAVE, {"label": "CANARY", "needs": {"item": "x"}}])
    )
    host = table.seats[0]
    assert "CANARY" not in repr((table.view(host), table.offers(host), table.log(host)))
    for command in (
        {"do": "set_scene", "scene": "home"},
        {"do": "choose", "choice": "Leave", "who": "Ada"},
        {"do": "vote", "choice": "Leave", "who": "Bo"},
        {"do": "vote", "choice": "CANARY"},
        {"do": "leave_adventure"},
        {"do": "start_adventure", "document": DOORS},
    ):
        with pytest.raises(Refusal):
            table.submit(command, host)


def test_playing_up_a_weakness_earns_one_point_at_its_price():
    table = directed(adventure(weakness={"text": "A ladder.", "effects": [harm("chooser", 1)]}))
    table.submit({"do": "play_up", "who": "Ada"}, table.seats[0])
    ada = member(table, "Ada")
    assert (ada["xp"], ada["max_hp"] - ada["hp"]) == (1, 1)
    with pytest.raises(Refusal, match="no chance"):
        table.submit({"do": "play_up", "who": "Ada"}, table.seats[0])


def test_a_dead_players_seat_gets_an_understudy():
    table = directed(adventure(effects=[harm("Bo")]))
    assert member(table, "Cy")["seat"] == "seat-2"


def test_a_character_of_ones_own_making_is_given_gear_once():
    table = directed(corridor(), ["Ada"])
    table.submit({"do": "add_character", "name": "Zed", "abilities": {"run": 7}}, table.seats[0])
    for _ in range(2):
        vote(table, "Go on")
    assert [each["name"] for each in member(table, "Zed")["items"]] == ["bat"]


def test_someone_out_for_several_scenes_is_replaced():
    table = directed(corridor())
    table.submit({"do": "call", "who": ["Bo"], "check": "freak_out"})
    table.submit({"do": "answer", "who": "Bo", "dice": {"roll": [1, 1], "duration": [6]}})
    vote(table, "Go on", "Go on")
    assert len(table.view()["cast"]) == 2
    vote(table, "Go on", "Go on")
    assert member(table, "Cy")["seat"] == "seat-2"


def test_a_whole_party_dead_is_the_wipeout_but_a_lone_hero_is_replaced():
    deadly = adventure(effects=[harm("everyone")])
    assert directed(deadly, THREE).view()["story"]["result"] == "loss"
    assert member(directed(deadly, ["Ada"]), "Bo")["seat"] == "seat-1"


def test_a_happy_ending_is_not_read_over_corpses():
    table = directed(adventure(choices=[LEAVE | {"effects": [harm("everyone")]}]), THREE)
    vote(table, "Leave", "Leave", "Leave")
    assert at(table) == "wipeout"


def test_with_nobody_fit_a_roll_fails_and_the_story_goes_on():
    jump = LEAVE | {"check": {"ability": "run", "difficulty": 2}, "failure": {"text": "Flop."}}
    table = directed(adventure(choices=[jump]), ["Ada"])
    table.submit({"do": "call", "check": "freak_out"})
    table.submit({"do": "answer", "who": "Ada", "dice": {"roll": [1, 1]}})
    vote(table, "Leave")
    assert table.view()["story"]["lead_in"] == ["Flop."]


@pytest.mark.parametrize("trouble", ["collapsed", "gut_busted", "fled", "fever", "panicked"])
def test_a_fight_ends_whatever_state_the_party_is_in(trouble):
    table = directed(adventure(foes=["evil"]), THREE)
    for name in THREE:
        table.submit({"do": "add_condition", "who": name, "condition": trouble})
    run(table, absent=EVERYONE)
    assert table.view()["story"]["phase"] == "ended"


def test_hidden_foes_spring_and_waves_come_in_their_turn():
    fight = {"survived": {"turns": 2, "go": "home"}}
    waves = [{"turn": 2, "foes": [{"kind": "mime", "name": "Late"}]}]
    scene = {"foes": [{"kind": "mime", "hidden": True}], "reinforcements": waves, "fight": fight}
    table = directed(adventure(**scene), THREE)
    run(table, absent=EVERYONE)
    assert {"ambush", "reinforce", "end_fight"} <= set(sent(table))


def test_noise_draws_reinforcements():
    table = directed(adventure(reinforcements=[{"foes": [{"kind": "mime", "name": "Nosy"}]}]))
    table.submit({"do": "call", "who": ["Bo"], "check": "freak_out"})
    table.submit({"do": "answer", "who": "Bo", "dice": {"roll": [5, 6]}})
    table.submit({"do": "end_turn", "dice": {"encounter": [1]}})
    run(table)
    assert member(table, "Nosy")["kind"] == "mime"


def test_a_choice_in_a_fight_takes_the_action_and_can_end_it():
    van = {"label": "Start the van", "check": {"ability": "brains", "difficulty": 1}}
    table = directed(adventure(foes=["evil"], fight={"choices": [van | {"success": "home"}]}))
    table.submit({"do": "choose", "choice": "Start the van", "who": "Bo"}, table.seats[1])
    run(table)
    assert at(table) == "home"


def test_whoever_breaks_away_runs_on_at_once():
    table = directed(adventure(foes=["mime"]))
    table.submit({"do": "attack", "who": "Mime 1", "target": "Ada", "dice": {"attack": [1, 1]}})
    dice = {"roll": [6, 6, 6, 6], "opposing": [1, 1, 1]}
    table.submit({"do": "break_away", "who": "Ada", "dice": dice})
    assert "fled" in [each["name"] for each in member(table, "Ada")["conditions"]]


def test_in_pumpkin_town_each_side_gets_one_go_a_round():
    ogre = {"name": "Ogre", "hp": 200}
    table = directed(
        adventure("pumpkin", foes=[ogre], fight={"survived": {"turns": 1, "go": "home"}})
    )
    blow = {"do": "melee", "who": "Ada", "opponent": {"who": "Ogre"}}
    table.submit(blow, table.seats[0])
    with pytest.raises(Refusal, match="has had a go"):
        table.submit(blow, table.seats[0])
    assert run(table) == ["seat-2"]
    table.submit({"do": "hold", "who": "Bo"}, table.seats[1])
    run(table)
    assert sent(table)[-4:] == ["melee", "end_round", "end_fight", "set_scene"]


def test_someone_sent_to_hell_is_brought_home():
    table = directed(corridor("pumpkin", effects=[harm("Bo")]))
    assert member(table, "Bo")["status"] == "in_hell"
    for _ in range(2):
        vote(table, "Go on", "Go on")
    assert member(table, "Bo")["status"] == "alive"


@pytest.mark.parametrize("game", ["clowns", "pumpkin"])
def test_survivors_go_on_into_a_sequel(game):
    table = directed(adventure(game, effects=[harm("Ada", 1)]))
    vote(table, "Go on", "Go on")
    table.submit({"do": "start_adventure", "document": corridor(game)}, table.seats[0])
    vote(table, "Roll the film", "Roll the film")
    ada = member(table, "Ada")
    assert (at(table), ada["seat"], ada["hp"]) == ("hall", "seat-1", ada["max_hp"])
