"""Faces on a floor plan."""

import pytest

from tests.pictures.files import FOES, Night, plain
from tests.web.in_process import refusal


@pytest.fixture
def night(api, game):
    night = Night(api, game)
    night.send(**FOES[game], name="Thing")
    night.send(**FOES[game], name="Lurker", hidden=True)
    assert refusal(night.move("Ada", 0, 0))[1] == "against_rules"
    night.send("set_floor_plan", picture=night.upload(plain(1)))
    return night


def test_players_move_their_own_and_never_learn_of_the_hidden(night):
    assert len(set(night.places().values())) == 4
    assert night.move(" ada", 0.2, 0.3, "Ada").is_success
    for who, sender in (("Ada", "Bo"), ("Thing", "Bo"), ("Ada", "stage")):
        assert refusal(night.move(who, 1, 1, sender)) == (403, "not_allowed")
    for name in ("Lurker", "Lurkr"):
        error = night.move(name, 1, 1, "Bo").json()["error"]
        assert error["message"] == f'Nobody here is called "{name}".'
    for x in (-0.1, 1.1, "0.5", None):
        assert refusal(night.move("Ada", x, 0)) == (400, "bad_command")
    night.move("Lurker", 0.9, 0.1)
    for sender in ("Bo", "stage"):
        assert night.places(sender).keys() == {"Ada", "Bo", "Thing"}
        assert night.places(sender)["Ada"] == (0.2, 0.3)
    night.send("reveal", who="Lurker")
    assert night.places("Bo")["Lurker"] == (0.9, 0.1)
    night.send("x_card", "Bo")
    assert refusal(night.move("Ada", 1, 1, "Ada")) == (403, "not_allowed")


def test_a_move_is_no_step_and_outlasts_undo_a_new_name_and_another_plan(night):
    night.send("harm", who="Ada", amount=1)
    view = night.send("undo")["view"]
    night.move("Ada", 0.2, 0.3, "Ada")
    assert night.call("GET", "view").json() == view
    for do in ("redo", "undo"):
        night.send(do)
        assert night.places()["Ada"] == (0.2, 0.3)
    night.send("rename", who="Ada", name="Zoë")
    night.send("set_floor_plan", picture=night.upload(plain(2)))
    assert night.places()["Zoë"] != (0.2, 0.3)
    night.send("set_floor_plan", picture=view["gallery"]["floor_plan"])
    assert night.places()["Zoë"] == (0.2, 0.3)


def test_a_face_that_has_not_been_moved_stays_where_it_is_as_others_come_and_go(night):
    before = night.places()
    night.send("remove", who="Ada")
    night.send("reveal", who="Lurker")
    night.send("add_ready_made", name="Cy")
    after = night.places()
    assert [after[each] for each in ("Bo", "Thing")] == [before[each] for each in ("Bo", "Thing")]
    assert len(set(after.values())) == 4
