"""A table that reads like a position and a move."""

import pytest

from spookshow import Refusal, Table
from spookshow.engine.seat import GM

ALL_ROUNDER = {"cool": 2, "run": 1, "shoot": 1, "brawl": 2, "brains": 1}


class Scene:
    """Each person has 11 hit points and DF 5, unless their abilities say otherwise."""

    def __init__(self, *people, **rulings):
        self.table = Table("clowns", rulings, seed=3)
        for name in people:
            self.add(name)

    def add(self, name, abilities=ALL_ROUNDER, items=("bat",), **fields):
        sheet = {"name": name, "abilities": abilities, "items": list(items)}
        self.do("add_character", dice={"hp": [3, 4]}, **sheet, **fields)

    def spawn(self, kind, **fields):
        self.do("spawn", kind=kind, **fields)
        return self.view["cast"][-1]["name"]

    def seat(self, who):
        seat = self.table.add_seat(f"{who}'s player")
        self.do("assign", who, seat=seat.id)
        return seat

    def do(self, do, who=None, by=GM, **fields):
        command = {"do": do, **({"who": who} if who else {}), **fields}
        self.result = self.table.submit(command, by)
        return self.result.get("outcome")

    def refuses(self, *command, code="against_rules", **fields):
        with pytest.raises(Refusal) as refused:
            self.do(*command, **fields)
        assert refused.value.code == code, refused.value.message
        return refused.value.message

    def odds(self, *command, **fields):
        self.do(*command, odds=True, **fields)
        return self.result["odds"]

    def hit(self, who, target, chart, **fields):
        dice = {"attack": [6, 6], "damage": [6] * 5, "chart": [chart]}
        return self.do("attack", who, target=target, dice=dice, **fields)

    def answer(self, who, check, total, **dice):
        """Call a check with the modifier that makes an all-rounder's 3+4 that total."""
        bonus = {"freak_out": 2, "laughter": 3, "bile": 1}[check]
        self.do("call", [who], check=check, modifier=total - 7 - bonus)
        return self.do("answer", who, dice={"roll": [3, 4], **dice})

    @property
    def view(self):
        return self.table.view()

    @property
    def calls(self):
        return [f"{call['who']} {call['check']}" for call in self.view["calls"]]

    def __getitem__(self, name):
        return next(member for member in self.view["cast"] if member["name"] == name)

    def conditions(self, name):
        return sorted(condition["name"] for condition in self[name]["conditions"])

    def items(self, name):
        return [item["name"] for item in self[name]["items"]]

    def turns_until_rid_of(self, name, condition):
        for ended in range(10):
            if condition not in self.conditions(name):
                return ended
            self.do("end_turn")
        return None
