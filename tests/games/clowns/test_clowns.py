import pytest

from tests.games.clowns.scene import Scene

KINDS = {
    "mime": ("Mime 1", 4, 3, 1, 0),
    "hobo": ("Hobo Clown 1", 5, 2, 2, 0),
    "white_face": ("White Face 1", 5, 3, 2, 1),
    "fat": ("Fat Clown 1", 4, 2, 1, 0),
    "auguste": ("Auguste 1", 7, 4, 3, 3),
    "rodeo": ("Rodeo Clown 1", 4, 4, 4, 3),
    "bumbling": ("Bumbling Clown 1", 6, 6, 2, 1),
    "evil": ("Evil Clown 1", 8, 5, 4, 5),
    "famous": ("Famous Clown 1", 9, None, 3, 6),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_clown_has_its_numbers_and_only_its_own_specials(kind):
    scene = Scene("Ada")
    name = scene.spawn(kind.upper(), items=["knife"])
    assert (
        tuple(scene[name][each] for each in ("name", "df", "body", "speed", "react")) == KINDS[kind]
    )

    def allowed(do, **fields):
        return scene.table.answer({"do": do, "who": name, **fields})["ok"]

    scene.do("attack", name, target="Ada", dice={"attack": [6, 6], "damage": [1, 1]})
    assert scene["Ada"]["hp"] == (9 if kind == "bumbling" else 10)
    assert allowed("taunt", target="Ada") == (kind in ("auguste", "evil"))
    assert allowed("direct", target="Ada") == (kind in ("evil", "famous"))
    assert allowed("cause_laughter") == (kind == "famous")
    assert allowed("attack", target="Ada", weapon="knife", odds=True) == (kind == "famous")
    assert not allowed("balloon_animal")


def test_a_din_takes_three_white_faces_once_a_scene():
    scene = Scene("Ada")
    scene.spawn("white_face", count=2)
    lurker = scene.spawn("white face", hidden=True)
    scene.refuses("din", check="laughter")
    scene.do("reveal", lurker)
    scene.do("din", check="Freak Out")
    assert scene.calls == ["Ada freak_out"]
    scene.refuses("din", check="laughter")


def test_a_lurker_takes_its_number_when_revealed_and_keeps_its_place():
    scene = Scene("Ada")
    assert scene.spawn("mime", hidden=True) == "Lurker 1"
    scene.spawn("mime")
    scene.refuses("attack", "Ada", target="Lurker 1")
    scene.refuses("attack", "Lurker 1", target="Ada")
    scene.refuses("react", ["Lurker 1"])
    scene.do("reveal", "Lurker 1")
    assert [each["name"] for each in scene.view["cast"]] == ["Ada", "Mime 2", "Mime 1"]


def test_numbering_steps_round_a_taken_name():
    scene = Scene("mime 1")
    assert scene.spawn("mime") == "Mime 2"


def test_a_spawn_can_change_any_number():
    scene = Scene()
    tough = scene[scene.spawn("mime", df=9, speed=0, hp=4)]
    assert (tough["df"], tough["speed"], tough["body"], tough["hp"]) == (9, 0, None, 4)
    assert "Did you mean" in scene.refuses("spawn", kind="mimme", code="bad_command")
    scene.refuses("spawn", kind="mime", name="Marcel", count=2, code="bad_command")


def test_a_homebrew_clown_has_the_specials_that_it_names():
    scene = Scene("Ada")
    jester = {"name": "Jester", "df": 3, "body": 1, "speed": 5, "specials": ["taunt", "bile"]}
    scene.do("homebrew", clowns=[jester])
    scene.do("taunt", scene.spawn("jester"), target="Ada")
    scene.hit("Ada", "Jester 1", 6)
    assert scene.calls == ["Ada freak_out", "Ada bile"]


def victims(scene):
    return [each["target"] for each in scene.result["events"] if each["kind"] == "attack_clown"]


def test_clowns_go_for_their_order_then_their_engagement_then_anyone_not_hiding():
    scene = Scene("Ada", "Bo", "Cy")
    misses = {"attack": [1] * 8, "reaction": [4, 4]}
    scene.spawn("mime", count=2)
    scene.do("hide", "Ada", dice={"roll": [6, 6]})
    scene.do("attack", "Bo", target="Mime 1", dice=misses)
    scene.do("step_out", "Cy")
    scene.do("clowns_act", dice=misses)
    assert victims(scene) == ["Bo", "Bo"]
    scene.do("clowns_act")
    assert victims(scene) == []
    scene.do("end_turn")
    scene.do("direct", scene.spawn("evil"), target="Ada")
    scene.do("clowns_act", dice=misses)
    assert victims(scene) == ["Ada", "Ada"]


def test_clowns_use_specials_and_none_taunts_one_person_twice():
    scene = Scene("Ada")
    scene.do("edit", "Ada", hp=999)
    scene.do("edit", scene.spawn("auguste"), reaction="attack")
    kinds = []
    for _ in range(20):
        scene.do("clowns_act")
        kinds += [event["kind"] for event in scene.result["events"]]
        scene.do("end_turn")
    assert (kinds.count("taunted"), kinds.count("attack_clown")) == (1, 19)


def test_a_gawking_clown_does_not_attack():
    scene = Scene("Ada")
    scene.spawn("mime")
    scene.do("clowns_act", dice={"reaction": [3, 3]})
    assert victims(scene) == []


def test_a_hidden_clown_gives_up_a_name_rather_than_shift_an_open_one():
    scene = Scene()
    scene.spawn("evil", hidden=True, name="Mime 1")
    scene.spawn("fat", hidden=True, name="Marge")
    scene.spawn("mime")
    scene.do("add_ready_made", template="Marge")
    names = [each["name"] for each in scene.view["cast"]]
    assert names == ["Lurker 1", "Lurker 2", "Mime 1", "Marge"]


def test_a_player_who_has_a_clown_has_its_one_action():
    scene = Scene("Ada")
    player = scene.seat(scene.spawn("hobo"))
    assert scene.do("ambush", "Hobo Clown 1", player, target="Ada") in ("avoided", "surprised")
    scene.refuses("ambush", "Hobo Clown 1", player, target="Ada")


@pytest.mark.parametrize("reaction", [[3, 3], [4, 4]])
def test_the_gm_sees_whether_any_clown_has_yet_to_act(reaction):
    scene = Scene("Ada")
    scene.spawn("evil", hidden=True)
    assert scene.view["clowns_to_act"] is False
    scene.spawn("mime")
    assert scene.view["clowns_to_act"] is True
    scene.do("clowns_act", dice={"reaction": reaction})
    assert scene.view["clowns_to_act"] is False
