"""What an adventure needs to know of Pumpkin Town."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, model_validator
from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.fields import Amount, Bonus, Flag, Model, Name, Names
from spookshow.engine.game_support.adventures import AdventureSupport, Creation
from spookshow.engine.names import listed
from spookshow.games.pumpkin.rules.difficulty import Obstacle, has_any
from spookshow.games.pumpkin.rules.road import legs_to_town
from spookshow.games.pumpkin.rules.sheets import Sheet
from spookshow.games.pumpkin.rules.sides import SideFields, fitting
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.commands import improvising, settling, shopping

# These need a go in the town, so a scene could only have them refused.
_OF_A_GO = (
    *("next_go", "end_go", "draw_trouble", "drop_trouble"),
    *("talk", "learn", "notice_hex", "dispel_hex"),
)


class Helps(Model):
    traits: Names = []
    skills: Names = []
    modifier: Bonus = 0


class ChoiceTest(Obstacle, Helps):
    pass


class ChoiceContest(Helps):
    opponent: SideFields


class Extra(Sheet):
    """A ready-made by its `template`, or a whole sheet."""

    name: Name | None = None  # type: ignore[assignment]
    template: Name | None = None
    count: Annotated[Amount, Field(le=50)] = 1
    hidden: Flag = False

    @model_validator(mode="after")
    def _one_or_the_other(self) -> "Extra":
        changed = sorted(self.model_fields_set - {"name", "template", "count", "hidden", "face"})
        if self.template and changed:
            raise ValueError(f"has a template, so it cannot also set {listed(changed)}")
        if not (self.template or self.name):
            raise ValueError('needs a "template" or a "name"')
        return self


def _requires(roll: Json) -> list[str]:
    return _obstacle(roll).requires if roll["do"] == "test" else []


def _obstacle(roll: Json) -> Obstacle:
    return Obstacle.model_validate({key: roll[key] for key in roll.keys() & Obstacle.model_fields})


class TownAdventures(AdventureSupport[Town, Monster]):
    @override
    def arrivals(self, entry: str | Json, *, foe: bool) -> list[Json]:
        fields: Json = {"template": entry} if isinstance(entry, str) else dict(entry)
        count, name = fields.pop("count", 1), fields.get("name")
        fields |= {
            "do": "add_ready_made" if "template" in fields else "add_character",
            "role": "npc",
        }
        numbered = name and count > 1
        return [fields | {"name": f"{name} {n + 1}"} if numbered else fields for n in range(count)]

    @override
    def weakened(self, entry: Json, alone: Town, share: float) -> Json:
        from spookshow.games.pumpkin.automatic.creations import as_written

        who = next(each for each in alone.monsters if each.role != "pc")
        sheet = {key: value for key, value in entry.items() if key != "template"}
        if "template" in entry:
            # A ready-made's numbers cannot be changed, so its whole sheet is written out.
            sheet = as_written(who) | sheet
        for key, talents in (("traits", who.traits), ("skills", who.skills)):
            if talents:
                sheet[key] = {name: min(n, round(n * share)) for name, n in talents.items()}
        return sheet | {"hp": max(1, round(who.max_hp * share))}

    @override
    def roll_for(self, who: Monster, roll: Json) -> Json:
        """Each helpful trait that they have, and their best skill that helps or opens the test."""
        helpful = [*roll.get("skills", ()), *_requires(roll)]
        traits, skills = fitting(who, roll.get("traits", ()), helpful)
        return {key: value for key, value in roll.items() if key != "skills"} | {
            "who": who.name,
            "traits": traits,
            "skill": max(skills, key=who.skills.__getitem__, default=None),
        }

    @override
    def describe(self, roll: Json) -> str:
        helps = ", ".join([*roll.get("traits", ()), *roll.get("skills", ())])
        if roll["do"] == "contest":
            what = f"Contest with {roll['opponent']['who']}"
        else:
            obstacle = _obstacle(roll)
            needs = f", needs {listed(obstacle.requires, 'or')}" if obstacle.requires else ""
            what = f"Test {obstacle.difficulty}{needs}"
        return f"{what}: {helps}" if helps else what

    @override
    def is_closed(self, roll: Json, who: Monster | None = None) -> bool:
        requires = _requires(roll)
        return bool(requires) and not (who and has_any(who, requires))

    @override
    def foes(self, state: Town) -> list[Monster]:
        names = state.story.foes if state.story else ()
        return [who for who in state.monsters if who.name in names and who.standing]

    @override
    def carried(self, who: Monster) -> list[str]:
        return [item.name for item in who.items]

    @override
    def is_out(self, who: Monster) -> bool:
        return not who.standing

    @override
    def called(self, state: Town) -> list[Monster]:
        return [who for who in state.monsters if state.oldest_call(who)] if state.calls else []

    @override
    def creations(self, state: Town) -> Iterable[Creation]:
        from spookshow.games.pumpkin.automatic.creations import creations

        return creations(state)

    @override
    def sequel(self, state: Town) -> list[Json]:
        home = [
            {"do": "journey", "who": who.name}
            for who in state.pcs
            for _ in range(legs_to_town(who.status))
        ]
        dusk = [{"do": "next_shift"}] if state.shift == "night" else []
        # An evening of open play has just had its Pumpkinus.
        is_whole = state.lived and all(who.hp == who.max_hp for who in state.monsters)
        return [*home, *dusk, *([] if is_whole else [{"do": "pumpkinus"}])]


ADVENTURES = TownAdventures(
    foe=Extra,
    npc=Extra,
    rolls={"test": ChoiceTest, "contest": ChoiceContest},
    not_effects=(*settling.rules, *improvising.rules, *shopping.rules, *_OF_A_GO),
)
