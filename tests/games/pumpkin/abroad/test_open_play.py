"""An evening on the town with no GM."""

from random import Random

import pytest

from spookshow import direct
from spookshow.director.at_table import run_at
from spookshow.director.players import move_for
from spookshow.games.pumpkin.automatic.reading import readings
from spookshow.games.pumpkin.town.format.loading import bundled_town
from tests.games.pumpkin.abroad.wash_house import WashHouse


class Evening(WashHouse):
    def __init__(self):
        super().__init__(directed=True)
        self.seats = {"Mag": self.ann, "Bob": self.ben}

    @property
    def lead(self):
        return self.life()["go"]["who"]

    def play(self, who, do, **fields):
        self.do(do, self.seats[who], who=who, **fields)
        return direct(self.table)

    def pass_the_lead(self):
        if trouble := self.life()["trouble"]:
            self.do("drop_trouble")
            assert trouble["who"] == self.lead
        return self.play(self.lead, "end_go")

    def trouble(self, key):
        self.do("draw_trouble", trouble=key, who=self.lead)
        return direct(self.table)

    def tomorrow(self):
        self.do("start_adventure", self.ann, adventure="open-town")
        self.begin()


@pytest.fixture
def out():
    return Evening()


def test_the_lead_passes_round_and_someone_else_starts_the_next_evening(out):
    goes = []
    while out.life()["go"]:
        goes.append((out.lead, out.table.view()["shift"]))
        awaited = out.pass_the_lead()
    assert goes == [(who, shift) for shift in ("dusk", "night") for who in ("Mag", "Bob") * 3]
    assert awaited == []
    assert "Mag goes home with 10 candy." in [each["line"] for each in out.table.log(out.ben)]
    out.tomorrow()
    assert (out.lead, out.table.view()["day"], out.table.view()["shift"]) == ("Bob", 2, "dusk")


def test_a_go_is_one_walk_one_chat_one_spell_and_one_deed(out):
    assert "Mag's go" in out.refusal("go", out.ben, who="Bob", place="wash_house")
    assert out.offers(out.ben) == {}
    out.play("Mag", "go", place="wash_house")
    if out.life()["trouble"]:
        out.do("drop_trouble")
    out.play("Mag", "talk", person="mrs_mangle")
    out.do("cast", who="Mag", spell="pluck", face=9)
    assert direct(out.table) == [out.ann.id]
    assert not {"go", "talk", "cast"} & {each.command["do"] for each in out.table.offers(out.ann)}
    assert "far enough" in out.refusal("go", out.ann, who="Mag", place="square")
    assert "had a chat" in out.refusal("talk", out.ann, who="Mag", person="mrs_mangle")
    assert "cast a spell" in out.refusal("cast", out.ann, who="Mag", spell="steam")
    assert out.play("Mag", "attempt", way="Go round once in the big machine") == [out.ben.id]


def test_with_nobody_to_judge_them_the_traits_must_fit(out):
    out.trouble("red_sock")
    idea = {"who": "Mag", "aim": "settle", "by": "scrub"}
    assert "no help" in out.refusal("improvise", out.ann, skill="Witchcraft", **idea)
    out.do("improvise", out.ann, traits=["Strong"], skill="Laundry", **idea)


def test_the_others_have_a_hand_in_a_trouble_but_the_lead_need_not_wait(out):
    assert out.trouble("red_sock") == [out.ben.id, out.ann.id]
    assert [*out.offers(out.ben)] == ["Help Mag", "Meddle", "Stay out of it"]
    assert "must first deal" in out.refusal("end_go", out.ann, who="Mag")
    assert out.play("Mag", "attempt", way="Sell tickets") == [out.ann.id]
    assert "no trouble at hand" in out.refusal("help", out.ben, who="Bob")


def test_what_binds_everyone_is_put_to_a_vote_and_done_by_whoever_is_best(out):
    out.trouble("flood")
    assert "put to a vote" in out.refusal("attempt", out.ann, who="Mag", way="Paddle")
    assert out.play("Bob", "back", way="Bail") == [out.ann.id]
    since = out.table.version
    out.play("Mag", "back", way="Bail")
    [rolled] = [each for each in out.table.log(out.ben, since + 1) if each["sums"]]
    assert rolled["who"] == "Mag"
    assert "2 Bob’s help" in rolled["sums"][0]["text"]


def test_those_who_vote_to_let_it_be_are_not_told_that_their_help_was_wasted(out):
    out.trouble("flood")
    out.play("Bob", "back")
    out.play("Mag", "back")
    told = {each["kind"] for each in out.table.log(out.ben)}
    assert told & {"walked_away", "hands_idle"} == {"walked_away"}


def test_the_dead_have_troubles_of_their_own_and_a_hand_in_others_and_walk_back(out):
    out.do("harm", who="Bob", amount=99)
    out.trouble("red_sock")
    assert "hand_help_from_below" in out.told("help", out.ben, who="Bob")
    for place, way_on in (("hell", "catacombs"), ("catacombs", "cemetery")):
        out.pass_the_lead()
        assert (out.lead, out.life()["trouble"]["place"]) == ("Bob", place)
        out.do("drop_trouble")
        assert "only way on" in out.refusal("go", out.ben, who="Bob", place="square")
        out.play("Bob", "go", place=way_on)
        out.pass_the_lead()
    assert out.sheet("Bob")["status"] == "alive"


def test_a_trouble_takes_its_course_when_a_mishap_carries_its_monster_off(out):
    out.trouble("red_sock")
    out.do("cast", who="Mag", spell="steam", face=1)
    assert direct(out.table) == [out.ben.id]
    assert {"flag": "pink_wash", "by": "Mag"} in out.life()["flags"]


def test_what_comes_on_in_a_shifts_last_go_lasts_through_the_next_shift(out):
    def has_it_after(goes):
        for _ in range(goes):
            out.pass_the_lead()
        return out.effects("Mag") == ["Plucky"]

    out.do("cast", who="Mag", spell="pluck", face=9)
    assert [has_it_after(5), has_it_after(1), has_it_after(4)] == [True, False, False]
    out.do("cast", who="Mag", spell="pluck", face=9)
    assert has_it_after(2)
    out.tomorrow()
    assert [has_it_after(5), has_it_after(1)] == [True, False]


def test_people_may_come_go_and_be_renamed_in_the_middle_of_a_trouble(out):
    out.trouble("red_sock")
    out.do("rename", out.ann, who="Mag", name="Meg")
    assert "Dive for it" in out.offers(out.ann)
    late = out.table.add_seat("Cy")
    out.do("take_part", late)
    assert late.id in direct(out.table)
    out.do("remove", who="Meg")
    assert direct(out.table) == [out.ben.id]
    assert out.pass_the_lead() == [late.id]


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("I juggle three skulls", {"aim": "show_off", "by": "agility"}),
        ("Pick the pocket of Scoop Maggot and steal", {"aim": "cadge", "target": "scoop_maggot"}),
        ("go to the wash house", {"do": "go", "place": "wash_house"}),
    ],
)
def test_typed_words_are_read_as_the_likeliest_thing(out, words, meant):
    town = out.table.state
    town.pcs[0].live().place = "square"
    assert readings(town, town.pcs[0], words)[0].command.items() >= meant.items()


@pytest.mark.parametrize(("difficulty", "is_offered"), [(12, True), (13, False)])
def test_an_idea_that_no_roll_could_bring_off_is_not_offered(out, difficulty, is_offered):
    aim = {"label": "Boil", "by": "scrub", "win": {"candy": 1}, "lose": {"harm": 1}}
    out.do("homebrew", town={"aims": {"boil": aim | {"difficulty": difficulty}}})
    assert ("Boil" in out.offers(out.ann)) == is_offered


def test_evenings_start_in_different_places_but_never_a_shut_or_hexed_one(out):
    starts = set()
    for _ in range(12):
        out.do("open_town")
        starts.add(out.standing("Bob")["place"])
    assert len(starts) > 5
    assert not starts & {"airing_cupboard", "lair", "hell", "catacombs"}


def test_an_automatic_player_does_not_choose_certain_death(out):
    ways = [{"label": "Jump", "then": {"go": "hell"}}, {"label": "Stay", "then": {"heal": 1}}]
    drop = {"title": "The Drop", "text": "It is deep.", "ways": ways, "ignored": {"harm": 1}}
    out.do("homebrew", town={"troubles": {"drop": drop}})
    out.trouble("drop")
    out.play("Bob", "stay_out")
    run = run_at(out.table)
    moves = [move_for(run, run.party[0], Random(seed)) for seed in range(20)]
    assert {each["way"] for each in moves if each["do"] == "attempt"} == {"Stay"}


def test_evenings_close_on_different_words(out):
    last_words = set()
    for _ in range(2):
        while out.life()["go"]:
            out.pass_the_lead()
        told = [each["line"] for each in out.table.log(out.ben) if each["kind"] == "story_text"]
        last_words.add(told[-1])
        out.tomorrow()
    assert len(last_words) == 2
    assert last_words < {text for each in bundled_town().lines.bedtime for text in each.text}
