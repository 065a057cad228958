"""Screens say only what is so."""

from fractions import Fraction

from playwright.sync_api import expect

from tests.adventures.showing import adventure
from tests.browser.driving import PHONE, button, meanwhile, open_dialog, pick, press
from tests.browser.evenings import Evening, evening


def test_the_gms_dialogs_tick_what_fits_and_say_what_will_happen(house):
    night = evening(house.server, "pumpkin")
    for command in (
        {"do": "add_ready_made", "template": "Granny Wormwood"},
        {"do": "add_character", "name": "Cutter", "items": ["knife"]},
        {"do": "add_character", "name": "Monk", "role": "npc"},
        {"do": "stance", "who": "Monk", "melee": {"parry": True}},
    ):
        meanwhile(house, night, command)
    gm = house.seated(night.code, night.gm)
    melee = open_dialog(gm, "melee", "Cutter")
    pick(melee, "Against whom", "Monk")
    expect(melee.get_by_label("Parry")).to_be_checked()
    melee.get_by_label("knife").check()
    expect(melee.get_by_role("group", name="Defence")).to_contain_text("Not allowed here")
    expect(melee.get_by_label("Hit back")).to_be_checked()

    spell = open_dialog(gm, "missile", "Granny Wormwood")
    expect(spell.get_by_label("Witchcraft").first).to_be_checked()
    expect(spell.get_by_label("Bonus")).to_have_text("+ 3")
    expect(open_dialog(gm, "gm_gang")).to_contain_text("% that the first of them wins")

    sheet = open_dialog(gm, "gm_sheet", "Monk")
    meanwhile(house, night, {"do": "rename", "who": "Monk", "name": "Friar"})
    expect(sheet).to_contain_text("Nobody here goes by that name now")


def test_a_phone_ticks_what_opens_a_test_patches_a_friend_up_and_prices_each_ordeal(house):
    night = Evening(*house.server.table("pumpkin"), {})
    token = house.server.join(night.code, "Ann")
    hex_ = {"name": "Hex", "traits": {"Stubborn": 2}, "skills": {"Baking": 3, "Black Magic": 2}}
    house.server.send(night.code, token, {"do": "add_character", **hex_})
    meanwhile(house, night, {"do": "add_character", "name": "Pal"})
    rank = "rank-7(C:Magic related skill)"
    meanwhile(house, night, {"do": "call", "who": ["Hex"], "difficulty": rank})
    phone = house.seated(night.code, token, PHONE)
    expect(phone.locator("#call").get_by_label("Black Magic")).to_be_checked()
    press(phone.locator("#call"), "Roll")

    meanwhile(house, night, {"do": "harm", "who": "Pal", "amount": 22})
    assert not press(phone, "Patch Pal up")["view"]["cast"][1]["bleeding"]

    meanwhile(house, night, {"do": "harm", "who": "Hex", "amount": 99})
    below = phone.locator("#below")
    below.get_by_label("Stubborn").check()
    expect(below.get_by_label("Bonus")).to_have_text("+ 2")
    press(below, "Press on")
    expect(below.get_by_label("Stubborn")).not_to_be_checked()
    expect(below.get_by_label("Bonus")).to_have_text("+ 0")
    asked = {"do": "ordeal", "who": "Hex", "odds": True}
    chance = Fraction(house.server.send(night.code, token, asked)["odds"]["success"])
    expect(below.locator(".headline b")).to_have_text(f"{float(chance):.0%}")


def test_a_scripts_first_scene_leads_the_phone_and_its_sequel_is_not_the_end(house):
    night = Evening(*house.server.table("pumpkin"), {})
    token = house.server.join(night.code, "Ann")
    meanwhile(house, night, {"do": "start_adventure", "adventure": "rent-asunder"})
    house.server.send(night.code, token, {"do": "take_part"})
    script = house.server.view(night.code, night.gm)["story"]["script"]
    phone = house.seated(night.code, token, PHONE)
    meanwhile(house, night, {"do": "set_scene", "scene": script["scenes"][0]["id"]}, phone)
    tale, cards = (phone.locator(each).bounding_box() for each in ("#tale", "#first-time"))
    assert tale["y"] < cards["y"]

    ending = next(each["id"] for each in script["scenes"] if each["ending"])
    meanwhile(house, night, {"do": "set_scene", "scene": ending})
    expect(phone.locator("#tale")).to_contain_text("The End")
    meanwhile(house, night, {"do": "start_adventure", "adventure": "vote-turnip"}, phone)
    expect(phone.locator("#main")).not_to_contain_text("The End")
    expect(phone.locator("#top")).to_contain_text("Scene 1")


def test_the_clowns_sequel_button_takes_the_end_off_the_phones(house):
    night = Evening(*house.server.table(), {})
    phone = house.seated(night.code, house.server.join(night.code, "Ann"), PHONE)
    meanwhile(house, night, {"do": "start_adventure", "document": adventure()})
    meanwhile(house, night, {"do": "take_part"})
    meanwhile(house, night, {"do": "set_scene", "scene": "home"})
    expect(phone.locator("#tale")).to_contain_text("The End")
    meanwhile(house, night, {"do": "sequel"}, phone)
    assert "The End" not in phone.locator("#main").text_content()


def test_an_open_rehearsal_says_when_the_table_has_changed(house):
    night = evening(house.server, "pumpkin")
    gm = house.seated(night.code, night.gm)
    house.server.ok("POST", f"/api/tables/{night.code}/rehearsal", night.gm, {"runs": 10})
    report = open_dialog(gm, "rehearsal/gm_rehearse")
    expect(button(report, "Save this report")).to_be_visible()
    meanwhile(house, night, {"do": "remove", "who": "Grub"})
    expect(report).to_contain_text("The table has changed since this rehearsal")
