"""Drawing a card as the next scene, and features over HTTP."""

import pytest

from spookshow import Refusal, Table
from tests.generator.dealt import PACK, deck
from tests.serving import HOST_KEY
from tests.web.in_process import InProcess, refusal

FERRY_FIGHT = {"do": "draw_card", "role": "fight", "setting": "ferry"}


def table_of(pcs, adventure=None):
    table = Table("clowns", seed=3)
    for _ in range(pcs):
        table.submit({"do": "add_ready_made"})
    if adventure:
        table.submit({"do": "start_adventure", "adventure": adventure})
        table.submit({"do": "set_scene"})
    return table


def script(table):
    return table.view()["story"]["script"]


def foes(table):
    return [each for each in table.view()["cast"] if each["role"] == "clown"]


def test_with_no_script_a_card_is_set_up_and_its_notes_stay_the_gms():
    table = table_of(3)
    seat = table.add_seat("Ada")
    table.submit(FERRY_FIGHT)
    scene = deck().cards[script(table)["at"]].scene
    seen = table.view(seat)
    assert (seen["title"], seen["story"]["text"]) == (scene.title, scene.text)
    assert seen["story"]["backdrop"] == "ferry"
    assert foes(table) and script(table)["notes"] == scene.notes
    assert scene.notes not in str(seen) + str(table.log(seat))
    with pytest.raises(Refusal) as refused:
        table.submit(FERRY_FIGHT, seat)
    assert refused.value.code == "not_allowed"
    table.submit({"do": "undo"})
    assert not foes(table) and not table.view().get("story")


def test_a_larger_party_draws_a_larger_fight():
    small, large = table_of(3), table_of(5)
    for table in (small, large):
        table.submit({"do": "draw_card", "role": "peak", "setting": "ferry"})
    assert len(foes(large)) == len(foes(small)) + 2


def test_no_card_is_drawn_twice():
    table, drawn = table_of(2), set()
    for _ in range(4):
        table.submit(FERRY_FIGHT)
        drawn.add(script(table)["at"])
    assert len(drawn) == 4
    with pytest.raises(Refusal, match="Every such card has been played"):
        table.submit(FERRY_FIGHT)


def test_the_script_goes_on_from_where_it_was_even_if_it_is_set_aside():
    table = table_of(3, "last-laugh-motel")
    table.submit({"do": "choose", "choice": "Cut through the diner"})
    table.submit({"do": "draw_card", "role": "stranger"})
    table.submit(FERRY_FIGHT)
    table.submit({"do": "leave_adventure"})
    table.submit({"do": "start_adventure", "adventure": "last-laugh-motel"})
    table.submit({"do": "end_fight", "how": "fled"})
    assert script(table)["next"]["id"] == "diner"


@pytest.mark.parametrize(
    ("game", "asked", "said"),
    [
        ("clowns", {"role": "showdown"}, "showdown"),
        ("clowns", {"setting": "fery"}, 'Did you mean "ferry"'),
        ("pumpkin", {}, "Pumpkin Town has no cards"),
    ],
)
def test_a_card_that_cannot_be_drawn_says_why(game, asked, said):
    with pytest.raises(Refusal, match=said):
        Table(game).submit({"do": "draw_card", **asked})


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({"role": "fight"}, 'needs a "scene"'),
        ({"role": "fight", "scene": {"title": "?", "foes": [3]}}, 'In "mine"'),
        ({"role": "fight", "scene": {"title": "?", "effects": [{"set": 3}]}}, "needs a command"),
    ],
)
def test_a_faulty_card_is_not_added(card, said):
    with pytest.raises(Refusal, match=said):
        Table("clowns").submit({"do": "add_cards", "pack": {"cards": {"mine": card}}})


def test_an_uploaded_pack_is_kept_and_dealt_into_a_sequel_for_the_survivors():
    with InProcess() as api:
        code, gm = api.table("clowns")

        def post(path, body):
            headers = {"Authorization": f"Bearer {gm}"}
            sent = {"content" if isinstance(body, str) else "json": body}
            answer = api.http.post(f"/api/tables/{code}/{path}", headers=headers, **sent).json()
            assert answer["ok"], answer
            return answer

        post("upload", PACK.replace("    when: {setting: ferry}\n", "").replace("t: 3", "t: 10"))
        post("commands", {"do": "start_adventure", "adventure": "last-laugh-motel"})
        post("commands", {"do": "take_part", "name": "Kip"})
        post("commands", {"do": "set_scene", "scene": "child_lock"})
        archive = api.ok("GET", f"/api/tables/{code}/export", gm)
        imported = api.ok("POST", "/api/tables/import", HOST_KEY, archive)
        code, gm = imported["code"], imported["token"]

        made = post("features", {"seed": 2, "players": 1, "length": "short", "danger": "Massacre"})
        assert "No Mobile Phones" in made["file"] and made["file_name"].endswith("-2.yaml")
        post("upload", made["file"])
        view = post("commands", {"do": "set_scene"})["view"]
        assert view["story"]["title"] == made["poster"]["title"]
        assert [each["name"] for each in view["cast"]] == ["Kip"]

        for order in ({"players": 0}, {"players": 3, "game": "pumpkin"}):
            assert refusal(api.call("POST", "/api/features", HOST_KEY, order))[0] == 400
