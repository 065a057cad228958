"""Twin towns that differ only in their secrets look the same to players and to the stage."""

from random import Random

from spookshow.engine.seat import GM, STAGE
from tests.games.pumpkin.abroad.wash_house import WashHouse, pack
from tests.test_secrets import recap


def twin(word, hexed, lurkers_spell):
    town = pack()
    person, trouble = town["people"]["mrs_mangle"], town["troubles"]["red_sock"]
    person |= {each: f"{word} {each}" for each in ("secret", "want", "grudge")}
    trouble["notes"] = trouble["ways"][0]["lose"]["text"] = word
    town["rumours"] |= {"socks": {"text": word, "needs": {"flag": "pink_wash"}}}
    wash = WashHouse(town=town)
    wash.do("lay_hex", spell="wet_floor", place=hexed)
    wash.do("set_flag", flag=word)
    lurker = {"name": word, "role": "npc", "hidden": True, "skills": {"Magic": 2}}
    wash.do("add_character", spells=[lurkers_spell], **lurker)
    wash.do("cast", who=word, spell=lurkers_spell, face=9, force=True)
    return wash


def seen(wash):
    table = wash.table
    return [
        (table.view(seat), table.log(seat), table.offers(seat), recap(table, seat))
        for seat in (*table.seats, STAGE)
    ]


def test_secrets_wants_notes_flags_and_hidden_hexes_stay_the_gms():
    twins = twin("canary", "wash_house", "pluck"), twin("budgie", "tower", "wet_floor")
    for wash in twins:
        wash.do("draw_trouble", trouble="red_sock", who="Mag")
        wash.do("help", wash.ben, who="Bob")
    assert seen(twins[0]) == seen(twins[1])
    assert "canary" not in str(seen(twins[0]))
    assert twins[0].life(GM) != twins[1].life(GM)
    for do in ("notice_hex", "dispel_hex"):
        for more in ({}, {"spell": "wet_floor"}, {"odds": True}):
            first, second = (each.refusal(do, each.ann, who="Mag", **more) for each in twins)
            assert first == second
    for offer in Random(1).sample(twins[0].table.offers(twins[0].ann), 10):
        sent = offer.command | {"odds": True}
        first, second = (each.table.answer(sent, each.ann) for each in twins)
        assert first == second


def test_a_failed_look_for_a_secret_hex_gives_nothing_away():
    wash = twin("canary", "wash_house", "pluck")
    wash.do("notice_hex", who="Mag", face=1)
    assert wash.table.log(wash.ann, wash.table.version) == []
    assert "Find Wet Floor" not in wash.offers(wash.ann)
    assert "hex_sprang" in wash.told("buy", wash.ben, who="Bob", ware="starch")
    assert "Find Wet Floor" in wash.offers(wash.ann)


def test_a_want_comes_out_in_talk_and_a_secret_only_when_it_is_told():
    wash = WashHouse()
    assert not {"want", "grudge", "secret"} & {*wash.person(wash.ann)}
    wash.do("talk", wash.ben, who="Bob", person="mrs_mangle")
    assert {"want", "grudge", "secret"} - {*wash.person(wash.ann)} == {"secret"}
    wash.do("tell_secret", person="Mrs Mangle")
    assert wash.person(STAGE)["secret"] == "She has all the other socks."
    wash.do("undo")
    assert "all the other socks" not in str(wash.table.view(wash.ann))
