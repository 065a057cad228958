"""The Clown'pocalypse screens: a newcomer's first minute, odds, and the GM's forms."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, dialog, live, overflows, press, story

ADA = {"do": "add_character", "name": "Ada", "abilities": {"cool": 2, "brawl": 3, "brains": 2}}


def test_from_the_qr_code_to_a_first_roll_in_six_taps_and_200_kb(house):
    code, _ = house.server.table()
    phone, loaded, frames = house.device(PHONE), [], []
    phone.context.add_init_script(
        "addEventListener('pointerdown', () => sessionStorage.taps = ~~sessionStorage.taps + 1)"
    )
    phone.on("requestfinished", lambda request: loaded.append(request.sizes()))
    phone.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    phone.goto(f"/join/{code}")
    phone.get_by_label("Your name").tap()
    phone.keyboard.type("Zoë")
    button(phone, "Take my seat").tap()
    live(phone).wait_for_load_state("networkidle")
    weight = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in loaded)
    assert 20_000 < weight + sum(map(len, frames)) < 200_000

    button(phone, "Surprise me").tap()
    expect(phone.locator("#sheet")).to_be_visible()
    expect(phone.locator("#first-time li")).to_have_count(3)
    button(phone, "Got it").tap()
    button(phone, "Brains", exact=True).tap()
    expect(story(phone).locator(".beat")).to_have_count(2)
    assert int(phone.evaluate("sessionStorage.taps")) == 5
    assert not overflows(phone)

    phone.locator("#latest").tap()
    expect(dialog(phone)).to_contain_text("over 7")
    rule = dialog(phone).get_by_role("link", name="Read the rule")
    expect(rule).to_have_attribute("href", f"/rules/clowns?table={code}#checks")
    live(phone.reload() and phone)
    expect(phone.locator("#first-time")).to_have_count(0)


def test_a_button_shows_the_rules_own_odds_unless_they_are_hidden(house):
    code, gm = house.server.table()
    token = house.server.join(code, "Ann")
    house.server.send(code, token, ADA)
    house.server.send(code, gm, {"do": "spawn", "kind": "hobo"})
    phone = house.seated(code, token, PHONE)
    punch = phone.locator('.offer[data-key="Punch Hobo Clown 1"]')
    # 35 rolls in 36 hit, 5 faces in 6 reach its Body, and 1 in 6 on the chart ends it.
    button(punch, "14% to destroy").click()
    expect(dialog(phone).get_by_role("row", name="Miss")).to_contain_text("1/36")
    expect(dialog(phone).get_by_role("row", name="Destroyed")).to_contain_text("175/1296")
    button(dialog(phone), "Close").click()

    button(phone, "Other difficulty").click()
    expect(dialog(phone)).to_contain_text("58% to succeed")
    button(phone, "More Difficulty").click()
    expect(dialog(phone)).to_contain_text("42% to succeed")

    house.server.send(code, gm, {"do": "settings", "hide_foe_numbers": True})
    expect(punch.locator(".odds")).to_have_count(0)
    expect(phone.locator("#others")).not_to_contain_text("Body")


def test_the_gm_calls_on_an_offline_player_overrules_and_edits(house):
    gm, code, token = house.gm()
    house.server.send(code, house.server.join(code, "Ann"), ADA)

    def cast():
        return house.server.view(code, token)["cast"]

    button(gm, "Call a check").click()
    press(dialog(gm), "Brains")
    call = gm.get_by_role("group", name="Ada’s call")
    expect(call).to_contain_text("Brains, difficulty 7 Offline")
    press(call, "Roll")
    button(gm, "Call a check").click()
    press(dialog(gm), "Freak Out")
    press(call, "Waive")
    expect(call).to_have_count(0)

    button(gm, "Spawn").click()
    dialog(gm).get_by_label("Hidden").check()
    dialog(gm).get_by_text("Change the name").click()
    dialog(gm).get_by_label("Speed").fill("9")
    press(dialog(gm), "Rodeo Clown")
    assert (cast()[1]["hidden"], cast()[1]["speed"]) == (True, 9)

    button(gm.locator("#people"), "Ada").click()
    dialog(gm).get_by_label("Condition").select_option("stunned")
    press(dialog(gm), "Add", exact=True)
    button(dialog(gm), "Hide").click()
    expect(gm.get_by_role("alert")).to_contain_text("stunned")
    press(gm, "Overrule")
    expect(story(gm)).to_contain_text("The GM overrules the rules.")

    button(gm.locator("#people"), "Ada").click()
    press(dialog(gm), "Lift Stunned")
    dialog(gm).get_by_label("Amount").fill("3")
    press(dialog(gm), "Harm", exact=True)
    press(dialog(gm), "Heal")
    assert cast()[0]["max_hp"] - cast()[0]["hp"] == 2
    button(dialog(gm), "Give an item").click()
    dialog(gm).get_by_label("Item", exact=True).fill("wok")
    dialog(gm).get_by_label("As a weapon").select_option("melee")
    press(dialog(gm), "Give", exact=True)

    button(gm.locator("#clowns"), "Lurker 1").click()
    press(dialog(gm), "Reveal")
    button(gm.locator("#people"), "Ada").click()
    button(dialog(gm), "Another attack").click()
    expect(dialog(gm).get_by_role("row", name="Destroyed")).to_be_visible()
    assert "wok" in press(dialog(gm), "Roll the attack")["events"][0]["text"]
    house.server.send(code, token, {"do": "spawn", "kind": "mime"})
    assert press(gm, "Clowns act")["ok"]


def test_a_player_readies_hands_over_and_drops_gear(house):
    code, gm = house.server.table()
    token = house.server.join(code, "Ann")
    house.server.send(code, token, ADA)
    house.server.send(code, gm, {"do": "add_ready_made", "template": "Bystander"})
    for item in ("axe", "pie"):
        house.server.send(code, gm, {"do": "give", "who": "Ada", "item": item})
    phone = house.seated(code, token, PHONE)
    button(phone, "Gear").click()
    press(dialog(phone).get_by_role("group", name="pie"), "Ready")
    press(dialog(phone).get_by_role("group", name="axe"), "Hand to Bystander")
    press(dialog(phone).get_by_role("group", name="pie"), "Drop")
    button(dialog(phone), "Close").click()
    cast = press(phone, "Pick up the pie")["view"]["cast"]
    assert [each["holding"] for each in cast] == ["pie", "axe"]
