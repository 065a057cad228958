"""The editor loses nothing: not what a file says, not a link, and not a keystroke."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from spookshow.adventures.dealing.deal import deal
from spookshow.adventures.dealing.deck import bundled_deck
from spookshow.adventures.format.loading import bundled_document, bundled_ids
from spookshow.games import load_game
from spookshow.generator.fights import Fitter
from spookshow.shelf.documents import from_file
from tests.browser.access import barriers, tab_to
from tests.browser.driving import PHONE, button, dialog, live
from tests.browser.editing import (
    card,
    click,
    edit,
    field,
    group,
    on_the_shelf,
    open_card,
    saved,
    shelved,
    write,
)
from tests.serving import HOST_KEY

DOCS = Path(__file__).parents[2] / "docs"
SHORT_FORMS = {
    "format": 1,
    "type": "adventure",
    "game": "clowns",
    "title": "Short Forms",
    "content_notes": "clowns",
    "clowns": [{"name": "Mall Santa", "df": 5, "body": 3, "speed": 2}],
    "items": ["gift card"],
    "scenes": {
        "Car Park": {
            "Title": "Car Park",
            "npcs": "Bystander",
            "weakness": "A sale is on.",
            "calls": {"check": "Freak Out", "who": ["chooser", "Bystander"]},
            "choices": {
                "label": "Go in",
                "check": {"ability": "run", "difficulty": 7},
                "set": "went_in",
                "success": "13",
                "failure": {"go": "13", "effects": {"do": "spawn", "kind": "mall_santa"}},
            },
        },
        "13": {"title": "Grotto", "foes": "mall santa", "finds": "gift card", "go": "2"},
        "2": {"title": "Roof", "foes": [{"kind": "Mall Santa", "count": 2}, "mime"], "go": "out"},
    },
    "endings": {"out": {"title": "Out", "asides": {"needs": {"flag": "went_in"}, "text": "In."}}},
}

# Opens every card and all that folds on it. Answers with whatever the document says that no
# control shows, once it has typed in a box of each kind and put it back as it was.
GO_THROUGH_IT_ALL = """async () => {
    const from = (name) => import(`/static/editor/${name}.js`);
    const [{ drawCard }, links, slots, view, { draft }] =
        await Promise.all(["card", "links", "slots", "view", "draft"].map(from));
    for (const slot of slots.root().within()) view.unfolded.add(slot.key);
    const cards = links.parts().flatMap((each) => (each.isSection ? each.entries : [each]));
    const poster = links.posterFields().filter((each) => each.field.shown !== "never");
    const words = (value) => slots.keyword(value).replaceAll("_", "");
    const said = (value) =>
        typeof (value ?? {}) === "object" ? Object.values(value ?? {}).flatMap(said) : [value];
    const onCard = (selector) => [...document.querySelectorAll(`#card :is(${selector})`)];
    const [unseen, tried] = [[], new Set()];
    for (const card of [slots.root(), ...cards]) {
        const before = draft.document;
        drawCard(card);
        if (draft.document !== before) unseen.push(`Merely looking at ${card.key} changed it.`);
        const shown = new Set(onCard("input, textarea, select").flatMap((each) =>
            each.type === "checkbox" ? [each.checked, each.checked && each.value]
                : [each.value, each.selectedOptions?.[0]?.text]).map(words));
        for (const each of card.within()) if (each.shape.picture) shown.add(words(each.value));
        for (const value of said((card.parent ? [card] : poster).map((each) => each.value)))
            if (!shown.has(words(value))) unseen.push(`${card.key}: ${value}`);
        unseen.push(...onCard(".stray").map((each) => each.textContent));

        for (const box of onCard("textarea, input:not([type=file], [type=checkbox])")) {
            const [was, { field }] = [box.value, box.closest(".placed").place];
            if (!was || tried.has(field)) continue;
            tried.add(field);
            for (box.value of [`${was}1`, was]) box.dispatchEvent(new Event("input"));
        }
    }
    return unseen;
}"""


def example(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return YAML(typ="safe").load(re.search(r"```yaml\n(format: .*?)```", text, re.S)[1])


def as_read(document):
    """In its own order. A name that is typed again may change its capitals and underscores."""
    return json.dumps(document, indent=0).replace("_", " ").casefold().splitlines()


def goes_through_unchanged(house, page, document):
    entry = shelved(house.server, document)
    assert edit(house, entry, page=page).evaluate(GO_THROUGH_IT_ALL) == [], document["title"]
    saved(page)
    assert as_read(on_the_shelf(house.server, entry)) == as_read(document)


@pytest.mark.long
def test_whatever_a_file_says_is_shown_and_goes_through_unchanged(house):
    dealt = Fitter(deal(bundled_deck(load_game("clowns")), 1, "short"), 3, 1).at(1)
    documents = [from_file(bundled_document(each)) for each in bundled_ids()]
    documents += [dealt, SHORT_FORMS, example("town-data.md"), example("generated-features.md")]
    page = house.device()
    for document in documents:
        goes_through_unchanged(house, page, document)


@pytest.mark.long
def test_a_plain_list_of_scenes_with_no_game_is_opened_and_linked(house):
    scenes = [{"title": "Car Park", "go": "The Roof"}, "Lift", {"title": "The Roof"}]
    entry = shelved(house.server, {"title": "Plain", "scenes": scenes})
    page = house.device()
    page.goto(f"/workshop/{entry}#key={HOST_KEY}")
    click(page, "Clown'pocalypse")
    leads = field(open_card(page, "Car Park"), "After this scene")
    expect(leads.locator(":checked")).to_have_text("The Roof")
    leads.select_option(label="Lift")
    page.locator("#checks").get_by_role("link", name="Add an ending").click()
    page.keyboard.type("Home")
    click(page, "Link the scenes in order")
    expect(page.locator("#verdict")).to_have_text("Ready to play")
    stops = ["Car Park. Leads to Lift", "Lift. Leads to The Roof", "The Roof. Leads to Home"]
    expect(page.locator("#map a")).to_have_text([*stops, "Home. An ending"])
    click(open_card(page, "The Roof"), "Write the next scene")
    page.keyboard.type("Sky")
    stops[2:] = ["The Roof. Leads to Sky", "Sky. Leads to Home"]
    expect(page.locator("#map a")).to_have_text([*stops, "Home. An ending"])

    click(page, "Task")
    wanted = page.locator("#checks").get_by_role("link", name=re.compile("Sky . Task"))
    expect(wanted).to_contain_text("“Words on the button” needs filling in.")
    open_card(page, "Lift")
    wanted.click()
    expect(field(page, "Words on the button")).to_be_focused()
    click(open_card(page, "Lift"), "Play from here")
    expect(live(page).locator("#gm-script h2")).to_have_text("Lift")


def test_links_follow_a_new_name_and_mend_around_what_is_deleted(house):
    entry = shelved(house.server, SHORT_FORMS)
    page = edit(house, entry)
    name = field(open_card(page, "Mall Santa"), "Name")
    name.clear()
    # On its way it is another clown's name, whose foes it must not take with it.
    name.press_sequentially("Mime King")
    saved(page)
    scenes = on_the_shelf(house.server, entry)["scenes"]
    assert (scenes["13"]["foes"], scenes["2"]["foes"]) == (
        "Mime King",
        [{"kind": "Mime King", "count": 2}, "mime"],
    )

    click(open_card(page, "Grotto"), "Delete this scene")
    click(page, "Put it back")
    click(open_card(page, "Grotto"), "Delete this scene")
    click(open_card(page, "Mime King"), "Delete this clown")
    # Format 1 has no scenery, which is for the editor to see to.
    click(open_card(page, "Roof"), "Scenery")
    page.keyboard.type("the aerial")
    expect(page.locator("#verdict")).to_have_text("Ready to play")
    expect(page.locator("#map a").first).to_have_text("Car Park. Leads to Roof")
    saved(page)
    document = on_the_shelf(house.server, entry)
    assert document["format"] == 2
    choice = document["scenes"]["Car Park"]["choices"]
    assert (choice["success"], choice["failure"]) == ("2", {"go": "2"})
    assert (list(document["scenes"]), document["scenes"]["2"]["foes"]) == (
        ["Car Park", "2"],
        ["mime"],
    )


@pytest.mark.long
def test_no_change_is_lost_to_a_lost_reply_a_closed_tab_or_a_second_tab(house):
    house.expected.append("ERR_FAILED")
    entry = shelved(house.server, SHORT_FORMS)
    first, address = edit(house, entry), f"**/api/shelf/{entry}"

    def title():
        return on_the_shelf(house.server, entry)["title"]

    first.route(address, lambda route: (route.fetch(), route.abort()))
    write(first, {"Title": "Heard"})
    expect(first.locator("#saved")).to_have_text("Not saved yet")
    first.route(address, lambda route: route.abort())
    write(first, {"Title": "Typed in the dark"})
    assert title() == "Heard"
    second = first.context.new_page()
    first.close()
    edit(house, entry, page=second)
    assert title() == "Typed in the dark"

    third = edit(house, entry)
    write(second, {"Title": "Second"})
    saved(second)
    write(third, {"Title": "Third"})
    expect(third.locator("#trouble")).to_contain_text("changed in another tab")
    third.reload()
    expect(field(third, "Title")).to_have_value("Third")
    expect(third.locator("#trouble")).to_contain_text("changed in another tab")
    assert (title(), barriers(third)) == ("Second", [])
    click(third, "Keep mine")
    saved(third)
    assert title() == "Third"

    click(third, "Versions")
    expect(dialog(third).get_by_role("listitem").first).to_contain_text("Changed the poster.")
    assert barriers(third) == []
    button(dialog(third), re.compile("Bring back .*Second")).click()
    expect(field(third, "Title")).to_have_value("Second")
    assert title() == "Second"


@pytest.mark.long
def test_a_monster_a_spell_and_a_trouble_are_made_on_a_phone(house):
    entry = shelved(house.server, {"type": "pack", "game": "pumpkin", "title": "Odds"})
    page = edit(house, entry, PHONE)

    def add(what):
        page.get_by_role("link", name="All cards").tap()
        click(page, f"Add {what}")
        return card(page)

    monster = add("a monster")
    page.keyboard.type("Gristle")
    write(monster, {"Traits: name 1": "Nimbel", "Traits 1": "Nimbel"})
    write(monster, {"Traits: name 1": "Nimble", "Traits: name 2": "nimble"})
    expect(field(monster, "Traits 1")).to_have_value("Nimble")
    expect(monster.locator("[data-taken*='here already']")).to_have_count(1)
    assert barriers(page) == []

    item = add("an item")
    page.keyboard.type("Whisk")
    field(item, "Size, as a weapon").select_option(label="Large")

    spell = add("a spell")
    write(spell, {"Name": "Sticky Feet", "Read aloud 1": "It sticks.", "Healing": "2"})
    about = field(spell, "About")
    about.focus()
    expect(about).to_have_accessible_description(re.compile("What it does, in a line. .+"))
    expect(about).to_be_focused()
    page.keyboard.type("Walk on ceilings.")
    expect(about).not_to_have_attribute("aria-invalid", "true")
    tab_to(page, button(spell, "Add a mishap"))
    page.keyboard.press("Enter")
    page.keyboard.type("So does everything else.")

    trouble = add("a trouble")
    write(trouble, {"Title": "Moths", "Read aloud 1": "The ceiling has moths."})
    write(group(trouble, "If they leave it"), {"Read aloud 1": "They spread."})
    click(trouble, "Add a way")
    page.keyboard.type("Leave them a jumper")
    write(group(trouble, "Then"), {"Read aloud 1": "They go.", "Candy": "2"})
    click(trouble, "Add a way")
    page.keyboard.type("Go up after them")
    way = group(trouble, "Way 2")
    click(way, "Spell")
    field(way, "Spell").select_option(label="Sticky Feet")
    write(group(way, "If it works"), {"Read aloud 1": "Up you go."})
    expect(page.locator("#verdict")).to_have_text("Ready to play")
    assert barriers(page) == []
    for pane in ("All cards", "Checks and map"):
        page.get_by_role("link", name=pane).tap()
        assert barriers(page) == []
    saved(page)
    document = on_the_shelf(house.server, entry)
    ((spell_id, _),), (moths,) = (
        document["town"]["spells"].items(),
        document["town"]["troubles"].values(),
    )
    assert document["items"] == [{"name": "Whisk", "size": "large"}]
    assert moths["ways"][1]["spell"] == spell_id
    assert document["monsters"] == [
        {"name": "Gristle", "traits": {"Nimble": 1}, "stance": {"melee": {"traits": ["Nimble"]}}}
    ]
