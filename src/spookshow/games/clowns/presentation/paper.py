"""A survivor's sheet, and their line in the credits."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import override

from spookshow.engine.game_support.paper import Column, Paper, PaperSheet
from spookshow.engine.views import EventView
from spookshow.games.clowns.game import GAME
from spookshow.games.clowns.presentation.reference import FIGURES
from spookshow.games.clowns.presentation.view import CastView, ItemView
from spookshow.games.clowns.rules.combat.weapons import ABILITY_BY_USE
from spookshow.games.clowns.state import ABILITIES, BASE_DF

_WORTH_TELLING = (
    *("joined", "spawned", "spawned_many", "lurking", "revealed", "clock_set", "fever", "revived"),
    *("flee_success", "dragged", "ambush_avoided", "bile_sprayed", "balloon_animal", "din"),
    *("freak_panic", "laugh_wet_pants", "past_laughing", "awarded", "first_aid_success"),
    "improvised",
)

_REMINDERS = (
    "Check or attack: 2d6 + the ability, over the difficulty or the target's DF.",
    "Freak Out: 2d6 + Cool. Laughter: 2d6 + Cool + Brains. High is good.",
    "Flee with Run before they reach you. After that, break away with Brawl.",
    "A new character shares {points} points among the five abilities.",
)


def _gear(item: ItemView) -> tuple[str, str]:
    notes = [
        (use := item["use"]) and f"{ABILITY_BY_USE[use].title()}, {item['damage_dice']}d6",
        item["temporary"] and "slapstick",
        item["steadying"] and "steadying",
        item["uses"] and f"{item['uses']} left",
    ]
    return item["name"], ", ".join(str(each) for each in notes if each)


class ClownPaper(Paper[CastView]):
    @override
    def stat_block(self, member: CastView) -> list[str]:
        label, known = GAME.wording.label, dict[str, Any](member)
        numbers = {"df": "DF", "body": "Body", "speed": "Speed", "react": "React"}
        gear = (
            f"{name} ({notes})" if notes else name for name, notes in map(_gear, member["items"])
        )
        return [
            *(f"{label(name)} {score}" for name, score in known.get("abilities", {}).items()),
            *(f"{text} {known[k]}" for k, text in numbers.items() if known.get(k) is not None),
            f"{known['max_hp']} hit points" if known.get("max_hp") else "",
            f"{known['damage_dice']}d6 damage" if known.get("damage_dice") else "",
            *map(label, known.get("specials", ())),
            f"Weakness: {known['weakness']}" if known.get("weakness") else "",
            *gear,
        ]

    @override
    def sheet(self, member: CastView | None) -> PaperSheet:
        known: Mapping[str, object] = member or {}
        scores, words = member.get("abilities", {}) if member else {}, GAME.wording

        def box(label: str, key: str, hint: str) -> tuple[str, str, str]:
            return label, str(known.get(key, "")), hint

        conditions = [
            words.label(each["name"]) for each in (member["conditions"] if member else ())
        ]
        return PaperSheet(
            lines={
                "About": str(known.get("blurb", "")),
                "Weakness": str(known.get("weakness", "")),
                "Conditions": ", ".join(conditions),
            },
            boxes=[
                [(words.label(a), str(scores.get(a, "")), words.meaning(a)) for a in ABILITIES],
                [
                    box("Hit points", "hp", "now"),
                    box("Most", "max_hp", "2d6 + Cool + Brawl"),
                    box("DF", "df", f"{BASE_DF} + Run + Brawl"),
                    box("Level", "level", "starts at 1"),
                    box("Points", "xp", "towards a level"),
                    box("Kills", "kills", "clowns only"),
                ],
            ],
            columns=[
                Column("Gear", [_gear(item) for item in (member["items"] if member else ())], 8)
            ],
            reminders=[each.format_map(FIGURES.figures()) for each in _REMINDERS],
        )

    @override
    def billing(self, member: CastView, events: list[EventView]) -> list[str]:
        kills, level = member.get("kills", 0), member.get("level", 1)
        notes = {
            f"{kills} {'kill' if kills == 1 else 'kills'}": kills,
            f"level {level}": level > 1,
            "infected": any(each["name"] == "infected" for each in member["conditions"]),
            f"weakness: {member.get('weakness')}": member.get("weakness"),
        }
        return [note for note, applies in notes.items() if applies]


PAPER = ClownPaper(
    new_scene=("scene_began", "scene_titled"),
    new_feature=("sequel",),
    worth_telling=_WORTH_TELLING,
    farewells=("died", "turned"),
)
