"""Every dialog of both games keeps what was chosen, and every chance shown is the API's."""

import json
import re
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from spookshow.games import GAME_IDS
from spookshow.web.render.templates import SECTIONS, percent
from tests.browser.driving import PHONE, meanwhile, open_dialog, press
from tests.browser.evenings import evening
from tests.browser.test_access import dialogs_in
from tests.samples import samples_of

SETTLED = """async () => {
  const { live } = await import("/static/js/live.js");
  while (!live.current || document.querySelector("[aria-busy=true]")) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""
FILL = """async ([within, chances]) => {
  const { live } = await import("/static/js/live.js");
  for (const [at, chance] of chances.entries()) {
    const field = [...document.querySelectorAll(`${within} form :is(input, select, textarea)`)]
      .filter((each) => !each.matches(":disabled, [type=file], .entry-row:nth-of-type(n+3) *"))[at];
    if (!field) return;
    if (field.matches("[type=radio], [type=checkbox]")) {
      if (chance < 0.4) field.click();
    } else {
      if (field.options) field.selectedIndex = Math.floor(chance * field.options.length);
      else field.value = String(1 + Math.floor(chance * 8));
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    // A pick may have the server draw the rest of its form again.
    while (!live.current) await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""
CHOSEN = """() => Object.fromEntries([...document.querySelectorAll("#dialog form")].map((form) => [
  form.dataset.command ?? form.dataset.call,
  {
    withdrawn: form.querySelector(".withdrawn")?.textContent ?? "",
    values: [...form.querySelectorAll("input, select, textarea")]
      .filter((each) => each.matches("[type=radio], [type=checkbox]") ? each.checked : each.value)
      .map((each) => [each.name || each.id, each.value]),
  },
]))"""
CHANCES = """async (within) => {
  const { bodyOf } = await import("/static/js/controls.js");
  const all = (selector) => [...document.querySelectorAll(`${within} ${selector}`)];
  return [
    ...all(".offer:has(.odds b)").map((offer) => ({
      command: JSON.parse(offer.querySelector("[data-command]").dataset.command),
      hoped: JSON.parse(offer.querySelector("[data-chart]").dataset.chart).hoped,
      shown: offer.querySelector(".odds b").textContent,
    })),
    ...all("[data-preview]:has(.headline)").filter((box) => box.offsetParent).map((box) => ({
      command: bodyOf(box.closest("form"), "command"),
      hoped: JSON.parse(box.dataset.preview).hoped,
      shown: box.querySelector(".headline b").textContent,
    })),
  ];
}"""


def fill_in(page, chance, within="#dialog"):
    page.evaluate(FILL, [within, [chance.random() for _ in range(100)]])


def dialogs_of(game):
    shared = [f"{each}/{name}" for each in SECTIONS for name in dialogs_in(f"{each}/dialogs/")]
    return sorted({*dialogs_in(f"{game}/dialogs/"), *dialogs_in("dialogs/"), *shared} - {"rebuild"})


def about(name, view):
    call = view["calls"][0]
    return f"{call['id']} {call['who']}" if name == "gm_answer" else call["who"]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_what_was_chosen_is_intact_or_visibly_withdrawn(house, game):
    night, chance = evening(house.server, game), Random(game)
    gm, view = house.seated(night.code, night.gm), house.server.view(night.code, night.gm)
    subject, forms, withdrawals = view["calls"][0]["who"], 0, 0
    others = [each["name"] for each in view["cast"] if each["name"] != subject]
    for name in dialogs_of(game):
        open_dialog(gm, name, about(name, view))
        fill_in(gm, chance)
        if not (before := gm.evaluate(CHOSEN)):
            continue
        picked = [each for each in others if json.dumps(each) in json.dumps(before)]
        leaver = chance.choice(picked or others)
        changes = [
            {"do": "add_ready_made"},
            {"do": "give", "who": subject, "item": "axe"},
            {"do": "remove", "who": leaver},
        ]
        for change in changes:
            meanwhile(house, night, change, gm)
            gm.evaluate(SETTLED)
            after = gm.evaluate(CHOSEN)
            for form, was in before.items():
                now = after[form]
                lost = [each for each in was["values"] if each not in now["values"]]
                swapped = [each for each in now["values"] if each not in was["values"]]
                if now["withdrawn"]:
                    # A newcomer can use up a party size that a rehearsal had on offer.
                    assert re.search(rf"{re.escape(leaver)}|stand-ins", now["withdrawn"]), name
                    expect(gm.locator("#dialog .withdrawn").first).to_be_visible()
                    withdrawals += 1
                else:
                    assert not lost, (name, change)
                was_picked = {field for field, value in lost if value == leaver}
                assert not [each for each in swapped if each[0] in was_picked], (name, change)
        forms += len(before)
        for _ in changes:
            meanwhile(house, night, {"do": "undo"}, gm)
    assert forms > 10
    assert withdrawals > 2


class Chances:
    def __init__(self, house, night):
        self.house, self.night, self.checked = house, night, set()

    def check(self, page, token, within):
        page.evaluate(SETTLED)
        for each in page.evaluate(CHANCES, within):
            asked = each["command"] | {"odds": True}
            odds = self.house.server.send(self.night.code, token, asked)["odds"]
            exact = sum(Fraction(odds.get(outcome, 0)) for outcome in each["hoped"])
            assert each["shown"] == percent(float(exact)), each
            self.checked.add(json.dumps(asked))


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_every_chance_shown_is_the_odds_of_what_its_button_would_send(house, game):
    night, chance = evening(house.server, game), Random(game)
    chances, view = Chances(house, night), house.server.view(night.code, night.gm)
    gm = house.seated(night.code, night.gm)
    chances.check(gm, night.gm, "#main")
    for name in dialogs_of(game):
        if open_dialog(gm, name, about(name, view)).locator("[data-preview], .odds").count():
            for _ in range(2):
                chances.check(gm, night.gm, "#dialog")
                fill_in(gm, chance)
            meanwhile(house, night, {"do": "harm", "who": view["cast"][0]["name"], "amount": 1}, gm)
            chances.check(gm, night.gm, "#dialog")

    token = night.players["Bo"]
    phone, own = house.seated(night.code, token, PHONE), view["cast"][1]["name"]
    for difficulty in (6, 7):
        meanwhile(
            house, night, samples_of(game).CALL | {"who": [own], "difficulty": difficulty}, phone
        )
    for _ in range(3):
        chances.check(phone, token, "#main")
        fill_in(phone, chance, "#main")
        chances.check(phone, token, "#main")
        if phone.locator("#call").count():
            press(phone.locator("#call"), "Roll")
    assert len(chances.checked) > 15
