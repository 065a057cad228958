"""The manual's own pack, and a little more, so that no test hangs on the town's own writing."""

import re
from copy import deepcopy
from pathlib import Path

from ruamel.yaml import YAML

from spookshow import Table, direct
from spookshow.engine.seat import GM

MANUAL = (Path(__file__).parents[4] / "docs/town-data.md").read_text("utf-8")
PACK = re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1]
MORE = """
spells:
  pluck:
    name: Pluck
    about: Heartens.
    rank: 7
    price: 2
    target: monster
    works: {condition: {name: Plucky, bonus: {any: 2}}}
    mishaps: [{text: It is the chicken kind., harm: 3}]
  steam:
    name: Steam
    about: Loosens dirt.
    rank: 7
    target: place
    works: {condition: {name: Steamy, bonus: {scrub: 3}}}
    mishaps: [{text: Scalded., go: hell}]
  soften:
    name: Soften
    about: Conditions.
    rank: 7
    target: person
    works: {condition: {name: Soft, bonus: {any: 1}, lasts: test}}
    mishaps: [{harm: 1}]
wares:
  plunger: {name: plunger, price: 2, tags: [plumbing]}
shops:
  hatch: {name: The Hatch, at: wash_house, keeper: mrs_mangle, stock: [starch, plunger]}
places:
  airing_cupboard:
    name: The Airing Cupboard
    dusk: Warm.
    night: Dark.
    needs: {friend: mrs_mangle}
    shut: Friends only.
jobs:
  drain:
    label: Unblock the drain
    at: wash_house
    by: scrub
    requires: plumbing
    win: {candy: 2, later: sock_returns}
    lose: {condition: {name: Damp, bonus: {any: -1}}}
troubles:
  sock_returns:
    title: The Sock Returns
    chain: Socks
    text: It has brought friends.
    ways: [{label: Darn it, then: {candy: 1}}]
    ignored: {harm: 1}
  flood:
    title: The Flood
    needs: {evening: 999}
    everyone: true
    text: It is up to everybody's knees.
    ways:
      - {label: Bail, by: scrub, win: {candy: 4}, lose: {harm: 1}}
      - {label: Paddle, then: {heal: 1}}
    ignored: {harm: 2}
"""
TOWN, EXTRA = YAML(typ="safe").load(PACK)["town"], YAML(typ="safe").load(MORE)
MAG = {
    "name": "Mag",
    "traits": {"Strong": 2},
    "skills": {"Witchcraft": 3, "Laundry": 1},
    "tags": {"Witchcraft": ["magic"]},
    "spells": ["pluck", "steam", "soften", "wet_floor"],
}
BOB = {"name": "Bob", "traits": {"Tireless": 1}, "skills": {"Laundry": 0}}


def pack():
    return deepcopy(TOWN)


class WashHouse:
    """Mag is Ann's and Bob is Ben's. They start there, with the place's own hex lifted."""

    def __init__(self, *, directed=False, town=TOWN, seed=1):
        self.table = table = Table("pumpkin", seed=seed)
        self.ann, self.ben = table.add_seat("Ann", host=directed), table.add_seat("Ben")
        self.do("homebrew", town=town)
        self.do("homebrew", town=EXTRA)
        if directed:
            self.do("start_adventure", adventure="open-town", directed=True)
        self.do("add_character", self.ann, **MAG)
        self.do("add_character", self.ben, **BOB)
        for who in ("Mag", "Bob"):
            self.do("give_candy", who=who, amount=5)
        if directed:
            self.begin()
        else:
            self.do("go", place="wash_house")
        self.do("lift_hex", spell="wet_floor", place="wash_house")

    def begin(self):
        while self.table.view()["story"]["phase"] == "casting":
            seat = next(each for each in self.table.seats if each.id in direct(self.table))
            self.table.submit(self.table.offers(seat)[-1].command, seat)
            direct(self.table)

    def do(self, do, seat=GM, /, face=None, **fields):
        dice = {"dice": {"roll": face if isinstance(face, list) else [face]}} if face else {}
        return self.table.submit({"do": do, **fields, **dice}, seat)

    def told(self, do, seat=GM, /, **fields):
        return [each["kind"] for each in self.do(do, seat, **fields)["events"]]

    def chance(self, do, **fields):
        return self.do(do, odds=True, **fields)["odds"].get("success", "0")

    def refusal(self, do, seat=GM, /, **fields):
        result = self.table.answer({"do": do, **fields}, seat)
        assert not result["ok"], result["events"]
        return f"{result['error']['code']}: {result['error']['message']}"

    def sheet(self, name):
        return next(each for each in self.table.view()["cast"] if each["name"] == name)

    def life(self, seat=GM):
        return self.table.view(seat)["town"]

    def standing(self, name):
        return self.life()["monsters"][name]

    def effects(self, name):
        return [each["name"] for each in self.standing(name)["effects"]]

    def person(self, seat=GM, key="mrs_mangle"):
        return next(each for each in self.life(seat)["people"] if each["id"] == key)

    def offers(self, seat):
        return {each.label: each for each in self.table.offers(seat)}

    def next_evening(self):
        self.do("next_shift")
        self.do("next_shift")
        self.do("lift_hex", spell="wet_floor", place="wash_house")
