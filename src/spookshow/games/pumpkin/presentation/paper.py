"""A monster's sheet, and their line in the credits."""

from collections import Counter
from typing import Literal

from typing_extensions import override

from spookshow.engine.game_support.paper import Column, Paper, PaperSheet
from spookshow.engine.game_support.reference import signed
from spookshow.engine.views import EventView
from spookshow.games.pumpkin.presentation.reference import FIGURES
from spookshow.games.pumpkin.presentation.view import CastView, ItemView, SheetView, StanceView

_WORTH_TELLING = (
    *("arrived", "lurks", "test_success", "test_failure", "candy_paid", "ganged_up"),
    *("contest_win", "contest_tie", "contest_loss", "woke", "reached_catacombs", "reached_grave"),
    *("went", "all_went", "way_taken", "improvised", "walked_away", "cast_success", "spell_learnt"),
    *("friend_made", "enemy_made", "question_posed", "sheet_changed", "went_home", "walks_home"),
    *("met", "talked", "to_be_continued"),
)

_REMINDERS = (
    "Test: roll {die}, and add every trait that helps and one skill.",
    "Melee: both roll. The loser takes the difference plus the winner's weapon.",
    "At 0 hit points you are unconscious. At {discorporates_at} you go to Hell, and walk back.",
    "House: to cast, pay and beat the rank. Failure, or a {mishap_face}, is a mishap.",
    "House: {points} points each of traits and skills, {usual_hp} hit points, stances and candy.",
)


def _damage(item: ItemView) -> str:
    return (
        f"{signed(item['damage'])} {item['use'].replace('both', 'any')}" if "size" in item else ""
    )


def _stance(stance: StanceView | None) -> str:
    if stance is None:
        return ""
    parts = [*stance.get("traits", ()), stance.get("skill"), stance.get("weapon")]
    return ", ".join(filter(None, [*parts, "parrying" if stance.get("parry") else ""]))


def _knockouts(name: str, events: list[EventView]) -> int:
    """How often a blow of theirs laid someone low."""
    count, blow = 0, None
    for event in events:
        kind = event["kind"]
        if kind in ("melee_win", "missile_hit", "melee_loss"):
            blow = event["version"], event["target" if kind == "melee_loss" else "who"]
        elif kind in ("knocked_out", "discorporated") and blow == (event["version"], name):
            count, blow = count + 1, None
    return count


class TownPaper(Paper[CastView]):
    @override
    def stat_block(self, member: CastView) -> list[str]:
        sheet = self.sheet(member)
        listed = (f"{name} {n}".strip() for each in sheet.columns for name, n in each.entries)
        fights = f"Fights with {stance}" if (stance := sheet.lines["Fights with"]) else ""
        return [f"{member.get('max_hp')} hit points", *listed, fights]

    @override
    def sheet(self, member: CastView | None) -> PaperSheet:
        known: SheetView = member or {"name": "", "kind": "", "items": []}
        tags = known.get("tags", {})

        def text(key: str) -> str:
            return str(known.get(key, "")).replace("-", "−")

        def tagged(name: str, more: list[str]) -> str:
            families = dict.fromkeys([*tags.get(name, ()), *more])
            return f"{name} ({', '.join(families)})" if families else name

        def talents(key: Literal["traits", "skills"]) -> list[tuple[str, str]]:
            return [(tagged(name, []), signed(n)) for name, n in known.get(key, {}).items()]

        gear = [
            (tagged(item["name"], item.get("tags", [])), _damage(item)) for item in known["items"]
        ]
        stance = known.get("stance", {})
        spells = [
            (each["name"], f"rank {each['rank']}, {each['price']} candy")
            for each in (member.get("spellbook", ()) if member else ())
        ]
        return PaperSheet(
            lines={
                "Kind": known.get("kind") or "",
                "About": known.get("blurb", ""),
                "Wonders (House)": member.get("wonders", "") if member else "",
                "Fights with": _stance(stance.get("melee")),
                "Dodges with": _stance(stance.get("dodge")),
            },
            boxes=[
                [
                    ("Hit points", text("hp"), "now"),
                    ("Most", text("max_hp"), "hit points"),
                    ("Candy", text("candy"), "in the purse"),
                ]
            ],
            columns=[
                Column("Traits", talents("traits"), 5),
                Column("Skills", talents("skills"), 5),
                Column("Gear", gear, 5),
                Column("Spells (House)", spells, 3),
            ],
            reminders=[each.format_map(FIGURES.figures()) for each in _REMINDERS],
        )

    @override
    def at_a_glance(self, member: CastView) -> list[str]:
        return [f"{member['candy']} candy"] if member.get("candy") else []

    @override
    def billing(self, member: CastView, events: list[EventView]) -> list[str]:
        done = Counter(each["kind"] for each in events if each["who"] == member["name"])
        passed = done["test_success"] + done["tried_success"]
        tests = passed + done["test_failure"] + done["tried_failure"]
        notes = {
            member["kind"]: member["kind"],
            f"passed {passed} of {tests} {'test' if tests == 1 else 'tests'}": tests,
            f"knockouts: {_knockouts(member['name'], events)}": _knockouts(member["name"], events),
            f"trips to Hell: {done['discorporated']}": done["discorporated"],
        }
        return [note for note, applies in notes.items() if applies]


PAPER = TownPaper(
    new_scene=("scene_began", "scene_titled", "go_began", "trouble_came"),
    new_feature=("story_sequel",),
    worth_telling=_WORTH_TELLING,
)
