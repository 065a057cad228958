"""The town's rules, with a GM."""

import pytest

from tests.games.pumpkin.abroad.wash_house import WashHouse

FOLD, FAVOUR = "Fold the sheets, occupied or not", "Go into the drain after the sock"
DIVE = {"who": "Mag", "way": "Dive for it"}


@pytest.fixture
def wash():
    return WashHouse()


def test_a_casting_is_a_closed_test_at_a_price_with_exact_odds(wash):
    cast = {"who": "Mag", "spell": "Pluck", "target": "Bob"}
    assert wash.chance("cast", **cast) == "3/5"
    assert wash.do("cast", face=5, **cast)["outcome"] == "success"
    assert (wash.effects("Bob"), wash.sheet("Mag")["candy"]) == (["Plucky"], 8)
    assert wash.do("cast", face=4, **cast)["outcome"] == "failure"
    assert (wash.sheet("Mag")["hp"], wash.sheet("Mag")["candy"]) == (17, 6)
    assert "does not know" in wash.refusal("cast", who="Bob", spell="pluck")
    wash.do("teach", who="Bob", spell="pluck")
    assert "closed test" in wash.refusal("cast", who="Bob", spell="pluck")
    wash.do("spend_candy", who="Mag", amount=5)
    assert "no credit" in wash.refusal("cast", **cast)
    assert wash.do("cast", face=9, force=True, **cast)["outcome"] == "success"
    assert wash.sheet("Mag")["candy"] == 0


def test_even_the_most_gifted_witch_has_something_to_lose(wash):
    assert wash.chance("cast", who="Mag", spell="pluck", modifier=20) == "9/10"
    assert "cast_fumbled" in wash.told("cast", who="Mag", spell="pluck", modifier=20, face=1)


def test_spells_on_a_sheet_a_place_and_a_person_count_until_they_wear_off(wash):
    def chances():
        plain = wash.chance("test", who="Bob", traits=["Tireless"], skill="Laundry", difficulty=9)
        return plain, wash.chance("attempt", who="Bob", way=FOLD, modifier=-4)

    assert chances() == ("1/5", "1/10")
    wash.do("cast", who="Mag", spell="pluck", target="Bob", face=9)
    assert chances() == ("2/5", "3/10")
    wash.do("cast", who="Mag", spell="steam", face=9)
    assert chances() == ("7/10", "3/5")
    wash.do("cast", who="Mag", spell="soften", target="Mrs Mangle", face=9)
    assert chances() == ("7/10", "7/10")
    wash.do("attempt", who="Mag", way=FOLD, face=9)
    assert chances() == ("7/10", "3/5")
    wash.do("next_shift")
    assert chances() == ("1/5", "1/10")


def test_an_npc_casts_where_the_party_is(wash):
    wash.do("add_character", name="Hag", role="npc", skills={"Magic": 1}, spells=["Steam", "Pluck"])
    wash.do("cast", who="Hag", spell="pluck", target="Bob", face=9)
    wash.do("cast", who="Hag", spell="steam", face=9)
    assert [each["id"] for each in wash.life()["places"] if each["effects"]] == ["wash_house"]


def test_a_spell_that_would_change_nothing_is_not_offered(wash):
    assert "Cast Pluck on Bob" in wash.offers(wash.ann)
    wash.do("cast", who="Mag", spell="pluck", target="Bob", face=9)
    assert {"Cast Pluck on Bob", "Cast Pluck on Mag"} & {*wash.offers(wash.ann)} == {
        "Cast Pluck on Mag"
    }


def test_the_alarm_hex_is_noticed_at_5_and_dispelled_at_7_by_those_who_can(wash):
    wash.do("go", place="Mulligatawny Cat’s lair")
    assert "closed test" in wash.refusal("notice_hex", who="Bob")
    assert "must notice" in wash.refusal("dispel_hex", who="Mag")
    assert wash.chance("notice_hex", who="Mag") == "4/5"
    wash.do("notice_hex", who="Mag", face=3)
    # She is on tiptoe, at −2.
    assert wash.chance("dispel_hex", who="Mag") == "2/5"
    assert "hex_dispelled" in wash.told("dispel_hex", who="Mag", face=7)
    assert "No such hex" in wash.refusal("notice_hex", who="Mag")
    wash.next_evening()
    assert "hex_sprang" in wash.told("notice_hex", who="Mag", face=2)


def test_a_monsters_hex_springs_on_the_others_and_catches_someone_as_the_shift_ends(wash):
    wash.do("cast", who="Mag", spell="wet_floor", face=9)
    assert "hex_sprang" not in wash.told("talk", who="Mag", person="mrs_mangle")
    assert "hex_sprang" in wash.told("talk", who="Bob", person="mrs_mangle")
    assert "hex_sprang" not in wash.told("talk", who="Bob", person="mrs_mangle")
    wash.do("cast", who="Mag", spell="wet_floor", face=9)
    assert "hex_sprang" in wash.told("talk", who="Bob", person="mrs_mangle")
    assert "hex_caught" in wash.told("next_shift")
    assert (wash.sheet("Mag")["candy"], wash.person()["regard"]) == (11, {"Mag": -1})
    assert "hex_caught" not in wash.told("next_shift")


def test_a_lesson_costs_its_rank_and_gives_a_dunce_just_enough_magic(wash):
    assert "30% to cast" in wash.offers(wash.ben)["Learn Wet Floor from Mrs Mangle"].price
    wash.do("learn", wash.ben, who="Bob", spell="Wet Floor")
    assert wash.sheet("Bob")["candy"] == 3
    assert wash.chance("cast", who="Bob", spell="wet_floor") == "3/10"
    assert "Nobody here" in wash.refusal("learn", who="Bob", spell="pluck")


def test_a_tool_from_a_shop_opens_a_closed_test(wash):
    drain = {"who": "Bob", "way": "Unblock the drain"}
    assert "closed test" in wash.refusal("attempt", **drain)
    assert "Unblock the drain" not in wash.offers(wash.ben)
    wash.do("buy", wash.ben, who="Bob", ware="plunger")
    assert wash.offers(wash.ben)["Unblock the drain"].chance == 0.4
    wash.do("attempt", face=7, **drain)
    assert wash.sheet("Bob")["candy"] == 10
    assert "once is plenty" in wash.refusal("attempt", **drain)


def test_a_ware_is_used_up_and_counts_for_one_test(wash):
    wash.do("buy", who="Bob", ware="starch")
    wash.do("use", who="Bob", ware="tin of starch")
    assert wash.sheet("Bob")["items"] == []
    assert wash.do("test", who="Bob", difficulty=7, face=6)["outcome"] == "success"
    assert wash.do("test", who="Bob", difficulty=7, face=6)["outcome"] == "failure"


def test_skulls_and_bones_favours_the_house(wash):
    bet = {"who": "Bob", "stake": 2}
    odds = [wash.do("bet", odds=True, call=each, **bet)["odds"] for each in ("bones", "skulls")]
    assert [each["win"] for each in odds] == ["4/9", "1/9"]
    assert "no stake above" in wash.refusal("bet", who="Bob", stake=11, call="bones")
    purses = []
    for call, faces in (("skulls", [1, 2]), ("bones", [3, 6]), ("bones", [2, 6])):
        wash.do("bet", call=call, face=faces, **bet)
        purses.append(wash.sheet("Bob")["candy"])
    assert purses == [24, 26, 24]
    assert "an evening's worth" in wash.refusal("bet", call="bones", **bet)


def test_people_remember_each_monster_which_opens_and_shuts_doors(wash):
    assert "not something to be done" in wash.refusal("attempt", who="Mag", way=FAVOUR)
    wash.do("talk", wash.ann, who="Mag", person="Mrs Mangle")
    wash.do("attempt", who="Mag", way=FAVOUR, face=9)
    assert wash.standing("Mag")["friends"] == ["Mrs Mangle"]
    assert [each["name"] for each in wash.sheet("Mag")["items"]] == ["tin of starch"]
    assert "needs no doing twice" in wash.refusal("attempt", who="Bob", way=FAVOUR)
    wash.do("buy", who="Mag", ware="starch")
    assert wash.sheet("Mag")["candy"] == 8

    wash.do("set_regard", who="Bob", person="mrs_mangle", regard=-2)
    wash.next_evening()
    assert "will not serve" in wash.refusal("buy", who="Bob", ware="starch")
    assert "would not hire" in wash.refusal("attempt", who="Bob", way=FOLD)
    assert "Friends only" in wash.refusal("go", who="Bob", place="airing_cupboard")
    wash.do("go", who="Mag", place="Airing Cupboard")
    wash.do("go", who="Bob", place="airing_cupboard", force=True)
    assert "spited" in wash.told("go", place="wash_house")
    assert (wash.effects("Bob"), wash.effects("Mag")) == (["Stiff"], [])


def test_a_trouble_says_what_hangs_on_each_way_and_the_town_remembers_how_it_went(wash):
    wash.do("wonder", who="Mag", question="clean")
    wash.do("draw_trouble", trouble="One Red Sock", who="Mag")
    offers = wash.offers(wash.ann)
    assert offers["Dive for it"].price == (
        "Elbow grease 7. For Mrs Mangle’s goodwill. Leans to “I can start again.”"
    )
    assert offers["Sell tickets"].price.startswith("For 3 candy. Brings Mrs Mangle’s ill will.")
    wash.do("attempt", face=3, **DIVE)
    assert wash.life()["trouble"] is None
    wash.do("rename", who="Mag", name="Meg")
    told = wash.do("go", place="wash_house")["events"]
    assert "Everything is still pink, thanks to Meg." in [each["line"] for each in told]


def test_no_roll_is_asked_where_the_die_could_change_nothing(wash):
    for modifier, outcome in ((3, "success"), (-7, "failure")):
        sent = {"who": "Mag", "way": FOLD, "modifier": modifier, "by_hand": True, "force": True}
        assert wash.do("attempt", **sent)["outcome"] == outcome
    for modifier in (2, -6):
        assert "needs_dice" in wash.refusal("attempt", **sent | {"modifier": modifier})


def test_a_helper_shares_what_comes_of_it(wash):
    wash.do("draw_trouble", trouble="red_sock", who="Mag")
    assert wash.chance("attempt", **DIVE) == "7/10"
    wash.do("help", wash.ben, who="Bob")
    assert wash.chance("attempt", **DIVE) == "9/10"
    assert "made up their mind" in wash.refusal("meddle", wash.ben, who="Bob")
    wash.do("attempt", face=2, **DIVE)
    assert wash.person()["regard"] == {"Mag": 1, "Bob": 1}


@pytest.mark.parametrize(("face", "purses"), [(5, [10, 13]), (6, [13, 7])])
def test_a_meddler_bets_against_the_roll(wash, face, purses):
    wash.do("draw_trouble", trouble="red_sock", who="Mag")
    wash.do("meddle", wash.ben, who="Bob")
    wash.do("attempt", face=face, **DIVE)
    assert [wash.sheet(each)["candy"] for each in ("Mag", "Bob")] == purses


def test_an_idea_of_ones_own_is_harder_and_failing_is_worse_than_walking_away(wash):
    wash.do("draw_trouble", trouble="red_sock", who="Mag")
    idea = {"who": "Mag", "aim": "settle", "by": "scrub", "how": "Bleach {who}"}
    assert wash.chance("improvise", **idea) == "2/5"
    told = wash.do("improvise", face=6, **idea)["events"]
    assert told[0]["line"] == "Mag improvises: Bleach {who}"
    assert wash.effects("Mag") == ["Flustered"]
    assert {"flag": "pink_wash", "by": "Mag"} in wash.life()["flags"]


def test_what_a_deed_leads_to_comes_on_a_later_evening_and_only_once(wash):
    wash.do("buy", who="Bob", ware="plunger")
    wash.do("attempt", who="Bob", way="Unblock the drain", face=9)
    wash.do("draw_trouble")
    assert wash.life()["trouble"]["id"] != "sock_returns"
    wash.do("drop_trouble")
    wash.next_evening()
    wash.do("draw_trouble")
    assert [wash.life()["trouble"][each] for each in ("id", "who")] == ["sock_returns", "Bob"]
    wash.do("walk_away", who="Bob")
    wash.do("attempt", who="Bob", way="Unblock the drain", face=9)
    assert wash.life()["due"] == []


def test_a_question_pressed_on_three_evenings_changes_the_sheet(wash):
    wash.do("wonder", who="Mag", question="clean")
    for evening in (1, 2, 3):
        assert "3 evenings" in wash.refusal("answer_question", who="Mag", answer="fresh")
        for _ in range(2):
            wash.do("draw_trouble", trouble="red_sock", who="Mag")
            wash.do("attempt", **DIVE)
        assert wash.standing("Mag")["question"]["presses"] == evening
        wash.next_evening()
    assert "points that way" in wash.refusal("answer_question", who="Mag", answer="stained")
    wash.table.submit(wash.offers(wash.ann)["I can start again."].command, wash.ann)
    assert wash.sheet("Mag")["traits"] == {"Strong": 2, "Bright": 1}
    assert wash.standing("Mag")["answered"][0]["answer"] == "I can start again."


def test_rumours_are_not_told_twice_and_passers_by_have_names(wash):
    heard = []
    while (result := wash.table.answer({"do": "draw_rumour"}))["ok"]:
        heard.append(result["events"][0]["line"])
    assert len(heard) == len(set(heard)) > 10
    assert "Every rumour" in result["error"]["message"]
    names = {wash.do("passer_by")["events"][0]["facts"]["name"] for _ in range(5)}
    assert len(names) > 3


@pytest.mark.parametrize(
    "command",
    [
        {"do": "go", "who": "Mag", "place": "square"},
        {"do": "cast", "who": "Mag", "spell": "pluck", "modifier": 9},
        {"do": "improvise", "who": "Mag", "aim": "spruce", "target": "mrs_mangle", "difficulty": 4},
        {"do": "buy", "who": "Bob", "ware": "starch"},
        {"do": "teach", "who": "Mag", "spell": "alarm"},
        {"do": "tell_secret", "person": "mrs_mangle"},
        {"do": "set_regard", "who": "Mag", "person": "mrs_mangle", "regard": 5},
        {"do": "press", "who": "Mag", "leaning": "fresh"},
    ],
    ids=lambda each: each["do"],
)
def test_a_player_cannot_do_the_gms_part(wash, command):
    assert wash.table.answer(command, wash.ann)["error"]["code"] == "not_allowed"


def test_a_trouble_leaves_with_the_monster_whose_it_is(wash):
    wash.do("draw_trouble", trouble="red_sock", who="Mag")
    wash.do("help", who="Bob")
    assert wash.told("remove", who="Mag") == ["removed", "trouble_dropped"]
    assert wash.life()["trouble"] is None
    wash.do("undo")
    assert wash.told("remove", who="Bob") == ["removed"]
    assert wash.life()["trouble"]["who"] == "Mag"
