"""Evenings in Pumpkin Town with no script, by clicks alone: with a GM, and with none."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.driving import (
    PHONE,
    button,
    caught_up,
    dialog,
    feature,
    live,
    overflows,
    press,
    story,
)

# Whether a button that does something in town is wholly between the top bar and the dock.
SOMETHING_TO_DO = """() =>
    [...document.querySelectorAll("#go .primary, #go [data-command], #outing [data-command]")]
    .some((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const shows = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
        return shows(top + 2) && shows(bottom - 2);
    })"""


def opened(scope, name, exact=False):
    page = getattr(scope, "page", scope)
    button(scope, name, exact).click()
    expect(page.locator("#dialog-title")).to_be_visible()
    return dialog(page)


def told(result, kind):
    return next(each for each in result["events"] if each["kind"] == kind)


def sheet_of(result, name):
    return next(each for each in result["view"]["cast"] if each["name"] == name)


def move_the_party(gm, place):
    gm.get_by_role("radio", name=place).check()
    return press(gm.locator("#streets"), "there")


@pytest.mark.long
def test_an_evening_with_a_gm_and_no_prepared_adventure(house):
    gm, code, token = house.gm("pumpkin")
    server = house.server
    server.send(code, server.join(code, "Bo"), {"do": "add_ready_made", "template": "Grub"})
    witch = house.phone(code, "Ann")
    builder = opened(witch, "Witch")
    builder.locator("summary", has_text="Spells").click()
    builder.get_by_label("Bottled Nerve").uncheck()
    builder.get_by_label("Mood Lighting").check()
    builder.get_by_text("A question about yourself").click()
    builder.get_by_label("Do I belong here?").check()
    press(builder, "Come to town")
    for chosen in ("Hindsight in Advance", "Mood Lighting", "Do I belong here?"):
        expect(witch.locator("#sheet")).to_contain_text(chosen)
    expect(witch.locator("#sheet")).not_to_contain_text("Bottled Nerve")

    town = move_the_party(gm, "Cutpurse Lane")["view"]["town"]
    tall = next(each for each in town["people"] if each["name"] == "Mr Tall")
    expect(gm.locator("#here")).to_contain_text(tall["want"])
    expect(witch.locator("#here h2")).to_have_text("Cutpurse Lane")
    assert witch.evaluate(SOMETHING_TO_DO)
    for draw, kind in (("Rumour", "rumour"), ("Passer-by", "passed_by")):
        expect(story(witch)).to_contain_text(told(press(gm, draw), kind)["line"])
    oracle = press(opened(gm, "Oracle"), "Ask", exact=True)
    expect(story(gm)).to_contain_text(oracle["events"][-1]["line"])

    press(witch, "Talk to Mr Tall")
    card = opened(gm.locator("#here"), "Mr Tall")
    expect(card).to_contain_text(tall["secret"])
    assert not barriers(gm)
    assert tall["secret"] not in story(witch).text_content()
    button(card, "Let it out").click()
    press(gm.locator("#confirm"), "Let it out")
    expect(story(witch)).to_contain_text(tall["secret"])
    for _ in range(2):
        press(card.get_by_role("group", name="Regard for Wendeline"), "Think better")
    button(card, "Close").click()
    expect(witch.locator("#here")).to_contain_text("friend +2")

    before = sheet_of(press(opened(witch, "Cast", exact=True), "Mood Lighting"), "Wendeline")
    assert before["candy"] < 5
    shop = opened(gm, "Shop, and things to do")
    button(shop, "Grub", exact=True).click()
    expect(shop).to_contain_text("Grub has 5 candy")
    assert sheet_of(press(shop, "skeleton key"), "Grub")["candy"] == 0
    button(shop, "Close").click()

    trouble = press(gm, "Trouble", exact=True)["view"]["town"]["trouble"]
    expect(witch.locator("#matter")).to_contain_text(trouble["text"])
    stage = house.seated(code, server.stage(code, token), path="stage")
    expect(stage.locator("#on-location")).to_contain_text(trouble["text"])
    expect(stage.locator("#atlas .here")).to_contain_text("Cutpurse Lane, with Grub, Wendeline")
    stage.close()
    assert witch.evaluate(SOMETHING_TO_DO)
    assert press(gm.locator("#matter"), trouble["ways"][0]["label"])["outcome"]

    press(gm, "Night falls")
    expect(gm.locator(".town-map")).to_have_attribute("data-shift", "night")
    plots = opened(gm, "Hexes and plots")
    plots.get_by_role("combobox", name="Hex").select_option("earworm")
    hexed = told(press(plots, "Lay it"), "hex_lies")["facts"]["spell"]
    button(plots, "Close").click()
    expect(gm.locator("#here")).to_contain_text(f"Secret hex: {hexed}")
    assert hexed not in witch.content()
    assert told(press(witch, "Talk to"), "hex_sprang")["facts"]["spell"] == hexed

    gm.get_by_role("radio", name="Hell").check()
    button(gm, "Go there").click()
    expect(gm.locator("#notices")).to_contain_text("Only the dead")
    press(gm, "Overrule")
    expect(witch.locator("#here h2")).to_have_text("Hell")
    for place in ("Catacombs", "Cemetery"):
        move_the_party(gm, place)
    cast = press(gm, "Pumpkinus")["view"]["cast"]
    assert {(each["status"], each["hp"]) for each in cast} == {("alive", 20)}
    assert not overflows(witch)


class Evenings:
    """Two phones that do whatever is asked of them, and vary what they do."""

    def __init__(self, server, code, token, phones):
        self.server, self.code, self.token, self.phones = server, code, token, phones
        self.hands = cycle(("Help", "Meddle"))
        self.deeds = cycle((self.chat, self.cast, self.improvise, self.shop, self.do_a_thing))
        self.sent, self.troubles = set(), []

    def play(self):
        """Until the evening ends. Gives the last view."""
        with self.server.live(self.code, self.token) as next_frame:
            view = next_frame()["view"]
            while view["story"]["phase"] != "ended":
                awaited, version = view["story"]["to_act"], view["version"]
                if awaited:
                    version = self.act(view, awaited[0])["view"]["version"] - 1
                while view["version"] <= version:
                    view = next_frame()["view"]
        return view

    def act(self, view, name):
        phone, town = self.phones[name], view["town"]
        caught_up(phone, view["version"])
        phone.evaluate("scrollTo(0, 0)")
        assert phone.evaluate(SOMETHING_TO_DO), town["trouble"] or town["go"]
        trouble, matter = town["trouble"], phone.locator("#matter")
        if trouble and trouble["who"] != name and not trouble["everyone"]:
            return self.press(matter, next(self.hands))
        if trouble:
            self.troubles.append((view["day"], trouble["id"]))
            return self.press(matter.locator(".offer"), "")
        afoot = [each["name"].removeprefix("The ") for each in town["places"] if each["afoot"]]
        if afoot and not town["go"]["moved"]:
            atlas = opened(phone, "Go to")
            atlas.get_by_role("radio", name="afoot").first.check()
            return self.press(atlas, "Go there")
        return next(self.deeds)(phone) or self.do_a_thing(phone)

    def press(self, scope, name):
        page = getattr(scope, "page", scope)
        with page.expect_request("**/commands") as request:
            result = press(scope, name)
        self.sent.add(request.value.post_data_json["do"])
        return result

    def chat(self, phone):
        return button(phone, "Talk to").count() and self.press(phone, "Talk to")

    def from_drawer(self, phone, drawer):
        if not button(phone.locator("#here"), drawer, exact=True).count():
            return None
        drawn = opened(phone.locator("#here"), drawer, exact=True)
        result = self.press(drawn.locator(".offer"), "")
        phone.keyboard.press("Escape")
        return result

    def cast(self, phone):
        return self.from_drawer(phone, "Cast")

    def shop(self, phone):
        return self.from_drawer(phone, "Shop")

    def improvise(self, phone):
        idea = opened(phone.locator("#here"), "Improvise")
        idea.get_by_role("textbox").fill("Juggles <three> turnips")
        if "improvise" not in self.sent:
            assert not barriers(phone)
        result = self.press(idea, "Try it")
        # The lead has passed on, and the other phone can still read what came of it.
        for each in self.phones.values():
            expect(each.locator("#lately")).to_contain_text("Juggles <three> turnips")
        return result

    def do_a_thing(self, phone):
        deeds = phone.locator("#here .offer")
        return (
            self.press(deeds, "")
            if deeds.count()
            else self.press(phone, re.compile("End the go|Loiter"))
        )


@pytest.mark.long
def test_two_evenings_running_with_two_phones_and_no_gm(brisk_house):
    house = brisk_house
    ann = house.device(PHONE)
    ann.goto(house.server.gm_link)
    ann.get_by_label("Your name").fill("Ann")
    button(feature(ann, "An Evening on the Town"), "Play with no GM").click()
    code = live(ann).url.split("/")[-1]
    token = house.server.join(code, "Bo")
    phones = {"Maud Hemlock": ann, "Lucian Pale": house.seated(code, token, PHONE)}
    for name, phone in phones.items():
        press(phone, name)
    evenings = Evenings(house.server, code, token, phones)
    views = []
    for evening in (1, 2):
        if views:
            press(ann, "Another evening")
        for phone in phones.values():
            press(phone, "Roll the film")
        expect(ann.locator("#go")).to_be_visible()
        expect(ann.locator("#lately")).to_contain_text(f"Evening {evening}")
        assert views or not barriers(ann)
        views.append(evenings.play())
        for name, phone in phones.items():
            expect(phone.locator("#tale")).to_contain_text("And So to Bed")
            expect(phone.locator("#lately")).to_contain_text("Pumpkinus")
            expect(phone.locator("#sheet")).to_contain_text(
                views[-1]["town"]["monsters"][name]["question"]["text"]
            )

    host = ann.evaluate("async () => (await import('/static/js/keys.js')).seatToken()")
    stage = house.seated(code, house.server.stage(code, host), path="stage")
    told_last = [e["line"] for e in house.server.log(code, token) if e["kind"] == "story_text"][-1]
    expect(stage.locator(".on-stage")).to_have_text(told_last)

    assert evenings.sent >= {"go", "talk", "buy", "cast", "improvise", "help", "meddle", "attempt"}
    first, second = ({key for day, key in evenings.troubles if day == n} for n in (1, 2))
    assert first and second and first.isdisjoint(second)
    met = [{each["name"] for each in view["town"]["people"] if each["met"]} for view in views]
    assert met[0] and met[0] <= met[1]
    button(ann, "Menu").click()
    known = opened(dialog(ann), "Who’s who")
    for name in met[0]:
        expect(known).to_contain_text(name)
