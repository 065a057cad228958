"""A group meets again, on a server that has a new address."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import House, button, dialog, live, press
from tests.serving import Server

OPENING = "The last bus has gone, and somebody has tied a balloon to the stop."


def say(gm, text, to="To all"):
    gm.get_by_label("What to say").fill(text)
    gm.get_by_label("Who hears it").select_option(label=to)
    press(gm, "Send")


def write(page, kind, title, text, *, shared=False):
    button(page, "Notebook").click()
    button(page, "Write a note").click()
    dialog(page).get_by_label(kind).check()
    dialog(page).get_by_label("Title").fill(title)
    dialog(page).get_by_role("textbox", name="Note").fill(text)
    dialog(page).get_by_label("Share it").set_checked(shared)
    button(dialog(page), "Save").click()
    expect(page.locator("#found")).to_contain_text(text)
    button(dialog(page), "Close").click()


def first_evening(house):
    gm = house.device()
    gm.goto(house.server.gm_link)
    button(gm, "Start Clown").click()
    code = live(gm).locator("#welcome .code").inner_text()
    ann, ben = house.phone(code, "Ann"), house.phone(code, "Ben")
    press(ann, "Priya")
    press(ben, "Big Sal")
    say(gm, OPENING)
    button(gm, "Add a person").click()
    dialog(gm).get_by_label("Name", exact=True).fill("Mabel")
    dialog(gm).get_by_label("NPC", exact=True).check()
    dialog(gm).get_by_label("Weakness").fill("bees")
    press(dialog(gm), "Roll hit points")
    say(gm, "Mabel has the ferry key.", to="Ann only")
    write(gm, "A person", "Mabel", "She is the ringmaster’s mother.")
    write(ben, "A place", "The pier", "Where the ferry is.", shared=True)

    button(gm, "Spawn").click()
    press(dialog(gm), "Mime")
    press(ben, "Punch Mime 1")
    button(gm.locator("#people"), "Mabel").click()
    press(dialog(gm), "Remove from the cast")
    gm.keyboard.press("Escape")
    button(gm, "Next scene").click()
    dialog(gm).get_by_label("Title").fill("The pier")
    press(gm, "Cut to scene 2")

    gm.goto("/")
    button(gm, f"Rename {code}").click()
    dialog(gm).get_by_label("Name").fill("Tuesdays")
    button(dialog(gm), "Rename").click()
    expect(button(gm, f"Rename {code}: Tuesdays")).to_be_focused()
    for page in (gm, ann, ben):
        page.goto("about:blank")
    return code, gm, ann, ben


@pytest.mark.long
def test_a_second_evening_on_another_port(browser, tmp_path):
    last_week, this_week = Server(tmp_path), Server(tmp_path)
    while this_week.port == last_week.port:
        this_week = Server(tmp_path)
    with House(browser, last_week) as house:
        with last_week:
            code, gm, ann, ben = first_evening(house)
        with this_week:
            second_evening(this_week, code, gm, ann, ben)
            for page in (gm, ann, ben):
                page.close()


def second_evening(server, code, gm, ann, ben):
    gm.goto(server.gm_link)
    for fact in ("Tuesdays", "Scene 2: The pier", "Priya, Big Sal", "Last played"):
        expect(gm.locator("#tables li")).to_contain_text(fact)
    button(gm, "Resume").click()
    live(gm)
    for phone, name, character in ((ann, "Ann", "Priya"), (ben, "Ben", "Big Sal")):
        phone.goto(f"{server.url}/join/{code}")
        button(phone, name).tap()
        button(gm, f"Let in {name}").click()
        expect(live(phone).locator("#sheet")).to_contain_text(character)

    for page in (gm, ann, ben):
        told = page.locator("#previously")
        expect(told).to_contain_text("Previously, on Tuesdays…")
        expect(told).to_contain_text(OPENING)
        assert ("ferry key" in told.inner_text()) == (page is not ben)
    assert barriers(ann) == []
    expect(ann.locator("#inbox")).to_be_hidden()
    expect(button(ann, "Skip")).to_be_in_viewport(ratio=1)
    for page, way_on in ((gm, "On with the show"), (ann, "Skip"), (ben, "On with the show")):
        button(page, way_on).click()
        expect(page.locator("#previously")).to_have_count(0)

    button(gm, "Notebook").click()
    expect(gm.locator("#found")).to_contain_text("ringmaster’s mother")
    press(gm, "Bring back Mabel")
    expect(gm.locator("#people")).to_contain_text("Mabel")
    expect(ben.locator("#main")).to_contain_text("Mabel")

    for phone, hits in ((ann, ["Where the ferry is", "ferry key"]), (ben, ["Where the ferry is"])):
        button(phone, "Notebook").tap()
        phone.get_by_label("Search the notebook").fill("ferry")
        expect(phone.locator("#found .leaf")).to_contain_text(hits)
        expect(phone.locator("#found .leaf")).to_have_count(len(hits))
        assert "ringmaster" not in phone.content()
