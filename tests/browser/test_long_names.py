import pytest

from tests.browser.driving import LAPTOP, meanwhile
from tests.browser.evenings import evening

BROKEN = """(word) => [...document.querySelectorAll("body *")]
  .flatMap((each) => [...each.childNodes])
  .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.includes(word))
  .map((node) => {
    const range = new Range();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    return new Set([...range.getClientRects()].map((line) => line.top)).size;
  }).filter(Boolean)"""


@pytest.mark.parametrize("extras", [0, 8])
def test_a_long_name_is_not_broken_in_the_middle(house, extras):
    night, name = evening(house.server, "pumpkin"), "Slippertongue"
    for each in ("Grub", "Bailiff Imp"):
        meanwhile(house, night, {"do": "rename", "who": each, "name": f"{each[0]}. {name}"})
    for number in range(extras):
        meanwhile(house, night, {"do": "add_character", "name": f"Extra {number}"})
    stage = house.seated(night.code, house.server.stage(night.code, night.gm), LAPTOP, "stage")
    gm = house.seated(night.code, night.gm)
    for page in (stage, gm):
        for width, height in ((1920, 1080), (1366, 768), (1024, 768), (360, 740)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            assert set(page.evaluate(BROKEN, name)) == {1}, (page.url, width)
    meanwhile(house, night, {"do": "rename", "who": "Lupita", "name": "Lupita " * 4 + "Moon"}, gm)
    assert gm.evaluate(BROKEN, "Go there") == [1]
    gm.goto(f"/credits/{night.code}")
    gm.get_by_text(name).first.wait_for()
    assert set(gm.evaluate(BROKEN, name)) == {1}
