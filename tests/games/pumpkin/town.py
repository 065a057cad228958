"""A small town to test in: Grub, who is Pat's to play, and two of the GM's own."""

from spookshow import Table
from spookshow.engine.seat import GM

GRUB = {
    "name": "Grub",
    "traits": {"Nimble": 2, "Perceptive": 1, "Clumsy": -3},
    "skills": {"Pick Locks": 2, "Dodge": 2, "Swing": 1},
    "tags": {"Swing": ["weapon"]},
    "items": ["frying pan", "crossbow"],
}
HOB = {"name": "Hob", "role": "npc", "traits": {"Strong": 2}, "items": ["shovel"]}


class Town:
    def __init__(self, **rulings):
        self.table = Table("pumpkin", rulings, seed=1)
        self.pat = self.table.add_seat("Pat")
        self.do("add_character", self.pat, **GRUB)
        self.do("add_character", **HOB)
        self.do("add_character", name="Imp", role="npc", hp=6)

    def do(self, do, seat=GM, /, **fields):
        return self.table.submit({"do": do, **fields}, seat)

    def refusal(self, do, seat=GM, /, **fields):
        result = self.table.answer({"do": do, **fields}, seat)
        assert not result["ok"], result["events"]
        return result["error"]["code"]

    def versus(self, do, who, opponent, roll, opposing, **fields):
        """An opposed roll with both faces given: its outcome."""
        opponent = {"who": opponent} if isinstance(opponent, str) else opponent
        dice = {"roll": [roll], "opposing": [opposing]}
        return self.do(do, who=who, opponent=opponent, dice=dice, **fields)["outcome"]

    def sheet(self, name, seat=GM):
        return next(each for each in self.table.view(seat)["cast"] if each["name"] == name)

    def hp(self, name):
        return self.sheet(name)["hp"]

    def names(self, name, field):
        return [each["name"] for each in self.sheet(name)[field]]

    def called(self):
        return [call["who"] for call in self.table.view()["calls"]]
