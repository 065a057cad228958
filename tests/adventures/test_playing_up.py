from spookshow import Table


def test_a_clown_has_no_weakness_to_play_up():
    table = Table("clowns", seed=1)
    table.submit({"do": "start_adventure", "adventure": "last-laugh-motel"})
    table.submit({"do": "spawn", "kind": "mime"})
    assert table.answer({"do": "play_up", "who": "Mime 1"})["error"]["code"] == "against_rules"
