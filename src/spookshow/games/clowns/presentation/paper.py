"""A survivor's sheet, and their line in the credits."""

from spookshow.engine.command import Json
from spookshow.engine.game_support.paper import Column, PaperSheet
from spookshow.games.clowns.game import GAME
from spookshow.games.clowns.presentation.reference import figures
from spookshow.games.clowns.rules.combat.weapons import ABILITY_BY_USE
from spookshow.games.clowns.state import ABILITIES, BASE_DF

NEW_SCENE = ("scene_began", "scene_titled")
NEW_FEATURE = ("sequel",)
WORTH_TELLING = (
    *("joined", "spawned", "spawned_many", "lurking", "revealed", "clock_set", "fever", "revived"),
    *("flee_success", "dragged", "ambush_avoided", "bile_sprayed", "balloon_animal", "din"),
    *("freak_panic", "laugh_wet_pants", "past_laughing", "awarded", "first_aid_success"),
)
FAREWELLS = ("died", "turned")

_REMINDERS = (
    "Check or attack: 2d6 + the ability, over the difficulty or the target's DF.",
    "Freak Out: 2d6 + Cool. Laughter: 2d6 + Cool + Brains. High is good.",
    "Flee with Run before they reach you. After that, break away with Brawl.",
    "A new character shares {points} points among the five abilities.",
)


def sheet(member: Json | None) -> PaperSheet:
    known = member or {}
    scores, words = known.get("abilities", {}), GAME.wording

    def box(label: str, key: str, hint: str) -> tuple[str, str, str]:
        return label, str(known.get(key, "")), hint

    conditions = [words.label(each["name"]) for each in known.get("conditions", ())]
    return PaperSheet(
        lines={
            "About": known.get("blurb", ""),
            "Weakness": known.get("weakness") or "",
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
        columns=[Column("Gear", [_gear(item) for item in known.get("items", ())], 8)],
        reminders=[each.format_map(figures()) for each in _REMINDERS],
    )


def _gear(item: Json) -> tuple[str, str]:
    notes = [
        item["use"] and f"{ABILITY_BY_USE[item['use']].title()}, {item['damage_dice']}d6",
        item["temporary"] and "slapstick",
        item["steadying"] and "steadying",
        item["uses"] and f"{item['uses']} left",
    ]
    return item["name"], ", ".join(filter(None, notes))


def billing(member: Json, events: list[Json]) -> list[str]:
    kills, level = member.get("kills", 0), member.get("level", 1)
    notes = {
        f"{kills} {'kill' if kills == 1 else 'kills'}": kills,
        f"level {level}": level > 1,
        "infected": any(each["name"] == "infected" for each in member["conditions"]),
        f"weakness: {member.get('weakness')}": member.get("weakness"),
    }
    return [note for note, applies in notes.items() if applies]
