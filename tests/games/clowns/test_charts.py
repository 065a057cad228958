import pytest

from tests.games.clowns.scene import Scene


def edges(**rows):
    return [(total, outcome) for outcome, totals in rows.items() for total in totals]


@pytest.mark.parametrize(
    ("total", "outcome"),
    edges(
        collapse=(-3, 5),
        panic=(6, 7),
        hesitate=(8,),
        drop=(9,),
        stagger=(10,),
        scream=(11,),
        cool=(12, 20),
    ),
)
def test_freak_out_rows(total, outcome):
    assert Scene("Ada").answer("Ada", "freak_out", total) == outcome


@pytest.mark.parametrize(
    ("total", "outcome"),
    edges(
        gut_buster=(0, 5),
        break_up=(6, 7),
        wet_pants=(8, 9),
        cackle=(10, 11),
        chortle=(12,),
        giggle=(13,),
        deadpan=(14, 22),
    ),
)
def test_laughter_rows_and_which_end_hiding(total, outcome):
    scene = Scene("Ada")
    scene.do("hide", "Ada", dice={"roll": [6, 6]})
    assert scene.answer("Ada", "laughter", total) == outcome
    assert ("hiding" in scene.conditions("Ada")) == (total >= 13)


@pytest.mark.parametrize(
    ("total", "outcome"),
    edges(distracted=(2,), confused=(3, 4), gawking=(5, 6), attack=(7, 11), frenzy=(12,)),
)
def test_reaction_rows(total, outcome):
    scene = Scene("Ada")
    mime = scene.spawn("mime")
    assert scene.do("react", dice={"reaction": [total // 2, total - total // 2]}) == outcome
    assert scene[mime]["reaction"] == outcome
    assert scene.view["clowns_coming"] == (outcome == "frenzy")


@pytest.mark.parametrize(("funny", "calls"), [(1, ["Ada laughter"]), (2, [])])
def test_a_distraction_is_funny_on_a_one(funny, calls):
    scene = Scene("Ada")
    scene.spawn("mime")
    scene.do("react", dice={"reaction": [1, 1], "funny": [funny]})
    assert scene.calls == calls


@pytest.mark.parametrize(("total", "outcome"), [(6, "failure"), (7, "success")])
def test_bile(total, outcome):
    scene = Scene("Ada")
    assert scene.answer("Ada", "bile", total) == outcome
    assert ("infected" in scene.conditions("Ada")) == (outcome == "failure")


@pytest.mark.parametrize(
    ("row", "outcome", "conditions", "calls", "speed"),
    [
        (1, "poked", ["stunned"], [], 1),
        (2, "nose_beep", ["stunned"], ["Ada laughter", "Bo laughter"], 1),
        (3, "falls_down", ["prone"], ["Bo laughter"], 1),
        (4, "foot_flattened", [], [], 0),
        (5, "disembowelled", ["disembowelled"], ["Bo freak_out"], 1),
        (6, "destroyed", [], [], 1),
    ],
)
def test_damage_chart_rows(row, outcome, conditions, calls, speed):
    scene = Scene("Ada", "Bo")
    mime = scene.spawn("mime")
    assert scene.hit("Ada", mime, row) == outcome
    assert (scene.conditions(mime), scene.calls, scene[mime]["speed"]) == (conditions, calls, speed)


def test_a_second_fall_is_not_funny_and_speed_stops_at_zero():
    scene = Scene("Ada", "Bo")
    mime = scene.spawn("mime")
    for row in (3, 3, 4, 4):
        scene.hit("Ada", mime, row)
    assert (scene.calls, scene[mime]["speed"]) == (["Bo laughter"], 0)


@pytest.mark.parametrize(
    ("check", "total", "condition", "turns"),
    [
        ("freak_out", 6, "panicked", 4),
        ("freak_out", 8, "hesitating", 2),
        ("laughter", 6, "laughing", 4),
        ("laughter", 10, "laughing", 1),
    ],
)
def test_how_long_conditions_last(check, total, condition, turns):
    scene = Scene("Ada")
    scene.answer("Ada", check, total, duration=[3])
    assert scene.turns_until_rid_of("Ada", condition) == turns


def test_a_timed_condition_keeps_the_later_end():
    scene = Scene("Ada")
    scene.answer("Ada", "laughter", 6, duration=[2])
    scene.answer("Ada", "laughter", 10)
    assert scene.turns_until_rid_of("Ada", "laughing") == 3


def test_screams_and_cackles_make_noise_that_draws_company():
    scene = Scene("Ada")
    scene.answer("Ada", "freak_out", 11)
    scene.answer("Ada", "laughter", 11)
    scene.do("end_turn", dice={"encounter": [3]})
    assert (scene.view["noise"], scene.view["clowns_coming"]) == (2, False)
    scene.do("end_turn", dice={"encounter": [2]})
    assert (scene.view["noise"], scene.view["clowns_coming"]) == (0, True)
    scene.spawn("mime")
    assert scene.view["clowns_coming"] is False


def test_a_charm_is_spent_only_by_an_offset_and_three_times():
    scene = Scene()
    scene.add("Ada", items=["lucky charm", "bat"])
    for faces, outcome in [([6, 6], "cool")] + [([1, 1], "offset")] * 3:
        scene.do("call", check="freak_out")
        assert scene.do("answer", "Ada", use="lucky charm", dice={"roll": faces}) == outcome
    scene.do("call", check="freak_out")
    scene.refuses("answer", "Ada", use="lucky charm")


@pytest.mark.parametrize(("check", "item"), [("laughter", "lucky charm"), ("freak_out", "bat")])
def test_only_a_steadying_item_on_a_freak_out(check, item):
    scene = Scene()
    scene.add("Ada", items=["lucky charm", "bat"])
    scene.do("call", check=check)
    scene.refuses("answer", "Ada", use=item)


@pytest.mark.parametrize(("drinks", "outcome"), [(1, "stagger"), (2, "scream"), (3, "panic")])
def test_booze_helps_then_hurts(drinks, outcome):
    scene = Scene()
    scene.add("Ada", items=["booze"])
    for _ in range(drinks):
        scene.do("drink", "Ada")
    assert scene.answer("Ada", "freak_out", 9) == outcome
