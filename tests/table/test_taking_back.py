"""The undo that people use, the X-card, and commands that name what they were aimed at."""

import json

import pytest

from spookshow import Table
from spookshow.engine.seat import GM, STAGE
from spookshow.games import GAME_IDS
from spookshow.recap.credits import recap_of
from spookshow.recap.markdown import as_markdown
from spookshow.table.steps import step_back, step_on
from tests.random_play import copy_of
from tests.samples import samples_of


class Evening:
    def __init__(self, game):
        self.table = Table(game, seed=1)
        self.ann, self.ben = self.table.add_seat("Ann"), self.table.add_seat("Ben")
        self.do("add_ready_made", self.ann, name="Mo")
        self.samples = samples_of(game)

    def do(self, do, seat=GM, /, **fields):
        """The version that it made."""
        return self.table.submit({"do": do, **fields}, seat)["view"]["version"]

    def refusal(self, do, seat=GM, /, **fields):
        before = self.table.version
        error = self.table.answer({"do": do, **fields}, seat)["error"]
        assert self.table.version == before
        return error["message"]

    @property
    def harm(self):
        mo = self.table.view()["cast"][0]
        return mo["max_hp"] - mo["hp"]

    @property
    def real_dice(self):
        return copy_of(self.table, 1).view()["settings"]["real_dice"]

    def standing(self, seat=GM):
        return [each["facts"].get("text") for each in self.table.log(seat) if not each["undone"]]

    def readers_of(self, words):
        """The seats that can find them in their log, view or recap, once the table is reopened."""
        table, found = copy_of(self.table, 1), []
        for seat in (GM, self.ann, self.ben, STAGE):
            view, log = table.view(seat), table.log(seat)
            recap = as_markdown(recap_of(table.game, view, log, secrets=seat.is_gm))
            found += [seat] * (words in json.dumps([view, log, recap]))
        return found


@pytest.fixture(params=GAME_IDS)
def at(request):
    return Evening(request.param)


def test_the_buttons_take_back_play_and_leave_talk_and_settings(at):
    harmed = at.do("harm", who="Mo", amount=3)
    at.do("say", at.ann, text="oops")
    at.do("settings", real_dice=True)
    at.do("whisper", at.ben, text="really?")
    assert step_back(at.table.journal, at.table.last, directed=False).version == harmed
    at.do("take_back", version=harmed)
    assert (at.harm, at.real_dice) == (0, True)

    at.do("say", at.ann, text="thanks")
    at.do("settings", mild_wording=True)
    assert step_on(at.table.journal, at.table.last).version == harmed
    at.do("bring_back", version=harmed)
    assert (at.harm, at.real_dice, at.table.state.settings.mild_wording) == (3, True, True)
    assert {"oops", "really?", "thanks"} <= set(at.standing())


def test_they_go_to_any_depth_with_talk_between_every_tap(at):
    for do, harms in (("harm", (1, 2, 3)), ("take_back", (2, 1, 0)), ("bring_back", (1, 2, 3))):
        for harm in harms:
            at.do(do, **({"who": "Mo", "amount": 1} if do == "harm" else {}))
            at.do("say", at.ben, text="ooh")
            assert at.harm == harm
    assert "nothing to redo" in at.refusal("bring_back")
    assert at.standing().count("ooh") == 9


def test_new_play_ends_redo_and_the_gms_narration_is_play(at):
    at.do("harm", who="Mo", amount=1)
    at.do("take_back")
    at.do("say", text="Fog.")
    assert "nothing to redo" in at.refusal("bring_back")
    at.do("take_back")
    assert "Fog." not in at.standing()


def test_plain_undo_still_takes_back_the_last_command_whatever_it_was(at):
    at.do("harm", who="Mo", amount=3)
    at.do("settings", real_dice=True)
    at.do("say", at.ann, text="oops")
    at.do("undo")
    assert (at.harm, at.real_dice, "oops" in at.standing()) == (3, True, False)
    at.do("undo")
    assert (at.harm, at.real_dice) == (3, False)
    at.do("redo")
    assert at.real_dice
    at.do("say", at.ann, text="hm")
    assert "nothing to redo" in at.refusal("redo")


def test_a_tap_takes_back_only_the_step_that_it_named(at):
    first = at.do("harm", who="Mo", amount=1)
    second = at.do("harm", who="Mo", amount=1)
    assert "moved on" in at.refusal("take_back", version=first)
    at.do("take_back", version=second)
    assert "moved on" in at.refusal("take_back", version=second)
    assert "moved on" in at.refusal("bring_back", version=first)
    assert "Only the GM" in at.refusal("take_back", at.ann)


@pytest.mark.parametrize(("back", "on"), [("undo", "redo"), ("take_back", "bring_back")])
def test_players_hear_nothing_of_a_secret_that_is_undone(at, back, on):
    for secret in ({"do": "note", "text": "The butler"}, *at.samples.PAGE_SECRETS[:1]):
        first = at.table.submit(secret)["view"]["version"]
        at.do(back)
        at.do(on)
        assert [each["kind"] for each in at.table.log(GM, first + 1)] == ["undone", "redone"]
        assert at.table.log(at.ann, first) == at.table.log(STAGE, first) == []


def test_only_its_hearer_learns_that_a_whisper_was_undone(at):
    at.do("whisper", to="Ann", text="Psst")
    undone = at.do("undo")
    assert [len(at.table.log(seat, undone)) for seat in (at.ann, at.ben)] == [1, 0]


@pytest.mark.parametrize(
    "said", [{"do": "say", "text": "SPIDERS"}, {"do": "next_scene", "objective": "SPIDERS"}]
)
@pytest.mark.parametrize(
    "then", [("x_card", "take_back"), ("x_card", "undo"), ("take_back", "x_card")]
)
def test_what_is_rewound_for_an_x_card_is_gone_for_all_but_the_gm(at, said, then):
    at.table.submit(said)
    assert len(at.readers_of("SPIDERS")) == 4
    for do in then:
        at.do(do, at.ben if do == "x_card" else GM)
    at.do("resume")
    at.do("say", text="Kittens.")
    assert at.readers_of("SPIDERS") == [GM]


def test_a_later_undo_is_only_struck_through_again(at):
    for do in ("x_card", "resume"):
        at.do(do)
    at.do("say", text="Kittens.")
    at.do("take_back")
    assert len(at.readers_of("Kittens")) == 4


def test_words_from_further_back_are_wiped_for_good_and_play_stands(at):
    said = at.do("say", at.ann, text="SPIDERS")
    rolled = at.do("roll", expression="d6 SPIDERS", secret=True)
    revealed = at.do("reveal_roll", version=rolled)
    harmed = at.do("harm", who="Mo", amount=1)
    for version in (said, revealed):
        at.do("wipe", version=version)
    assert (at.readers_of("SPIDERS"), at.harm) == ([GM], 1)
    for do in ["undo"] * 4 + ["redo"] * 4:
        at.do(do)
    assert at.readers_of("SPIDERS") == [GM]
    for version in (harmed, 999):
        assert "no words" in at.refusal("wipe", version=version)


def test_a_late_tap_is_not_taken_for_one_meant_for_now(at):
    moment = at.table.view(at.ann)["moment"]
    at.do("say", at.ben, text="Go on")
    at.do("roll", at.ann, expression="d6", moment=moment)
    at.do("next_scene", moment=moment)
    assert "moved on" in at.refusal("next_scene", moment=moment)
    assert "moved on" in at.refusal("roll", at.ann, expression="d6", moment=moment)


def test_an_answer_goes_to_the_call_that_it_named_or_to_none(at):
    for _ in range(2):
        at.table.submit(at.samples.CALL | {"who": ["Mo"]})
    first, second = (call["id"] for call in at.table.view(at.ann)["calls"])
    assert at.table.offers(at.ann)[0].command["call"] == first
    at.do("waive", who="Mo", call=first)
    assert "has gone" in at.refusal("waive", who="Mo", call=first)
    assert "has gone" in at.refusal("answer", at.ann, who="Mo", call=first)
    at.do("answer", at.ann, who="Mo", call=second)
    assert at.table.view()["calls"] == []
