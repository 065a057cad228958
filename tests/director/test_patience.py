from spookshow.director.patience import FOR_THE_IDLE, FOR_THE_OFFLINE, Patience

SEATS = ["a", "b"]


def test_a_phone_is_given_up_on_only_after_a_while_and_counts_again_when_back():
    patience = Patience(0)
    patience.notice(SEATS, {"a"}, 10)
    assert patience.gone({"a"}, 9 + FOR_THE_OFFLINE) == set()
    assert patience.gone({"a"}, 10 + FOR_THE_OFFLINE) == {"b"}
    patience.notice(SEATS, {"a", "b"}, 100)
    assert patience.gone({"a", "b"}, 1000) == set()


def test_an_empty_room_waits_for_ever():
    patience = Patience(0)
    patience.notice(SEATS, set(), 0)
    assert (patience.gone(set(), 1000), patience.deadline("b", SEATS, set())) == (set(), None)


def test_time_in_an_empty_room_does_not_count_against_the_second_to_return():
    patience = Patience(0)
    patience.notice(SEATS, set(), 0)
    patience.notice(SEATS, {"a"}, 1000)
    assert patience.gone({"a"}, 1001) == set()


def test_the_idle_are_hurried_only_if_they_keep_someone_waiting():
    patience = Patience(7)
    assert patience.deadline("b", ["b"], SEATS) == 7 + FOR_THE_IDLE
    assert patience.deadline("b", SEATS, SEATS) is None
    assert patience.deadline("b", ["b"], {"b"}) is None
