"""What someone has chosen or typed is never changed behind their back."""

from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    button,
    dialog,
    live,
    meanwhile,
    open_dialog,
    pick,
    press,
    story,
)
from tests.browser.evenings import evening


def test_a_private_choice_holds_until_it_is_changed(house):
    night = evening(house.server, "clowns")
    phone = house.seated(night.code, night.players["Bo"], PHONE)
    button(phone, "Talk").click()
    dialog(phone).get_by_label("Who hears it").select_option(label="GM only")
    dialog(phone).get_by_label("What to say").fill("I was bitten")
    press(dialog(phone), "Send")
    button(live(phone.reload() and phone), "Talk").click()
    dialog(phone).get_by_label("What to say").fill("twice")
    assert press(dialog(phone), "Send")["events"][0]["kind"] == "whispered"

    for first in (True, False):
        button(phone, "Dice", exact=True).click()
        if first:
            dialog(phone).get_by_label("Dice to roll").fill("2d6")
            dialog(phone).get_by_label("Secret").check()
        assert press(dialog(phone), "Roll", exact=True)["events"][0]["secret"]


def test_nothing_is_sent_to_a_seat_that_has_gone(house):
    night = evening(house.server, "clowns")
    gm = house.seated(night.code, night.gm)
    gm.get_by_label("Who hears it").select_option(label="Cy only")
    gm.get_by_label("What to say").fill("You are infected")
    cy = house.server.view(night.code, night.players["Cy"])["seat"]
    house.server.ok("DELETE", f"/api/tables/{night.code}/seats/{cy}", night.gm)
    expect(gm.locator("#boxes .withdrawn")).to_contain_text("“Cy only” is no longer a choice")
    button(gm, "Send").click()
    expect(gm.locator("#notice")).to_contain_text("Nothing was sent")
    expect(gm.get_by_label("What to say")).to_have_value("You are infected")
    assert "You are infected" not in str(house.server.log(night.code, night.gm))


def test_a_target_who_drops_or_a_monster_who_is_renamed_is_not_swapped(house):
    night = evening(house.server, "pumpkin")
    phone = house.seated(night.code, night.players["Bo"], PHONE)
    button(phone, "Melee").click()
    pick(dialog(phone), "Against whom", "Bailiff Imp")
    last = meanwhile(house, night, {"do": "harm", "who": "Bailiff Imp", "amount": 7}, phone)
    expect(dialog(phone).locator(".withdrawn")).to_contain_text("“Bailiff Imp” is no longer")
    expect(dialog(phone).locator("[name='opponent.who']:checked")).to_have_count(0)
    expect(dialog(phone)).not_to_contain_text("% to win")
    button(dialog(phone), "Fight").click()
    pick(dialog(phone), "Against whom", "Night Reaper")
    expect(dialog(phone).locator(".withdrawn")).to_have_count(0)
    fought = press(dialog(phone), "Fight")
    assert fought["view"]["version"] == last["view"]["version"] + 1
    assert fought["events"][0]["target"] == "Night Reaper"

    meanwhile(house, night, {"do": "assign", "who": "Percival", "seat": "Bo"})
    button(phone.locator("#mine"), "Percival").click()
    meanwhile(house, night, {"do": "rename", "who": "Percival", "name": "Percy"})
    expect(phone.locator("#me .name")).to_have_text("Percy")


def test_changing_who_keeps_the_rest_of_a_form(house):
    night = evening(house.server, "pumpkin")
    meanwhile(house, night, {"do": "give", "who": "Grub", "item": "bow"})
    gm = house.seated(night.code, night.gm)
    shot = open_dialog(gm, "missile")
    shot.get_by_label("Hard cover: ¾").check()
    pick(shot, "Who", "Grub")
    expect(shot.get_by_role("group", name="Grub’s side")).to_be_visible()
    expect(shot.get_by_label("Hard cover: ¾")).to_be_checked()

    test = open_dialog(gm, "gm_secret_test")
    test.get_by_label("Difficulty").fill("9")
    test.get_by_label("What for").fill("The hex")
    pick(test, "Who", "Grub")
    expect(test.get_by_label("Nimble")).to_be_visible()
    expect(test.get_by_label("Difficulty")).to_have_value("9")
    press(test, "Roll", exact=True)
    expect(story(gm).locator(".beat").first).to_contain_text("The hex")


def test_a_weapon_chip_is_for_one_character_and_one_hand(house):
    night = evening(house.server, "clowns")
    for who in ("Priya", "Coach Dill"):
        meanwhile(house, night, {"do": "give", "who": who, "item": "axe"})
        meanwhile(house, night, {"do": "ready", "who": who, "item": "axe"})
    gm = house.seated(night.code, night.gm)
    sheet = open_dialog(gm, "gm_sheet", "Priya")
    button(sheet, "punch", exact=True).click()
    expect(button(sheet, "Punch Evil Clown 1")).to_be_visible()
    meanwhile(house, night, {"do": "give", "who": "Priya", "item": "chainsaw"}, gm)
    expect(button(sheet, "Punch Evil Clown 1")).to_be_visible()
    expect(button(open_dialog(gm, "gm_sheet", "Coach Dill"), "with the axe")).to_be_visible()
    meanwhile(house, night, {"do": "ready", "who": "Priya", "item": "chainsaw"}, gm)
    expect(button(open_dialog(gm, "gm_sheet", "Priya"), "with the chainsaw")).to_be_visible()


def row(builder, name):
    return builder.get_by_role("group", name=name, exact=True)


def test_a_monster_is_built_with_nothing_lost_and_can_be_mended_or_withdrawn(house):
    code, gm = house.server.table("pumpkin")
    phone = house.phone(code, "Ann")
    button(phone, "Something else entirely").click()
    builder = dialog(phone)
    builder.get_by_label("Monster’s name").fill("Slippertongue")
    row(builder, "Trait 1").get_by_label("Name").fill("Nimble")
    phone.keyboard.press("Enter")
    expect(row(builder, "Trait 1").get_by_label("Bonus")).to_be_focused()
    row(builder, "Skill 1").get_by_label("Name").fill("Dodge")
    row(builder, "Item 1").get_by_label("Name").fill("ladl")
    row(builder, "Item 1").get_by_label("Size as a weapon").select_option("large")
    row(builder, "Item 1").get_by_label("Name").press_sequentially("e")

    phone.mouse.click(2, 2)
    button(live(phone.reload() and phone), "Something else entirely").click()
    expect(row(builder, "Item 1").get_by_label("Size as a weapon")).to_have_value("large")
    twin = row(builder, "Trait 2").get_by_label("Name")
    twin.fill("Nimble")
    assert twin.evaluate("(field) => field.validationMessage") == "“Nimble” is there twice."
    twin.fill("")
    (made,) = press(builder, "Come to town")["view"]["cast"]
    assert (made["traits"], made["items"][0]["size"]) == ({"Nimble": 1}, "large")
    assert made["stance"]["dodge"] == {"traits": ["Nimble"], "skill": "Dodge"}
    lines = "(name) => name.getClientRects().length"
    assert phone.locator("#me .name").evaluate(lines) == 1

    button(phone, "Change", exact=True).click()
    button(dialog(phone), "Change the sheet").click()
    row(builder, "Trait 1").get_by_label("Name").fill("Quick")
    (made,) = press(builder, "Keep this sheet")["view"]["cast"]
    assert made["stance"]["dodge"]["traits"] == ["Quick"]

    button(phone, "Change", exact=True).click()
    press(dialog(phone), "witch")
    button(dialog(phone), "Withdraw").click()
    press(phone.locator("#confirm"), "Withdraw")
    assert house.server.view(code, gm)["cast"] == []


def test_a_dialog_opens_at_its_top(house):
    night = evening(house.server, "clowns")
    gm = house.seated(night.code, night.gm, PHONE)
    assert open_dialog(gm, "gm_spawn").evaluate("(box) => (box.scrollTop = 400, box.scrollTop)")
    gm.keyboard.press("Escape")
    assert open_dialog(gm, "gm_sheet", "Priya").evaluate("(box) => box.scrollTop") == 0
    gm.locator("#dialog").evaluate("(box) => (box.scrollTop = 400)")
    assert open_dialog(gm, "gm_give", "Priya").evaluate("(box) => box.scrollTop") == 0


def test_typed_text_keeps_its_direction_and_its_joined_emoji(house):
    code, _ = house.server.table()
    phone = house.phone(code, "Ann")
    said = "שלום Ann מה שלומך"
    house.server.send(code, house.server.join(code, "Bo"), {"do": "say", "text": said})
    words = story(phone).locator("bdi", has_text=said)
    assert words.evaluate("(words) => getComputedStyle(words).direction") == "rtl"

    button(phone, "Build my own").click()
    name = dialog(phone).get_by_label("Name")
    full, family = "x" * (int(name.get_attribute("maxlength")) - 4), "👨‍👩‍👧"
    name.fill(full)
    phone.keyboard.insert_text("y" + family)
    expect(name).to_have_value(full + "y")


def test_the_gms_second_call_secret_test_and_hidden_npc_are_like_the_first(house):
    night = evening(house.server, "pumpkin")
    gm = house.seated(night.code, night.gm)
    gm.get_by_label("Difficulty").fill("9")
    for who in ("Grub", "Lupita"):
        assert press(gm, f"Ask {who}")["view"]["calls"][-1]["difficulty"] == 9

    for first in (True, False):
        test = open_dialog(gm, "gm_test", "Grub")
        if first:
            test.get_by_label("Secret").check()
        assert press(test, "Roll", exact=True)["events"][0]["secret"]
        quick = open_dialog(gm, "gm_add").get_by_role("form", name="A quick NPC")
        quick.get_by_placeholder("Name").fill(f"Spy {first}")
        if first:
            quick.get_by_label("Hidden").check()
        assert press(quick, "Add")["view"]["cast"][-1]["hidden"]
