"""An evening in Pumpkin Town, by clicks alone. Real dice are on, so every face is tapped in."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, caught_up, dialog, overflows, pick, press, story


def roll(scope, name, *faces):
    """Press a button, tap in each die that is asked for, and answer with the result."""
    page = scope.page
    keypad = page.locator("#keypad")
    with page.expect_response(
        lambda reply: reply.ok and "idempotency-key" in reply.request.headers
    ) as sent:
        button(scope, name, exact=True).click()
        for face in faces:
            button(keypad, str(face), exact=True).click()
    result = sent.value.json()
    caught_up(page, result["view"]["version"])
    return result


def hp(result, name):
    return next(each["hp"] for each in result["view"]["cast"] if each["name"] == name)


def opened(scope, name):
    button(scope, name).click()
    return dialog(getattr(scope, "page", scope))


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def come_to_town(house, code, player, kind):
    phone = house.phone(code, player)
    press(opened(phone, kind), "Come to town")
    return phone


def call(gm, reason, band, who):
    gm.get_by_label("What it is for").fill(reason)
    button(gm.locator("#calling"), band).click()
    press(gm, who)


def a_trapped_and_locked_door(gm, goblin):
    call(gm, "The trap", "hard", "Ask Grub")
    ticket = goblin.locator("#call")
    expect(ticket).to_contain_text("20% to succeed")
    for talent in ("Nimble", "Perceptive", "Traps"):
        ticket.get_by_label(talent).check()
    expect(ticket.locator(".throw")).to_contain_text("d10 + 6")
    expect(ticket).to_contain_text("80% to succeed")
    assert not overflows(goblin)
    assert roll(ticket, "Roll", 3)["outcome"] == "success"

    call(gm, "The lock", "hard", "Ask Grub")
    expect(ticket).to_contain_text("The lock")
    for talent in ("Nimble", "Perceptive", "Traps", "Pick Locks"):
        ticket.get_by_label(talent).check()
    assert roll(ticket, "Roll", 2)["outcome"] == "failure"
    expect(story(gm)).to_contain_text("2 + 2 Nimble + 2 Perceptive + 2 Pick Locks = 8, to beat 8")


def a_hex_for_the_witch_alone(gm, goblin, witch):
    gm.locator("#calling").get_by_label("Difficulty").fill("rank-7(C:Magic related skill)")
    press(gm, "Ask everyone")
    expect(goblin.locator("#call")).to_contain_text("closed test")
    expect(button(goblin.locator("#call"), "Roll")).to_have_count(0)
    press(goblin, "Sit this one out")
    witch.locator("#call").get_by_label("Witchcraft").check()
    result = roll(witch.locator("#call"), "Roll", 5)
    assert (result["outcome"], result["view"]["calls"]) == ("success", [])


def three_on_one_with_a_parry(gm):
    roster = opened(gm, "Add someone")
    for foe in ("Goblin Rowdy", "Bailiff Imp", "Night Reaper"):
        press(roster, foe)
    button(roster, "Close").click()
    gang = opened(gm, "Gang attack")
    expect(gang.get_by_label("Parry")).to_be_checked()
    # Grub, at +2 − 3, beats the first, turns aside all but 1 of the second, and meets the scythe.
    result = roll(gang, "Pile on", 1, 9, 5, 5, 9, 2)
    assert [hp(result, name) for name in ("Goblin Rowdy", "Grub")] == [8, 20 - 1 - 12]
    expect(gm.locator("#cast-pc")).to_contain_text("Outnumbered −3")


def a_shot_into_cover(gm):
    shot = opened(gm.locator("#moves"), "Missile")
    pick(shot, "Who", "Wendeline")
    group(shot, "Wendeline’s side").get_by_label("Witchcraft").check()
    pick(shot, "Against whom", "Bailiff Imp")
    expect(group(shot, "The other side").get_by_label("Sly")).to_be_visible()
    expect(shot).to_contain_text("64% to hit")
    shot.get_by_label("Hard cover: ¾").check()
    expect(shot).to_contain_text("36% to hit")
    assert hp(roll(shot, "Let fly", 6, 4), "Bailiff Imp") == 6 - 1 - 2


def a_death(gm, goblin):
    blow = opened(opened(gm.locator("#cast-npc"), "Night Reaper"), "Melee")
    pick(blow, "Against whom", "Grub")
    group(blow, "The other side").get_by_label("Hit back").check()
    assert hp(roll(blow, "Fight", 10, 1), "Grub") == 7 - 17
    expect(goblin.locator("#main")).to_contain_text("You are out cold")
    expect(opened(gm, "Night falls")).to_contain_text("Bleeding: Grub")
    button(dialog(gm), "Cancel").click()
    roll(gm.locator("#clock"), "5 minutes", 6, 4)


def the_journey_back(gm, goblin):
    below = goblin.locator("#below")
    expect(below.get_by_role("heading", name="In Hell")).to_be_visible()
    assert not overflows(goblin)
    assert roll(below, "Press on", 9)["outcome"] == "success"
    expect(below.get_by_role("heading", name="In the Catacombs")).to_be_visible()
    press(gm, "Move on")
    expect(below.get_by_role("heading", name="In the grave")).to_be_visible()
    roll(below, "Press on", 7)
    expect(gm.locator("#clock")).to_contain_text("Has dug free")
    assert hp(press(gm, "Let them out"), "Grub") == 20
    expect(goblin.get_by_role("heading", name="Try something")).to_be_visible()


def dusk(gm, goblin):
    press(gm, "Night falls")
    assert hp(roll(gm.locator("#clock"), "Dusk returns", 2), "Bailiff Imp") == 5
    expect(goblin.locator("#town")).to_contain_text("Day 2")


@pytest.mark.long
def test_an_evening(house):
    gm, code, _ = house.gm("pumpkin")
    menu = opened(gm, "Menu")
    press(menu, "Real dice")
    button(menu, "Close").click()
    goblin = come_to_town(house, code, "Pat", "Goblin")
    witch = come_to_town(house, code, "Sam", "Witch")

    a_trapped_and_locked_door(gm, goblin)
    a_hex_for_the_witch_alone(gm, goblin, witch)
    three_on_one_with_a_parry(gm)
    a_shot_into_cover(gm)
    a_death(gm, goblin)
    the_journey_back(gm, goblin)
    dusk(gm, goblin)


def test_a_ready_made_can_be_changed_by_its_player_and_then_by_the_gm(house):
    gm, code, _ = house.gm("pumpkin")
    builder = opened(house.phone(code, "Pat"), "Goblin")
    builder.get_by_label("Monster’s name").fill('<b>Dr. "Bo"')
    builder.get_by_text("Change anything").click()
    group(builder, "Trait 1").get_by_label("Name").fill("Mr. Big")
    for _ in range(2):
        button(group(builder, "Trait 1"), "More").click()
    group(builder, "Skill 4").get_by_label("Name").fill("Hexes")
    group(builder, "Skill 4").get_by_label("Tags").fill("magic, rude")
    group(builder, "Item 1").get_by_label("Name").fill("axe")
    expect(builder).to_contain_text("2 too many")
    expect(builder).to_contain_text("Mr. Big at +4")
    assert not overflows(builder.page)
    [made] = press(builder, "Come to town")["view"]["cast"]
    assert made["traits"] == {"Mr. Big": 4, "Perceptive": 2, "Sneaky": 1}
    assert (made["skills"]["Hexes"], made["tags"]["Hexes"]) == (1, ["magic", "rude"])
    assert [item.get("damage") for item in made["items"]] == [2, 1, None]
    assert made["stance"]["melee"] == {
        "traits": ["Mr. Big"],
        "skill": None,
        "weapon": "axe",
        "parry": True,
    }

    pencil = opened(opened(gm.locator("#cast-pc"), made["name"]), "Edit the sheet")
    group(pencil, "Trait 2").get_by_label("Name").fill("")
    pencil.get_by_label("Candy").fill("12")
    [edited] = press(pencil, "Save the sheet")["view"]["cast"]
    assert edited == made | {"traits": {"Mr. Big": 4, "Sneaky": 1}, "candy": 12, "hidden": False}
